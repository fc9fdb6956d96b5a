"""Prose with typeset formulas inside it, whose words can be tinted."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from PySide6.QtCore import QRect, QRectF, QSizeF
from PySide6.QtGui import (
    QColor,
    QFontMetricsF,
    QPainter,
    QPyTextObject,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
)
from PySide6.QtSvg import QSvgRenderer

from workings_app.theme import LOOKS, THEME
from workings_app.typesetting import Drawing, Run
from workings_app.widgets.fitted_text import FittedText
from workings_app.widgets.positions import marking, qt_length

_FORMULA = QTextFormat.ObjectTypes.UserObject.value
_OBJECT_CHARACTER = "\ufffc"
_SMALLEST_SCALE = 0.7  # a formula that would have to shrink further scrolls sideways instead


class _FormulaPainter(QPyTextObject):
    """Paints a document's formulas as vectors, which are sharp on any screen."""

    def __init__(self, document: QTextDocument) -> None:
        super().__init__(document)
        self.drawings: dict[int, Drawing] = {}  # by position in the document

    def intrinsicSize(self, document: QTextDocument, position: int, look: QTextFormat) -> QSizeF:
        drawing = self.drawings[position]
        room = document.textWidth() - 2 * document.documentMargin() - 1
        scale = max(_SMALLEST_SCALE * THEME.zoom, min(THEME.zoom, room / drawing.width))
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
        QSvgRenderer(drawing.coloured(THEME)).render(painter, place)


def _centre_height(look: QTextFormat) -> float:
    """How far above the baseline Qt puts the middle of a centred object."""
    return QFontMetricsF(look.toCharFormat().font()).xHeight() / 4


class MathText(FittedText):
    def __init__(self, runs: Sequence[Run] = (), style: str = "") -> None:
        super().__init__(style)
        self._painter = _FormulaPainter(self.document())
        self.document().documentLayout().registerHandler(_FORMULA, self._painter)
        self._places: list[range] = []  # for each character of the runs, the positions at which it is shown
        self.show_runs(runs)
        LOOKS.changed.connect(self._lay_out_again)

    def show_runs(self, runs: Sequence[Run]) -> None:
        self.clear()
        self._places = []
        self._painter.drawings = {}
        cursor = QTextCursor(self.document())
        cursor.beginEditBlock()
        for run in runs:
            self._append(cursor, run)
        cursor.endEditBlock()
        self.moveCursor(QTextCursor.MoveOperation.Start)  # or a wide formula opens scrolled to its end
        self.setAccessibleName("".join(run.text for run in runs))

    def tint(self, weights: Iterable[tuple[Iterable[int], float]], colour: str) -> None:
        """Tint groups of characters as strongly as their weights, which add up in an overlap or in one formula."""
        totals: defaultdict[range, float] = defaultdict(float)
        for characters, weight in weights:
            for place in {self._places[index] for index in characters}:
                totals[place] += weight
        self.setExtraSelections(
            [marking(self.document(), place, _wash(colour, weight)) for place, weight in _joined(totals)]
        )

    def _lay_out_again(self) -> None:
        self.document().markContentsDirty(0, self.document().characterCount())

    def _append(self, cursor: QTextCursor, run: Run) -> None:
        position = cursor.position()
        if run.drawing:
            self._painter.drawings[position] = run.drawing
            self._places += [range(position, position + 1)] * len(run.text)
            cursor.insertText(_OBJECT_CHARACTER, _formula_look())
            return
        for character in run.text:
            self._places.append(range(position, position := position + qt_length(character)))
        cursor.insertText(run.text.replace("\r", " "), QTextCharFormat())  # Qt would count "\r\n" as one


def _joined(weights: dict[range, float]) -> list[tuple[range, float]]:
    """Neighbours of equal weight become one stretch, since separate tints leave seams between letters."""
    stretches: list[tuple[range, float]] = []
    for place in sorted(weights, key=lambda place: place.start):
        if stretches and (stretches[-1][0].stop, stretches[-1][1]) == (place.start, weights[place]):
            stretches[-1] = (range(stretches[-1][0].start, place.stop), weights[place])
        else:
            stretches.append((place, weights[place]))
    return stretches


def _formula_look() -> QTextCharFormat:
    look = QTextCharFormat()
    look.setObjectType(_FORMULA)
    look.setVerticalAlignment(QTextCharFormat.VerticalAlignment.AlignMiddle)
    return look


def _wash(colour: str, strength: float) -> QTextCharFormat:
    tint = QColor(colour)
    tint.setAlphaF(min(strength, 1.0))
    look = QTextCharFormat()
    look.setBackground(tint)
    return look
