import os
import subprocess
import sys

import pytest

from workings.tutoring.worker import CHILD_ARGUMENTS

ENTRY = "from workings_app.frozen import main; raise SystemExit(main())"
on_posix = pytest.mark.skipif(sys.platform == "win32", reason="there the entry needs workings-cli.exe beside it")


def python(home, *arguments):
    variables = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    variables |= {"HOME": str(home), "QT_QPA_PLATFORM": "offscreen", "PYTHONUTF8": "1"}
    return subprocess.run([sys.executable, *arguments], env=variables, input="", capture_output=True, encoding="utf-8")


def test_the_self_test_passes_and_leaves_no_data(tmp_path):
    run = python(tmp_path, "-m", "workings_app", "--self-test")
    assert run.returncode == 0, run.stdout + run.stderr
    assert "小红有多少个苹果？ -> 17" in run.stdout
    assert [path for path in tmp_path.rglob("*") if path.name.lower() == "workings"] == []


def test_a_wrong_answer_fails_the_self_test(tmp_path):
    program = "from workings_app.self_test import self_test; raise SystemExit(self_test('cpu', [('2x = 6', '4')]))"
    run = python(tmp_path, "-c", program)
    assert run.returncode == 1
    assert "FAILED: 2x = 6 -> 3" in run.stdout


@on_posix
@pytest.mark.parametrize(
    ("arguments", "status", "output"),
    [
        (CHILD_ARGUMENTS, 0, ""),
        (["-P", "-m", "workings.training.tuning", "--help"], 0, "corrections out"),
        (["--help"], 0, "--self-test"),
        (["-P", "-m", "timeit"], 2, "usage: workings"),
    ],
)
def test_the_frozen_entry_runs_its_own_children_and_no_others(tmp_path, arguments, status, output):
    run = python(tmp_path, "-c", ENTRY, *arguments)
    assert run.returncode == status
    assert output in run.stdout + run.stderr
