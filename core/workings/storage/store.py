"""Everything that the window remembers, in the user's data folder."""

from pathlib import Path

import platformdirs

from workings.storage.corrections import Corrections
from workings.storage.database import Database
from workings.storage.database import StorageError as StorageError
from workings.storage.history import History
from workings.storage.settings import StoredSettings

FILE_NAME = "workings.sqlite3"


class Store:
    """Opening never fails: if the file cannot be used, `notice` says why, and the store lasts as long as the program.

    Any later call may raise StorageError, and has then changed nothing. Any thread may call.
    """

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or platformdirs.user_data_path("Workings", appauthor=False)
        self.learned_model = self.folder / "learned-model"  # a folder, which is there only while one is adopted
        self._database = Database(self.folder / FILE_NAME)
        self.notice = self._database.notice
        self.history = History(self._database)
        self.corrections = Corrections(self._database)
        self.settings = StoredSettings(self._database)

    def close(self) -> None:
        self._database.close()
