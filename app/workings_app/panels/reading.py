"""How I read it: each sentence with its forms and gloss, and the words that the model attended to."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from workings.logic.printer import Piece
from workings.notation.tree import Span
from workings_app.panels.forms import FormsView
from workings_app.panels.legend import Legend
from workings_app.theme import THEME
from workings_app.typesetting import TypesetSentence, TypesetSolution
from workings_app.widgets.access import announce
from workings_app.widgets.math_text import MathText
from workings_app.widgets.plain import ScrollingColumn, button, column, label


class SentenceRow(QWidget):
    pointed = Signal(QWidget, object)  # this row, and a Piece or None

    def __init__(self, typeset: TypesetSentence, number: int) -> None:
        super().__init__()
        self._typeset = typeset
        self.reading = reading = typeset.reading
        self.sentence = MathText(typeset.runs, "sentence")
        self.forms = FormsView(reading.forms, pointable=reading.attention is not None)
        self.gloss = label(reading.gloss, "small")
        self.fix = button("✎", "fix", self.tr("Misread? Fix this sentence"))
        self.fix.setAccessibleName(self.tr("Fix sentence {0}").format(number))
        self.forms.setAccessibleName(self.tr("Logical forms of sentence {0}").format(number))
        self._lay_out()
        self.forms.pointed.connect(self._relay)

    def tint(self, weights: Iterable[tuple[Span, float]], colour: str) -> None:
        """The spans are in the whole problem's text; those of other sentences tint nothing here."""
        self.sentence.tint(((self._typeset.characters(span), weight) for span, weight in weights), colour)

    def _lay_out(self) -> None:
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(4)
        grid.addWidget(self.sentence, 0, 0)
        grid.addWidget(self.fix, 0, 1, Qt.AlignmentFlag.AlignTop)
        grid.addWidget(self.forms, 1, 0, 1, 2)
        grid.addWidget(self.gloss, 2, 0, 1, 2)
        origins = {"edit": self.tr("Fixed by you"), "correction": self.tr("Corrected by your teacher")}
        if self.reading.origin in origins:
            grid.addWidget(label(origins[self.reading.origin], "topic"), 3, 0, 1, 2)
        if not self.reading.forms:
            self.forms.hide()
        if self.reading.scope is None:  # a bare formula is fixed by typing it again
            self.fix.hide()

    def _relay(self, piece: Piece | None) -> None:
        self.pointed.emit(self, piece)


class ReadingPanel(QWidget):
    fix_wanted = Signal(int)  # the index of a sentence

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[SentenceRow] = []
        self._shown: TypesetSolution | None = None
        self.legend = Legend()
        self._column = ScrollingColumn()
        self._column.setAccessibleName(self.tr("How I read it"))
        column(self, self._column, self.legend, spacing=6)

    def present(self, typeset: TypesetSolution) -> None:
        if typeset is self._shown:
            return
        self._shown = typeset
        self.rows = [SentenceRow(sentence, number) for number, sentence in enumerate(typeset.sentences, 1)]
        self._column.fill(*self.rows, spacing=14)
        for index, row in enumerate(self.rows):
            row.pointed.connect(self._highlight)
            row.fix.clicked.connect(partial(self.fix_wanted.emit, index))
        self.legend.rest()
        self._fit_legend()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_legend()

    def set_fixable(self, is_fixable: bool) -> None:
        for row in self.rows:
            row.fix.setEnabled(is_fixable)

    def focus_forms(self) -> None:
        if self.isVisible():
            first = next((row.forms for row in self.rows if row.reading.attention and row.reading.forms), self._column)
            first.setFocus()
            self._column.ensureWidgetVisible(first)

    def _fit_legend(self) -> None:
        """With large text on a small screen, the sentences need its room."""
        has_room = self.height() >= 3 * self.legend.sizeHint().height()
        self.legend.setVisible(has_room and any(row.reading.attention and row.reading.forms for row in self.rows))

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
        if source.forms.hasFocus():
            announce(
                self, " ".join(each.text() for each in (self.legend.origin, self.legend.sentence, self.legend.context))
            )
