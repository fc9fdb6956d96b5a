"""A button for words that may be long, and may be the student's own."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QPushButton, QSizePolicy

from workings_app.widgets.plain import column, label


class Choice(QPushButton):
    """Its words are in a label, because a button's own text cannot wrap and takes & for a shortcut."""

    def __init__(self, words: str) -> None:
        super().__init__()
        self.setObjectName("choice")
        self.setAccessibleName(words)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAutoDefault(True)  # Enter presses it, as well as Space
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._layout = column(self, label(words), spacing=0)
        self._layout.setContentsMargins(12, 6, 12, 6)

    def sizeHint(self) -> QSize:
        return self._layout.sizeHint()
