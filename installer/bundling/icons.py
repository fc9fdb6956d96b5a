"""The icon in the formats of Windows and macOS."""

from pathlib import Path

from building.project import CHECKOUT
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

_DRAWING = CHECKOUT / "resources" / "workings_resources" / "icon.svg"
_SIDE = 1024


def icon(path: Path) -> str:
    """The suffix chooses the format, and Pillow makes each size that it holds."""
    canvas = QImage(_SIDE, _SIDE, QImage.Format.Format_RGBA8888)
    canvas.fill(Qt.GlobalColor.transparent)
    painter = QPainter(canvas)
    QSvgRenderer(str(_DRAWING)).render(painter)
    painter.end()
    Image.frombytes("RGBA", (_SIDE, _SIDE), bytes(canvas.constBits())).save(path)
    return str(path)
