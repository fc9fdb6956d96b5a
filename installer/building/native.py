"""A virtual environment to build in, which holds what is shipped and PyInstaller."""

import os
import sys
import venv
from dataclasses import dataclass
from pathlib import Path

from bootstrapping import system_packages, torch_build
from bootstrapping.console import SetupError, succeeds

from building import project
from building.tools import run


@dataclass(frozen=True)
class Native:
    folder: Path
    cuda: bool

    @property
    def python(self) -> Path:
        return self.folder / "venv" / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")

    def prepare(self) -> None:
        if sys.platform == "linux":
            system_packages.ensure(x11=True)
        if not succeeds(self.python, "-m", "pip", "--version", quiet=True):
            venv.create(self.folder / "venv", clear=True, symlinks=sys.platform != "win32", with_pip=True)
        install = (str(self.python), "-m", "pip", "install", "--quiet", "--no-compile")
        install_torch(install, sys.platform, self.cuda)
        run(*install, "--constraint", project.CONSTRAINTS, *project.requirements())

    def run(self, program: Path, *arguments: str | Path) -> None:
        has_no_screen = sys.platform == "linux" and not os.environ.get("DISPLAY")
        screen = {"QT_QPA_PLATFORM": "offscreen"} if has_no_screen else {}
        cache = {"PYINSTALLER_CONFIG_DIR": str(self.folder / "cache")}
        run(program, *arguments, variables={**os.environ, **screen, **cache})


def install_torch(install: tuple[str, ...], platform: str, cuda: bool) -> None:
    """Without its dependencies. No other build will do: an installer must be what its name says."""
    version = torch_build.pinned_version(project.CONSTRAINTS.read_text(encoding="utf-8"))
    sources = torch_build.sources(platform, cuda, version) or [torch_build.Source(f"torch=={version}")]
    if not any(succeeds(*install, *source.pip_arguments()) for source in sources):
        raise SetupError(f"Could not install {sources[0].requirement}; pip's reason is above.")
