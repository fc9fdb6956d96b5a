import os
import threading

import pytest
from PySide6.QtCore import QPoint

from workings_app.theme import apply_theme

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


@pytest.fixture(scope="session")
def themed(qapp):
    apply_theme(qapp)


@pytest.fixture
def show(qtbot, themed):
    """Shows a widget as the active window. A thread that is still running after it has closed fails the test."""
    threads = set(threading.enumerate())
    shown = []  # qtbot keeps only weak references

    def show(widget, width=1024, height=640):
        shown.append(widget)
        qtbot.addWidget(widget)
        widget.resize(width, height)
        with qtbot.waitActive(widget):
            widget.show()
            widget.activateWindow()
        return widget

    yield show
    for thread in set(threading.enumerate()) - threads:
        thread.join(10)
        assert not thread.is_alive()


@pytest.fixture
def hover(qtbot):
    """Moves the mouse, through the window system, onto the first `word` in a text view."""

    def hover(view, word):
        cursor = view.document().find(word)
        assert not cursor.isNull(), f"{word!r} is not in {view.toPlainText()!r}"
        cursor.setPosition(cursor.selectionStart())
        places = []

        def has_settled():  # new rows find their places over several turns of the event loop
            places.append(view.viewport().mapTo(view.window(), view.cursorRect(cursor).center()))
            return places[-4:] == places[-1:] * 4

        qtbot.waitUntil(has_settled)
        edge = places[-1]
        for inset in (2, 3):  # twice, because Qt drops a move to the place where the last test left the mouse
            qtbot.mouseMove(view.window().windowHandle(), edge + QPoint(inset, 0))

    return hover


@pytest.fixture
def marks():
    """The marked stretches of a text view, as (text, background colour)."""

    def marks(view):
        return [(mark.cursor.selectedText(), mark.format.background().color()) for mark in view.extraSelections()]

    return marks
