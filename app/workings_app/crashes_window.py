"""Tells the user of the window that an error has been logged."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QObject, Qt, Signal

from workings_app.crashes import apology
from workings_app.logs import logging_to


@contextmanager
def errors_shown(show: Callable[[str], None]) -> Iterator[None]:
    """`show` is called in this thread. An error in a worker is left out, since its solution has the message."""
    alarm = _Alarm(show)
    with logging_to(_Ringer(alarm), "workings_app"):
        yield


class _Alarm(QObject):
    rung = Signal()

    def __init__(self, show: Callable[[str], None]) -> None:
        super().__init__()
        self._show = show
        self.rung.connect(self._apologise, Qt.ConnectionType.QueuedConnection)

    def _apologise(self) -> None:
        self.blockSignals(True)  # stays so if showing fails, or each failure would ring again
        self._show(apology())
        self.blockSignals(False)


class _Ringer(logging.Handler):
    def __init__(self, alarm: _Alarm) -> None:
        super().__init__(logging.ERROR)
        self._alarm = alarm

    def emit(self, record: logging.LogRecord) -> None:
        self._alarm.rung.emit()
