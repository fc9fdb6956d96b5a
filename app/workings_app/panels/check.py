"""Check my work: the student's own lines, and a verdict beside each."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAccessible, QAccessibleEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame, QHBoxLayout, QWidget

from workings.checking.verdicts import Mark, Marking
from workings.tutoring.marking import mark
from workings.tutoring.solution import Solution
from workings_app.widgets.bounded_edit import BoundedEdit
from workings_app.widgets.plain import ScrollingColumn, button, column, label


class CheckPanel(QWidget):
    requested = Signal(object)  # takes a Tutor and gives a Marking; it is slow, so it belongs on another thread

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._text = ""
        self._solution: Solution | None = None
        self._hints_only = self._is_waiting = False
        self.editor = BoundedEdit()
        self.editor.setObjectName("problem")
        self.editor.setAccessibleName(self.tr("Your work"))
        self.editor.setPlaceholderText(self.tr("Type your work, one step to a line, or only your answer."))
        self.editor.setTabChangesFocus(True)
        self.button = button(self.tr("Check"), "primary", self.tr("Check my work (Ctrl+Enter)"))
        self.summary = label()
        self.results = ScrollingColumn()
        self.results.setAccessibleName(self.tr("Verdicts on your lines"))
        self._lay_out()
        self.button.clicked.connect(self._check)
        self.editor.textChanged.connect(self._outdate)
        for keys in ("Ctrl+Return", "Ctrl+Enter"):
            shortcut = QShortcut(QKeySequence(keys), self, self.button.click)
            shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        self.set_problem("", None)

    def _lay_out(self) -> None:
        row = QHBoxLayout()
        row.addWidget(self.button, alignment=Qt.AlignmentFlag.AlignTop)
        row.addWidget(self.summary, stretch=1)
        layout = column(self, spacing=8)
        layout.addWidget(self.editor, stretch=2)
        layout.addLayout(row)
        layout.addWidget(self.results, stretch=3)
        self.setFocusProxy(self.editor)

    def set_problem(self, text: str, solution: Solution | None) -> None:
        """The lines are kept while the same text is solved again, in another reading or by another method."""
        if solution is not None and text != self._text:
            if self._text:
                self.editor.clear()
            self._text = text
        self._solution, self._is_waiting = solution, False
        self.button.setEnabled(solution is not None)
        self.results.fill(spacing=0)
        self._say("" if solution else self.tr("Enter a problem first."))

    def set_hints_only(self, hints_only: bool) -> None:
        self._hints_only = hints_only

    def show_marking(self, marking: Marking) -> None:
        if not self._is_waiting:  # the problem or the lines have changed since
            return
        self._is_waiting = False
        rows: list[QWidget] = [self._row(number, each) for number, each in enumerate(marking.lines, start=1)]
        faults = [row for row in rows if row.property("tone") == "bad"]
        if faults:
            hints, steps = self.tr("Stuck? The Solution tab has hints."), self.tr("Stuck? See the Solution tab.")
            rows.append(label(hints if self._hints_only else steps, "small"))
        self.results.fill(*rows, spacing=4)
        if faults:
            self.results.ensureWidgetVisible(faults[0], 0, 0)
        self._say(marking.message)

    def show_failure(self, error: Exception) -> None:
        self.show_marking(Marking((), message=self.tr("I could not check this: {0}").format(error)))

    def _check(self) -> None:
        if self._solution:
            self._is_waiting = True
            self._say(self.tr("Checking…"))
            self.requested.emit(partial(mark, text=self._text, solution=self._solution, work=self.editor.toPlainText()))

    def _outdate(self) -> None:
        """The verdicts quote their lines, so they can stay in view while the student mends one."""
        self._is_waiting = False
        if self._solution:
            self.summary.setText(self.tr("Press Ctrl+Enter to check."))

    def _say(self, message: str) -> None:
        self.summary.setText(message)
        QAccessible.updateAccessibility(QAccessibleEvent(self.summary, QAccessible.Event.Alert))

    def _row(self, number: int, line: Mark) -> QFrame:
        tone, icon, words = self._verdict(line)
        row = QFrame()
        row.setObjectName("answer")
        row.setProperty("tone", tone)
        row.setAccessibleName(self.tr("Line {0}, {1}: {2}").format(number, line.text, words))
        row.setAccessibleDescription(line.message)
        top = QHBoxLayout()
        top.setSpacing(12)
        top.addWidget(label(f"{number}.", "small", wrap=False))
        top.addWidget(label(line.text), stretch=1)
        top.addWidget(label(f"{icon} {words}", "verdict", wrap=False))
        layout = column(row, spacing=2)
        layout.setContentsMargins(10, 5, 10, 5)
        layout.addLayout(top)
        if line.message:
            layout.addWidget(label(line.message, "small"))
        return row

    def _verdict(self, line: Mark) -> tuple[str, str, str]:
        if line.unsimplified:
            return "doubt", "✓", self.tr("Not finished")
        if line.carries_mistake:
            return "plain", "↳", self.tr("Follows")
        return {
            "ok": ("good", "✓", self.tr("Right")),
            "wrong": ("bad", "✗", self.tr("Wrong")),
            "lost_roots": ("bad", "−", self.tr("Solution lost")),
            "gained_roots": ("doubt", "+", self.tr("Extra solution")),
            "undecided": ("plain", "?", self.tr("Cannot tell")),
        }[line.verdict]
