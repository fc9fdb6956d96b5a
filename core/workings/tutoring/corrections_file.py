"""Corrections as a file in the training format, with each problem's text included."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from workings.languages import _
from workings.logic.printer import show
from workings.logic.reader import read_forms, resolver
from workings.notation.sentences import split
from workings.storage.corrections import Correction
from workings.storage.database import StorageError
from workings.tutoring.corrections import restored, with_offsets
from workings.tutoring.tutor import MOST_CHARACTERS

FORMAT = 1
_LARGEST = 20_000_000  # bytes
_BREAKS = {code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}  # some readers end a line at these


@dataclass(frozen=True)
class Imported:
    corrections: tuple[Correction, ...]
    skipped: tuple[int, ...]  # the lines, counted from 1, that could not be used


def export(corrections: Sequence[Correction], path: Path) -> Path:
    """A line for each problem. The corrections come the latest first, as the store gives them."""
    problems: dict[tuple[object, ...], list[Correction]] = defaultdict(list)
    for each in corrections:
        problems[each.text, each.spans].append(each)
    lines = [{"format": FORMAT, "labelled_by": "teacher"}, *map(_record, reversed(problems.values()))]
    written = "".join(json.dumps(line, ensure_ascii=False).translate(_BREAKS) + "\n" for line in lines)
    try:
        path.write_text(written, encoding="utf-8")
    except OSError as error:
        raise StorageError(_("I could not save {0}: {1}.").format(path.name, error.strerror)) from error
    return path


def _record(own: Sequence[Correction]) -> dict[str, Any]:
    latest = own[0]
    forms, printed = list(latest.forms), list(latest.printed)
    for each in own:
        found = restored(each)
        forms[each.sentence] = with_offsets(found[1]) if found else each.forms[each.sentence]
        printed[each.sentence] = each.printed[each.sentence]
    return {
        "id": "teacher-" + hashlib.sha256(latest.text.encode()).hexdigest()[:12],
        "text": latest.text,
        "spans": latest.spans,
        "forms": forms,
        "printed": printed,
        "corrected": sorted(each.sentence for each in own),
    }


def imported(path: Path) -> Imported:
    """Raises StorageError if the file as a whole is of no use."""
    header, *lines = _lines(path)
    _check_header(header, path)
    found: list[Correction] = []
    skipped = []
    for number, line in enumerate(lines, start=2):
        try:
            found += list(_corrections(json.loads(line))) if line.strip() else []
        except (ValueError, LookupError, TypeError, RecursionError):
            skipped.append(number)
    return Imported(tuple(found), tuple(skipped))


def _lines(path: Path) -> list[str]:
    try:
        if path.stat().st_size > _LARGEST:
            raise StorageError(_("{0} is too large to be a file of corrections.").format(path.name))
        content = path.read_bytes()
        return content.decode("utf-16" if content[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig").split("\n")
    except OSError as error:
        raise StorageError(_("I could not open {0}: {1}.").format(path.name, error.strerror)) from error
    except UnicodeError as error:
        raise StorageError(_("{0} is not Unicode text. Save it as UTF-8.").format(path.name)) from error


def _check_header(line: str, path: Path) -> None:
    try:
        is_newer = json.loads(line)["format"] > FORMAT
    except (ValueError, LookupError, TypeError, RecursionError):
        raise StorageError(_("{0} is not a file of corrections.").format(path.name)) from None
    if is_newer:
        raise StorageError(_("{0} was written by a newer version of Workings.").format(path.name))


def _corrections(record: dict[str, Any]) -> Iterator[Correction]:
    text, forms = record["text"], tuple(record["forms"])
    spans = tuple((start, end) for start, end in record["spans"])
    are_texts = all(isinstance(each, str) for each in (text, *forms, *record.get("printed", ())))
    if not are_texts or len(text.encode()) > 4 * MOST_CHARACTERS or not all(type(n) is int for s in spans for n in s):
        raise ValueError("not a problem")
    printed = tuple(record.get("printed") or _printed(text, forms))
    whole = Correction(text, 0, spans, forms, printed)
    for number in record.get("corrected", range(len(spans))):
        own = replace(whole, sentence=number)
        if not (0 <= number < len(spans) == len(forms) == len(printed) and restored(own)):
            raise ValueError("the forms do not fit the text")
        yield own


def _printed(text: str, forms: Sequence[str]) -> list[str]:
    sentences = split(text)
    return [show(read_forms(each, resolver(sentences[: n + 1]))) for n, each in enumerate(forms)]
