"""The SQLite file. One that cannot be trusted or written is never changed: its place is taken by one in memory."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from workings.languages import N_, _

FORMAT = 1
_APPLICATION = int.from_bytes(b"Wkgs")
_PATIENCE = 5.0  # seconds to wait for another window to finish writing
_TABLES = (
    """CREATE TABLE history (id INTEGER PRIMARY KEY AUTOINCREMENT, text TEXT NOT NULL UNIQUE, status TEXT NOT NULL,
        answer_text TEXT NOT NULL, sure INTEGER NOT NULL, time REAL NOT NULL, searched TEXT NOT NULL)""",
    """CREATE TABLE corrections (id INTEGER PRIMARY KEY AUTOINCREMENT, text TEXT NOT NULL, sentence INTEGER NOT NULL,
        spans TEXT NOT NULL, forms TEXT NOT NULL, printed TEXT NOT NULL, time REAL NOT NULL,
        UNIQUE (text, sentence))""",
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
)
_DAMAGED = N_("{0} is damaged, or is not a Workings file. I have left it as it is. Move it away to start afresh.")
_NEWER = N_("{0} was written by a newer version of Workings. I have left it as it is.")
_UNWRITABLE = N_("I cannot write to {0}. Check that its folder is not read-only.")
_CAUSES = {
    sqlite3.SQLITE_FULL: N_("The disk is full, so I could not save to {0}."),
    sqlite3.SQLITE_IOERR: N_("I could not save to {0}. The disk may be full or faulty."),
    sqlite3.SQLITE_BUSY: N_("Another program is keeping {0} busy."),
    sqlite3.SQLITE_READONLY: _UNWRITABLE,
    sqlite3.SQLITE_CANTOPEN: _UNWRITABLE,
    sqlite3.SQLITE_PERM: _UNWRITABLE,
}


class StorageError(Exception):
    """The message is for the user."""


class Database:
    def __init__(self, path: Path) -> None:
        self.path, self.notice = path, ""
        self._lock = threading.RLock()
        self._connection = _connect(":memory:")
        try:
            self._open()
        except StorageError as error:
            self.notice = _("{0} History, corrections and settings will not be saved this time.").format(error)
            with self.writing() as memory:
                _prepare(memory)

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        with self._lock, self._worded():
            yield self._connection

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """All of it is saved, or none."""
        with self.reading() as connection, connection:
            connection.execute("BEGIN IMMEDIATE")
            yield connection

    def close(self) -> None:
        with self._lock:
            self._connection.close()

    def _open(self) -> None:
        with self._worded():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with closing(_connect(self.path)) as file:
                self._inspect(file)
                self._try_writing(file)
            self._connection.close()
            self._connection = _connect(self.path)

    def _inspect(self, file: sqlite3.Connection) -> None:
        marks = "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
        application, version, tables = file.execute(marks).fetchone()
        if application == _APPLICATION and version > FORMAT:
            raise StorageError(_(_NEWER).format(self.path))
        is_ours = (application, version) == (_APPLICATION, FORMAT) or (application, version, tables) == (0, 0, 0)
        if not is_ours or file.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise StorageError(_(_DAMAGED).format(self.path))

    def _try_writing(self, file: sqlite3.Connection) -> None:
        """What a read-only file holds is still of use, so it is copied into memory."""
        try:
            with file:
                file.execute("BEGIN IMMEDIATE")
                _prepare(file)
        except sqlite3.OperationalError:
            with suppress(sqlite3.Error):
                self._connection.deserialize(file.serialize())
            raise

    @contextmanager
    def _worded(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise StorageError(_(_UNWRITABLE).format(self.path)) from error
        except sqlite3.DatabaseError as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF  # the rest of an extended code only adds detail
            raise StorageError(_(_CAUSES.get(code, _DAMAGED)).format(self.path)) from error


def storable(text: str) -> str:
    """Half of a surrogate pair, which a paste can bring, has no UTF-8."""
    return text.encode(errors="replace").decode()


def _connect(path: Path | str) -> sqlite3.Connection:
    """The default rollback journal keeps everything in one file, and works on a school's network drives too."""
    return sqlite3.connect(path, timeout=_PATIENCE, isolation_level=None, check_same_thread=False)


def _prepare(connection: sqlite3.Connection) -> None:
    if connection.execute("PRAGMA user_version").fetchone() == (0,):
        for table in _TABLES:
            connection.execute(table)
        connection.execute(f"PRAGMA application_id = {_APPLICATION}")
    connection.execute(f"PRAGMA user_version = {FORMAT}")  # always written, which shows whether writing works
