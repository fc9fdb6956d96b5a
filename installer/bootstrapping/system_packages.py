"""The libraries and the font that Qt's Linux wheels expect the system to have."""

import ctypes
import os
import shutil
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from bootstrapping.console import SetupError, announce, succeeds


class Package(NamedTuple):
    provides: str
    apt: str
    dnf: str
    pacman: str


OFFSCREEN = (
    Package("libGL.so.1", "libgl1", "libglvnd-glx", "libglvnd"),
    Package("libEGL.so.1", "libegl1", "libglvnd-egl", "libglvnd"),
    Package("libglib-2.0.so.0", "libglib2.0-0", "glib2", "glib2"),
    Package("libfontconfig.so.1", "libfontconfig1", "fontconfig", "fontconfig"),
    Package("libdbus-1.so.3", "libdbus-1-3", "dbus-libs", "dbus"),
    Package("libxkbcommon.so.0", "libxkbcommon0", "libxkbcommon", "libxkbcommon"),
)
X11 = (
    Package("libxcb-cursor.so.0", "libxcb-cursor0", "xcb-util-cursor", "xcb-util-cursor"),
    Package("libxcb-icccm.so.4", "libxcb-icccm4", "xcb-util-wm", "xcb-util-wm"),
    Package("libxcb-keysyms.so.1", "libxcb-keysyms1", "xcb-util-keysyms", "xcb-util-keysyms"),
    Package("libxcb-shape.so.0", "libxcb-shape0", "libxcb", "libxcb"),
    Package("libxcb-xkb.so.1", "libxcb-xkb1", "libxcb", "libxcb"),
    Package("libxkbcommon-x11.so.0", "libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11"),
)
FONT = Package("a font", "fonts-dejavu-core", "dejavu-sans-fonts", "ttf-dejavu")
FONT_FOLDERS = ("/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts")
MANAGERS = ("apt-get", "dnf", "pacman")


def ensure(x11: bool) -> None:
    """Install what is missing where that needs no password; otherwise stop with the command that would."""
    packages = missing(OFFSCREEN + X11 if x11 else OFFSCREEN, FONT_FOLDERS)
    if not packages:
        return
    manager = next(filter(shutil.which, MANAGERS), None)
    if manager != "apt-get" or not _install_with_apt(packages):
        raise SetupError(advice(packages, manager, _is_root()))


def missing(libraries: Iterable[Package], font_folders: Iterable[str]) -> list[Package]:
    absent = [library for library in libraries if not _loads(library.provides)]
    return absent if any(map(_holds_font, font_folders)) else [*absent, FONT]


def advice(packages: Sequence[Package], manager: str | None, is_root: bool) -> str:
    lack = f"Qt needs these, and this system lacks them: {', '.join(package.provides for package in packages)}."
    if manager is None:
        return f"{lack}\nInstall them with your package manager, then run this command again."
    sudo = "" if is_root else "sudo "
    command = {
        "apt-get": f"apt-get update && {sudo}apt-get install {_names(package.apt for package in packages)}",
        "dnf": f"dnf install {_names(package.dnf for package in packages)}",
        "pacman": f"pacman -S --needed {_names(package.pacman for package in packages)}",
    }[manager]
    return f"{lack}\nInstall them, then run this command again:\n\n    {sudo}{command}"


def _install_with_apt(packages: Sequence[Package]) -> bool:
    as_root = [] if _is_root() else ["sudo", "-n"]
    if not succeeds(*as_root, "true", quiet=True):
        return False
    names = [package.apt for package in packages]
    announce(f"Installing the system packages that Qt needs: {_names(names)}")
    apt = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get"]
    succeeds(*apt, "update")  # one dead repository fails the update, yet the install may still work
    return succeeds(*apt, "install", "--yes", "--no-install-recommends", *names)


def _names(names: Iterable[str]) -> str:
    return " ".join(dict.fromkeys(names))


def _is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == 0


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _holds_font(folder: str) -> bool:
    return any(Path(folder).expanduser().rglob("*.[ot]t[fc]"))
