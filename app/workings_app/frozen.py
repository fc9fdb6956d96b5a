"""Where an installed program starts. It has no Python beside it, so it is also the Python of its own children."""

import multiprocessing
import runpy
import sys
from pathlib import Path

from workings.tutoring import worker

_AS_MODULE = ["-P", "-m"]
_LEFT_OUT = ("workings.training", "workings.evaluation")


def main() -> int:
    multiprocessing.freeze_support()
    if sys.platform == "win32":  # children need standard streams, which only the console program is sure to have
        sys.executable = str(Path(sys.executable).with_name("workings-cli.exe"))
    try:
        return _run(sys.argv[1:])
    except ModuleNotFoundError as error:
        if not (error.name or "").startswith(_LEFT_OUT):
            raise
        print("workings: this command is not in the installers; run it from a checkout", file=sys.stderr)
        return 2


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
