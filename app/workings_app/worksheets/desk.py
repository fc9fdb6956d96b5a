"""Joins worksheets to the main window."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent

from workings.tutoring.solution import Request
from workings.worksheets.sheet import Worksheet
from workings_app.teacher.files import ask_to_open, ask_to_save
from workings_app.widgets.access import announce
from workings_app.widgets.actions import action
from workings_app.worksheets.batch import Batch
from workings_app.worksheets.saving import KeySaver
from workings_app.worksheets.view import WorksheetView

if TYPE_CHECKING:
    from workings_app.window import MainWindow

_READ = "workings.worksheets.reading:worksheet_or_refusal"


class WorksheetDesk(QObject):
    refused = Signal(str)

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window, self._desk = window, window.desk
        self._path = self._wanted = Path()
        self._worksheet = Worksheet("", ())
        self._places: dict[str, list[int]] = {}  # by the problem's text
        self._to_correct = ""  # the problem whose solution the inspector waits for
        self._class_rules = self._rules()
        self._reading = self._desk.tutor_job()
        self.batch = Batch(self._desk, window.teacher.prepared, self)
        self.saver = KeySaver(self._desk, self)
        self.view = WorksheetView(self.batch.table, self._desk.typesetting_job())
        self.open_action = action(self, self.tr("Open a worksheet…"), self._choose_file, "Ctrl+O")
        self.show_action = action(self, self.tr("Back to the worksheet"), self._raise, "Ctrl+Shift+O")
        self.show_action.setEnabled(False)
        self.actions = [self.open_action, self.show_action]
        self.view.addAction(self.open_action)
        self._connect()

    def open(self, path: Path) -> None:
        """The file is read in the solver's process, under its time limit."""
        self._wanted = path
        self._window.banner.warn("")
        self._window.status.tell(self.tr("Opening {0}…").format(path.name))
        self._reading.start(partial(self._desk.tutor.run, _READ, path))

    def take_over(self, old: WorksheetDesk) -> None:
        """From a window in another language. The answers are kept, since the teacher may have fixed some."""
        if not old._worksheet.problems:
            return
        self._path, self._worksheet, self._places = old._path, old._worksheet, old._places
        self.batch.table.fill(old.batch.table.entries)
        self.view.present(self._worksheet)
        self._follow_secrecy()
        self.show_action.setEnabled(True)
        self.view.setVisible(old.view.isVisible())

    def save_key(self, path: Path) -> None:
        if path.resolve() == self._path.resolve():
            self._warn(self.tr("That is the worksheet itself. Choose another name for the key."))
        elif not self._is_secret:
            self.saver.save(self._worksheet.name, self.batch.table.entries, path)

    def close(self) -> None:
        if self._reading.cancel():
            self._desk.tutor.stop()
        self._stop()
        self.view.close()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The next file may be dropped on either window."""
        if isinstance(event, QDragEnterEvent):
            self._window.dragEnterEvent(event)
        elif isinstance(event, QDropEvent) and event.type() == QEvent.Type.Drop:
            self._window.dropEvent(event)
        return False

    @property
    def _is_secret(self) -> bool:
        return self._window.preferences.settings.hints_only

    def _connect(self) -> None:
        self._reading.succeeded.connect(self._opened)
        self._reading.failed.connect(self._abandon)
        self.destroyed.connect(self.view.deleteLater)
        self.view.installEventFilter(self)
        self.refused.connect(self._window.banner.warn)
        self.batch.advanced.connect(self._describe)
        self.batch.finished.connect(self.view.conclude)
        self.saver.advanced.connect(self._describe)
        self.saver.saved.connect(self._report)
        self.saver.failed.connect(self._warn)
        self.view.run_button.clicked.connect(self._stop_or_go)
        self.view.open_button.clicked.connect(self._show_steps)
        self.view.correct_button.clicked.connect(self._correct)
        self.view.rows.activated.connect(self._show_steps)
        self.view.save_button.clicked.connect(self._choose_key_file)
        self.view.rejected.connect(self._stop)
        self._desk.changed.connect(self._follow_main_view)
        self._window.preferences.changed.connect(self._follow_secrecy)
        self._window.teacher.settings_changed.connect(self._follow_rules)

    def _choose_file(self) -> None:
        kinds = [self.tr("Worksheets (*.txt *.md *.csv *.tsv *.xlsx *.docx *.pdf)"), self.tr("All files (*)")]
        parent = self.view if self.view.isActiveWindow() else self._window
        ask_to_open(parent, self.tr("Open a worksheet"), kinds, self.open)

    def _choose_key_file(self) -> None:
        kinds = [self.tr("PDF files (*.pdf)"), self.tr("CSV for spreadsheets (*.csv)")]
        name = self.tr("{0} - answer key").format(self._path.stem.replace(".", " "))
        ask_to_save(self.view, self.tr("Save the answer key"), str(self._path.parent / name), kinds, self.save_key)

    def _opened(self, worksheet: Worksheet | str) -> None:
        if isinstance(worksheet, str):
            self._refuse(worksheet)
            return
        self._window.status.tell("")
        self._path, self._worksheet, self._places = self._wanted, worksheet, {}
        for place, problem in enumerate(worksheet.problems):
            self._places.setdefault(problem.text, []).append(place)
        self._start()
        self.show_action.setEnabled(True)
        self._raise()

    def _abandon(self) -> None:
        self._refuse(self.tr("I could not finish reading it in time. It may be damaged, or need splitting into parts."))

    def _refuse(self, reason: str) -> None:
        self._window.status.tell("")
        message = self.tr("I could not open {0}. {1}").format(self._wanted.name, reason)
        self._warn(message)
        self.refused.emit(message)

    def _start(self) -> None:
        self.saver.stop()
        self._class_rules = self._rules()
        self.batch.load(self._worksheet.problems)
        self.view.present(self._worksheet)
        self._follow_secrecy()

    def _stop(self) -> None:
        self.saver.stop()
        self.batch.stop()

    def _stop_or_go(self) -> None:
        if self.batch.is_running or self.saver.is_running:
            self._stop()
        elif self.batch.table.counts["waiting"]:
            self.batch.resume()
        else:
            self._start()

    def _raise(self) -> None:
        self.view.show()
        self.view.raise_()
        self.view.activateWindow()

    def _show_steps(self) -> None:
        if entry := self.view.chosen:
            self._desk.ask(entry.problem.text)
            self._window.raise_()
            self._window.activateWindow()
            self._window.status.tell(self.tr("Ctrl+Shift+O goes back to the worksheet."))

    def _correct(self) -> None:
        if entry := self.view.chosen:
            self._to_correct = entry.problem.text
            self._show_steps()

    def _follow_main_view(self) -> None:
        if self._desk.solution:
            if self._desk.text == self._to_correct:
                QTimer.singleShot(0, self, self._window.teacher.inspect)  # once the teacher's desk has it too
            self._to_correct = ""
            for place in self._places.get(self._desk.text, ()):
                self.batch.adopt(place, self._desk.solution)

    def _rules(self) -> tuple[str, str]:
        request = self._window.teacher.prepared(Request())
        return request.numbers, request.log_base

    def _follow_rules(self) -> None:
        """One key must not mix answers under two settings."""
        if self._worksheet.problems and self._rules() != self._class_rules:
            self._start()
            if not self.view.isVisible():
                self._stop()

    def _follow_secrecy(self) -> None:
        if self._is_secret:
            self.saver.stop()
        self.view.keep_secret(self._is_secret)
        self._describe()

    def _describe(self) -> None:
        view, counts, total = self.view, self.batch.table.counts, len(self.batch.table.entries)
        is_busy, done = self.batch.is_running or self.saver.is_running, total - counts["waiting"]
        view.progress.setRange(0, total)
        view.progress.setValue(len(self.saver.typeset) if self.saver.is_running else done)
        view.summary.setText(self._summary(done, total))
        idle = self.tr("Continue") if done < total else self.tr("Solve again")
        view.run_button.setText(self.tr("Stop") if is_busy else idle)
        view.save_button.setEnabled(not is_busy and not self._is_secret)

    def _summary(self, done: int, total: int) -> str:
        counts = self.batch.table.counts
        if self.saver.is_running:
            return self.tr("Writing the answer key…")
        if self.batch.is_running:
            return self.tr("Solving {0} of {1}…").format(done + 1, total)
        if done < total:
            return self.tr("Stopped after {0} of {1}.").format(done, total)
        if self._is_secret:
            return self.tr("This class is set to hints only, so the answers and the key are withheld.")
        tally = self.tr("Problems: {0}. Sure: {1}. Not sure: {2}. Not solved: {3}.")
        return tally.format(total, counts["sure"], counts["not_sure"], counts["unsolved"])

    def _report(self, message: str, is_warning: bool = False) -> None:
        self.view.remark.tell(message, is_warning)
        announce(self.view, message)
        self._describe()

    def _warn(self, message: str) -> None:
        self._report(message, is_warning=True)
