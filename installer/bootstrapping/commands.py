"""The command line of bootstrap.py."""

import argparse
import os
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from bootstrapping import system_packages
from bootstrapping.console import SetupError, announce
from bootstrapping.environment import Environment

CHECKOUT = Path(__file__).resolve().parents[2]
INTERRUPTED = 130


class Request(NamedTuple):
    command: str
    arguments: list[str]  # for pytest or for the window


def main(arguments: list[str]) -> int:
    try:
        return _carry_out(read_request(arguments), Environment(CHECKOUT))
    except SetupError as error:
        print(f"\n{error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("\nStopped.", file=sys.stderr)
        return INTERRUPTED


def read_request(arguments: list[str]) -> Request:
    if arguments[:1] == ["test"]:
        return Request("test", arguments[1:])
    parser = argparse.ArgumentParser(description="Set Workings up in .venv and, by default, open its window.")
    parser.add_argument(
        "command",
        nargs="?",
        choices=["open", "install", "test"],
        default="open",
        help="install: only set up; test: run pytest with the arguments that follow",
    )
    parser.add_argument("--device", help="where the window runs the model: cpu, cuda or mps")
    options = parser.parse_args(arguments)
    if options.device and options.command != "open":
        parser.error("--device applies only when opening the window")
    return Request(options.command, ["--device", options.device] if options.device else [])


def has_display(platform: str, variables: Mapping[str, str]) -> bool:
    """Whoever names a Qt platform (vnc, eglfs, offscreen) needs no display server."""
    return platform != "linux" or any(map(variables.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")))


def _carry_out(request: Request, environment: Environment) -> int:
    environment.prepare()
    if sys.platform == "linux":
        system_packages.ensure(x11=request.command != "test" and bool(os.environ.get("DISPLAY")))
    announce(f"Workings is installed in {environment.folder}")
    if request.command == "test":
        return _run_tests(environment, request.arguments)
    if request.command == "open":
        return _open_window(environment, request.arguments)
    return 0


def _run_tests(environment: Environment, arguments: list[str]) -> int:
    announce("Running the tests")
    offscreen = {"QT_QPA_PLATFORM": "offscreen"} if sys.platform == "linux" else {}
    command = [str(environment.python), "-m", "pytest", *arguments]
    return subprocess.call(command, cwd=environment.checkout, env={**offscreen, **os.environ})


def _open_window(environment: Environment, arguments: list[str]) -> int:
    if not has_display(sys.platform, os.environ):
        raise SetupError(
            "There is no display to open the window on: neither DISPLAY nor WAYLAND_DISPLAY is set.\n"
            "Run this command from a desktop, or solve in the terminal:\n\n"
            f'    {environment.python.with_name("workings")} solve "2x + 3 = 7"'
        )
    announce("Opening the window")
    return subprocess.call([str(environment.python), "-m", "workings_app", *arguments])
