import sys

import pytest
from bootstrapping.system_packages import FONT, OFFSCREEN, X11, Package, advice, missing

LACKING = [*OFFSCREEN[:2], X11[0]]


@pytest.mark.parametrize(
    ("manager", "is_root", "last_line"),
    [
        ("apt-get", False, "sudo apt-get update && sudo apt-get install libgl1 libegl1 libxcb-cursor0"),
        ("apt-get", True, "apt-get update && apt-get install libgl1 libegl1 libxcb-cursor0"),
        ("dnf", False, "sudo dnf install libglvnd-glx libglvnd-egl xcb-util-cursor"),
        ("pacman", False, "sudo pacman -S --needed libglvnd xcb-util-cursor"),
        (None, False, "Install them with your package manager, then run this command again."),
    ],
)
def test_advice_names_the_libraries_and_ends_with_the_command(manager, is_root, last_line):
    message = advice(LACKING, manager, is_root)
    assert "libGL.so.1, libEGL.so.1, libxcb-cursor.so.0" in message
    assert message.splitlines()[-1].strip() == last_line


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux needs system packages")
def test_only_libraries_that_do_not_load_are_missing(tmp_path):
    absent = Package("libworkings-absent.so.1", "a", "b", "c")
    assert missing([Package("libc.so.6", "a", "b", "c"), absent], [str(tmp_path)]) == [absent, FONT]


@pytest.mark.parametrize(("name", "expected"), [("a.ttf", []), ("a.otf", []), ("a.ttc", []), ("fonts.dir", [FONT])])
def test_any_outline_font_will_do(tmp_path, name, expected):
    (tmp_path / "family").mkdir()
    (tmp_path / "family" / name).touch()
    assert missing([], [str(tmp_path / "absent"), str(tmp_path)]) == expected
