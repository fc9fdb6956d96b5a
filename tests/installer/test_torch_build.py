import tomllib

import pytest
from bootstrapping.commands import CHECKOUT
from bootstrapping.torch_build import PYTORCH_INDEX, Source, lists_gpu, pinned_version, sources
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

CONSTRAINTS = (CHECKOUT / "installer" / "constraints.txt").read_text()


@pytest.mark.parametrize(
    ("platform", "has_gpu", "expected"),
    [
        ("linux", False, [Source("torch==2.1+cpu"), Source("torch==2.1+cpu", PYTORCH_INDEX + "cpu")]),
        ("linux", True, [Source("torch===2.1")]),
        ("win32", False, []),
        ("win32", True, [Source("torch==2.1+cu130"), Source("torch==2.1+cu130", PYTORCH_INDEX + "cu130")]),
        ("darwin", False, []),
    ],
)
def test_configured_sources_come_before_pytorchs_index(platform, has_gpu, expected):
    assert sources(platform, has_gpu, "2.1") == expected


@pytest.mark.parametrize(("has_gpu", "accepted"), [(True, ["2.1"]), (False, ["2.1+cpu"])])
def test_linux_accepts_only_the_build_it_wants(has_gpu, accepted):
    for source in sources("linux", has_gpu, "2.1"):
        assert list(Requirement(source.requirement).specifier.filter(["2.1", "2.1+cpu"])) == accepted


@pytest.mark.parametrize(
    ("listing", "expected"),
    [
        ("GPU 0: NVIDIA GeForce RTX 3060 (UUID: GPU-1234)\n", True),
        ("No devices were found\n", False),
        ("Failed to initialize NVML: GPU access blocked by the operating system\n", False),
        ("", False),
    ],
)
def test_only_a_listed_card_counts(listing, expected):
    assert lists_gpu(listing) is expected


def test_the_torch_pin_admits_every_build():
    assert "+" not in pinned_version(CONSTRAINTS)


def test_every_dependency_is_pinned_inside_its_range():
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["project"]
    lines = [line.split("==") for line in CONSTRAINTS.splitlines() if not line.startswith("#")]
    pins = {canonicalize_name(name): version for name, version in lines}
    for dependency in map(Requirement, project["dependencies"] + project["optional-dependencies"]["dev"]):
        assert pins[canonicalize_name(dependency.name)] in dependency.specifier
