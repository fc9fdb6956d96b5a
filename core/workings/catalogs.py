"""Keeps the Chinese catalog in step with the source: `python -m workings.catalogs [--update]`."""

import argparse
import ast
import sys
from collections.abc import Iterator
from pathlib import Path

import polib

from workings.languages import CHINESE, catalog_folder

_REPOSITORY = Path(__file__).parents[2]
_MARKERS = ("_", "N_", "tr")
# A message goes in the file of the first area that uses it.
_AREAS = {
    "exam_glosses": "core/workings/logic/exams",
    "glosses": "core/workings/logic",
    "notation": "core/workings/notation",
    "exam_steps": "core/workings/explain/exams",
    "topic_steps": "core/workings/explain/topics",
    "steps": "core/workings/explain",
    "solver": "core/workings/solver",
    "tutor": "core/workings",
    "app": "app/workings_app",
}
_HEADER = {"Project-Id-Version": "workings", "Language": "zh_CN", "Content-Type": "text/plain; charset=UTF-8"}


def marked(tree: ast.AST) -> Iterator[tuple[str, str]]:
    """Each marker, such as N_, with its message, in the order of the source."""
    calls = (node for node in ast.walk(tree) if isinstance(node, ast.Call) and node.args)
    for call in sorted(calls, key=lambda node: (node.lineno, node.col_offset)):
        marker, text = getattr(call.func, "id", "") or getattr(call.func, "attr", ""), call.args[0]
        if marker in _MARKERS and isinstance(text, ast.Constant) and isinstance(text.value, str):
            yield marker, text.value


def extracted() -> dict[str, tuple[str, str]]:
    """Each message, with its area and the first file that has it."""
    places: dict[str, tuple[str, str]] = {}
    seen: set[Path] = set()
    for area, folder in _AREAS.items():
        for path in sorted(set((_REPOSITORY / folder).rglob("*.py")) - seen):
            seen.add(path)
            for _marker, text in marked(ast.parse(path.read_bytes())):
                places.setdefault(text, (area, path.relative_to(_REPOSITORY).as_posix()))
    return places


def translations(folder: Path) -> dict[str, str]:
    entries = (entry for path in sorted(folder.glob("*.po")) for entry in polib.pofile(str(path)))
    return {entry.msgid: entry.msgstr for entry in entries if entry.translated()}


def write(folder: Path, places: dict[str, tuple[str, str]], known: dict[str, str]) -> None:
    for area in _AREAS:
        file = polib.POFile(wrapwidth=0)
        file.metadata = _HEADER
        for text, (own_area, source) in places.items():
            if own_area == area:
                file.append(polib.POEntry(msgid=text, msgstr=known.get(text, ""), occurrences=[(source, "")]))
        file.save(str(folder / f"{area}.po"), newline="\n")


def main(arguments: list[str], folder: Path) -> int:
    parser = argparse.ArgumentParser(description="Lists the missing and obsolete messages of the Chinese catalog.")
    parser.add_argument("--update", action="store_true", help="add the missing ones, empty, and drop the obsolete")
    is_updating = parser.parse_args(arguments).update
    places, known = extracted(), translations(folder)
    lines = [f"missing from {area}.po: {text}" for text, (area, _source) in places.items() if text not in known]
    lines += [f"obsolete: {text} → {translation}" for text, translation in known.items() if text not in places]
    print("\n".join(lines) or f"All {len(places)} messages are translated.")
    if is_updating:
        write(folder, places, known)
    return 1 if lines else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:], catalog_folder(CHINESE)))
