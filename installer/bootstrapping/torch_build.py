"""Which build of PyTorch suits this machine, and where to look for it."""

import re
import subprocess
from dataclasses import dataclass

PYTORCH_INDEX = "https://download.pytorch.org/whl/"
WINDOWS_CUDA = "cu130"


@dataclass(frozen=True)
class Source:
    requirement: str
    index: str | None = None  # None is whatever pip is configured to use

    def pip_arguments(self) -> list[str]:
        """The dependencies come later, with the project's, so that PyTorch's index supplies only torch."""
        index = ["--index-url", self.index, "--timeout", "15", "--retries", "1"] if self.index else []
        return ["--no-deps", *index, self.requirement]


def sources(platform: str, has_gpu: bool, version: str) -> list[Source]:
    """Where to look, in order; empty where pip's default is the right build.

    PyPI's torch is a CUDA build on Linux, CPU-only on Windows, and includes MPS on macOS.
    """
    if platform == "linux" and has_gpu:
        return [Source(f"torch==={version}")]  # with ==, a +cpu wheel in a configured source would win
    if platform == "linux":
        return _variant(version, "cpu")
    if platform == "win32" and has_gpu:
        return _variant(version, WINDOWS_CUDA)
    return []


def _variant(version: str, name: str) -> list[Source]:
    requirement = f"torch=={version}+{name}"
    return [Source(requirement), Source(requirement, PYTORCH_INDEX + name)]


def pinned_version(constraints: str) -> str:
    return next(line.removeprefix("torch==") for line in constraints.split() if line.startswith("torch=="))


def has_nvidia_gpu() -> bool:
    """A driver or toolkit without a card does not count."""
    try:
        listing = subprocess.run(["nvidia-smi", "-L"], capture_output=True, timeout=30)
    except (OSError, subprocess.TimeoutExpired):
        return False
    return lists_gpu(listing.stdout.decode(errors="replace"))


def lists_gpu(listing: str) -> bool:
    return re.search(r"^GPU \d+:", listing, re.MULTILINE) is not None
