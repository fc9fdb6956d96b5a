"""The third-party notices, made from the files that are bundled."""

import json
import os
import platform
import re
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distributions
from pathlib import Path

from building.project import CHECKOUT, INSTALLER
from fontTools.ttLib import TTFont

from bundling import Entry
from bundling.trimming import is_from_system

Notice = tuple[str, str]  # a title and a text
_ASSETS = INSTALLER / "assets"
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_COPYRIGHT, _TERMS, _TERMS_ADDRESS = 0, 13, 14  # in a font's table of names


def notices(entries: Iterable[Entry], path: Path) -> Entry:
    sources = {source for _place, source, kind in entries if kind != "SYMLINK"}
    parts = [*_fixed(), *_of_wheels(sources), *_of_conda(sources), *_of_debian(sources), *_of_fonts(sources)]
    parts += [(f"Text of the licence {each.stem}", _read([each])) for each in sorted(_ASSETS.glob("licences/*"))]
    sections = (f"{'=' * 79}\n{title}\n{'=' * 79}\n\n{text.strip()}\n" for title, text in parts)
    path.write_text("\n".join(["Workings includes the work of others, listed here.\n", *sections]), encoding="utf-8")
    return path.name, str(path), "DATA"


def _fixed() -> Iterator[Notice]:
    yield "The model", _read(_licence_files((CHECKOUT / "resources" / "workings_resources" / "model").iterdir()))
    yield "The Chinese font, Qt and the C++ runtime", _read([_ASSETS / "NOTICE.txt"])
    homes = (Path(sys.base_prefix), Path(sysconfig.get_path("stdlib")))
    yield f"Python {platform.python_version()}", _read(path for home in homes for path in home.glob("LICENSE*.txt"))


def _of_wheels(sources: set[str]) -> Iterator[Notice]:
    bundled = set(map(_comparable, sources))
    for wheel in sorted(distributions(), key=lambda each: each.name.lower()):
        files = [Path(str(wheel.locate_file(each))) for each in wheel.files or ()]
        if not bundled.isdisjoint(map(_comparable, files)):
            yield f"{wheel.name} {wheel.version}", f"{_credit(wheel)}\n\n{_read(_licence_files(files))}"


def _credit(wheel: Distribution) -> str:
    """All there is for a wheel that has no licence file."""
    fields = ("Author", "Author-email", "Home-page", "License-Expression", "License")
    lines = (f"{field}: {value}" for field in fields for value in wheel.metadata.get_all(field, []))
    return "\n".join(line.splitlines()[0] for line in lines)


def _of_conda(sources: set[str]) -> Iterator[Notice]:
    """The libraries of the Python that is used under Wine."""
    bundled, home = set(map(_comparable, sources)), Path(sys.base_prefix)
    for record in sorted(home.glob("conda-meta/*.json")):
        package = json.loads(record.read_bytes())
        if any(_comparable(home / file) in bundled for file in package["files"]):
            texts = Path(package["extracted_package_dir"], "info", "licenses").rglob("*")
            yield f"{package['name']} {package['version']}", f"License: {package.get('license')}\n\n{_read(texts)}"


def _of_debian(sources: set[str]) -> Iterator[Notice]:
    patterns = [f"*/{Path(source).name}" for source in sources if is_from_system(source)]
    owners = subprocess.check_output(["dpkg-query", "--search", *patterns], text=True) if patterns else ""
    for package in sorted({line.split(":")[0] for line in owners.splitlines()}):
        yield package, _read([Path("/usr/share/doc", package, "copyright")])


def _of_fonts(sources: set[str]) -> Iterator[Notice]:
    fonts: dict[str, set[str]] = {}
    for path in sorted(Path(source) for source in sources if source.endswith((".ttf", ".ttc", ".otf"))):
        with TTFont(path, fontNumber=0, lazy=True) as font:
            terms = filter(None, map(font["name"].getDebugName, (_COPYRIGHT, _TERMS, _TERMS_ADDRESS)))
            fonts.setdefault("\n\n".join(terms), set()).add(path.name)
    return ((f"Fonts: {', '.join(sorted(names))}", terms) for terms, names in fonts.items())


def _licence_files(paths: Iterable[Path]) -> list[Path]:
    named = (path for path in paths if _LICENCE_FILE.search(path.name) or "licenses" in path.parts)
    return [path for path in named if path.suffix not in (".py", ".pyc")]


def _read(paths: Iterable[Path]) -> str:
    texts = (path.read_text(encoding="utf-8", errors="replace") for path in sorted(paths) if path.is_file())
    return f"\n{'-' * 79}\n".join(dict.fromkeys(texts))


def _comparable(path: str | Path) -> str:
    return os.path.normcase(os.path.normpath(path))
