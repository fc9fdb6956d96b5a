"""The .deb: the frozen folder in /opt, with a command and a menu entry."""

import os
import platform
import re
import shutil
import subprocess
from collections.abc import Iterable
from pathlib import Path

from building import project
from building.tools import emptied, run

_FONT = "wqy-microhei.ttc"  # matplotlib looks for it only among the system's fonts


def package(work: Path, out: Path, cuda: bool) -> Path:
    root, frozen = emptied(work / "root"), work / "frozen" / "workings"
    name = "workings" + "-cuda" * cuda
    shutil.copytree(frozen, root / "opt" / "workings", symlinks=True, copy_function=os.link)
    _link(root / "usr/bin/workings", "/opt/workings/workings")
    _link(root / "usr/share/fonts/workings" / _FONT, f"/opt/workings/_internal/workings_resources/fonts/{_FONT}")
    _copy(project.INSTALLER / "workings.desktop", root / "usr/share/applications/workings.desktop")
    _copy(frozen / "_internal/workings_resources/icon.svg", root / "usr/share/icons/hicolor/scalable/apps/workings.svg")
    _copy(frozen / "_internal/THIRD-PARTY-NOTICES.txt", root / "usr/share/doc" / name / "copyright")
    architecture = _output("dpkg", "--print-architecture").strip()
    files = [path for path in root.rglob("*") if path.is_file() and not path.is_symlink()]
    (root / "DEBIAN").mkdir()
    (root / "DEBIAN" / "control").write_text(_control(name, architecture, files))
    run("chmod", "-R", "u=rwX,go=rX", root)  # whatever the umask was
    installer = out / f"{name}_{project.VERSION}_{architecture}.deb"
    run("dpkg-deb", "--root-owner-group", "-Zzstd", "-z9", "--build", root, installer)
    return installer


def _control(name: str, architecture: str, files: list[Path]) -> str:
    other = "workings-cuda" if name == "workings" else "workings"
    libraries = sorted(packages_needed(files) - {"libc6"})
    fields = {
        "Package": name,
        "Version": project.VERSION,
        "Architecture": architecture,
        "Maintainer": "The Workings project",
        "Installed-Size": sum(path.stat().st_size for path in files) // 1024,
        "Depends": ", ".join([f"libc6 (>= {platform.libc_ver()[1]})", *libraries, "xkb-data"]),
        "Conflicts": other,
        "Replaces": other,
        "Section": "education",
        "Priority": "optional",
        "Description": project.DESCRIPTION,
    }
    return "".join(f"{field}: {value}\n" for field, value in fields.items())


def packages_needed(files: Iterable[Path]) -> set[str]:
    """The owners of the libraries that these files link to and do not include."""
    binaries = [path for path in files if ".so" in path.suffixes or os.access(path, os.X_OK)]
    needed = set(re.findall(r"NEEDED\s+(\S+)", _output("objdump", "--private-headers", *binaries)))
    patterns = [f"*/lib/{platform.machine()}-linux-gnu/{name}" for name in needed - {path.name for path in binaries}]
    return {line.split(":")[0] for line in _output("dpkg-query", "--search", *patterns).splitlines() if ": /" in line}


def _output(*command: str | Path) -> str:
    """Complaints are expected: of scripts among the binaries, and of a driver's libraries, which no package has."""
    return subprocess.run(command, capture_output=True, text=True, env={**os.environ, "LC_ALL": "C"}).stdout


def _copy(source: Path, place: Path) -> None:
    place.parent.mkdir(parents=True)
    shutil.copyfile(source, place)


def _link(place: Path, target: str) -> None:
    place.parent.mkdir(parents=True)
    place.symlink_to(target)
