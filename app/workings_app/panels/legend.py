"""Says in words what the tints show, for the token that is pointed at."""

from collections.abc import Sequence

from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QSizePolicy, QWidget

from workings.tutoring.solution import Attention
from workings_app.widgets.plain import label, rule

_LONGEST_QUOTE = 18


class Legend(QWidget):
    """Its size never depends on its words: a form that moved when pointed at would slip from under the mouse."""

    def __init__(self) -> None:
        super().__init__()
        self.origin, self.sentence, self.context = _line(), _line(), _line()
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 12, 0)
        grid.setVerticalSpacing(4)
        grid.addWidget(rule(), 0, 0, 1, 2)
        grid.addWidget(self.origin, 1, 0, 1, 2)
        for row, (style, words) in enumerate((("sentence_swatch", self.sentence), ("context_swatch", self.context))):
            grid.addWidget(_swatch(style), row + 2, 0)
            grid.addWidget(words, row + 2, 1)
        self.rest()

    def rest(self) -> None:
        self.origin.setText(self.tr("Point at a form to see where I looked."))
        self.sentence.setText(self.tr("In that sentence"))
        self.context.setText(self.tr("In earlier sentences"))

    def describe(self, text: str, attention: Attention, row: int) -> None:
        self.origin.setText(self._origin(_quote(text), attention.copy[row]))
        here = self._strongest(attention.source, attention.source_weights[row])
        self.sentence.setText(self.tr("In this sentence: {0}").format(here))
        if attention.context:
            earlier = self._strongest(attention.context, attention.context_weights[row])
            self.context.setText(self.tr("In earlier sentences: {0}").format(earlier))
        else:
            self.context.setText(self.tr("There is no earlier sentence"))

    def _origin(self, text: str, copy: float) -> str:
        if copy >= 0.5:
            return self.tr("“{0}” was copied from the problem ({1:.0%}).").format(text, copy)
        return self.tr("“{0}” was generated, not copied ({1:.0%}).").format(text, 1 - copy)

    def _strongest(self, words: Sequence[str], weights: Sequence[float]) -> str:
        weight, word = max(zip(weights, words, strict=True))
        if "\\" in word:
            return self.tr("most on the formula ({0:.0%})").format(weight)
        return self.tr("most on “{0}” ({1:.0%})").format(_quote(word.strip("$") or word), weight)


def _quote(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 1] + "…"


def _line() -> QLabel:
    line = label(style="small", wrap=False)
    line.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    return line


def _swatch(style: str) -> QFrame:
    swatch = QFrame()
    swatch.setFixedSize(12, 12)
    swatch.setObjectName(style)
    return swatch
