"""The checkout's .venv: whether it is current, and how to make it so."""

import hashlib
import subprocess
import sys
import venv
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

from bootstrapping import torch_build
from bootstrapping.console import SetupError, announce, succeeds

UNFINISHED = "unfinished"


class State(Enum):
    READY = auto()
    OUTDATED = auto()  # sound, but not known to hold what the project now asks for
    UNUSABLE = auto()  # absent, half made, moved, or its Python is gone


@dataclass(frozen=True)
class Environment:
    checkout: Path

    @property
    def folder(self) -> Path:
        return self.checkout / ".venv"

    @property
    def python(self) -> Path:
        return self.folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")

    @property
    def constraints(self) -> Path:
        return self.checkout / "installer" / "constraints.txt"

    @property
    def stamp(self) -> Path:
        return self.folder / "workings-stamp.txt"

    def fingerprint(self) -> str:
        """Where the checkout is, then what it asks for."""
        requirements = (self.checkout / "pyproject.toml").read_bytes() + self.constraints.read_bytes()
        return f"{_digest(bytes(self.checkout))} {_digest(requirements)}"

    def state(self) -> State:
        stamp = self.stamp.read_text(errors="replace") if self.stamp.exists() else None
        if stamp == self.fingerprint() and succeeds(self.python, "-c", "", quiet=True):
            return State.READY
        # A venv's scripts hold absolute paths, so it does not survive a move. One made by hand has no stamp.
        finished_here = stamp is None or stamp.startswith(_digest(bytes(self.checkout)))
        return State.OUTDATED if finished_here and self._pip("--version", quiet=True) else State.UNUSABLE

    def prepare(self) -> None:
        state = self.state()
        if state is State.READY:
            return
        if state is State.UNUSABLE:
            self.create()
        self._install_torch()
        self._install_project()
        self.stamp.write_text(self.fingerprint())

    def create(self) -> None:
        announce(f"Making {self.folder}")
        try:
            if self.folder.is_symlink():
                self.folder.unlink()  # clearing it would empty a folder that is not ours
            venv.create(self.folder, clear=True, symlinks=sys.platform != "win32", with_pip=True)
        except (OSError, ValueError, subprocess.CalledProcessError) as error:
            raise SetupError(f"Could not make {self.folder}: {error}") from error
        self.stamp.write_text(UNFINISHED)

    def offers(self, source: torch_build.Source) -> bool:
        return self._pip("install", "--dry-run", *source.pip_arguments(), quiet=True)

    def _install_torch(self) -> None:
        has_gpu = torch_build.has_nvidia_gpu()
        version = torch_build.pinned_version(self.constraints.read_text())
        sources = torch_build.sources(sys.platform, has_gpu, version)
        announce(f"{'Found an' if has_gpu else 'No'} NVIDIA GPU; choosing a build of PyTorch")
        for source in sources:
            announce(f"Looking for {source.requirement} in {source.index or 'the sources that pip is set to use'}")
            if self.offers(source) and self._pip("install", *source.pip_arguments()):
                return
        if sources:
            announce("That build is not available, so pip's default will be used (on Linux, several GB)")

    def _install_project(self) -> None:
        project = ("--editable", f"{self.checkout}[dev]")
        announce("Installing Workings and the tested versions of its dependencies")
        if self._pip("install", "--constraint", str(self.constraints), *project):
            return
        announce("The tested versions did not install here; trying the ranges in pyproject.toml")
        if not self._pip("install", *project):
            raise SetupError("Installation failed; pip's reason is above. Fix it and run this command again.")

    def _pip(self, *arguments: str, quiet: bool = False) -> bool:
        return succeeds(self.python, "-m", "pip", "--disable-pip-version-check", *arguments, quiet=quiet)


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
