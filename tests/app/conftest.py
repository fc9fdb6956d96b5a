import os
import threading
from contextlib import closing

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QLabel, QWidget

from workings.storage.store import Store
from workings.tutoring.tutor import Tutor
from workings_app.theme import apply_theme
from workings_app.window import MainWindow

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
PATIENCE_MS = 120_000


@pytest.fixture
def themed(qapp):
    apply_theme(qapp)


@pytest.fixture(scope="session")
def tutor():
    """The real model, loaded once."""
    with closing(Tutor("cpu")) as tutor:
        tutor.start()
        yield tutor


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path / "data")) as store:
        yield store


@pytest.fixture
def open_window(tutor, store, show):
    """Opens a window on the shared tutor, after changing any settings that are given."""

    def open_window(store=store, **settings):
        store.settings.change(**settings)
        window = MainWindow(tutor, store)
        window.shares_tutor = True
        return show(window)

    return open_window


@pytest.fixture
def window(open_window):
    """One that shows whole solutions at once."""
    return open_window(show_all_steps=True)


@pytest.fixture
def solve(qtbot):
    """Enters a problem in a window, and waits for its solution."""

    def solve(window, text):
        with qtbot.waitSignal(window.background.answered, timeout=PATIENCE_MS) as answered:
            window.problem.enter(text)
        qtbot.wait(1)  # the history is written a turn later
        return answered.args[0].solution

    return solve


@pytest.fixture
def click(qtbot):
    def click(button):
        assert button.isVisible() and button.isEnabled()
        qtbot.mouseClick(button, Qt.MouseButton.LeftButton)

    return click


@pytest.fixture
def press(qtbot, qapp):
    """Presses keys such as "Ctrl+J", through the window system, so that shortcuts take effect."""

    def press(*keys):
        for key in keys:
            qtbot.keySequence(qapp.activeWindow().windowHandle(), QKeySequence(key))
            qapp.processEvents()

    return press


@pytest.fixture
def on_screen(qapp):
    """All the words and formulas that can be seen or heard in a widget."""

    def on_screen(widget):
        qapp.processEvents()
        shown = [each for each in widget.findChildren(QWidget) if each.isVisible()]
        texts = [each.text() if isinstance(each, QLabel) else each.accessibleName() for each in shown]
        return "\n".join(filter(None, texts)).replace("\xa0", " ")

    return on_screen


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
        if not thread.daemon:  # a daemon listens to a child of the shared tutor, which Stop may have replaced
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
