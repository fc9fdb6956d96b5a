"""Lets PyInstaller reuse its analysis, which it does only when it is asked for exactly the same modules."""

from collections.abc import Iterable
from pathlib import Path


def modules_to_ask_for(wanted: list[str], folder: Path) -> list[str]:
    """Those of last time, if they led to all that is wanted now."""
    asked, found = _read(folder / "asked.txt"), _read(folder / "found.txt")
    return asked if set(wanted) <= {*asked, *found} else wanted


def remember(asked: Iterable[str], found: Iterable[str], folder: Path) -> None:
    (folder / "asked.txt").write_text("\n".join(asked))
    (folder / "found.txt").write_text("\n".join(found))


def _read(path: Path) -> list[str]:
    return path.read_text().split() if path.exists() else []
