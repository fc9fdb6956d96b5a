"""Commands, which the menus and the buttons share."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QPushButton


def action(owner: QObject, text: str, perform: Callable[[], object], *keys: str) -> QAction:
    command = QAction(text, owner)
    command.setShortcuts([QKeySequence(each) for each in keys])
    command.triggered.connect(lambda: perform())
    return command


def switch(owner: QObject, text: str, turn: Callable[[bool], object], *keys: str) -> QAction:
    """`turn` is called when the user flips it, but not for `setChecked`."""
    command = action(owner, text, lambda: turn(command.isChecked()), *keys)
    command.setCheckable(True)
    return command


class ActionButton(QPushButton):
    """Unlike a tool button, it is pressed by Enter as well as Space."""

    def __init__(self, command: QAction, style: str) -> None:
        super().__init__()
        self._command = command
        self.setObjectName(style)
        self.setAutoDefault(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setToolTip(command.shortcut().toString(QKeySequence.SequenceFormat.NativeText))
        self.setCheckable(command.isCheckable())
        self.clicked.connect(command.trigger)
        command.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        self.setText(self._command.text())
        self.setEnabled(self._command.isEnabled())
        self.setChecked(self._command.isChecked())
