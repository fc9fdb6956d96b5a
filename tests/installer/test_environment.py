"""Real virtual environments and real pip, on a tiny project whose only package source is a folder."""

import os
import shutil
import subprocess
import sys
import zipfile

import pytest
from bootstrapping.console import SetupError
from bootstrapping.environment import UNFINISHED, Environment, State

PYPROJECT = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
BACKEND = """
import pathlib, shutil
def build_editable(wheel_directory, config_settings=None, metadata_directory=None):
    return pathlib.Path(shutil.copy("tiny-1-py3-none-any.whl", wheel_directory)).name
"""


def write_wheel(folder, name, version, metadata=""):
    info = f"{name}-{version}.dist-info"
    with zipfile.ZipFile(folder / f"{name}-{version}-py3-none-any.whl", "w") as wheel:
        wheel.writestr(f"{info}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n{metadata}")
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
        wheel.writestr(f"{info}/RECORD", "")


def installed(environment, name):
    code = f"import importlib.metadata as m; print(m.version({name!r}))"
    return subprocess.check_output([environment.python, "-c", code], text=True).strip()


@pytest.fixture(scope="module", autouse=True)
def wheels(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheels")
    for name, versions in {"torch": ["1", "1+cpu", "2"], "ruler": ["1", "2"]}.items():
        for version in versions:
            write_wheel(folder, name, version)
    with pytest.MonkeyPatch.context() as variables:
        variables.setenv("PIP_CONFIG_FILE", os.devnull)
        variables.setenv("PIP_NO_INDEX", "1")
        variables.setenv("PIP_FIND_LINKS", folder.as_uri())
        variables.setenv("PATH", str(folder))  # hides nvidia-smi
        yield


@pytest.fixture(scope="module")
def prepared(tmp_path_factory, wheels):
    checkout = tmp_path_factory.mktemp("a checkout")
    (checkout / "installer").mkdir()
    (checkout / "installer" / "constraints.txt").write_text("torch==1\nruler==1\n")
    (checkout / "pyproject.toml").write_text(PYPROJECT)
    (checkout / "backend.py").write_text(BACKEND)
    write_wheel(
        checkout, "tiny", "1", "Provides-Extra: dev\nRequires-Dist: torch\nRequires-Dist: ruler; extra == 'dev'\n"
    )
    Environment(checkout).prepare()
    return Environment(checkout)


@pytest.fixture
def moved(prepared, tmp_path):
    return Environment(shutil.copytree(prepared.checkout, tmp_path / "copy", symlinks=True))


@pytest.fixture
def environment(moved):
    """A finished environment that a test may spoil."""
    moved.stamp.write_text(moved.fingerprint())
    return moved


def test_the_pinned_versions_and_the_dev_extra_are_installed(prepared):
    assert installed(prepared, "torch") == "1+cpu"
    assert installed(prepared, "ruler") == "1"


def test_a_second_run_installs_nothing(prepared, capfd):
    prepared.prepare()
    assert prepared.state() is State.READY
    assert capfd.readouterr().out == ""


def test_a_moved_checkout_starts_again(moved):
    assert moved.state() is State.UNUSABLE


@pytest.mark.parametrize(
    ("spoil", "expected"),
    [
        pytest.param(lambda e: (e.checkout / "pyproject.toml").write_text(""), State.OUTDATED, id="new pyproject"),
        pytest.param(lambda e: e.constraints.write_text("torch==2"), State.OUTDATED, id="new constraints"),
        pytest.param(lambda e: e.stamp.unlink(), State.OUTDATED, id="made by hand"),
        pytest.param(lambda e: e.stamp.write_text(UNFINISHED), State.UNUSABLE, id="interrupted"),
        pytest.param(lambda e: e.python.unlink(), State.UNUSABLE, id="no python"),
        pytest.param(lambda e: shutil.rmtree(e.folder), State.UNUSABLE, id="absent"),
    ],
)
def test_state(environment, spoil, expected):
    spoil(environment)
    assert environment.state() is expected


def test_a_half_made_environment_is_made_again(environment):
    environment.stamp.write_text(UNFINISHED)
    (environment.folder / "debris").touch()
    environment.prepare()
    assert environment.state() is State.READY
    assert not (environment.folder / "debris").exists()


def test_a_pin_that_cannot_be_had_falls_back_to_the_ranges(environment, capfd):
    environment.constraints.write_text("torch==1\nruler==9\n")
    environment.prepare()
    assert "trying the ranges" in capfd.readouterr().out
    assert environment.state() is State.READY


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the default build is the CPU build")
def test_without_a_cpu_build_the_default_is_used_last(environment, capfd):
    environment.constraints.write_text("torch==2\n")
    environment.prepare()
    output = capfd.readouterr().out
    assert output.index("pip is set to use") < output.index("whl/cpu") < output.index("pip's default")
    assert installed(environment, "torch") == "2"


def test_a_failed_install_is_not_taken_for_a_finished_one(environment):
    (environment.checkout / "pyproject.toml").write_text("not toml")
    with pytest.raises(SetupError, match="Installation failed"):
        environment.prepare()
    assert environment.state() is State.OUTDATED
