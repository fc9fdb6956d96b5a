"""The command line of build.py."""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from bootstrapping.console import SetupError, announce

from building import debian, macos, project, windows
from building.native import Native
from building.tools import require
from building.wine import Wine

MOST_MEGABYTES = 280


class Target(NamedTuple):
    hosts: tuple[str, ...]
    tools: tuple[str, ...]
    program: str  # the windowed one, under PyInstaller's output folder
    package: Callable[[Path, Path, bool], Path]  # from the work folder to the output folder, with CUDA or not


TARGETS = {
    "deb": Target(("linux",), ("dpkg-deb", "objdump", "strip"), "workings/workings", debian.package),
    "windows": Target(("win32", "linux"), ("makensis",), "workings/Workings.exe", windows.package),
    "macos": Target(("darwin",), ("hdiutil",), "Workings.app/Contents/MacOS/workings", macos.package),
}


def main(arguments: list[str]) -> int:
    options = _parser().parse_args(arguments)
    try:
        check_possible(options.target, options.cuda, sys.platform)
        folder = options.work.resolve() / (options.target + "-cuda" * options.cuda)
        installer = _build(options.target, folder, options.out.resolve(), options.cuda)
        announce(f"Built {installer}: {installer.stat().st_size / 1e6:.0f} MB")
        if not options.cuda:
            check_size(installer)
    except SetupError as error:
        print(f"\n{error}", file=sys.stderr)
        return 1
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description="Freeze Workings, run its self-test, and make an installer of it.")
    parser.add_argument("target", choices=TARGETS, help="on Linux, windows is built under Wine")
    parser.add_argument("--cuda", action="store_true", help="bundle the CUDA build of PyTorch (several GB)")
    parser.add_argument("--out", type=Path, default=project.CHECKOUT / "dist", help="where the installer goes")
    parser.add_argument("--work", type=Path, default=project.CHECKOUT / "build", help="what the next build reuses")
    return parser


def check_possible(target: str, cuda: bool, platform: str) -> None:
    if platform not in TARGETS[target].hosts:
        raise SetupError(f"The {target} installer cannot be built on {platform}.")
    if cuda and target == "macos":
        raise SetupError("There is no CUDA for macOS. Its ordinary build uses the GPU through MPS.")


def check_size(installer: Path) -> None:
    if installer.stat().st_size > MOST_MEGABYTES * 1e6:
        raise SetupError(f"{installer.name} is larger than {MOST_MEGABYTES} MB, the limit for an installer.")


def _build(name: str, folder: Path, out: Path, cuda: bool) -> Path:
    target = TARGETS[name]
    require(*target.tools)
    for each in (folder, out):
        each.mkdir(parents=True, exist_ok=True)
    builder = (Wine if name == "windows" and sys.platform != "win32" else Native)(folder, cuda)
    announce(f"Preparing the environment in {folder}")
    builder.prepare()
    announce("Freezing")
    places = ("--workpath", folder / "analysis", "--distpath", folder / "frozen")
    builder.run(builder.python, "-m", "PyInstaller", "--noconfirm", *places, project.INSTALLER / "workings.spec")
    announce("Running the self-test")
    builder.run(folder / "frozen" / target.program, "--self-test")
    announce("Packaging")
    return target.package(folder, out, cuda)
