"""A text box that a pasted novel cannot freeze."""

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QPlainTextEdit

from workings.tutoring.tutor import MOST_CHARACTERS

MOST_PASTED = 2 * MOST_CHARACTERS  # past what any box accepts, so that a text which was cut is refused, never solved


class BoundedEdit(QPlainTextEdit):
    def insertFromMimeData(self, source: QMimeData) -> None:
        cursor = self.textCursor()
        kept = self.document().characterCount() - 1 - (cursor.selectionEnd() - cursor.selectionStart())
        text = source.text()[: 2 * MOST_PASTED].replace("\r\n", "\n")
        self.insertPlainText(text[: max(MOST_PASTED - kept, 0)])
        self.ensureCursorVisible()
