"""The answer, or the reason why there is none, above the steps; or the steps so far, above a hint."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QWidget

from workings.explain.hints import Rung
from workings.explain.lines import Line
from workings.tutoring.solution import SentenceReading, Solution
from workings_app.panels.offers import MethodRow, NotationOffers, Offers, ReadingCheck, doubtful_sentence, offered
from workings_app.panels.steps import StepRow
from workings_app.typesetting import TypesetSentence, TypesetSolution
from workings_app.widgets.access import announce, tab_into
from workings_app.widgets.math_text import MathText
from workings_app.widgets.plain import ScrollingColumn, button, column, label, unbroken


class AnswerCard(QFrame):
    def __init__(self, typeset: TypesetSolution, invitation: str = "") -> None:
        """An invitation stands in place of the answer, and of anything that says whether there is one."""
        super().__init__()
        solution = typeset.solution
        tone, verdict = self._hidden_verdict(solution) if invitation else self._verdict(solution)
        self.setObjectName("answer")
        self.setProperty("tone", tone)
        self.setAccessibleName(f"{verdict}\n{invitation or solution.answer_text}\n{solution.message}".strip())
        self._layout = layout = column(self, label(verdict, "verdict"), spacing=4)
        layout.setContentsMargins(14, 10, 14, 12)
        if not invitation:
            self._state(typeset)
        elif solution.sure:
            layout.addWidget(label(invitation))
        if solution.message:
            layout.addWidget(label(solution.message))
        if solution.place and not doubtful_sentence(typeset):
            layout.addWidget(label(self.tr("I have underlined the place in your problem."), "small"))

    def add(self, widget: QWidget) -> None:
        self._layout.addWidget(widget)

    def _state(self, typeset: TypesetSolution) -> None:
        solution = typeset.solution
        if solution.answer_text:
            statement = label(unbroken(solution.answer_text), "statement")
            statement.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
            self.add(statement)
        if solution.answer_latex:
            self.add(MathText([typeset.formulas[solution.answer_latex]]))

    def _hidden_verdict(self, solution: Solution) -> tuple[str, str]:
        if solution.sure:
            return "plain", self.tr("Your turn")
        return "doubt", self.tr("Not sure: check how I read it before you start")

    def _verdict(self, solution: Solution) -> tuple[str, str]:
        if solution.status == "invalid":
            return "bad", self.tr("I could not read this")
        if solution.status == "unsolved":
            return "doubt", self.tr("Not solved")
        if not solution.sure:
            return "doubt", self.tr("Not sure: this is my best guess, so check how I read it")
        if solution.status == "no_solution":
            return "plain", self.tr("No solution")
        return "good", self.tr("Answer")


class HintCard(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("answer")
        self.setProperty("tone", "plain")
        self.nudge, self.move_made = label(), label(style="move")
        layout = column(self, label(self.tr("Hint"), "verdict"), self.nudge, self.move_made, spacing=4)
        layout.setContentsMargins(14, 10, 14, 12)

    def present(self, rung: Rung) -> None:
        self.nudge.setText(rung.nudge)
        self.move_made.setText(unbroken(rung.move))
        self.move_made.setVisible(bool(rung.move))
        self.setVisible(bool(rung.nudge))


class SolutionPanel(ScrollingColumn):
    taken = Signal(object)  # an Offer
    graph_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Solution"))
        self._confirmed: SentenceReading | None = None  # kept, so that a change of method does not ask again
        self._keeps_to_the_end = False
        self.verticalScrollBar().rangeChanged.connect(self._scroll_to_the_end)
        self.verticalScrollBar().actionTriggered.connect(self._let_go)

    def present(self, typeset: TypesetSolution, rung: Rung | None = None, is_hints_only: bool = False) -> None:
        """With a rung, only what it has is shown."""
        self._let_go()
        self._typeset, self._steps, self.hint = typeset, QWidget(), HintCard()
        self._rows = column(self._steps, spacing=10)
        self._card = self._answer_card(self._invitation(is_hints_only) if rung else "")
        methods = [MethodRow(offers)] if (offers := offered(typeset.solution, "method")) else []
        if typeset.has_only_graph and not is_hints_only:
            self._card.add(self._way_to_graph())
        for row in methods:
            row.taken.connect(self.taken)
        self._add_steps(rung.lines if rung else typeset.solution.steps)
        self.fill(self._card, *methods, self._steps, self.hint, spacing=10)
        self.hint.present(rung or Rung(()))
        announce(self, self._card.accessibleName())

    def show_rung(self, rung: Rung) -> None:
        """One that is higher than the last. What is there stays as it is, with its details open or closed."""
        added = [f"{line.text} {line.written}" for line in rung.lines[self._rows.count() :]]
        self._add_steps(rung.lines)
        self.hint.present(rung)
        tab_into(self, self.widget() or self)
        self._keeps_to_the_end = True
        self._scroll_to_the_end()
        announce(self, " ".join(added) or rung.move or rung.nudge)

    def show_answer(self) -> None:
        old, self._card = self._card, self._answer_card("")
        if (content := self.widget()) and (layout := content.layout()):
            layout.replaceWidget(old, self._card)
            tab_into(self, content)
        old.setParent(None)
        old.deleteLater()

    def set_offering(self, offering: bool) -> None:
        for each in self.findChildren(Offers):
            each.setEnabled(offering)

    def focus_method(self) -> None:
        for row in self.findChildren(MethodRow):
            row.focus_taken()

    def _invitation(self, is_hints_only: bool) -> str:
        if is_hints_only:
            return self.tr("In this class I give hints, not answers. Try it, then check your work.")
        return self.tr("Try it yourself, or take a hint. The answer is here when you want it.")

    def _answer_card(self, invitation: str) -> AnswerCard:
        card = AnswerCard(self._typeset, invitation)
        if sentence := doubtful_sentence(self._typeset):
            card.add(self._check(self._typeset, sentence))
        if offered(self._typeset.solution, "notation"):
            card.add(NotationOffers(self._typeset))
        for each in card.findChildren(Offers):
            each.taken.connect(self.taken)
        return card

    def _way_to_graph(self) -> QWidget:
        way = button(self.tr("See its graph"), "primary")
        way.clicked.connect(self.graph_wanted)
        return way

    def _add_steps(self, lines: tuple[Line, ...]) -> None:
        for number, line in list(enumerate(lines, 1))[self._rows.count() :]:
            self._rows.addWidget(StepRow(line, self._typeset.formulas, number))

    def _scroll_to_the_end(self) -> None:
        """New rows find their heights over several turns of the event loop, so this follows the range."""
        if self._keeps_to_the_end:
            self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())

    def _let_go(self) -> None:
        self._keeps_to_the_end = False

    def _check(self, typeset: TypesetSolution, sentence: TypesetSentence) -> ReadingCheck:
        check = ReadingCheck(typeset, sentence, sentence.reading == self._confirmed)
        check.confirmed.connect(partial(self._remember, sentence.reading))
        return check

    def _remember(self, reading: SentenceReading) -> None:
        self._confirmed = reading
