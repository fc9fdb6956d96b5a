"""The reading and the solution, side by side."""

from PySide6.QtWidgets import QSplitter

from workings_app.panels.reading import ReadingPanel
from workings_app.panels.solution import SolutionPanel
from workings_app.typesetting import TypesetSolution
from workings_app.widgets.plain import Card, label


class ResultsPage(QSplitter):
    def __init__(self) -> None:
        super().__init__()
        self.reading = ReadingPanel()
        self.solution = SolutionPanel()
        self._reading_card = Card(label(self.tr("How I read it"), "heading"), self.reading)
        self.heading = label(self.tr("Solution"), "heading")
        for card in (self._reading_card, Card(self.heading, self.solution)):
            card.setMinimumWidth(400)
            self.addWidget(card)
        self.setChildrenCollapsible(False)
        self.setHandleWidth(14)
        self.setSizes([1000, 1000])

    def set_outdated(self, outdated: bool) -> None:
        """An answer must not seem to belong to a problem that was typed after it, nor its offers replace it."""
        self.heading.setText(self.tr("Solution to the previous problem") if outdated else self.tr("Solution"))
        self.solution.set_offering(not outdated)

    def present(self, typeset: TypesetSolution) -> None:
        self.reading.present(typeset)
        self.solution.present(typeset)
        self._reading_card.setVisible(bool(typeset.sentences))
