"""The main window, which joins the panels to the tutor."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QWidget

from workings.tutoring.solution import Offer, Request, Solution
from workings.tutoring.tutor import Tutor
from workings_app.background_tutor import BackgroundTutor
from workings_app.jobs import JobRunner
from workings_app.panels.examples import ExamplesPage
from workings_app.panels.problem import ProblemPanel
from workings_app.panels.results import ResultsPage
from workings_app.panels.status import StatusBar
from workings_app.panels.waiting import WaitingPage
from workings_app.typesetting import TypesetSolution
from workings_app.widgets.plain import column


class MainWindow(QMainWindow):
    """Starts the tutor that it is given, and closes it when it is closed itself."""

    def __init__(self, tutor: Tutor) -> None:
        super().__init__()
        self._tutor = tutor
        self._typesetter = JobRunner("typesetting", self)
        self.background = BackgroundTutor(tutor, self._typesetter.new_job(), self)
        self._asked, self._request = "", Request()
        self._is_switching_method = False
        self.problem = ProblemPanel(self._typesetter.new_job())
        self.examples = ExamplesPage()
        self.waiting = WaitingPage()
        self.results = ResultsPage()
        self.status = StatusBar()
        self._pages = QStackedWidget()
        self._lay_out()
        self._connect()
        self.background.load()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.problem.cancel_preview()
        self.background.close()
        self._typesetter.close()
        super().closeEvent(event)

    def _lay_out(self) -> None:
        for page in (self.examples, self.waiting, self.results):
            self._pages.addWidget(page)
        centre = QWidget()
        layout = column(centre, self.problem, self._pages, spacing=10)
        layout.setContentsMargins(20, 18, 20, 2)
        layout.setStretchFactor(self._pages, 1)
        self.setCentralWidget(centre)
        self.setStatusBar(self.status)
        self.setWindowTitle(self.tr("Workings"))
        self.setMinimumSize(900, 560)
        self.problem.box.setFocus()

    def _connect(self) -> None:
        self.examples.chosen.connect(self.problem.enter)
        self.problem.solve_requested.connect(self._solve)
        self.problem.stop_requested.connect(self._stop)
        self.problem.emptied.connect(self._start_afresh)
        self.problem.box.textChanged.connect(self._mark_outdated)
        self.results.solution.taken.connect(self._take)
        self.background.loaded.connect(self._loaded)
        self.background.load_failed.connect(self._load_failed)
        self.background.answered.connect(self._answered)
        QShortcut(QKeySequence(Qt.Key.Key_Escape), self).activated.connect(self._stop)

    def _loaded(self) -> None:
        self.waiting.set_loading(False)
        self.status.show_device(self._tutor.device, self._tutor.notice)

    def _load_failed(self, error: Exception) -> None:
        self.waiting.set_loading(False)
        self.status.show_failure(str(error))

    def _solve(self, text: str) -> None:
        if self.background.working and text == self._asked:
            return
        self._asked = text
        self._ask(Request())

    def _take(self, offer: Offer) -> None:
        """A method keeps the readings that the student picked, and a reading keeps the method."""
        if offer.kind == "notation":
            self.problem.enter(offer.text)
        elif offer.kind == "method":
            self._ask(replace(self._request, method=offer.request.method), is_switching_method=True)
        else:
            self._ask(replace(self._request, readings=offer.request.readings))

    def _ask(self, request: Request, is_switching_method: bool = False) -> None:
        self._request, self._is_switching_method = request, is_switching_method
        self.background.solve(self._asked, request)
        self._turn_to(self.waiting)

    def _stop(self) -> None:
        if self.background.working:
            self.background.stop()
            stopped = Solution("unsolved", message=self.tr("Stopped. Press Solve to start again."))
            self._present(TypesetSolution(stopped, (), {}))

    def _start_afresh(self) -> None:
        self.background.stop()
        self._turn_to(self.examples)

    def _answered(self, typeset: TypesetSolution) -> None:
        solution = typeset.solution
        self._present(typeset)
        if self._is_switching_method:
            self.results.solution.focus_method()
        if self._tutor.device:  # a model that did not load has none, and the status bar goes on saying so
            self.status.show_device(self._tutor.device, self._tutor.notice, solution.seconds)
        if solution.place and self.problem.text == self._asked:
            box = self.problem.box
            (box.underline if solution.status == "invalid" else box.underline_gently)(solution.place)

    def _present(self, typeset: TypesetSolution) -> None:
        self.results.present(typeset)
        self._mark_outdated()
        self._turn_to(self.results)

    def _mark_outdated(self) -> None:
        self.results.set_outdated(self.problem.text.strip() != self._asked.strip())

    def _turn_to(self, page: QWidget) -> None:
        self._pages.setCurrentWidget(page)
        self.problem.set_working(page is self.waiting)
