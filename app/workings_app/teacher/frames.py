"""What the teacher's dialogs are built from."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QHBoxLayout, QLabel, QListWidget, QPushButton, QWidget

from workings_app.theme import zoomed
from workings_app.widgets.plain import button, column, label


class Dialog(QDialog):
    def __init__(self, parent: QWidget | None) -> None:
        super().__init__(parent)
        self.close_button = command(self.tr("Close"))
        self.close_button.clicked.connect(self.reject)

    def lay_out(self, title: str, *widgets: QWidget, width: int, height: int = 0) -> None:
        self.setWindowTitle(title)
        column(self, *widgets, spacing=10).setContentsMargins(18, 16, 18, 14)
        room = self.screen().availableSize()
        width = min(zoomed(width), room.width())
        self.resize(width, min(zoomed(height) or self.heightForWidth(width), room.height() - 40))


class WrappingList(QListWidget):
    """Its items are plain text."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setWordWrap(True)
        self.setSpacing(2)
        self.setAlternatingRowColors(True)
        self.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)


def command(text: str, style: str = "secondary") -> QPushButton:
    """Enter in a field must not press whichever button comes first."""
    made = button(text, style)
    made.setAutoDefault(False)
    return made


def row(*widgets: QWidget | None, spacing: int = 8) -> QWidget:
    """None is a gap that stretches."""
    holder = QWidget()
    layout = QHBoxLayout(holder)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(spacing)
    for widget in widgets:
        layout.addWidget(widget, int(isinstance(widget, Remark))) if widget else layout.addStretch(1)
    return holder


def stack(*widgets: QWidget, spacing: int = 6) -> QWidget:
    holder = QWidget()
    column(holder, *widgets, spacing=spacing)
    return holder


class Remark(QLabel):
    """A line that reports what happened, or warns."""

    def __init__(self) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.tell("")

    def tell(self, text: str, is_warning: bool = False) -> None:
        self.setText(text)
        self.setObjectName("warning" if is_warning else "small")
        self.style().unpolish(self)
        self.style().polish(self)


def caption(text: str, target: QWidget) -> QLabel:
    made = label(text, "topic")
    target.setAccessibleName(text)
    return made
