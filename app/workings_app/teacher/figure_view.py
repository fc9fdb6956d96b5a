"""Shows a figure, and saves it."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QBuffer, QMarginsF, QRectF
from PySide6.QtGui import (
    QColor,
    QImage,
    QImageWriter,
    QPageSize,
    QPaintDevice,
    QPainter,
    QPdfWriter,
    QResizeEvent,
    QTransform,
)
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QFrame, QGraphicsScene, QGraphicsView, QWidget

from workings_app.teacher.figures import Canvas
from workings_app.theme import LIGHT, LOOKS, THEME, Theme
from workings_app.widgets.plain import column, label

Drawing = Callable[[Canvas], None]
_SMALLEST_SCALE = 0.7  # a figure that is still too wide scrolls
_PNG_SCALE = 2


class FigurePage(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.drawing: Drawing | None = None
        self.note = label("", "small")
        self.view = _View()
        self.view.setAccessibleName(name)
        column(self, self.note, self.view, spacing=6)
        self.view.setScene(QGraphicsScene(self.view))
        LOOKS.changed.connect(self._draw)

    def present(self, drawing: Drawing | None, note: str, description: str = "") -> None:
        """`description` says the same as the figure, for a screen reader."""
        self.drawing = drawing
        self.note.setText(note)
        self.view.setAccessibleDescription(description or note)
        self._draw()

    def save(self, path: Path) -> None:
        """As SVG or PDF if the name ends so, or else PNG; always on white. Raises OSError."""
        scene, buffer = QGraphicsScene(), QBuffer()
        _fill(scene, self.drawing, LIGHT)
        buffer.open(QBuffer.OpenModeFlag.WriteOnly)
        {".svg": _as_svg, ".pdf": _as_pdf}.get(path.suffix.lower(), _as_png)(scene, buffer)
        path.write_bytes(buffer.data().data())

    def _draw(self) -> None:
        _fill(self.view.scene(), self.drawing, THEME)
        self.view.fit()


class _View(QGraphicsView):
    def __init__(self) -> None:
        super().__init__()
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setDragMode(QGraphicsView.DragMode.ScrollHandDrag)

    def fit(self) -> None:
        room = (self.width() - 14) / max(self.sceneRect().width(), 1)  # the scroll bar may come and go
        scale = min(max(room, _SMALLEST_SCALE * THEME.zoom), THEME.zoom)
        self.setTransform(QTransform.fromScale(scale, scale))
        self.centerOn(self.sceneRect().topLeft())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.fit()


def _fill(scene: QGraphicsScene, drawing: Drawing | None, theme: Theme) -> None:
    scene.clear()
    scene.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)  # nothing moves, and nothing is looked up
    scene.setBackgroundBrush(QColor(theme.card))
    if drawing:
        drawing(Canvas(scene, theme))
    scene.setSceneRect(scene.itemsBoundingRect().adjusted(-12, -12, 12, 12))


def _paint(scene: QGraphicsScene, device: QPaintDevice) -> None:
    with QPainter(device) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        scene.render(painter, QRectF(0, 0, device.width(), device.height()))


def _as_png(scene: QGraphicsScene, buffer: QBuffer) -> None:
    image = QImage((scene.sceneRect().size() * _PNG_SCALE).toSize(), QImage.Format.Format_RGB32)
    image.fill(QColor(LIGHT.card))
    _paint(scene, image)
    QImageWriter(buffer, b"png").write(image)


def _as_svg(scene: QGraphicsScene, buffer: QBuffer) -> None:
    generator, size = QSvgGenerator(), scene.sceneRect().size().toSize()
    generator.setOutputDevice(buffer)
    generator.setSize(size)
    generator.setViewBox(QRectF(0, 0, size.width(), size.height()))
    _paint(scene, generator)


def _as_pdf(scene: QGraphicsScene, buffer: QBuffer) -> None:
    writer = QPdfWriter(buffer)
    writer.setPageSize(QPageSize(scene.sceneRect().size().toSize(), "", QPageSize.SizeMatchPolicy.ExactMatch))
    writer.setPageMargins(QMarginsF())
    _paint(scene, writer)
