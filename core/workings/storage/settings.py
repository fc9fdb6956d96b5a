"""The user's preferences and the class settings. Each is a row, so two windows never undo each other's changes."""

import json
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal, get_args, get_type_hints

from workings.storage.database import Database

Numbers = Literal["real", "complex"]
LogBase = Literal["10", "e", "2"]


@dataclass(frozen=True)
class Settings:
    language: Literal["", "en", "zh"] = ""  # empty for the system's
    theme: Literal["system", "light", "dark", "contrast"] = "system"
    zoom: int = 100  # percent
    show_all_steps: bool = False
    history_shown: bool = True
    hints_only: bool = False
    numbers: Numbers = "real"
    log_base: LogBase = "10"


_TYPES = get_type_hints(Settings)


class StoredSettings:
    def __init__(self, database: Database) -> None:
        self._database = database

    def load(self) -> Settings:
        """A name or a value that only another version knows is passed over, and stays in the file."""
        with self._database.reading() as connection:
            rows = connection.execute("SELECT name, value FROM settings").fetchall()
        values = {}
        for name, written in rows:
            with suppress(ValueError):
                values[name] = json.loads(written)
        return Settings(**{name: value for name, value in values.items() if _is_allowed(name, value)})

    def change(self, **values: object) -> Settings:
        if wrong := [name for name, value in values.items() if not _is_allowed(name, value)]:
            raise ValueError(f"{wrong[0]} cannot be set to {values[wrong[0]]!r}")
        with self._database.writing() as connection:
            rows = [(name, json.dumps(value)) for name, value in values.items()]
            connection.executemany("INSERT OR REPLACE INTO settings VALUES (?, ?)", rows)
        return self.load()


def _is_allowed(name: str, value: object) -> bool:
    kind = _TYPES.get(name)
    return value in get_args(kind) if get_args(kind) else type(value) is kind
