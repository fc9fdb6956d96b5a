"""The teacher's corrections. They are kept as text, so that they outlive any change in how tokens are cut."""

import json
import time
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from workings.notation.tree import Span
from workings.storage.database import Database, storable


@dataclass(frozen=True)
class Correction:
    """One corrected sentence, in the problem where it was met. The tuples have an item for every sentence."""

    text: str
    sentence: int  # counted from 0
    spans: tuple[Span, ...]
    forms: tuple[str, ...]  # with @start:end for each pointer, as in a training label
    printed: tuple[str, ...]  # the same forms with the words themselves
    id: int = field(default=0, compare=False)

    @property
    def sentence_text(self) -> str:
        start, end = self.spans[self.sentence]
        return self.text[start:end]


class Corrections:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, corrections: Iterable[Correction]) -> None:
        """Each takes the place of an earlier correction of the same sentence in the same problem."""
        rows = [
            (storable(each.text), each.sentence, *map(json.dumps, (each.spans, each.forms, each.printed)), time.time())
            for each in corrections
        ]
        with self._database.writing() as connection:
            connection.executemany("INSERT OR REPLACE INTO corrections VALUES (NULL, ?, ?, ?, ?, ?, ?)", rows)

    def all(self) -> tuple[Correction, ...]:
        """The latest first."""
        query = "SELECT id, text, sentence, spans, forms, printed FROM corrections ORDER BY id DESC"
        with self._database.reading() as connection:
            rows = connection.execute(query).fetchall()
        return tuple(filter(None, map(_correction, rows)))

    def delete(self, ids: Iterable[int]) -> None:
        with self._database.writing() as connection:
            connection.executemany("DELETE FROM corrections WHERE id = ?", [(each,) for each in ids])


def _correction(row: tuple[Any, ...]) -> Correction | None:
    """SQLite has no checksums, so one garbled row must not cost the others."""
    key, text, sentence, *lists = row
    try:
        spans, forms, printed = map(json.loads, lists)
        found = Correction(text, sentence, tuple((a, b) for a, b in spans), tuple(forms), tuple(printed), key)
        return found if 0 <= sentence < len(spans) == len(forms) == len(printed) else None
    except (ValueError, TypeError):
        return None
