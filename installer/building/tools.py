"""The outside programs that a build runs."""

import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path

from bootstrapping.console import SetupError


def require(*programs: str) -> None:
    if missing := [program for program in programs if not shutil.which(program)]:
        raise SetupError(f"This build needs {', '.join(missing)} on the PATH. See docs/building.md.")


def run(*command: str | Path, variables: Mapping[str, str] | None = None) -> None:
    """The output is relayed, because Python under Wine fails to start unless it writes to a pipe."""
    with subprocess.Popen(
        command, env=variables, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    ) as process:
        for line in process.stdout or ():
            print(line.decode(errors="replace").rstrip(), flush=True)
    if process.returncode:
        raise SetupError(f"This ended with status {process.returncode}: {' '.join(map(str, command))}")


def emptied(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder
