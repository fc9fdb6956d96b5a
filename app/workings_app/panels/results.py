"""The reading beside the tabs: the solution, and whatever else works on the problem."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QSplitter, QStackedWidget, QTabWidget, QWidget

from workings_app.panels.hints import SolutionTab
from workings_app.panels.reading import ReadingPanel
from workings_app.typesetting import TypesetSolution
from workings_app.widgets.actions import ActionButton
from workings_app.widgets.plain import Card, column, label


class _Covered(QStackedWidget):
    """A tab that would give the answer away, behind a cover while the answer is hidden."""

    def __init__(self, content: QWidget, solution: SolutionTab) -> None:
        super().__init__()
        self._solution = solution
        self._reveal = ActionButton(solution.show_all, "secondary")
        cover, words = QWidget(), label(self.tr("This would give the answer away, so it is hidden for now."), "muted")
        words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        layout = column(cover, words, spacing=10)
        layout.addWidget(self._reveal, alignment=Qt.AlignmentFlag.AlignHCenter)
        layout.insertStretch(0, 1)
        layout.addStretch(2)
        self._content, self._cover = content, cover
        self.addWidget(content)
        self.addWidget(cover)
        solution.climbed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        page = self._cover if self._solution.holds_back else self._content
        self.setCurrentWidget(page)
        self.setFocusProxy(page)
        self._reveal.setVisible(self._solution.show_all.isEnabled())


class ResultsPage(QSplitter):
    tab_added = Signal(QWidget, str)

    def __init__(self) -> None:
        super().__init__()
        self.reading = ReadingPanel()
        self.solution = SolutionTab()
        self.tabs = QTabWidget()
        self.tabs.tabBar().setDrawBase(False)
        self.tabs.setUsesScrollButtons(False)
        self.tabs.setElideMode(Qt.TextElideMode.ElideRight)
        self.outdated = label(self.tr("This is for the previous problem. Press Enter to solve the new one."), "warning")
        self.outdated.hide()
        self._reading_card = Card(label(self.tr("How I read it"), "heading"), self.reading)
        for card, width in ((self._reading_card, 250), (Card(self.outdated, self.tabs), 380)):
            card.setMinimumWidth(width)
            self.addWidget(card)
        self.setChildrenCollapsible(False)
        self.setHandleWidth(12)
        self.setSizes([4200, 5800])

    def add_tab(self, content: QWidget, title: str, shows_answer: bool = False) -> QWidget:
        page = _Covered(content, self.solution) if shows_answer else content
        self.tabs.addTab(page, title)
        self.tab_added.emit(page, title)
        return page

    def go_to(self, page: QWidget) -> None:
        if self.isVisible():
            self.tabs.setCurrentWidget(page)
            page.setFocus()

    def set_outdated(self, outdated: bool) -> None:
        """An answer must not seem to belong to a problem that was typed after it, nor its offers replace it."""
        self.outdated.setVisible(outdated)
        self.solution.panel.set_offering(not outdated)
        self.reading.set_fixable(not outdated)

    def present(self, typeset: TypesetSolution, with_hints: bool) -> None:
        self.reading.present(typeset)
        self.solution.present(typeset, with_hints)
        self._reading_card.setVisible(bool(typeset.sentences))
