"""A Windows Python to build in on Linux: conda-forge's, filled by the host's pip and run by Wine."""

import os
import shutil
import sys
from dataclasses import dataclass
from importlib.metadata import distributions
from pathlib import Path

from building import project
from building.native import install_torch
from building.tools import emptied, require, run

_PYTHON = "3.11"
_QT = ("PySide6_Essentials==6.9.3", "shiboken6==6.9.3")  # later ones do not import under Wine 8
_WINDOWS_ONLY = ("colorama", "pefile", "pywin32-ctypes", "tzdata")  # pip judges markers by the host


@dataclass(frozen=True)
class Wine:
    folder: Path
    cuda: bool

    @property
    def python(self) -> Path:
        return self.folder / "python" / "python.exe"

    @property
    def _site(self) -> Path:
        return self.python.parent / "Lib" / "site-packages"

    def prepare(self) -> None:
        require("wine", "micromamba", "ld")
        stamp = self.python.with_name("workings-stamp.txt")
        if not stamp.exists() or stamp.read_text() != self._fingerprint():
            self._make_python()
            self._install_libraries()
            self._make_prefix()
            stamp.write_text(self._fingerprint())

    def run(self, program: Path, *arguments: str | Path) -> None:
        """Python's folders are on the path only for Python, so that they cannot make up for a gap in the bundle."""
        folders = (self.python.parent, self.python.parent / "Library" / "bin") if program == self.python else ()
        spelled = (windows_path(each) if isinstance(each, Path) else each for each in arguments)
        run(
            "wine", program, *spelled, variables={**self._variables(), "WINEPATH": ";".join(map(windows_path, folders))}
        )

    def _fingerprint(self) -> str:
        """Without the pins of development tools, which are no reason to start again."""
        installed = {project.name_of(each.name) for each in distributions(path=[str(self._site)])}
        return "\n".join([*project.requirements(), *(pin for pin in pins() if project.name_of(pin) in installed)])

    def _variables(self) -> dict[str, str]:
        return {
            **os.environ,
            "WINEPREFIX": str(self.folder / "prefix"),
            "WINEARCH": "win64",
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml=;winemenubuilder.exe,winedbg.exe=d;ucrtbase=n,b",
            "WINEQT_QPA_PLATFORM": "offscreen",  # Wine hides the host's QT_ variables, and passes these instead
            "KMP_AFFINITY": "disabled",
        }

    def _make_python(self) -> None:
        home = self.python.parent
        shutil.rmtree(home, ignore_errors=True)
        source = ("--platform", "win-64", "--override-channels", "--channel", "conda-forge")
        run("micromamba", "create", "--yes", "--quiet", "--prefix", home, *source, f"python={_PYTHON}")
        shutil.rmtree(home / "lib", ignore_errors=True)  # pip's, which Windows could not tell from Lib

    def _install_libraries(self) -> None:
        site = emptied(self._site)
        constraints = self.folder / "constraints.txt"
        constraints.write_text("\n".join(pins()))
        for_windows = ("--platform", "win_amd64", "--python-version", _PYTHON, "--only-binary", ":all:")
        install = (sys.executable, "-m", "pip", "install", "-q", "--no-compile", "--target", str(site), *for_windows)
        install_torch(install, "win32", self.cuda)
        (torch,) = distributions(name="torch", path=[str(site)])
        for_torch = [each for each in torch.requires or () if ";" not in each]  # the marked ones are Linux's CUDA
        others = [each for each in project.requirements() if project.name_of(each) != "torch"]
        run(*install, "--no-warn-conflicts", "--constraint", constraints, *others, *for_torch, *_WINDOWS_ONLY)

    def _make_prefix(self) -> None:
        """With Microsoft's C runtime, since Wine's lacks functions that NumPy calls."""
        run("wine", "wineboot", "--init", variables=self._variables())
        run("wine", "winecfg", "-v", "win10", variables=self._variables())
        runtime = self.folder / "prefix" / "drive_c" / "windows" / "system32" / "ucrtbase.dll"
        runtime.unlink()
        shutil.copy(self.python.with_name(runtime.name), runtime)
        self._add_random_source(runtime.with_name("bcryptprimitives.dll"))

    def _add_random_source(self, library: Path) -> None:
        """Windows 10 has it and Wine 8 does not. rjieba needs its one function, which Wine has by an older name."""
        if not library.exists():
            exports = self.folder / "random.def"
            exports.write_text(f"LIBRARY {library.name}\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
            run("ld", "-m", "i386pep", "--shared", "--entry", "0", "-o", library, exports)


def pins() -> list[str]:
    replaced = set(map(project.name_of, _QT))
    return [*(pin for pin in project.pins() if project.name_of(pin) not in replaced), *_QT]


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")
