"""Progress lines, and the programs whose output appears between them."""

import subprocess
from pathlib import Path


class SetupError(Exception):
    """Setup cannot go on; the message says what to do about it."""


def announce(message: str) -> None:
    print(f"==> {message}", flush=True)


def succeeds(*command: str | Path, quiet: bool = False) -> bool:
    """Run a program. One that is absent or cannot start has failed."""
    try:
        return (
            subprocess.run(command, capture_output=quiet, stdin=subprocess.DEVNULL if quiet else None).returncode == 0
        )
    except OSError:
        return False
