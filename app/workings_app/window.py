"""The main window, which lays out the panels and joins them to the tutor and the store."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QMainWindow, QSplitter, QStackedWidget, QWidget

from workings.storage.settings import Settings
from workings.storage.store import Store
from workings.tutoring.tutor import Tutor
from workings_app.background_tutor import BackgroundTutor
from workings_app.conversation import Conversation
from workings_app.desk import Desk
from workings_app.exporting import Exporter
from workings_app.history_model import HistoryModel
from workings_app.menus import Menus
from workings_app.panels.banner import Banner
from workings_app.panels.check import CheckPanel
from workings_app.panels.examples import ExamplesPage
from workings_app.panels.graph import GraphPanel
from workings_app.panels.history import HistoryPanel
from workings_app.panels.problem import ProblemPanel
from workings_app.panels.results import ResultsPage
from workings_app.panels.status import StatusBar
from workings_app.panels.waiting import WaitingPage
from workings_app.preferences import Preferences
from workings_app.teacher.desk import TeacherDesk
from workings_app.widgets.plain import column
from workings_app.worksheets.desk import WorksheetDesk


class MainWindow(QMainWindow):
    """Starts the tutor that it is given, and closes it when it is closed itself, unless `shares_tutor` is set."""

    file_dropped = Signal(Path)

    def __init__(self, tutor: Tutor, store: Store) -> None:
        super().__init__()
        self.shares_tutor = False
        self.preferences = Preferences(store, self)
        self.desk = Desk(tutor, self)
        self.background = BackgroundTutor(self.desk)
        self.teacher = TeacherDesk(tutor, store, self)
        self.exporter = Exporter(self)
        self.banner = Banner()
        self.history = HistoryPanel(HistoryModel(store.history, self))
        self.problem = ProblemPanel(self.desk.typesetting_job())
        self.examples = ExamplesPage()
        self.waiting = WaitingPage()
        self.results = ResultsPage()
        self.check = CheckPanel()
        self.graph = GraphPanel(self.desk)
        self.status = StatusBar()
        self.menus = Menus(self)
        self.conversation = Conversation(self)
        self.worksheets = WorksheetDesk(self)
        self._checking = self.desk.tutor_job()
        self._pages = QStackedWidget()
        self._mount()
        self._lay_out()
        self._connect()
        self._connect_parts()
        self._follow_preferences()
        self.banner.warn(store.notice)
        self.background.load()

    def turn_to(self, page: QWidget) -> None:
        self._pages.setCurrentWidget(page)
        self.problem.set_working(page is self.waiting)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _files(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        for path in _files(event.mimeData())[:1]:
            self.file_dropped.emit(path)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.problem.cancel_preview()
        self.background.close()
        self.worksheets.close()
        if not self.shares_tutor:
            self.desk.tutor.close()  # first, because it is what ends a load that a thread may be waiting for
        self.teacher.close()
        self.desk.close()
        super().closeEvent(event)

    def _mount(self) -> None:
        """The tabs, and the parts that bring commands of their own."""
        self.results.add_tab(self.results.solution, self.tr("Solution"))
        self.results.solution.add_button(self.exporter.button())
        self.results.add_tab(self.check, self.tr("Check my work"))
        page = self.results.add_tab(self.graph, self.tr("Graph"), shows_answer=True)
        self.results.solution.panel.graph_wanted.connect(partial(self.results.go_to, page))
        self.graph.told.connect(self.status.tell)
        self.graph.failed.connect(self.banner.warn)
        self.menus.teacher.addActions(self.teacher.actions)
        self.menus.file.insertActions(self.menus.after_opening, self.worksheets.actions)
        self.file_dropped.connect(self.worksheets.open)

    def _lay_out(self) -> None:
        for page in (self.examples, self.waiting, self.results):
            self._pages.addWidget(page)
        work = QWidget()
        column(work, self.banner, self.problem, self._pages, spacing=6).setStretchFactor(self._pages, 1)
        self.history.setMinimumWidth(150)
        sides = QSplitter(childrenCollapsible=False, handleWidth=12)
        sides.addWidget(self.history)
        sides.addWidget(work)
        sides.setStretchFactor(1, 1)
        sides.setSizes([185, 900])
        sides.setContentsMargins(14, 8, 14, 2)
        self.setCentralWidget(sides)
        self.setMenuBar(self.menus)
        self.setStatusBar(self.status)
        self.setWindowTitle(self.tr("Workings"))
        self.setAcceptDrops(True)
        self.setMinimumSize(900, 560)
        self.problem.box.setFocus()

    def _connect(self) -> None:
        self.examples.chosen.connect(self.problem.enter)
        self.history.chosen.connect(self.conversation.revisit)
        self.results.solution.hints_wanted.connect(self._want_hints)
        self.preferences.changed.connect(self._follow_preferences)
        self.background.loaded.connect(self._loaded)
        self.background.load_failed.connect(self._load_failed)
        self.exporter.done.connect(self.status.tell)
        for failed in (self.exporter.failed, self.preferences.failed, self.history.model.failed):
            failed.connect(self.banner.warn)
        QShortcut(QKeySequence(Qt.Key.Key_Escape), self).activated.connect(self.conversation.stop)

    def _connect_parts(self) -> None:
        self.desk.changed.connect(self._pass_on_solution)
        self.check.requested.connect(self._check)
        self._checking.succeeded.connect(self.check.show_marking)
        self._checking.failed.connect(self.check.show_failure)
        self.results.reading.fix_wanted.connect(self.teacher.fix)
        self.teacher.requested.connect(self.conversation.solve_again)
        self.teacher.settings_changed.connect(self._follow_class)
        self.teacher.notified.connect(self.status.tell)

    def _pass_on_solution(self) -> None:
        """While a problem is being solved again, the teacher's dialogs stay open on its last solution."""
        desk = self.desk
        self._stop_checking()
        self.check.set_problem(desk.text, desk.solution)
        if desk.solution or not desk.text:
            self.teacher.present(desk.text, desk.request, desk.solution)

    def _check(self, marking: Callable[[Tutor], object]) -> None:
        self._stop_checking()
        self._checking.start(partial(marking, self.desk.tutor))

    def _stop_checking(self) -> None:
        """Or the next problem would wait behind a line that is slow to check."""
        if self._checking.cancel():
            self.desk.tutor.stop()

    def _follow_class(self, settings: Settings) -> None:
        self.preferences.change(hints_only=settings.hints_only)

    def _want_hints(self, is_wanted: bool) -> None:
        self.preferences.change(show_all_steps=not is_wanted)

    def _follow_preferences(self) -> None:
        settings, wants_hints = self.preferences.settings, self.preferences.wants_hints
        self.history.setVisible(settings.history_shown)
        self.history.model.show_answers(not wants_hints)
        self.check.set_hints_only(settings.hints_only)
        self.results.solution.follow(wants_hints, settings.hints_only)

    def _loaded(self) -> None:
        self.waiting.set_loading(False)
        self.status.show_device(self.desk.tutor.device, self.desk.tutor.notice)

    def _load_failed(self, error: Exception) -> None:
        self.waiting.set_loading(False)
        self.status.show_failure(str(error))


def _files(dragged: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in dragged.urls() if url.isLocalFile()]
