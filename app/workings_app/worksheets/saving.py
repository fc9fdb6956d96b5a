"""Saves an answer key. A PDF is typeset a problem at a time, so that the window's own formulas are not held up."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QIODevice, QObject, QSaveFile, Signal

from workings.worksheets.key import Entry, as_csv
from workings_app.desk import Desk
from workings_app.worksheets.key_pdf import TypesetEntry, as_pdf, typeset_entry


class KeySaver(QObject):
    advanced = Signal()
    saved = Signal(str)
    failed = Signal(str)

    def __init__(self, desk: Desk, parent: QObject) -> None:
        super().__init__(parent)
        self.typeset: list[TypesetEntry] = []
        self._entries: tuple[Entry, ...] = ()
        self._name, self._path = "", Path()
        self._typesetting, self._printing = desk.typesetting_job(), desk.typesetting_job()
        self._typesetting.succeeded.connect(self._add)
        self._printing.succeeded.connect(self._write)
        for job in (self._typesetting, self._printing):
            job.failed.connect(self._give_up)

    @property
    def is_running(self) -> bool:
        return self._typesetting.pending or self._printing.pending

    def save(self, name: str, entries: Sequence[Entry], path: Path) -> None:
        self.stop()
        self._name, self._entries, self._path, self.typeset = name, tuple(entries), path, []
        if path.suffix.lower() == ".csv":
            self._write(as_csv(entries))
        else:
            self._next()

    def stop(self) -> None:
        self._typesetting.cancel()
        self._printing.cancel()

    def _add(self, typeset: TypesetEntry) -> None:
        self.typeset.append(typeset)
        self._next()

    def _next(self) -> None:
        if len(self.typeset) < len(self._entries):
            self._typesetting.start(partial(typeset_entry, self._entries[len(self.typeset)]))
        else:
            self._printing.start(partial(as_pdf, self._name, self.typeset))
        self.advanced.emit()

    def _write(self, data: bytes) -> None:
        """An earlier key stays whole if this fails."""
        file = QSaveFile(str(self._path))
        if file.open(QIODevice.OpenModeFlag.WriteOnly) and file.write(data) == len(data) and file.commit():
            self.saved.emit(self.tr("Saved {0}.").format(self._path))
        else:
            self._give_up(file.errorString())

    def _give_up(self, reason: object) -> None:
        self.failed.emit(self.tr("I could not save {0}: {1}").format(self._path, reason))
