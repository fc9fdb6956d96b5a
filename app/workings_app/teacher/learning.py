"""Learn from corrections: fine-tune a copy of the model, see the effect, then adopt it or not."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QProgressBar, QPushButton, QSizePolicy, QWidget

from workings.storage.store import StorageError, Store
from workings.tutoring.learned_model import adopt, revert
from workings.tutoring.tutor import Tutor
from workings_app.jobs import Job
from workings_app.teacher.frames import Dialog, Remark, command, row
from workings_app.teacher.tuning import Tuning
from workings_app.widgets.plain import label


class LearningDialog(Dialog):
    """Closing it leaves the learning to go on."""

    model_changed = Signal()
    learned = Signal()

    def __init__(self, tutor: Tutor, store: Store, job: Job, parent: QWidget | None) -> None:
        super().__init__(parent)
        self._tutor, self._store, self._job = tutor, store, job
        self._is_idle = True
        self.tuning = Tuning(self)
        self.in_use, self.report, self.remark = label("", "heading"), label(), Remark()
        self.progress = QProgressBar()
        self.progress.setTextVisible(False)
        self.progress.setAccessibleName(self.tr("Progress"))
        self.start_button, self.cancel_button = command(self.tr("Learn"), "primary"), command(self.tr("Cancel"))
        self.adopt_button, self.discard_button = command(self.tr("Adopt it"), "primary"), command(self.tr("Discard it"))
        self.revert_button = command(self.tr("Go back to the original"))
        self._buttons = (
            self.start_button,
            self.cancel_button,
            self.adopt_button,
            self.discard_button,
            self.revert_button,
        )
        about = self.tr(
            "A correction fixes its own sentence. Learning trains a copy of the original model on all your corrections,"
            " which may help with sentences like them. Nothing changes until you adopt the copy."
        )
        parts = (self.in_use, label(about, "muted"), self.report, self.progress, self.remark)
        self.report.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        buttons = row(*self._buttons, None, self.close_button)
        self.lay_out(self.tr("Learn from corrections"), *parts, buttons, width=620, height=300)
        self._connect()

    def refresh(self) -> None:
        if self._is_idle:
            self._rest()

    def _connect(self) -> None:
        self.start_button.clicked.connect(self._start)
        self.cancel_button.clicked.connect(self._discard)
        self.discard_button.clicked.connect(self._discard)
        self.adopt_button.clicked.connect(self._adopt)
        self.revert_button.clicked.connect(lambda: self._switch(partial(revert, self._store.learned_model)))
        self.tuning.progressed.connect(self._progress)
        self.tuning.succeeded.connect(self._show_effect)
        self.tuning.failed.connect(self._rest)
        self._job.succeeded.connect(self._switched)
        self._job.failed.connect(self._not_switched)

    def _offer(self, report: str, *buttons: QPushButton, is_working: bool = False) -> None:
        self._is_idle = self.start_button in buttons
        self.report.setText(report)
        self.remark.tell("")
        self.progress.setRange(0, 0)
        self.progress.setVisible(is_working)
        for each in self._buttons:
            each.setVisible(each in buttons)
        (*buttons, self.close_button)[0].setFocus()

    def _rest(self, warning: str = "") -> None:
        try:
            count = len(self._store.corrections.all())
        except StorageError as error:
            count, warning = 0, str(error)
        report = self.tr("Corrections to learn from: {0}.").format(count)
        report = report if count else self.tr("There are no corrections yet. Make one in the inspector first.")
        self._offer(report, self.start_button, *([self.revert_button] if self._store.learned_model.exists() else []))
        self.start_button.setEnabled(count > 0)
        self.remark.tell(warning or self._tutor.notice, is_warning=True)
        is_learned = self._tutor.has_learned
        self.in_use.setText(
            self.tr("The learned model is in use.") if is_learned else self.tr("The original model is in use.")
        )

    def _start(self) -> None:
        self._offer(self.tr("Learning… You can close this and go on working."), self.cancel_button, is_working=True)
        try:
            self.tuning.start(self._tutor.model, self._store.corrections.all())
        except (OSError, StorageError) as error:
            self._rest(str(error))

    def _progress(self, share: float) -> None:
        self.progress.setRange(0, 100)
        self.progress.setValue(round(100 * share))

    def _discard(self) -> None:
        self.tuning.discard()
        self._rest()

    def _show_effect(self, effect: dict[str, int]) -> None:
        own = self.tr("Corrected sentences that the copy reads your way: {1} of {0}. The original model: {2} of {0}.")
        others = self.tr("Other problems, kept out of the learning, that it reads as before: {1} of {0}.")
        lines = (
            own.format(effect["corrections"], effect["right_after"], effect["right_before"]),
            others.format(effect["others"], effect["others_unchanged"]),
        )
        self._offer("\n".join(lines), self.adopt_button, self.discard_button)
        if effect["right_after"] <= effect["right_before"]:
            self.remark.tell(self.tr("The copy does no better on your corrections."), is_warning=True)
        self.learned.emit()

    def _adopt(self) -> None:
        self._switch(partial(adopt, self.tuning.model, self._tutor.model, self._store.learned_model))

    def _switch(self, change: Callable[[], None]) -> None:
        def work() -> None:
            change()
            self._tutor.reload(self._store.learned_model)

        self._offer(self.tr("Loading the model…"), is_working=True)
        self._job.start(work)

    def _switched(self) -> None:
        self._discard()
        self.model_changed.emit()

    def _not_switched(self, error: Exception) -> None:
        self.tuning.discard()
        self._rest(str(error))
