"""All that the window needs of fixing and of the teacher's tools: a menu's actions, and requests to solve again."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QDialog, QWidget

from workings.logic.terms import Forms
from workings.storage.settings import Settings
from workings.storage.store import StorageError, Store
from workings.tutoring.corrections import applying, correction
from workings.tutoring.solution import Edit, Request, Scope, SentenceReading, Solution
from workings.tutoring.tutor import Tutor
from workings_app.jobs import Job, JobRunner
from workings_app.teacher.class_settings import ClassSettingsDialog
from workings_app.teacher.corrections import CorrectionsDialog
from workings_app.teacher.fixing import FixDialog
from workings_app.teacher.inspector import Inspector
from workings_app.teacher.learning import LearningDialog
from workings_app.widgets.actions import action

Shown = TypeVar("Shown", bound=QDialog)


class TeacherDesk(QObject):
    requested = Signal(object)  # a Request, with which to solve the same text again
    settings_changed = Signal(object)  # the Settings
    notified = Signal(str)

    def __init__(self, tutor: Tutor, store: Store, window: QWidget) -> None:
        super().__init__(window)
        self._tutor, self._store, self._window = tutor, store, window
        self._runner = JobRunner("teacher", self)
        self._request = Request()
        self._solution: Solution | None = None
        self._inspector: Inspector | None = None
        self._learning: LearningDialog | None = None
        self._fixing: FixDialog | None = None
        self.actions = [
            action(self, self.tr("&Inspect the reading…"), self.inspect),
            action(self, self.tr("&Corrections…"), self.list_corrections),
            action(self, self.tr("&Learn from corrections…"), self.learn),
            action(self, self.tr("Class &settings…"), self.choose_settings),
        ]
        self.actions[0].setShortcut(QKeySequence("Ctrl+I"))

    def prepared(self, request: Request) -> Request:
        """With the class settings and the corrections, read afresh because another window may have changed them."""
        try:
            settings, corrections = self._store.settings.load(), self._store.corrections.all()
        except StorageError as error:
            self.notified.emit(str(error))
            return request
        return replace(request, corrections=corrections, numbers=settings.numbers, log_base=settings.log_base)

    def present(self, text: str, request: Request, solution: Solution | None) -> None:
        self._request, self._solution = request, solution if text else None
        if self._fixing:
            self._fixing.reject()  # it is about a reading that is no longer on show
        if self._inspector and self._is_inspectable():
            self._fill_inspector()
        elif self._inspector:
            self._inspector.hide()

    def fix(self, number: int) -> FixDialog | None:
        reading = self._readings[number]
        if reading.scope is None:
            self.notified.emit(self.tr("A formula is taken just as it is written. Change it in the box at the top."))
            return None
        edits = self._request.edits
        earlier = next((each for each in edits if each.span == reading.span), None)
        job = self._runner.new_job()
        self._fixing = dialog = FixDialog(reading.scope, earlier, self._tutor, job, self._window)
        dialog.edited.connect(self._edit)
        dialog.undone.connect(lambda: self.requested.emit(replace(self._request, readings=(), edits=())))
        dialog.finished.connect(self._forget_fixing)
        return _opened(dialog, job)

    def inspect(self, number: int | None = None) -> Inspector | None:
        if not self._is_inspectable():
            self.notified.emit(self.tr("Solve a problem that has words in it first. Then you can see how it was read."))
            return None
        if self._inspector is None:
            self._inspector = Inspector(self._window)
            self._inspector.corrected.connect(self._correct)
            self._inspector.uncorrected.connect(self._uncorrect)
        self._fill_inspector(number)
        return _raised(self._inspector)

    def list_corrections(self) -> CorrectionsDialog:
        job = self._runner.new_job()
        dialog = CorrectionsDialog(self._store, job, self._window)
        dialog.changed.connect(self._solve_again)
        return _opened(dialog, job)

    def learn(self) -> LearningDialog:
        if self._learning is None:
            self._learning = LearningDialog(self._tutor, self._store, self._runner.new_job(), self._window)
            self._learning.model_changed.connect(self._read_again)
            self._learning.learned.connect(self._announce_learning)
        self._learning.refresh()
        return _raised(self._learning)

    def choose_settings(self) -> ClassSettingsDialog:
        dialog = ClassSettingsDialog(self._settings(), self._window)
        dialog.chosen.connect(lambda name, value: self._set(dialog, name, value))
        return _opened(dialog)

    def close(self) -> None:
        """Waits for its thread, so stop or close the tutor first."""
        self._runner.close()
        if self._learning:
            self._learning.tuning.discard()
        for dialog in filter(None, (self._inspector, self._learning, self._fixing)):
            dialog.reject()

    @property
    def _readings(self) -> tuple[SentenceReading, ...]:
        return self._solution.sentences if self._solution else ()

    def _is_inspectable(self) -> bool:
        return any(each.scope for each in self._readings)

    def _settings(self) -> Settings:
        try:
            return self._store.settings.load()
        except StorageError as error:
            self.notified.emit(str(error))
            return Settings()

    def _fill_inspector(self, number: int | None = None) -> None:
        if self._inspector and self._solution and self._is_inspectable():
            self._inspector.present(self._solution, number)
            self._inspector.show_outcome(self._solution, self._settings().hints_only)

    def _forget_fixing(self) -> None:
        self._fixing = None

    def _edit(self, edit: Edit) -> None:
        """The other sentences stay as they are shown, so that one fix changes one thing."""
        read = (each for each in self._readings if each.origin == "model")
        kept = [Edit(each.scope.sentence, each.scope.forms[each.scope.number]) for each in read if each.scope]
        self.requested.emit(replace(self._request, readings=()).editing(*kept, edit))

    def _correct(self, scope: Scope, forms: Forms) -> None:
        every = (*scope.forms[: scope.number], forms, *scope.forms[scope.number + 1 :])
        made = correction(scope.sentences, every, scope.number)
        self._write(scope, partial(self._store.corrections.add, [made]), self.tr("The correction is saved."))

    def _uncorrect(self, scope: Scope) -> None:
        def delete() -> None:
            found = applying(self._store.corrections.all(), scope.sentences[: scope.number + 1])
            self._store.corrections.delete([each.id for each, _forms in islice(found, 1)])

        self._write(scope, delete, self.tr("The correction is removed."))

    def _write(self, scope: Scope, change: Callable[[], None], done: str) -> None:
        assert self._inspector
        try:
            change()
        except StorageError as error:
            self._inspector.remark.tell(str(error), is_warning=True)
            return
        self._inspector.remark.tell(self._store.notice or done, is_warning=bool(self._store.notice))
        edits = tuple(each for each in self._request.edits if each.span != (scope.sentence.start, scope.sentence.end))
        self.requested.emit(replace(self._request, readings=(), edits=edits))

    def _set(self, dialog: ClassSettingsDialog, name: str, value: object) -> None:
        try:
            self.settings_changed.emit(self._store.settings.change(**{name: value}))
        except StorageError as error:
            dialog.remark.tell(str(error), is_warning=True)
            return
        if name == "hints_only":
            self._fill_inspector()
        else:
            self._solve_again()

    def _solve_again(self) -> None:
        if self._solution:
            self.requested.emit(self._request)

    def _read_again(self) -> None:
        """Readings that were picked were the other model's."""
        typed = tuple(each for each in self._request.edits if each.typed)
        self._request = replace(self._request, readings=(), edits=typed)
        self._solve_again()

    def _announce_learning(self) -> None:
        if self._learning and not self._learning.isVisible():
            self.notified.emit(self.tr("The learning is done. Open Learn from corrections to see its effect."))


def _opened(dialog: Shown, job: Job | None = None) -> Shown:
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    if job:
        dialog.finished.connect(job.retire)
    dialog.open()
    return dialog


def _raised(dialog: Shown) -> Shown:
    dialog.show()
    dialog.raise_()
    dialog.activateWindow()
    return dialog
