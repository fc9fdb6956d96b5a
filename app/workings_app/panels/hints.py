"""The Solution tab: the student climbs the ladder of hints, or sees everything at once."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QPushButton, QWidget

from workings.explain.hints import Rung, ladder
from workings.languages import language_for, speaking
from workings_app.panels.solution import SolutionPanel
from workings_app.typesetting import TypesetSolution
from workings_app.widgets.actions import ActionButton, action, switch
from workings_app.widgets.flow import FlowLayout
from workings_app.widgets.plain import column, label


class SolutionTab(QWidget):
    climbed = Signal()  # more is on show, or less
    hints_wanted = Signal(bool)
    practice_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.panel = SolutionPanel()
        self.typeset: TypesetSolution | None = None
        self._rungs: tuple[Rung, ...] = ()  # the one that the student is on, and those above; none once all is shown
        self._wants_hints = self._is_hints_only = False
        self.hint = action(self, self.tr("Hint"), self._hint, "Ctrl+G")
        self.next_step = action(self, self.tr("Next step"), self._next_step, "Ctrl+J")
        self.show_all = action(self, self.tr("Show all"), self.reveal, "Ctrl+Shift+J")
        self.practise = action(self, self.tr("Practise a similar one"), self.practice_wanted.emit, "Ctrl+T")
        self.hints_first = switch(self, self.tr("Hints first"), self.hints_wanted.emit)
        self.buttons = {
            command: ActionButton(command, "primary" if command in (self.hint, self.practise) else "secondary")
            for command in (self.hint, self.next_step, self.show_all, self.practise)
        }
        self.preference = QCheckBox(self.hints_first.text())
        self.preference.setToolTip(self.tr("Hide the answer to each new problem until I ask for it"))
        self.preference.clicked.connect(self.hints_first.trigger)
        self.hints_first.toggled.connect(self.preference.setChecked)
        self.note = label(
            self.tr("That is all the help that I may give here. Finish it, then check your work."), "small"
        )
        self._lay_out()
        self._offer()

    @property
    def rung(self) -> Rung | None:
        """None while nothing is held back."""
        return self._rungs[0] if self._rungs else None

    @property
    def holds_back(self) -> bool:
        """Under hints only this is always so, since the graph of an unsolved y > x + 2 is its answer."""
        return bool(self._rungs) or self._is_hints_only

    def add_button(self, button: QPushButton) -> None:
        """One that is shown beside the answer."""
        self._extras.append(button)
        self._row.removeWidget(self.preference)
        self._row.addWidget(button)
        self._row.addWidget(self.preference)
        self.setTabOrder(self.buttons[self.practise], button)
        self._offer()

    def present(self, typeset: TypesetSolution | None, with_hints: bool) -> None:
        self.typeset, self._rungs = typeset, ()
        if typeset:
            if (with_hints or self._is_hints_only) and typeset.solution.status in ("solved", "no_solution"):
                with speaking(language_for("".join(each.text for each in typeset.problem))):
                    self._rungs = ladder(typeset.solution.steps, self._is_hints_only)
            self.panel.present(typeset, self.rung, self._is_hints_only)
        self._offer()

    def follow(self, wants_hints: bool, is_hints_only: bool) -> None:
        """A change of setting applies to the problem on show, too."""
        if (wants_hints, is_hints_only) != (self._wants_hints, self._is_hints_only):
            self._wants_hints, self._is_hints_only = wants_hints, is_hints_only
            self.hints_first.setChecked(wants_hints)
            self.present(self.typeset, wants_hints)

    def reveal(self) -> None:
        self.present(self.typeset, with_hints=False)

    def _hint(self) -> None:
        self._climb(1)

    def _next_step(self) -> None:
        self._climb(self._distance_to_step())

    def _distance_to_step(self) -> int:
        return next((at for at, rung in enumerate(self._rungs) if rung.lines != self._rungs[0].lines), 0)

    def _climb(self, distance: int) -> None:
        self._rungs = self._rungs[distance:]
        self.panel.show_rung(self._rungs[0])
        if len(self._rungs) == 1 and not self._is_hints_only:
            self._rungs = ()
            self.panel.show_answer()
        self._offer()

    def _lay_out(self) -> None:
        self._extras: list[QPushButton] = []
        bar = QWidget()
        self._row = FlowLayout(bar, spacing=6)
        for widget in (*self.buttons.values(), self.preference):
            self._row.addWidget(widget)
        column(self, self.panel, self.note, bar, spacing=8).setStretchFactor(self.panel, 1)

    def _offer(self) -> None:
        focused = self.window().focusWidget()
        is_hidden, has_basis = bool(self._rungs), bool(self.typeset and self.typeset.solution.bases)
        self.hint.setEnabled(len(self._rungs) > 1 and bool(self._rungs[1].nudge))
        self.next_step.setEnabled(self._distance_to_step() > 0)
        self.show_all.setEnabled(is_hidden and not self._is_hints_only)
        self.hints_first.setEnabled(not self._is_hints_only)
        self.practise.setEnabled(has_basis and bool(self.typeset and self.typeset.solution.status != "unsolved"))
        is_spent = len(self._rungs) == 1 and self._is_hints_only
        for command in (self.hint, self.next_step):
            self.buttons[command].setVisible(is_hidden and not is_spent)
        self.buttons[self.show_all].setVisible(self.show_all.isEnabled())
        self.buttons[self.practise].setVisible(self.practise.isEnabled() and (is_spent or not is_hidden))
        for each in self._extras:
            each.setVisible(self.practise.isEnabled() and not is_hidden)
        self.preference.setVisible(self.practise.isEnabled() and not self._is_hints_only)
        self.note.setVisible(is_spent)
        self.setFocusProxy(self._first_usable())
        self._keep_focus(focused)
        self.climbed.emit()

    def _keep_focus(self, focused: QWidget | None) -> None:
        """So that Enter, pressed again and again, climbs the whole ladder, and stops at the top."""
        if focused and focused in [self.buttons[each] for each in (self.hint, self.next_step, self.show_all)]:
            self._first_usable(focused, self.buttons[self.next_step]).setFocus()

    def _first_usable(self, *preferred: QWidget) -> QWidget:
        wanted = (*preferred, self.buttons[self.hint], self.buttons[self.next_step], self.panel)
        return next(each for each in wanted if each.isEnabled() and not each.isHidden())
