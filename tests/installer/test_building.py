import shutil
import subprocess
import sys
import sysconfig
import tomllib
from pathlib import Path

import pytest
from bootstrapping.console import SetupError
from building import commands, debian, project, tools, wine

needs_dpkg = pytest.mark.skipif(not (shutil.which("dpkg-deb") and shutil.which("objdump")), reason="not Debian")


@pytest.mark.parametrize(
    ("target", "cuda", "platform", "complaint"),
    [
        ("deb", False, "win32", "cannot be built"),
        ("windows", False, "darwin", "cannot be built"),
        ("macos", False, "linux", "cannot be built"),
        ("macos", True, "darwin", "no CUDA"),
    ],
)
def test_an_impossible_build_is_refused(target, cuda, platform, complaint):
    with pytest.raises(SetupError, match=complaint):
        commands.check_possible(target, cuda, platform)


def test_an_installer_past_the_limit_fails_the_build(tmp_path):
    with (path := tmp_path / "Setup.exe").open("wb") as file:
        file.truncate(280_000_000)
        commands.check_size(path)
        file.truncate(280_000_001)
        with pytest.raises(SetupError, match="280 MB"):
            commands.check_size(path)


def test_a_failing_tool_stops_the_build_and_is_heard(capsys):
    with pytest.raises(SetupError, match="status 1"):
        tools.run(sys.executable, "-c", "raise SystemExit('out of ink')")
    assert "out of ink" in capsys.readouterr().out


def test_the_build_environment_has_the_dependencies_and_only_pyinstaller_besides():
    declared = tomllib.loads((project.CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    *own, last = project.requirements()
    assert own == declared["dependencies"]
    assert last.startswith("pyinstaller")


def test_wine_replaces_only_the_pins_of_qt():
    changed = {pin.split("==")[0] for pin in set(wine.pins()) ^ set(project.pins())}
    assert changed == {"PySide6_Essentials", "shiboken6"}
    assert len(wine.pins()) == len(project.pins())


@needs_dpkg
@pytest.mark.parametrize(
    ("cuda", "name", "other"), [(False, "workings", "workings-cuda"), (True, "workings-cuda", "workings")]
)
def test_the_package_has_its_menu_entry_and_depends_on_what_it_links_to(tmp_path, cuda, name, other):
    inside = tmp_path / "frozen" / "workings" / "_internal"
    (inside / "workings_resources").mkdir(parents=True)
    (inside / "workings_resources" / "icon.svg").touch(0o600)
    (inside / "THIRD-PARTY-NOTICES.txt").touch()
    shutil.copy(shutil.which("dpkg-deb"), inside.with_name("workings"))  # which links to zlib and liblzma
    shutil.copy(Path("/usr/lib", sysconfig.get_config_var("MULTIARCH"), "liblzma.so.5"), inside)

    package = debian.package(tmp_path, tmp_path, cuda)

    def read(*arguments):
        return subprocess.check_output(["dpkg-deb", arguments[0], package, *arguments[1:]], text=True).strip()

    assert (read("--field", "Package"), read("--field", "Conflicts")) == (name, other)
    depends = read("--field", "Depends").split(", ")
    assert "zlib1g" in depends and "liblzma5" not in depends
    listing = read("--contents").splitlines()
    assert any(line.endswith("./usr/bin/workings -> /opt/workings/workings") for line in listing)
    assert any(line.endswith("./usr/share/applications/workings.desktop") for line in listing)
    assert all(line[7] == "r" and "root/root" in line for line in listing)
