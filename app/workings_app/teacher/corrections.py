"""The list of the teacher's corrections, to delete, export and import."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QWidget

from workings.storage.corrections import Correction
from workings.storage.store import StorageError, Store
from workings.tutoring.corrections_file import Imported, export, imported
from workings_app.jobs import Job
from workings_app.teacher.files import ask_to_open, ask_to_save
from workings_app.teacher.frames import Dialog, Remark, WrappingList, command, row
from workings_app.widgets.plain import label


class CorrectionsDialog(Dialog):
    changed = Signal()

    def __init__(self, store: Store, job: Job, parent: QWidget | None) -> None:
        super().__init__(parent)
        self._store, self._job = store, job
        self._corrections: tuple[Correction, ...] = ()
        self._deleted: list[Correction] = []
        self.summary, self.remark = label("", "muted"), Remark()
        self.listed = WrappingList(self.tr("Corrections"))
        self.listed.setSelectionMode(WrappingList.SelectionMode.ExtendedSelection)
        self.delete_button, self.restore_button = command(self.tr("Delete")), command(self.tr("Undo"))
        self.import_button, self.export_button = command(self.tr("Import…")), command(self.tr("Export…"))
        self.delete_button.setShortcut(QKeySequence(QKeySequence.StandardKey.Delete))
        buttons = row(
            self.delete_button, self.restore_button, None, self.import_button, self.export_button, self.close_button
        )
        self.lay_out(self.tr("Corrections"), self.summary, self.listed, self.remark, buttons, width=760, height=480)
        self._connect()
        self._load()

    def import_from(self, path: Path) -> None:
        self.remark.tell(self.tr("Reading {0}…").format(path.name))
        self._job.start(partial(imported, path))

    def export_to(self, path: Path) -> None:
        self._job.start(partial(export, self._corrections, path))

    def _connect(self) -> None:
        kinds = [self.tr("Corrections (*.jsonl)")]
        self.listed.itemSelectionChanged.connect(self._enable)
        self.delete_button.clicked.connect(self._delete)
        self.restore_button.clicked.connect(self._restore)
        self.import_button.clicked.connect(
            lambda: ask_to_open(
                self, self.tr("Import corrections"), [*kinds, self.tr("All files (*)")], self.import_from
            )
        )
        self.export_button.clicked.connect(
            lambda: ask_to_save(self, self.tr("Export corrections"), "corrections", kinds, self.export_to)
        )
        self._job.succeeded.connect(self._finished)
        self._job.failed.connect(self._warn)

    def _load(self) -> None:
        try:
            self._corrections = self._store.corrections.all()
        except StorageError as error:
            self._warn(error)
        self.listed.clear()
        for each in self._corrections:
            self.listed.addItem(f"{each.sentence_text}\n→ {each.printed[each.sentence] or self.tr('(no forms)')}")
        self.summary.setText(
            self.tr("A correction is used whenever its sentence returns, with the same numbers or others.")
            if self._corrections
            else self.tr("There are no corrections yet. Solve a problem, then make one in the inspector.")
        )
        self._enable()

    def _enable(self) -> None:
        self.delete_button.setEnabled(bool(self.listed.selectedItems()))
        self.restore_button.setEnabled(bool(self._deleted))
        self.export_button.setEnabled(bool(self._corrections))

    def _delete(self) -> None:
        chosen = [self._corrections[n] for n in sorted((i.row() for i in self.listed.selectedIndexes()), reverse=True)]
        if self._change(partial(self._store.corrections.delete, [each.id for each in chosen])):
            self._deleted = chosen
            self.remark.tell(self.tr("Corrections deleted: {0}.").format(len(chosen)))
            self._enable()

    def _restore(self) -> None:
        if self._change(partial(self._store.corrections.add, self._deleted)):
            self.remark.tell("")

    def _finished(self, result: Imported | Path) -> None:
        if isinstance(result, Path):
            self.remark.tell(self.tr("Saved {0}.").format(result.name))
        elif self._change(partial(self._store.corrections.add, result.corrections)):
            told = self.tr("Corrections imported: {0}.").format(len(result.corrections))
            if result.skipped:
                told = self.tr("Corrections imported: {0}. Lines that I could not use: {1}, the first being line {2}.")
                told = told.format(len(result.corrections), len(result.skipped), result.skipped[0])
            self.remark.tell(told, is_warning=bool(result.skipped))

    def _change(self, write: Callable[[], None]) -> bool:
        try:
            write()
        except StorageError as error:
            self._warn(error)
            return False
        self._deleted = []
        self._load()
        self.changed.emit()
        return True

    def _warn(self, error: Exception) -> None:
        self.remark.tell(str(error), is_warning=True)
