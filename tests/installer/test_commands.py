import ast
import subprocess
import sys

import pytest
from bootstrapping.commands import CHECKOUT, has_display, read_request

SCRIPT = CHECKOUT / "installer" / "bootstrap.py"


@pytest.mark.parametrize(
    ("typed", "command", "passed_on"),
    [
        ("", "open", ""),
        ("--device cpu", "open", "--device cpu"),
        ("--device=cuda", "open", "--device cuda"),
        ("install", "install", ""),
        ("test", "test", ""),
        ("test -k wheel --help", "test", "-k wheel --help"),
    ],
)
def test_requests(typed, command, passed_on):
    assert read_request(typed.split()) == (command, passed_on.split())


@pytest.mark.parametrize("typed", ["tset", "install now", "--device", "install --device cpu"])
def test_a_mistyped_request_gets_the_usage(typed, capsys):
    with pytest.raises(SystemExit, match="2"):
        read_request(typed.split())
    assert "usage:" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("platform", "variables", "expected"),
    [
        ("linux", {}, False),
        ("linux", {"DISPLAY": ""}, False),
        ("linux", {"DISPLAY": ":0"}, True),
        ("linux", {"WAYLAND_DISPLAY": "wayland-0"}, True),
        ("linux", {"QT_QPA_PLATFORM": "offscreen"}, True),
        ("darwin", {}, True),
        ("win32", {}, True),
    ],
)
def test_display(platform, variables, expected):
    assert has_display(platform, variables) is expected


def test_the_script_needs_only_the_standard_library():
    run = subprocess.run([sys.executable, "-S", "-E", SCRIPT, "--help"], capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    assert "--device" in run.stdout


def test_old_pythons_can_parse_the_script():
    tree = ast.parse(SCRIPT.read_text(), feature_version=(3, 4))
    assert not any(isinstance(node, ast.JoinedStr | ast.FunctionDef) for node in ast.walk(tree))
