from importlib.resources import files
from pathlib import Path

import grimp
import lark
import pytest
import ziamath
from bundling import reuse, sources
from bundling.icons import icon
from bundling.notices import notices
from bundling.trimming import is_needed
from PIL import Image


def test_of_the_tools_only_what_learning_imports_is_shipped():
    graph, shipped = grimp.build_graph("workings", "workings_app", cache_dir=None), set(sources.shipped())
    tools = {name for name in graph.modules if name.startswith(("workings.training.", "workings.evaluation."))}
    learning = {"workings.training.tuning", *graph.find_upstream_modules("workings.training.tuning")}
    assert learning <= shipped
    assert {name for name in shipped & tools if not graph.find_children(name)} <= learning
    experiments = {"workings.experiments", *graph.find_descendants("workings.experiments")}
    assert graph.modules - tools - shipped == {"workings.catalogs", *experiments}
    assert "workings.training.loop" not in shipped


def test_the_libraries_include_late_imports_and_no_names_of_classes():
    libraries = sources.libraries()
    assert {"polib", "rjieba", "sqlite3", "torch", "PySide6.QtWidgets"} <= set(libraries)
    assert not {"PySide6.QtWidgets.QWidget", "workings", "pytest", "sacrebleu"} & set(libraries)


def test_every_resource_is_shipped_with_the_font():
    resources = Path(str(files("workings_resources")))
    expected = {path.relative_to(resources.parent) for path in resources.rglob("*.*") if ".py" not in path.name}
    places = {Path(place) for place, _source, _kind in sources.data()}
    assert expected | {Path("workings_resources/fonts/wqy-microhei.ttc")} <= places
    assert not any({"labels", "families"} & set(place.parts) for place in places)


@pytest.mark.parametrize(
    ("place", "folder", "is_kept"),
    [
        ("torch/lib/libtorch_cpu.so", "/venv", True),
        ("torch/bin/torch_shm_manager", "/venv", True),
        ("torch/bin/protoc", "/venv", False),
        ("torch\\bin\\protoc.exe", "C:\\venv", False),
        ("torch/test/Dict_test", "/venv", False),
        ("torch/testing/__init__.py", "/venv", True),
        ("nvidia/cu13/lib/libcublas.so.13", "/venv", True),
        ("PySide6/Qt/plugins/platforms/libqxcb.so", "/venv", True),
        ("PySide6/Qt/plugins/platforms/libqwayland.so", "/venv", True),
        ("PySide6/Qt/plugins/platforms/libqvnc.so", "/venv", False),
        ("PySide6/Qt/plugins/platforminputcontexts/libibusplatforminputcontextplugin.so", "/venv", True),
        ("PySide6\\plugins\\platforms\\qwindows.dll", "C:\\venv", True),
        ("PySide6\\translations\\qtbase_zh_CN.qm", "C:\\venv", True),
        ("PySide6\\translations\\qtbase_de.qm", "C:\\venv", False),
        ("libxcb-cursor.so.0", "/lib/x86_64-linux-gnu", True),
        ("libstdc++.so.6", "/usr/lib/x86_64-linux-gnu", False),
        ("lib-dynload/_sqlite3.so", "/usr/lib/python3.11", True),
    ],
)
def test_what_is_trimmed(place, folder, is_kept):
    assert is_needed((place, f"{folder}/{place}", "BINARY")) == is_kept


@pytest.mark.parametrize(("wanted", "asked"), [(["a", "a.b"], ["a", "z"]), (["a", "c"], ["a", "c"])])
def test_an_analysis_is_reused_only_if_it_found_all_that_is_wanted(tmp_path, wanted, asked):
    assert reuse.modules_to_ask_for(wanted, tmp_path) == wanted
    reuse.remember(["a", "z"], ["a", "a.b"], tmp_path)
    assert reuse.modules_to_ask_for(wanted, tmp_path) == asked


def test_the_notices_cover_what_is_bundled_and_nothing_else(tmp_path):
    font = next(Path(ziamath.__file__).parent.glob("fonts/*.ttf"))
    notices([("lark", lark.__file__, "PYMODULE"), (font.name, str(font), "DATA")], tmp_path / "notices.txt")
    text = (tmp_path / "notices.txt").read_text(encoding="utf-8")
    for credit in (f"\nlark {lark.__version__}\n", "Erez Shinan", "Open Font License", "MiniLM", "WenQuanYi"):
        assert credit in text
    assert "PYTHON SOFTWARE FOUNDATION" in text and "GNU LESSER GENERAL PUBLIC LICENSE" in text
    assert "\npytest " not in text


@pytest.mark.parametrize("name", ["icon.ico", "icon.icns"])
def test_the_icon_is_drawn(tmp_path, name):
    with Image.open(icon(tmp_path / name)) as image:
        small = image.convert("RGBA").resize((256, 256))
    assert small.getpixel((0, 0))[3] == 0
    assert small.getpixel((128, 40)) == pytest.approx((0x3D, 0x4F, 0xD6, 255), abs=2)
