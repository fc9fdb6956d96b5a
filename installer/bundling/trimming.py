"""Leaves out what PyInstaller collects and Workings never loads."""

import re
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

from bundling import Entry

_UNUSED = re.compile(
    r"""
      ^torch/(test|include|share)/ | ^torch/bin/(?!torch_shm_manager) | ^torch/lib/.*test
    | ^matplotlib/mpl-data/sample_data/
    | /translations/(?!qtbase_zh_CN)[^/]*\.qm$
    | /plugins/(egldeviceintegrations|generic|networkinformation|tls|xcbglintegrations|wayland-graphics-[^/]*)/
    | /plugins/.*(eglfs|gtk3|linuxfb|minimal|virtualkeyboard|vkkhrdisplay|vnc|qpdf)
    | (^|/)(lib)?Qt6(EglFS|EglFs|Network|OpenGL|Pdf|Qml|Quick|VirtualKeyboard)
    | opengl32sw
    """,
    re.VERBOSE,
)
# A desktop's own libraries must be the ones loaded, so the .deb depends on them. These few are not on every desktop,
# and a laptop with no network cannot fetch them. The two halves of xkbcommon have to match.
_CARRIED = re.compile(r"lib(python|xkbcommon|xcb-(cursor|icccm|image|keysyms|render-util|shape|util|xkb))")
_WITH_SYMBOLS = re.compile(r"(^|/)lib(torch_cpu|torch_python|python3)[^/]*$|lib-dynload/")


def trimmed(entries: Iterable[Entry]) -> list[Entry]:
    return [entry for entry in entries if is_needed(entry)]


def is_needed(entry: Entry) -> bool:
    place, source, kind = entry
    if kind == "BINARY" and is_from_system(source):
        return bool(_CARRIED.match(place))
    return not _UNUSED.search((source if kind == "SYMLINK" else place).replace("\\", "/"))


def is_from_system(source: str) -> bool:
    return re.match(r"(/usr)?/lib(64|/[\w-]+-linux-gnu)?/[^/]+$", source) is not None


def stripped(entry: Entry, folder: Path) -> Entry:
    """Only the few that gain by it, because `strip` breaks libraries that a wheel's builder has patched."""
    place, source, kind = entry
    if sys.platform != "linux" or kind == "SYMLINK" or not _WITH_SYMBOLS.search(place):
        return entry
    copy = folder / place
    if not copy.exists() or copy.stat().st_mtime < Path(source).stat().st_ctime:
        copy.parent.mkdir(parents=True, exist_ok=True)
        subprocess.run(["strip", "--strip-unneeded", "-o", copy, source], check=True)
    return place, str(copy), kind
