"""One sentence at a time: its forms to edit, the model's readings, and figures of how the model came to them."""

import math

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QComboBox, QSplitter, QWidget

from workings.languages import _, speaking
from workings.logic.gloss import gloss
from workings.logic.printer import show
from workings.logic.terms import Forms
from workings.tutoring.naming import Names
from workings.tutoring.showing import attention
from workings.tutoring.solution import Scope, SentenceReading, Solution
from workings_app.teacher.figure_tabs import FigureTabs
from workings_app.teacher.form_editor import FormEditor
from workings_app.teacher.frames import Dialog, Remark, WrappingList, caption, command, row, stack
from workings_app.widgets.plain import label


class Inspector(Dialog):
    corrected = Signal(object, object)  # a Scope, and the Forms for its sentence
    uncorrected = Signal(object)  # a Scope

    def __init__(self, parent: QWidget | None) -> None:
        super().__init__(parent)
        self._shown: list[tuple[SentenceReading, Scope]] = []
        self._is_picking = False
        self._loaded: tuple[object, ...] = ()
        self.sentences = QComboBox()
        self.origin = label("", "small")
        self.editor = FormEditor()
        self.meaning, self.remark = Remark(), Remark()
        self.outcome = label("", "move")
        self.readings = WrappingList("")
        self.figures = FigureTabs()
        self.undo_button, self.redo_button = command(self.tr("Undo"), "quiet"), command(self.tr("Redo"), "quiet")
        self.save_button = command(self.tr("Save as a correction"), "primary")
        self.remove_button = command(self.tr("Remove the correction"))
        self.figure_button = command(self.tr("Save the figure…"))
        self._lay_out()
        self._connect()

    def present(self, solution: Solution, number: int | None = None) -> None:
        """It stays at the same sentence unless it is told another. A new problem opens at its doubtful one."""
        readings, before = solution.sentences, [each.text for each, _scope in self._shown]
        self._shown = [(each, each.scope) for each in readings if each.scope]
        place = self.sentences.currentIndex()
        if number is None and before != [each.text for each, _scope in self._shown]:
            number = _doubted(solution)
        if number is not None:
            place = sum(each.scope is not None for each in readings[:number])
        with QSignalBlocker(self.sentences):
            self.sentences.clear()
            self.sentences.addItems([f"{n}.  {each.text}" for n, (each, _scope) in enumerate(self._shown, start=1)])
            self.sentences.setCurrentIndex(place if 0 <= place < len(self._shown) else 0)
        self._load()

    def show_outcome(self, solution: Solution, is_secret: bool) -> None:
        """The inspector covers the solution, so it says itself what a correction has led to."""
        answer = solution.answer_text
        stated = answer if solution.sure else _("Not sure: {0}").format(answer)
        self.outcome.setText("" if is_secret else stated if answer else _("Not solved"))

    @property
    def _current(self) -> tuple[SentenceReading, Scope]:
        return self._shown[self.sentences.currentIndex()]

    def _lay_out(self) -> None:
        self.sentences.setAccessibleName(self.tr("Sentence"))
        self.sentences.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.editor.setPlaceholderText(self.tr("No forms. Ctrl+Space lists what can be typed."))
        self.save_button.setShortcut(QKeySequence(QKeySequence.StandardKey.Save))
        forms = row(caption(self.tr("Forms"), self.editor), None, self.undo_button, self.redo_button)
        editing = stack(forms, self.editor, self.meaning, row(self.save_button, self.remove_button, None))
        others = stack(caption(self.tr("The model's readings"), self.readings), self.readings)
        halves = QSplitter()
        halves.addWidget(stack(editing, others, spacing=12))
        halves.addWidget(self.figures)
        halves.setHandleWidth(18)
        halves.setChildrenCollapsible(False)
        halves.setSizes([440, 540])
        halves.setSizePolicy(self.readings.sizePolicy())
        footer = row(self.remark, self.figure_button, self.close_button)
        parts = (self.sentences, self.origin, halves, self.outcome, footer)
        self.lay_out(self.tr("Inspector"), *parts, width=1000, height=640)

    def _connect(self) -> None:
        self.sentences.currentIndexChanged.connect(self._load)
        self.editor.checked.connect(self._follow_editor)
        self.readings.currentRowChanged.connect(self._pick)
        for button, act in ((self.undo_button, self.editor.undo), (self.redo_button, self.editor.redo)):
            button.clicked.connect(act)
        for button in (self.save_button, self.remove_button):
            button.clicked.connect(lambda: self.editor.setFocus())  # or the one would pass it to the other
        self.save_button.clicked.connect(lambda: self.corrected.emit(self._current[1], self.editor.forms))
        self.remove_button.clicked.connect(lambda: self.uncorrected.emit(self._current[1]))
        self.figure_button.clicked.connect(self.figures.ask_to_save)
        self.figures.currentChanged.connect(self._enable)
        self.figures.told.connect(self.remark.tell)

    def _load(self) -> None:
        """What is being typed survives a new solution that leaves this sentence as it was."""
        reading, scope = self._current
        state = (scope.sentences, scope.number, reading, scope.parse)
        if state == self._loaded:
            return
        if state[:2] != self._loaded[:2]:
            self.remark.tell("")
        self._loaded = state
        origins = {
            "model": self.tr("Read by the model."),
            "edit": self.tr("Read from an equation that was typed for this problem."),
            "correction": self.tr("Read from your correction, not by the model."),
        }
        self.origin.setText(origins[reading.origin])
        self.remove_button.setVisible(reading.origin == "correction")
        with QSignalBlocker(self.readings):
            self.readings.clear()
            self.readings.addItems([self._listed(rank) for rank in range(len(scope.parse.readings))])
        self.editor.begin(scope.sentences[: scope.number + 1], scope.forms[scope.number])

    def _listed(self, rank: int) -> str:
        reading = self._current[1].parse.readings[rank]
        chance = math.exp(reading.log_probability)
        share = f"{chance:.1%}" if chance >= 0.001 else "< 0.1%"
        return f"{share}   {self._in_words(reading.forms)}\n{show(reading.forms) or self.tr('(no forms)')}"

    def _in_words(self, forms: Forms) -> str:
        scope = self._current[1]
        with speaking(scope.language):
            return gloss(Names(scope.sentences).spelled_out(forms))

    def _pick(self, rank: int) -> None:
        if rank >= 0:
            self._is_picking = True
            self.editor.write(self._current[1].parse.readings[rank].forms)
            self._is_picking = False

    def _follow_editor(self) -> None:
        scope, forms = self._current[1], self.editor.forms
        if forms is None:
            self.meaning.tell(self.tr("Error: {0}.").format(self.editor.error), is_warning=True)
        else:
            self.meaning.tell(self._in_words(forms))
            self._draw(scope, forms)
        self._enable()

    def _draw(self, scope: Scope, forms: Forms) -> None:
        """A correction shows no attention, even where the model also thought of it, until that reading is picked."""
        models = [each.forms for each in scope.parse.readings]
        is_a_persons = (
            self._current[0].origin != "model" and forms == scope.forms[scope.number] and not self._is_picking
        )
        rank = models.index(forms) if forms in models and not is_a_persons else -1
        with QSignalBlocker(self.readings):
            self.readings.setCurrentRow(rank)
        own = attention(scope.parse, scope.parse.readings[rank]) if rank >= 0 else None
        self.figures.present(forms, scope.sentence, own)

    def _enable(self) -> None:
        reading, scope = self._current
        is_saved = reading.origin == "correction" and self.editor.forms == scope.forms[scope.number]
        self.save_button.setEnabled(self.editor.forms is not None and not is_saved)
        self.undo_button.setEnabled(self.editor.document().isUndoAvailable())
        self.redo_button.setEnabled(self.editor.document().isRedoAvailable())
        self.figure_button.setEnabled(self.figures.page.drawing is not None)


def _doubted(solution: Solution) -> int:
    """The number of the sentence that the solution's message is about, or else of the first."""
    start = solution.place[0] if solution.place else 0
    return next((number for number, each in enumerate(solution.sentences) if start < each.span[1]), 0)
