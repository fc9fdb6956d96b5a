"""The problems that were solved, the latest first."""

import time
import unicodedata
from dataclasses import dataclass

from workings.storage.database import Database, storable

_MOST_WORDS = 50


@dataclass(frozen=True)
class Entry:
    id: int
    text: str
    status: str
    answer_text: str
    sure: bool
    time: float  # seconds since the epoch


class History:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, text: str, status: str, answer_text: str, sure: bool) -> None:
        """A text that is there already moves to the top."""
        text, answer_text = storable(text), storable(answer_text)
        row = (text, status, answer_text, sure, time.time(), _folded(f"{text}\n{answer_text}"))
        with self._database.writing() as connection:
            connection.execute("INSERT OR REPLACE INTO history VALUES (NULL, ?, ?, ?, ?, ?, ?)", row)

    def page(self, search: str = "", offset: int = 0, limit: int = 50) -> list[Entry]:
        """The entries whose problem or answer has every word of `search`."""
        where, words = _having(search)
        query = f"SELECT id, text, status, answer_text, sure, time FROM history {where} ORDER BY id DESC LIMIT ?, ?"
        with self._database.reading() as connection:
            rows = connection.execute(query, (*words, offset, limit)).fetchall()
        return [Entry(key, text, status, answer, bool(sure), when) for key, text, status, answer, sure, when in rows]

    def count(self, search: str = "") -> int:
        where, words = _having(search)
        with self._database.reading() as connection:
            return connection.execute(f"SELECT count(*) FROM history {where}", words).fetchone()[0]

    def delete(self, entry: int) -> None:
        with self._database.writing() as connection:
            connection.execute("DELETE FROM history WHERE id = ?", (entry,))

    def clear(self) -> None:
        with self._database.writing() as connection:
            connection.execute("DELETE FROM history")


def _having(search: str) -> tuple[str, list[str]]:
    """Substrings, because Chinese has no spaces for a full-text index to cut at."""
    words = [_folded(word) for word in storable(search).split()[:_MOST_WORDS]]
    return " AND ".join(["WHERE 1", *["instr(searched, ?)"] * len(words)]), words


def _folded(text: str) -> str:
    """2x+3 finds 2X + 3, and full-width digits too."""
    return unicodedata.normalize("NFKC", text).casefold().replace("−", "-").replace(" ", "")
