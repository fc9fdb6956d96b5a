"""The Graph tab. It does no work until it is looked at."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QPushButton, QSizePolicy, QWidget

from workings.graphs.graph import Graph
from workings_app.desk import Desk
from workings_app.panels.graph_picture import Sheet
from workings_app.panels.graph_view import STEP, GraphView, drawing
from workings_app.teacher.files import ask_to_save
from workings_app.theme import LIGHT
from workings_app.widgets.plain import button, column, label

_SAVED = Sheet(640, 480, LIGHT, sharpness=2.5)


class GraphPanel(QWidget):
    shown = Signal()  # a graph is on show, or the reason why there is none
    told = Signal(str)
    failed = Signal(str)

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._graphs: list[Graph] | None = None  # None until they are asked for
        self._building, self._saving, painting = desk.tutor_job(), desk.typesetting_job(), desk.typesetting_job()
        self.view = GraphView(painting)
        self.choice = QComboBox()
        self.message, self.note = label("", "muted"), label("", "small")
        self._tools = QWidget()
        self._lay_out()
        desk.changed.connect(self._forget)
        self.choice.activated.connect(self._choose)
        self.view.drawn.connect(self._drawn)
        self._building.succeeded.connect(self._take)
        self._building.failed.connect(self._give_up)
        painting.failed.connect(self._give_up)
        self._saving.succeeded.connect(self._saved)
        self._saving.failed.connect(self._not_saved)
        self._say("")

    def showEvent(self, event: QShowEvent) -> None:
        self._build()

    def save(self, path: Path) -> None:
        """What is in view, always on white."""
        self._saving.start(partial(drawing, "save", self.view.graph, self.view.view, _SAVED, path))

    def _lay_out(self) -> None:
        self.choice.setAccessibleName(self.tr("Which graph"))
        self.choice.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.zoom_out = _tool("−", self.tr("Zoom out"))
        self.zoom_in = _tool("+", self.tr("Zoom in"))
        self.reset = _tool(self.tr("Reset"), self.tr("Reset the view"))
        self.keep = _tool(self.tr("Save…"), self.tr("Save the graph"))
        self.zoom_out.clicked.connect(lambda: self.view.zoom(1 / STEP))
        self.zoom_in.clicked.connect(lambda: self.view.zoom(STEP))
        self.reset.clicked.connect(self.view.reset)
        self.keep.clicked.connect(self._ask_to_save)
        tools = QHBoxLayout(self._tools)
        tools.setContentsMargins(0, 0, 0, 0)
        tools.setSpacing(2)
        tools.addWidget(self.choice, 100)
        tools.addStretch(1)
        for each in (self.zoom_out, self.zoom_in, self.reset, self.keep):
            tools.addWidget(each)
        column(self.view, self.message, spacing=0)
        column(self, self._tools, self.view, self.note, spacing=2).setContentsMargins(0, 0, 8, 0)
        self.setFocusProxy(self.view)

    def _forget(self) -> None:
        self._building.cancel()
        self._graphs = None
        self._say("")
        if self.isVisible():
            self._build()

    def _build(self) -> None:
        solution = self._desk.solution
        if solution is None or self._graphs is not None or self._building.pending:
            return
        self._say(self.tr("Drawing…"))
        self._building.start(
            partial(self._desk.tutor.run, "workings.tutoring.graphing:graphs", self._desk.text, solution.bases)
        )

    def _take(self, graphs: list[Graph]) -> None:
        self._graphs = graphs
        self.choice.clear()
        self.choice.addItems([each.title for each in graphs])
        self.choice.setVisible(len(graphs) > 1)
        if graphs:
            self._choose(0)
            return
        self._say(self.tr("I have no graph for this problem. To see a curve, type its equation, such as y = x² − 4."))
        self.shown.emit()

    def _choose(self, index: int) -> None:
        assert self._graphs and self._desk.solution
        graph, solution = self._graphs[index], self._desk.solution
        is_doubted = solution.status != "unsolved" and not solution.sure
        doubt = self.tr("I am not sure of this solution, so the graph may be wrong too.") if is_doubted else ""
        self.note.setText("\n".join(filter(None, (graph.note, doubt))))
        self.note.setVisible(bool(self.note.text()))
        self._tools.show()
        self.view.present(graph)

    def _drawn(self) -> None:
        self.message.hide()
        self.shown.emit()

    def _say(self, message: str) -> None:
        """In place of the graph."""
        self.view.present(None)
        self.view.setAccessibleDescription(message)
        self.message.setText(message)
        self.message.show()
        self._tools.hide()
        self.note.hide()

    def _give_up(self) -> None:
        self._graphs = None
        self._say(self.tr("I could not draw this graph."))
        self.shown.emit()

    def _ask_to_save(self) -> None:
        kinds = [self.tr("PNG image (*.png)"), self.tr("SVG drawing (*.svg)"), self.tr("PDF document (*.pdf)")]
        ask_to_save(self, self.tr("Save the graph"), self.tr("graph"), kinds, self.save)

    def _saved(self, path: Path) -> None:
        self.told.emit(self.tr("Saved {0}.").format(path.name))

    def _not_saved(self, error: Exception) -> None:
        self.failed.emit(self.tr("The graph could not be saved: {0}").format(getattr(error, "strerror", "") or error))


def _tool(text: str, name: str) -> QPushButton:
    tool = button(text, "quiet", name)
    tool.setAccessibleName(name)
    return tool
