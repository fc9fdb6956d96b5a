"""Which of Workings' own files ship, and which libraries they import.

PyInstaller analyses only the libraries. That takes minutes, and so is not repeated when only Workings has changed.
"""

import ast
import py_compile
from collections.abc import Iterator
from functools import cache
from importlib.machinery import PathFinder
from pathlib import Path

from building.project import CHECKOUT, INSTALLER

from bundling import Entry

PACKAGES = {"workings_app": "app", "workings": "core", "workings_resources": "resources"}
_FOR_DEVELOPERS = ("workings.training", "workings.evaluation", "workings.experiments", "workings.catalogs")
_FOR_TEACHERS = "workings.training.tuning"


def shipped() -> dict[str, Path]:
    """The whole product, since much of it is imported by name, and of the rest only what learning needs."""
    modules = _modules()
    names = {name for name in modules if not name.startswith(_FOR_DEVELOPERS)}
    waiting = {_FOR_TEACHERS}
    while waiting:
        names |= waiting
        reached = {imported for name in waiting for imported in (*_lineage(name), *_imports(modules[name]))}
        waiting = (reached & modules.keys()) - names
    return {name: modules[name] for name in sorted(names)}


def libraries() -> list[str]:
    imported = {name for path in shipped().values() for name in _imports(path)}
    return sorted(name for name in imported if name.split(".")[0] not in PACKAGES and _is_module(name))


def compiled(folder: Path) -> Iterator[Entry]:
    for name, source in shipped().items():
        place = source.relative_to(CHECKOUT / PACKAGES[name.split(".")[0]])
        target = folder / place.with_suffix(".pyc")
        py_compile.compile(str(source), str(target), str(place), doraise=True)
        yield str(place.with_suffix(".pyc")), str(target), "DATA"


def data() -> Iterator[Entry]:
    for package, root in PACKAGES.items():
        for path in sorted((CHECKOUT / root / package).rglob("*")):
            if path.is_file() and path.suffix not in (".py", ".pyc"):
                yield str(path.relative_to(CHECKOUT / root)), str(path), "DATA"
    for font in (INSTALLER / "assets").glob("*.tt[cf]"):
        yield str(Path("workings_resources", "fonts", font.name)), str(font), "DATA"


def _modules() -> dict[str, Path]:
    return {
        ".".join(path.relative_to(CHECKOUT / root).with_suffix("").parts).removesuffix(".__init__"): path
        for package, root in PACKAGES.items()
        for path in (CHECKOUT / root / package).rglob("*.py")
    }


@cache
def _imports(path: Path) -> set[str]:
    """`from a.b import c` gives a, a.b and a.b.c, whether or not c is a module."""
    names = []
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            names += [f"{node.module}.{alias.name}" for alias in node.names]
    return {each for name in names for each in _lineage(name)}


def _lineage(name: str) -> list[str]:
    parts = name.split(".")
    return [".".join(parts[: end + 1]) for end in range(len(parts))]


def _is_module(name: str) -> bool:
    """Found without importing its packages."""
    folders = None
    for part in name.split("."):
        if (found := PathFinder.find_spec(part, folders)) is None:
            return False
        folders = list(found.submodule_search_locations or ())
    return True
