"""The answer, or the reason why there is none, above the steps."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QWidget

from workings.tutoring.solution import SentenceReading, Solution
from workings_app.panels.offers import MethodRow, NotationOffers, Offers, ReadingCheck, doubtful_sentence, offered
from workings_app.panels.steps import StepRow
from workings_app.typesetting import TypesetSentence, TypesetSolution
from workings_app.widgets.math_text import MathText
from workings_app.widgets.plain import ScrollingColumn, column, label, unbroken


class AnswerCard(QFrame):
    def __init__(self, typeset: TypesetSolution) -> None:
        super().__init__()
        solution = typeset.solution
        tone, verdict = self._verdict(solution)
        self.setObjectName("answer")
        self.setProperty("tone", tone)
        self._layout = layout = column(self, label(verdict, "verdict"), spacing=6)
        layout.setContentsMargins(16, 12, 16, 14)
        if solution.answer_text:
            statement = label(unbroken(solution.answer_text), "statement")
            statement.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
            layout.addWidget(statement)
        if solution.answer_latex:
            layout.addWidget(MathText([typeset.formulas[solution.answer_latex]]))
        if solution.message:
            layout.addWidget(label(solution.message))
        if solution.place and not doubtful_sentence(typeset):
            layout.addWidget(label(self.tr("I have underlined the place in your problem."), "small"))

    def add(self, widget: QWidget) -> None:
        self._layout.addWidget(widget)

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


class SolutionPanel(ScrollingColumn):
    taken = Signal(object)  # an Offer

    def __init__(self) -> None:
        super().__init__()
        self._confirmed: SentenceReading | None = None  # kept, so that a change of method does not ask again

    def present(self, typeset: TypesetSolution) -> None:
        solution = typeset.solution
        card = AnswerCard(typeset)
        if sentence := doubtful_sentence(typeset):
            card.add(self._check(typeset, sentence))
        if offered(solution, "notation"):
            card.add(NotationOffers(typeset))
        methods = [MethodRow(offers)] if (offers := offered(solution, "method")) else []
        steps = (StepRow(line, typeset.formulas, number) for number, line in enumerate(solution.steps, 1))
        self.fill(card, *methods, *steps, spacing=12)
        for each in self.findChildren(Offers):
            each.taken.connect(self.taken)

    def set_offering(self, offering: bool) -> None:
        for each in self.findChildren(Offers):
            each.setEnabled(offering)

    def focus_method(self) -> None:
        for row in self.findChildren(MethodRow):
            row.focus_taken()

    def _check(self, typeset: TypesetSolution, sentence: TypesetSentence) -> ReadingCheck:
        check = ReadingCheck(typeset, sentence, sentence.reading == self._confirmed)
        check.confirmed.connect(partial(self._remember, sentence.reading))
        return check

    def _remember(self, reading: SentenceReading) -> None:
        self._confirmed = reading
