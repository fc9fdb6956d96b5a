"""Labels and containers. A label that is made here cannot take a student's text for markup."""

import re

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLabel, QPushButton, QScrollArea, QVBoxLayout, QWidget

from workings_app.widgets.access import tab_into

_FORMULA = re.compile(r"\S+(?: [=≈<>≤≥≠+−×] \S+)+")
_LONGEST_UNBROKEN = 24


def label(text: str = "", style: str = "", wrap: bool = True) -> QLabel:
    """`style` is a name from the theme's style sheet."""
    widget = QLabel()
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setText(text)
    widget.setObjectName(style)
    widget.setWordWrap(wrap)
    return widget


def button(text: str, style: str = "secondary", tip: str = "") -> QPushButton:
    """For our own short words. `style` is primary, secondary or quiet."""
    widget = QPushButton(text)
    widget.setObjectName(style)
    widget.setToolTip(tip)
    widget.setAutoDefault(True)  # Enter presses it, as well as Space
    widget.setCursor(Qt.CursorShape.PointingHandCursor)
    return widget


def unbroken(text: str) -> str:
    """Keeps a short formula, such as c = 11, on one line. A long one must be free to wrap."""
    return _FORMULA.sub(
        lambda found: found[0].replace(" ", "\N{NO-BREAK SPACE}") if len(found[0]) <= _LONGEST_UNBROKEN else found[0],
        text,
    )


def rule() -> QFrame:
    line = QFrame()
    line.setObjectName("rule")
    line.setFixedHeight(1)
    return line


def column(owner: QWidget | None, *widgets: QWidget, spacing: int) -> QVBoxLayout:
    layout = QVBoxLayout() if owner is None else QVBoxLayout(owner)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(spacing)
    for widget in widgets:
        layout.addWidget(widget)
    return layout


class ScrollingColumn(QScrollArea):
    def __init__(self) -> None:
        super().__init__()
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        # The bar always keeps its room: formulas shrink with the width, so one that came and went could flicker.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().rangeChanged.connect(self._enable_bar)
        self._enable_bar()

    def fill(self, *widgets: QWidget, spacing: int) -> None:
        """Show these from the top down, and delete what was shown before."""
        content = QWidget()
        content.setObjectName("column")
        layout = column(content, *widgets, spacing=spacing)
        layout.setContentsMargins(0, 0, 2, 0)  # room between the text and the scroll bar
        layout.addStretch(1)
        self.setWidget(content)
        tab_into(self, content)

    def _enable_bar(self) -> None:
        self.verticalScrollBar().setEnabled(self.verticalScrollBar().maximum() > 0)


class Card(QFrame):
    def __init__(self, *widgets: QWidget) -> None:
        super().__init__()
        self.setObjectName("card")
        column(self, *widgets, spacing=10).setContentsMargins(16, 12, 6, 12)
