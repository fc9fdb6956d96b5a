"""Prose with typeset formulas inside it, whose words can be tinted."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QKeyEvent, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QAbstractScrollArea

from workings_app.theme import LOOKS, THEME
from workings_app.typesetting import Run
from workings_app.widgets.fitted_text import FittedText
from workings_app.widgets.formulas import FormulaPainter
from workings_app.widgets.positions import marking, qt_length

_SMALLEST_SCALE = 0.7  # a formula that would have to shrink further scrolls sideways instead


class MathText(FittedText):
    def __init__(self, runs: Sequence[Run] = (), style: str = "") -> None:
        super().__init__(style)
        self._painter = FormulaPainter(self.document(), THEME, _SMALLEST_SCALE)
        self._places: list[range] = []  # for each character of the runs, the positions at which it is shown
        self.show_runs(runs)
        LOOKS.changed.connect(self._lay_out_again)
        self.horizontalScrollBar().rangeChanged.connect(self._offer_focus)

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

    def keyPressEvent(self, event: QKeyEvent) -> None:
        QAbstractScrollArea.keyPressEvent(self, event)  # the arrows scroll, since there is no cursor to move

    def _offer_focus(self) -> None:
        """The keyboard stops here only if there is something to scroll."""
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if self.horizontalScrollBar().maximum() else Qt.FocusPolicy.NoFocus)

    def _lay_out_again(self) -> None:
        self.document().markContentsDirty(0, self.document().characterCount())

    def _append(self, cursor: QTextCursor, run: Run) -> None:
        position = cursor.position()
        if run.drawing:
            self._places += [range(position, position + 1)] * len(run.text)
            self._painter.insert(cursor, run.drawing)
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


def _wash(colour: str, strength: float) -> QTextCharFormat:
    tint = QColor(colour)
    tint.setAlphaF(min(strength, 1.0))
    look = QTextCharFormat()
    look.setBackground(tint)
    return look
