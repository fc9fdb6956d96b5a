"""Plays a script against a window, and times the stalls of its event loop meanwhile."""

import time
from collections.abc import Callable, Iterator

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, SignalInstance
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

Script = Iterator[None]  # each yield gives the event loop a turn
_BEAT_MS = 2
_BETWEEN_KEYS = 0.02


class Driver(QObject):
    """A stall is the time between two beats of a timer. The windows are closed when the script ends."""

    def __init__(self) -> None:
        super().__init__()
        self.phase = ""  # stalls are counted while this names something
        self.stalls: dict[str, float] = {}
        self.error: Exception | None = None
        self._timer = QTimer(self, interval=_BEAT_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._beat)

    def play(self, script: Script) -> None:
        self._script, self._last = script, time.perf_counter()
        self._timer.start()

    def _beat(self) -> None:
        before, self._last = self._last, time.perf_counter()
        if self.phase:
            self.stalls[self.phase] = max(self.stalls.get(self.phase, 0.0), self._last - before)
        try:
            next(self._script)
        except Exception as error:  # Qt would print it and carry on
            self.error = None if isinstance(error, StopIteration) else error
            self._timer.stop()
            QApplication.closeAllWindows()


def until(condition: Callable[[], object]) -> Script:
    """It always gives one turn, so that what came just before is timed in the same phase."""
    yield
    while not condition():
        yield


def pause(seconds: float) -> Script:
    end = time.perf_counter() + seconds
    return until(lambda: time.perf_counter() >= end)


def after(signal: SignalInstance, action: Callable[[], object]) -> Script:
    """Does the action, and waits for the signal."""
    heard: list[object] = []
    connection = signal.connect(lambda *values: heard.append(values))
    action()
    yield from until(lambda: heard)
    QObject.disconnect(connection)


def typing(widget: QWidget, text: str) -> Script:
    for character in text:
        for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
            QApplication.sendEvent(widget, QKeyEvent(kind, 0, Qt.KeyboardModifier.NoModifier, character))
        yield from pause(_BETWEEN_KEYS)
