"""How I read it: each sentence with its forms and gloss, and the words that the model attended to."""

from collections.abc import Iterable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from workings.logic.printer import Piece
from workings.notation.tree import Span
from workings_app.panels.forms import FormsView
from workings_app.panels.legend import Legend
from workings_app.theme import THEME
from workings_app.typesetting import TypesetSentence, TypesetSolution
from workings_app.widgets.math_text import MathText
from workings_app.widgets.plain import ScrollingColumn, column, label


class SentenceRow(QWidget):
    pointed = Signal(QWidget, object)  # this row, and a Piece or None

    def __init__(self, typeset: TypesetSentence) -> None:
        super().__init__()
        self._typeset = typeset
        self.reading = reading = typeset.reading
        self.sentence = MathText(typeset.runs, "sentence")
        self.forms = FormsView(reading.forms, pointable=reading.attention is not None)
        self.gloss = label(reading.gloss, "small")
        column(self, self.sentence, self.forms, self.gloss, spacing=4)
        if not reading.forms:
            self.forms.hide()
        self.forms.pointed.connect(self._relay)

    def tint(self, weights: Iterable[tuple[Span, float]], colour: str) -> None:
        """The spans are in the whole problem's text; those of other sentences tint nothing here."""
        self.sentence.tint(((self._typeset.characters(span), weight) for span, weight in weights), colour)

    def _relay(self, piece: Piece | None) -> None:
        self.pointed.emit(self, piece)


class ReadingPanel(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.rows: list[SentenceRow] = []
        self.legend = Legend()
        self._column = ScrollingColumn()
        column(self, self._column, self.legend, spacing=6)

    def present(self, typeset: TypesetSolution) -> None:
        readings = typeset.solution.sentences
        self.rows = [SentenceRow(sentence) for sentence in typeset.sentences]
        self._column.fill(*self.rows, spacing=16)
        previous: QWidget = self._column
        for row in self.rows:
            row.pointed.connect(self._highlight)
            self.setTabOrder(previous, row.forms)
            previous = row.forms if row.reading.forms else previous
        self.legend.rest()
        self.legend.setVisible(any(reading.attention and reading.forms for reading in readings))

    def _highlight(self, source: SentenceRow, piece: Piece | None) -> None:
        for row in self.rows:
            row.tint((), THEME.context_tint)
            if row is not source:
                row.forms.release()
        reading, attention = source.reading, source.reading.attention
        if piece is None or piece.token is None or attention is None:
            self.legend.rest()
            return
        source.tint(zip(reading.source_spans, attention.source_weights[piece.token], strict=True), THEME.sentence_tint)
        if attention.context:
            earlier = list(zip(reading.context_spans, attention.context_weights[piece.token], strict=True))
            for row in self.rows[: self.rows.index(source)]:
                row.tint(earlier, THEME.context_tint)
        self.legend.describe(piece.text, attention, piece.token)
