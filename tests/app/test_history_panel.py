import sqlite3
from contextlib import closing

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtWidgets import QMessageBox

from workings.storage.store import FILE_NAME, Store
from workings_app.history_model import DETAIL, PAGE


def listed(window):
    return [window.history.model.index(row).data() for row in range(window.history.model.rowCount())]


def test_problems_are_kept_found_and_opened_again(qtbot, window, open_window, solve, press, on_screen):
    for text in ("2x = 74", "2x + = 7", "3y = 87\ny > 0", "1/2x = 4"):
        solve(window, text)
    window = open_window()
    assert listed(window) == ["1/2x = 4", "3y = 87; y > 0", "2x = 74"]
    assert window.history.model.index(0).data(DETAIL) == "Not sure: x = 8."
    press("Ctrl+B", "Ctrl+F")
    qtbot.keyClicks(window.focusWidget(), "=74")
    assert listed(window) == ["2x = 74"]
    with qtbot.waitSignal(window.background.answered, timeout=60_000):
        press("Return", "Return")
    assert (window.problem.text, "x = 37." in on_screen(window.results)) == ("2x = 74", True)
    window.history.search.clear()
    assert listed(window)[-1] == "2x = 74"


def test_delete_one_and_clear_all(qtbot, open_window, store, press, click):
    for text in "abc":
        store.history.add(text, "solved", "", True)
    window = open_window()
    press("Ctrl+F", "Down", "Down", "Del")
    assert listed(window) == [entry.text for entry in store.history.page()] == ["c", "a"]
    for choice, left in (("Keep", 2), ("Delete all", 0)):
        click(window.history.clear)
        [box] = [each for each in window.findChildren(QMessageBox) if each.isVisible()]
        click(next(each for each in box.buttons() if each.text() == choice))
        assert len(listed(window)) == store.history.count() == left


def test_a_long_history_is_read_only_as_far_as_it_is_scrolled(qtbot, open_window, store):
    with closing(sqlite3.connect(store.folder / FILE_NAME)) as connection, connection:
        rows = [(f"x = {n}", f"x={n}") for n in range(20_000)]
        connection.executemany("INSERT INTO history VALUES (NULL, ?, 'solved', '', 1, 0, ?)", rows)
    window = open_window()
    assert len(listed(window)) == PAGE
    window.history.entries.scrollToBottom()
    qtbot.waitUntil(lambda: len(listed(window)) > PAGE)
    assert listed(window) == [f"x = {19_999 - n}" for n in range(2 * PAGE)]


def test_a_tip_shows_markup_as_text(open_window, store):
    store.history.add("<b>1</b> &amp; 2", "solved", "", True)
    tip = open_window().history.model.index(0).data(Qt.ItemDataRole.ToolTipRole)
    assert QTextDocumentFragment.fromHtml(tip).toPlainText() == "<b>1</b> &amp; 2"


@pytest.mark.parametrize("trouble", ["damaged", "newer"])
def test_a_file_that_cannot_be_used_is_reported_and_left_alone(open_window, tmp_path, solve, on_screen, trouble):
    file = tmp_path / FILE_NAME
    if trouble == "damaged":
        file.write_bytes(b"not a database" * 100)
    else:
        Store(tmp_path).close()
        with closing(sqlite3.connect(file)) as connection:
            connection.execute("PRAGMA user_version = 999")
    before = file.read_bytes()
    with closing(Store(tmp_path)) as store:
        window = open_window(store, show_all_steps=True)
        solve(window, "2x = 74")
        assert store.notice and store.notice in on_screen(window) and "x = 37." in on_screen(window)
    assert file.read_bytes() == before
