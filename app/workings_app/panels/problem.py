"""Where the problem is typed: the box, its Solve button and the live preview."""

from functools import partial

from PySide6.QtCore import QMimeData, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QKeyEvent, QTextCharFormat
from PySide6.QtWidgets import QGridLayout, QPushButton, QWidget

from workings.notation.tree import Span
from workings_app.jobs import Job
from workings_app.panels.symbols import SymbolPalette
from workings_app.theme import LOOKS, THEME
from workings_app.typesetting import Preview, typeset_preview
from workings_app.widgets.actions import ActionButton, switch
from workings_app.widgets.bounded_edit import BoundedEdit
from workings_app.widgets.math_text import MathText
from workings_app.widgets.plain import column, label
from workings_app.widgets.positions import marking, qt_length

_PAUSE_MS = 200
_FEWEST_LINES, _MOST_LINES = 2, 4  # the most is at normal zoom; larger text gets fewer


class ProblemBox(BoundedEdit):
    submitted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("problem")
        self.setAccessibleName(self.tr("Problem"))
        self.setPlaceholderText(self.tr("Type or paste a problem, in words or in symbols"))
        self.setTabChangesFocus(True)
        self.textChanged.connect(self._remove_underline)
        self.document().documentLayout().documentSizeChanged.connect(self._fit)
        LOOKS.changed.connect(self._remove_underline)
        LOOKS.changed.connect(self._fit)
        self._fit()

    def underline(self, place: Span) -> None:
        """Mark a place that cannot be read, and put the cursor there."""
        positions = self._positions(place)
        look = _wavy(THEME.bad)
        look.setBackground(QColor(THEME.bad_tint))
        self.setExtraSelections([marking(self.document(), positions, look)])
        cursor = self.textCursor()
        cursor.setPosition(positions.stop)
        self.setTextCursor(cursor)

    def underline_gently(self, place: Span) -> None:
        """For a doubt, or a formula that may only be half typed: the cursor stays where it is."""
        if not self.extraSelections():
            self.setExtraSelections([marking(self.document(), self._positions(place), _wavy(THEME.doubt))])

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        """A file that is dropped here is left for the window."""
        return source.hasText() and not any(url.isLocalFile() for url in source.urls())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.insertPlainText("\n")
        else:
            self.submitted.emit()

    def _positions(self, place: Span) -> range:
        text = self.toPlainText()
        start = max(0, min(place[0], len(text.rstrip()) - 1))  # something missing at the end marks the last character
        return range(qt_length(text[:start]), qt_length(text[: max(place[1], start + 1)]))

    def _remove_underline(self) -> None:
        self.setExtraSelections([])

    def _fit(self) -> None:
        self.ensurePolished()
        lines = max(min(self.document().lineCount(), round(_MOST_LINES / THEME.zoom)), _FEWEST_LINES)
        margins = self.contentsMargins()
        edges = margins.top() + margins.bottom() + 2 * round(self.document().documentMargin())
        self.setFixedHeight(lines * (self.fontMetrics().lineSpacing() + 1) + edges + 1)


def _wavy(colour: str) -> QTextCharFormat:
    look = QTextCharFormat()
    look.setUnderlineStyle(QTextCharFormat.UnderlineStyle.WaveUnderline)
    look.setUnderlineColor(QColor(colour))
    return look


class PreviewStrip(QWidget):
    """The problem typeset. Prose alone is not repeated, and a reminder of the keys stands there instead."""

    def __init__(self) -> None:
        super().__init__()
        self.typeset = MathText(style="muted")
        self.typeset.setMaximumHeight(96)
        self.typeset.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        self.complaint = label(style="warning")
        self._keys = label(self.tr("Enter solves  ·  Shift+Enter starts a new line"), "small")
        column(self, self.typeset, self.complaint, self._keys, spacing=0).setContentsMargins(14, 2, 0, 2)
        self.present(Preview())

    def present(self, preview: Preview) -> None:
        has_formulas = any(run.drawing for run in preview.runs)
        self.typeset.show_runs(preview.runs if has_formulas else ())
        self.complaint.setText(preview.complaint)
        self.typeset.setVisible(has_formulas)
        self.complaint.setVisible(bool(preview.complaint))
        self._keys.setVisible(not has_formulas and not preview.complaint)


class ProblemPanel(QWidget):
    solve_requested = Signal(str)
    stop_requested = Signal()
    emptied = Signal()

    def __init__(self, previewing: Job) -> None:
        super().__init__()
        self.box = ProblemBox()
        self.button = QPushButton()
        self.button.setObjectName("solve")
        self.preview = PreviewStrip()
        self.symbols = SymbolPalette(self.box)
        self.show_symbols = switch(self, self.tr("Symbols"), self.symbols.setVisible, "Ctrl+M")
        self._working = False
        self._previewing = previewing
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._lay_out()
        self._pause.timeout.connect(self._start_preview)
        previewing.succeeded.connect(self._show_preview)
        previewing.failed.connect(self._clear_preview)
        self.box.textChanged.connect(self._edited)
        self.box.submitted.connect(self._submit)
        self.button.clicked.connect(self._pressed)
        self.set_working(False)

    @property
    def text(self) -> str:
        return self.box.toPlainText()

    def write(self, text: str) -> None:
        """Undo brings back what was there."""
        if text != self.text:
            self.box.selectAll()
            self.box.insertPlainText(text)

    def enter(self, text: str) -> None:
        """Type the text and press Enter."""
        self.write(text)
        self.box.setFocus()
        self._submit()

    def clear(self) -> None:
        self.write("")
        self.box.setFocus()

    def set_working(self, working: bool) -> None:
        self._working = working
        self.button.setText(self.tr("Stop") if working else self.tr("Solve"))
        self.button.setEnabled(working or bool(self.text.strip()))
        self.button.setProperty("working", working)
        self.button.style().polish(self.button)  # a style sheet does not notice a changed property

    def cancel_preview(self) -> None:
        self._pause.stop()
        self._previewing.cancel()

    def _lay_out(self) -> None:
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(12)
        grid.addWidget(self.box, 0, 0)
        grid.addWidget(self.button, 0, 1, Qt.AlignmentFlag.AlignVCenter)
        grid.addWidget(self.preview, 1, 0)
        grid.addWidget(ActionButton(self.show_symbols, "quiet"), 1, 1, Qt.AlignmentFlag.AlignTop)
        grid.addWidget(self.symbols, 2, 0, 1, 2)
        self.symbols.hide()
        grid.setVerticalSpacing(4)
        grid.setColumnStretch(0, 1)

    def _edited(self) -> None:
        self.cancel_preview()
        self._pause.start()
        self.button.setEnabled(self._working or bool(self.text.strip()))
        if not self.text:
            self.emptied.emit()

    def _start_preview(self) -> None:
        if self.text.strip():
            self._previewing.start(partial(typeset_preview, self.text))
        else:
            self._clear_preview()

    def _show_preview(self, preview: Preview) -> None:
        self.preview.present(preview)
        if preview.place:
            self.box.underline_gently(preview.place)

    def _clear_preview(self) -> None:
        self.preview.present(Preview())

    def _submit(self) -> None:
        if self.text.strip():
            self.solve_requested.emit(self.text)

    def _pressed(self) -> None:
        self.box.setFocus()
        if self._working:
            self.stop_requested.emit()
        else:
            self._submit()
