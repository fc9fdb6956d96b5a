import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from bootstrapping.commands import CHECKOUT

PACKAGES = ["workings", "workings_app", "workings_resources"]
PROBLEM = "The sum of two numbers is 31. Their difference is 7. Find the numbers."


def python(*arguments, cwd, **variables):
    command = [sys.executable, *arguments]
    variables = {**os.environ, "PYTHONUTF8": "1", **variables}
    run = subprocess.run(command, cwd=cwd, env=variables, capture_output=True, encoding="utf-8")
    assert run.returncode == 0, run.stdout + run.stderr
    return run.stdout


@pytest.fixture(scope="module")
def unpacked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    python("-m", "hatchling", "build", "--target", "wheel", "--directory", folder, cwd=CHECKOUT)
    (path,) = folder.glob("*.whl")
    with zipfile.ZipFile(path) as wheel:
        wheel.extractall(folder / "unpacked")
    return folder / "unpacked"


def test_the_wheel_holds_the_packages_and_no_training_data(unpacked):
    assert sorted(path.name for path in unpacked.iterdir() if path.suffix != ".dist-info") == PACKAGES
    assert [path for path in unpacked.rglob("*") if path.name in ("labels", "families")] == []


def test_the_wheel_solves_a_problem_outside_the_checkout(unpacked, tmp_path):
    outside = {"cwd": tmp_path, "PYTHONPATH": str(unpacked)}
    for package in PACKAGES:
        origin = python("-c", f"import {package}; print({package}.__file__)", **outside)
        assert Path(origin.strip()).is_relative_to(unpacked)
    record = json.loads(python("-m", "workings_app", "solve", "--json", PROBLEM, **outside))
    assert set(record["answers"]) == {"12", "19"}
