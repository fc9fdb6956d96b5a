"""The student's way to fix a misread sentence: choose another reading, or type its equation."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from workings.languages import _, speaking
from workings.logic.gloss import gloss
from workings.logic.terms import Forms
from workings.tutoring.editing_letters import quantities
from workings.tutoring.naming import Names
from workings.tutoring.solution import Edit, Scope
from workings.tutoring.tutor import Tutor
from workings_app.jobs import Job
from workings_app.teacher.frames import Dialog, Remark, WrappingList, caption, command, row
from workings_app.widgets.plain import label


class FixDialog(Dialog):
    edited = Signal(object)  # an Edit
    undone = Signal()

    def __init__(self, scope: Scope, earlier: Edit | None, tutor: Tutor, job: Job, parent: QWidget | None) -> None:
        super().__init__(parent)
        self._scope, self._tutor, self._job = scope, tutor, job
        with speaking(self._scope.language):
            self._quantities = quantities(scope)
        self._forms: list[Forms] = []
        self.readings = WrappingList("")
        self.letters = WrappingList(self.tr("The letters that you can use"))
        self.equation = QLineEdit(earlier.typed if earlier else "")
        self.remark = Remark()
        self.choose_button = command(self.tr("Use this reading"))
        self.equation_button = command(self.tr("Use my equation"))
        self.undo_button = command(self.tr("Undo my changes"))
        with speaking(self._scope.language):
            self._fill()
        self._lay_out()
        self.undo_button.setVisible(earlier is not None)
        self._connect()
        self._enable()

    def _fill(self) -> None:
        names, current = Names(self._scope.sentences), self._scope.forms[self._scope.number]
        glossed = {gloss(names.spelled_out(current)): current}
        for each in self._scope.parse.readings:
            glossed.setdefault(gloss(names.spelled_out(each.forms)), each.forms)
        self._forms = list(glossed.values())
        first, *others = glossed
        self.readings.addItems([self.tr("{0}  (as it is read now)").format(first), *others])
        self.readings.setCurrentRow(0)
        self.letters.addItems([_("Let {0} be {1}.").format(e.letter, e.meaning) for e in self._quantities])
        self.letters.setSelectionMode(WrappingList.SelectionMode.NoSelection)
        self.letters.setAlternatingRowColors(False)

    def _lay_out(self) -> None:
        names = [each.letter for each in self._quantities]
        example = f"{names[0]} = 2{names[1]} + 3" if len(names) > 1 else f"2{names[0] if names else 'x'} + 3 = 11"
        self.equation.setPlaceholderText(self.tr("For example, {0}").format(example))
        self.lay_out(
            self.tr("Fix this sentence"),
            label(self._scope.sentence.text, "heading"),
            caption(self.tr("Choose what it means"), self.readings),
            self.readings,
            row(None, self.choose_button),
            caption(self.tr("Or type its equation"), self.equation),
            self.letters,
            row(self.equation, self.equation_button),
            self.remark,
            row(self.undo_button, None, self.close_button),
            width=680,
            height=540,
        )
        lines = self.letters.fontMetrics().lineSpacing() + 8
        self.letters.setMaximumHeight(lines * min(len(names), 5) + 10)
        self.letters.setVisible(bool(names))

    def _connect(self) -> None:
        self.readings.currentRowChanged.connect(self._enable)
        self.readings.itemDoubleClicked.connect(self._choose)
        self.choose_button.clicked.connect(self._choose)
        self.equation.textChanged.connect(self._enable)
        self.equation.returnPressed.connect(self._submit)
        self.equation_button.clicked.connect(self._submit)
        self.undo_button.clicked.connect(self._undo)
        self._job.succeeded.connect(self._translated)
        self._job.failed.connect(self._translated)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.readings.hasFocus() and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._choose()
        else:
            super().keyPressEvent(event)

    def _enable(self) -> None:
        self.choose_button.setEnabled(self.readings.currentRow() > 0)
        self.equation_button.setEnabled(bool(self.equation.text().strip()))
        self.remark.tell(self.tr("Put a comma between equations. For a question, type just what it asks for."))

    def _choose(self) -> None:
        if self.readings.currentRow() > 0:
            self._finish(Edit(self._scope.sentence, self._forms[self.readings.currentRow()]))

    def _submit(self) -> None:
        if typed := self.equation.text().strip():
            function = "workings.tutoring.typed_equations:typed_edit"
            self._job.start(partial(self._tutor.run, function, self._scope, self._quantities, typed))

    def _translated(self, result: Edit | str | Exception) -> None:
        if isinstance(result, Edit):
            self._finish(result)
        else:
            self.remark.tell(str(result), is_warning=True)
            self.equation.setFocus()

    def _finish(self, edit: Edit) -> None:
        self.accept()
        self.edited.emit(edit)

    def _undo(self) -> None:
        self.accept()
        self.undone.emit()
