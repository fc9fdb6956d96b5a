"""Puts typeset formulas into a text document."""

from PySide6.QtCore import QRect, QRectF, QSizeF
from PySide6.QtGui import (
    QFontMetricsF,
    QPainter,
    QPyTextObject,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
)
from PySide6.QtSvg import QSvgRenderer

from workings_app.theme import Theme
from workings_app.typesetting import Drawing

_FORMULA = QTextFormat.ObjectTypes.UserObject.value
_OBJECT_CHARACTER = "\ufffc"


class FormulaPainter(QPyTextObject):
    """Paints a document's formulas as vectors, which are sharp on any screen and on paper."""

    def __init__(self, document: QTextDocument, theme: Theme, smallest_scale: float) -> None:
        """A formula that is too wide shrinks, but no further than `smallest_scale`."""
        super().__init__(document)
        self._theme, self._smallest_scale = theme, smallest_scale
        self.drawings: dict[int, Drawing] = {}  # by position in the document
        document.documentLayout().registerHandler(_FORMULA, self)

    def insert(self, cursor: QTextCursor, drawing: Drawing) -> None:
        look = QTextCharFormat()
        look.setObjectType(_FORMULA)
        look.setVerticalAlignment(QTextCharFormat.VerticalAlignment.AlignMiddle)
        self.drawings[cursor.position()] = drawing
        cursor.insertText(_OBJECT_CHARACTER, look)

    def intrinsicSize(self, document: QTextDocument, position: int, look: QTextFormat) -> QSizeF:
        drawing, zoom = self.drawings[position], self._theme.zoom
        indent = document.findBlock(position).blockFormat().leftMargin()
        room = document.textWidth() - 2 * document.documentMargin() - indent - 1
        scale = max(self._smallest_scale * zoom, min(zoom, room / drawing.width))
        # Qt can only centre an object on the line, so the box is padded until the baselines meet.
        above = (drawing.height - drawing.descent) * scale - _centre_height(look)
        below = drawing.descent * scale + _centre_height(look)
        return QSizeF(drawing.width * scale, 2 * max(above, below))

    def drawObject(
        self, painter: QPainter, box: QRectF | QRect, _document: QTextDocument, position: int, look: QTextFormat
    ) -> None:
        drawing = self.drawings[position]
        scale = box.width() / drawing.width
        baseline = box.center().y() + _centre_height(look)
        top = baseline - (drawing.height - drawing.descent) * scale
        place = QRectF(box.left(), top, box.width(), drawing.height * scale)
        QSvgRenderer(drawing.coloured(self._theme)).render(painter, place)


def _centre_height(look: QTextFormat) -> float:
    """How far above the baseline Qt puts the middle of a centred object."""
    return QFontMetricsF(look.toCharFormat().font()).xHeight() / 4
