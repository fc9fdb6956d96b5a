"""What a build needs to know about the checkout."""

import re
import tomllib
from pathlib import Path

INSTALLER = Path(__file__).resolve().parents[1]
CHECKOUT = INSTALLER.parent
CONSTRAINTS = INSTALLER / "constraints.txt"

_PROJECT = tomllib.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
VERSION: str = _PROJECT["version"]
DESCRIPTION: str = _PROJECT["description"]


def requirements() -> list[str]:
    """The program's own, and PyInstaller alone of the development tools."""
    tools = _PROJECT["optional-dependencies"]["dev"]
    return [*_PROJECT["dependencies"], *(tool for tool in tools if name_of(tool) == "pyinstaller")]


def pins() -> list[str]:
    return [line for line in CONSTRAINTS.read_text(encoding="utf-8").splitlines() if line and line[0] != "#"]


def name_of(requirement: str) -> str:
    """PySide6_Essentials==6.9 is pyside6-essentials."""
    return re.split(r"[^\w.-]", requirement)[0].lower().replace("_", "-")
