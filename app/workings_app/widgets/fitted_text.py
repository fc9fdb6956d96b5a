"""Read-only text that is as tall as its content, so that it can stand in a column like a label."""

from math import ceil

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QSizePolicy, QTextEdit


class FittedText(QTextEdit):
    def __init__(self, style: str = "", margin: int = 0) -> None:
        super().__init__()
        self.setObjectName(style)
        self.setReadOnly(True)
        self.setUndoRedoEnabled(False)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.NoTextInteraction)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.document().setDocumentMargin(margin)
        self.document().documentLayout().documentSizeChanged.connect(self.updateGeometry)
        self.horizontalScrollBar().rangeChanged.connect(self.updateGeometry)

    def sizeHint(self) -> QSize:
        bar = self.horizontalScrollBar()
        bar_height = bar.sizeHint().height() if bar.maximum() else 0
        return QSize(100, ceil(self.document().size().height()) + 2 * self.frameWidth() + bar_height)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()
