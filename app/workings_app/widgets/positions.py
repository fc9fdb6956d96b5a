"""Python counts text in code points and Qt in UTF-16 units: they part ways at the first emoji or 𝑥."""

from PySide6.QtGui import QTextCharFormat, QTextCursor, QTextDocument
from PySide6.QtWidgets import QTextEdit


def qt_length(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def marking(document: QTextDocument, positions: range, look: QTextCharFormat) -> QTextEdit.ExtraSelection:
    """A look laid over some of Qt's positions, which changes neither the text nor its undo history."""
    cursor = QTextCursor(document)
    cursor.setPosition(positions.start)
    cursor.setPosition(positions.stop, QTextCursor.MoveMode.KeepAnchor)
    selection = QTextEdit.ExtraSelection()
    selection.cursor = cursor
    selection.format = look
    return selection
