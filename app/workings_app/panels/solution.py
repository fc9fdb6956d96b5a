"""The answer, or the reason why there is none, above the steps."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from workings.tutoring.solution import Solution
from workings_app.panels.steps import StepRow
from workings_app.typesetting import TypesetSolution
from workings_app.widgets.math_text import MathText
from workings_app.widgets.plain import ScrollingColumn, column, label


class AnswerCard(QFrame):
    def __init__(self, typeset: TypesetSolution) -> None:
        super().__init__()
        solution = typeset.solution
        tone, verdict = self._verdict(solution)
        self.setObjectName("answer")
        self.setProperty("tone", tone)
        layout = column(self, label(verdict, "verdict"), spacing=6)
        layout.setContentsMargins(16, 12, 16, 14)
        if solution.answer_text:
            statement = label(solution.answer_text, "statement")
            statement.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
            layout.addWidget(statement)
        if solution.answer_latex:
            layout.addWidget(MathText([typeset.formulas[solution.answer_latex]]))
        if solution.message:
            layout.addWidget(label(solution.message))
        if solution.place:
            layout.addWidget(label(self.tr("I have underlined the place in your problem."), "small"))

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
    def present(self, typeset: TypesetSolution) -> None:
        steps = (StepRow(line, typeset.formulas, number) for number, line in enumerate(typeset.solution.steps, 1))
        self.fill(AnswerCard(typeset), *steps, spacing=12)
