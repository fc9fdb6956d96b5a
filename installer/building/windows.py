"""Setup.exe, from workings.nsi."""

import sys
from pathlib import Path

from building import project
from building.tools import run


def package(work: Path, out: Path, cuda: bool) -> Path:
    installer = out / f"Workings-{project.VERSION}{'-cuda' * cuda}-Setup.exe"
    frozen = work / "frozen" / "workings"
    settings = {
        "VERSION": project.VERSION,
        "FILES": frozen / "*",
        "KILOBYTES": sum(path.stat().st_size for path in frozen.rglob("*")) // 1024,
        "ICON": work / "analysis" / "workings" / "icon.ico",
        "OUT": installer,
        "COMPRESSOR": "lzma" if cuda else "zlib",  # zlib is far quicker, but NSIS stops at 2 GB
        # NSIS for Windows has only the 32-bit stub, and a 64-bit Wine runs only the other.
        "TARGET": "x86-unicode" if sys.platform == "win32" else "amd64-unicode",
    }
    defines = (f"-D{name}={value}" for name, value in settings.items())
    run("makensis", "-V2", "-INPUTCHARSET", "UTF8", *defines, project.INSTALLER / "workings.nsi")
    return installer
