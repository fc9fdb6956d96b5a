"""Shows a graph, and lets the mouse and the keyboard move it."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QImage, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from workings.graphs.graph import Graph, View
from workings_app.jobs import Job
from workings_app.panels.graph_picture import Picture, Sheet, described
from workings_app.theme import LOOKS, THEME

STEP = 1.4
_MOVES = {Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Up: (0, 1), Qt.Key.Key_Down: (0, -1)}
_ZOOMS = {Qt.Key.Key_Plus: STEP, Qt.Key.Key_Equal: STEP, Qt.Key.Key_Minus: 1 / STEP}
_MOST_ZOOM = 1e4


def drawing(function: str, *arguments: Any) -> Any:
    """Calls into `graph_drawing`, so that matplotlib is imported by the thread that first needs it."""
    from workings_app.panels import graph_drawing

    return getattr(graph_drawing, function)(*arguments)


class GraphView(QWidget):
    drawn = Signal()  # the picture has caught up with the view

    def __init__(self, job: Job) -> None:
        super().__init__()
        self.graph: Graph | None = None
        self.picture: Picture | None = None
        self.view = View(0, 1, 0, 1)
        self._job, self._is_stale, self._grip = job, False, QPointF()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(120)
        self.setAccessibleName(self.tr("Graph. The arrow keys move it, plus and minus zoom, and Home resets it."))
        job.succeeded.connect(self._take)
        LOOKS.changed.connect(self._redraw)

    def present(self, graph: Graph | None) -> None:
        self._job.cancel()
        self.graph, self.picture = graph, None
        self.setAccessibleDescription(described(graph) if graph else "")
        self.setCursor(Qt.CursorShape.OpenHandCursor if graph else Qt.CursorShape.ArrowCursor)
        self.update()
        self.reset()

    def reset(self) -> None:
        if self.graph:
            self._look_at(self.graph.view)

    def zoom(self, factor: float, about: tuple[float, float] = (0.5, 0.5)) -> None:
        if self.graph and 1 / _MOST_ZOOM < self.view.width / factor / self.graph.view.width < _MOST_ZOOM:
            self._look_at(self._seen().scaled(1 / factor, 1 if self.graph.is_number_line else 1 / factor, about))

    def pan(self, across: float, up: float) -> None:
        if self.graph:
            self._look_at(self._seen().moved(across, 0 if self.graph.is_number_line else up))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in _MOVES:
            self.pan(*(each / 8 for each in _MOVES[key]))
        elif key in _ZOOMS:
            self.zoom(_ZOOMS[key])
        elif key in (Qt.Key.Key_Home, Qt.Key.Key_0):
            self.reset()
        else:
            super().keyPressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        plot, at = self._plot(), event.position()
        about = ((at.x() - plot.left()) / plot.width(), (plot.bottom() - at.y()) / plot.height())
        self.zoom(STEP ** (event.angleDelta().y() / 240), about)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grip = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        plot, drag, self._grip = self._plot(), event.position() - self._grip, event.position()
        self.pan(-drag.x() / plot.width(), drag.y() / plot.height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._redraw()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.picture:
                self._paint(painter, self.picture)
            if self.picture and self.hasFocus():
                painter.setPen(QPen(QColor(THEME.accent), 2))
                painter.drawRect(self._plot())

    def _paint(self, painter: QPainter, picture: Picture) -> None:
        """Until the next picture comes, the last one's plot is moved to where it belongs."""
        image = QImage(picture.pixels, picture.width, picture.height, QImage.Format.Format_RGBA8888)
        painter.drawImage(self.rect(), image)
        old, new, plot = picture.view, self._seen(), self._plot()
        if self._job.pending and old != new and self.graph and not self.graph.is_number_line:
            across, up = plot.width() / new.width, plot.height() / new.height
            corner = plot.topLeft() + QPointF((old.left - new.left) * across, (new.top - old.top) * up)
            painter.setClipRect(plot)
            painter.fillRect(plot, QColor(THEME.card))
            moved = QRectF(corner.x(), corner.y(), old.width * across, old.height * up)
            painter.drawImage(moved, image, _within(picture, picture.width, picture.height))
            painter.setClipping(False)

    def _plot(self) -> QRectF:
        return _within(self.picture, self.width(), self.height()) if self.picture else QRectF(self.rect())

    def _seen(self) -> View:
        """A graph that is to scale shows more than it is asked to."""
        if not (self.graph and self.graph.is_to_scale):
            return self.view
        return self.view.widened(self._plot().width() / self._plot().height())

    def _look_at(self, view: View) -> None:
        self.view = view
        self._redraw()
        self.update()

    def _redraw(self) -> None:
        """One picture at a time, or during a drag none would ever arrive."""
        self._is_stale = self._job.pending
        if self.graph and not self._is_stale:
            sheet = Sheet(self.width(), self.height(), replace(THEME), self.devicePixelRatioF())
            self._job.start(partial(drawing, "render", self.graph, self.view, sheet))

    def _take(self, picture: Picture) -> None:
        self.picture = picture
        self.update()
        if self._is_stale:
            self._redraw()
        else:
            self.drawn.emit()


def _within(picture: Picture, width: int, height: int) -> QRectF:
    left, bottom, across, up = picture.plot
    return QRectF(left * width, (1 - bottom - up) * height, across * width, up * height)
