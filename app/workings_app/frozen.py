"""Where an installed program starts. It has no Python beside it, so it is also the Python of its own children."""

import multiprocessing
import runpy
import sys
from pathlib import Path

from workings.tutoring import worker

_AS_MODULE = ["-P", "-m"]


def main() -> int:
    multiprocessing.freeze_support()
    if sys.platform == "win32":  # children need standard streams, which only the console program is sure to have
        sys.executable = str(Path(sys.executable).with_name("workings-cli.exe"))
    return _run(sys.argv[1:])


def _run(arguments: list[str]) -> int:
    if arguments == worker.CHILD_ARGUMENTS:
        worker.serve()
    elif arguments[:2] == _AS_MODULE and "".join(arguments[2:3]).startswith("workings."):
        sys.argv = arguments[2:]
        runpy.run_module(arguments[2], run_name="__main__")
    else:
        from workings_app import cli

        return cli.main(arguments)
    return 0
