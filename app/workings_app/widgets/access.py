"""For those who use the keyboard or a screen reader."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QAbstractScrollArea, QWidget


def announce(source: QWidget, text: str) -> None:
    """Has a screen reader say something that appeared away from the focus."""
    if QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, text))


def tab_into(before: QWidget, content: QWidget) -> None:
    """Qt puts new widgets last in the order of the Tab key, wherever they stand in the window."""
    for first, second in pairwise((before, *_stops(content))):
        QWidget.setTabOrder(first, second)


def _stops(widget: QWidget) -> Iterator[QWidget]:
    if widget.focusPolicy() != Qt.FocusPolicy.NoFocus:
        yield widget
    if not isinstance(widget, QAbstractScrollArea):
        for child in widget.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly):
            yield from _stops(child)
