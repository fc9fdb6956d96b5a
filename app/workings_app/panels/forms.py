"""A sentence's logical forms, whose tokens can be pointed at with the mouse or the arrow keys."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QPoint, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QFontDatabase, QKeyEvent, QMouseEvent, QTextCharFormat, QTextCursor

from workings.logic.printer import Piece
from workings_app.theme import LOOKS, THEME
from workings_app.widgets.fitted_text import FittedText
from workings_app.widgets.positions import marking

_MOVES = {Qt.Key.Key_Left.value: -1, Qt.Key.Key_Right.value: 1}


class FormsView(FittedText):
    pointed = Signal(object)  # a Piece, or None

    def __init__(self, forms: Sequence[Sequence[Piece]], pointable: bool) -> None:
        super().__init__("forms", margin=7)
        self._tokens: list[tuple[Piece, range]] = []
        self._chosen = 0  # by the keyboard or a click; it is shown again when the mouse moves off
        self._shown: int | None = None
        self.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.setAccessibleName(self.tr("Logical forms"))
        self._forms, self._is_pointable = forms, pointable
        self._write()
        LOOKS.changed.connect(self._write)
        if self._tokens:
            self.setAccessibleDescription(self.tr("The left and right arrows show which words each part came from."))
            self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            self.viewport().setMouseTracking(True)

    def release(self) -> None:
        """Let go of the token without a signal, because one in another sentence is being pointed at."""
        self._shown = None
        self.setExtraSelections([])

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        index = self._index_at(event.position().toPoint())
        self._point(self._resting() if index is None else index)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index = self._index_at(event.position().toPoint())
        if index is None:
            self.clearFocus()
        else:
            self._choose(index)

    def leaveEvent(self, event: QEvent) -> None:
        self._point(self._resting())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._tokens and event.key() in _MOVES:
            start = self._chosen if self._shown is None else self._shown
            self._choose((start + _MOVES[event.key()]) % len(self._tokens))
        else:
            event.ignore()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._point(self._resting())

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._point(None)

    def _write(self) -> None:
        self._point(None)
        self.clear()
        self._tokens = []
        cursor = QTextCursor(self.document())
        block = cursor.blockFormat()
        block.setLeftMargin(20)  # a hanging indent tells a wrapped line from a new form
        block.setTextIndent(-18)
        cursor.setBlockFormat(block)
        for number, form in enumerate(self._forms):
            if number:
                cursor.insertBlock()
            for piece in form:
                start = cursor.position()
                cursor.insertText(piece.text, _look(THEME.muted if piece.token is None else THEME.accent_strong))
                if self._is_pointable and piece.token is not None:
                    self._tokens.append((piece, range(start, cursor.position())))

    def _index_at(self, point: QPoint) -> int | None:
        position = self.document().documentLayout().hitTest(point, Qt.HitTestAccuracy.ExactHit)
        return next((index for index, (_, place) in enumerate(self._tokens) if position in place), None)

    def _resting(self) -> int | None:
        return self._chosen if self._tokens and self.hasFocus() else None

    def _choose(self, index: int) -> None:
        self._chosen = index
        self._point(index)

    def _point(self, index: int | None) -> None:
        if index == self._shown:
            return
        if index is None:
            self.release()
            self.pointed.emit(None)
            return
        self._shown = index
        piece, place = self._tokens[index]
        look = _look(THEME.on_accent)
        look.setBackground(QColor(THEME.accent))
        self.setExtraSelections([marking(self.document(), place, look)])
        self.pointed.emit(piece)


def _look(colour: str) -> QTextCharFormat:
    look = QTextCharFormat()
    look.setForeground(QColor(colour))
    return look
