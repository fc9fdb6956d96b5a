"""The ways from the window to checking, practice, fixing and the teacher's tools."""

from collections import Counter

from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QAction, QDragEnterEvent, QDropEvent

from workings_app.teacher.class_settings import ClassSettingsDialog
from workings_app.teacher.fixing import FixDialog

PATIENCE_MS = 60_000
STORY = "Ann has 3 more stamps than Tom. Together they have 77 stamps. How many stamps does Tom have?"


def test_work_is_checked_while_the_answer_stays_hidden(qtbot, open_window, solve, press, on_screen):
    window = open_window()
    solve(window, "5x + 4 = 189")
    press("Ctrl+2")
    qtbot.keyClicks(window.focusWidget(), "5x = 193")
    press("Ctrl+Return")
    qtbot.waitUntil(lambda: "Wrong" in on_screen(window), timeout=PATIENCE_MS)
    assert "37" not in on_screen(window.results)
    next(key for key in window.problem.symbols.keys if key.text() == "π").click()
    assert (window.check.editor.toPlainText(), window.problem.text) == ("5x = 193π", "5x + 4 = 189")


def test_a_similar_problem_starts_with_hints(qtbot, window, store, solve, click, on_screen):
    solve(window, "5x + 4 = 189")
    tab = window.results.solution
    with qtbot.waitSignal(window.background.answered, timeout=PATIENCE_MS):
        click(tab.buttons[tab.practise])
    assert window.problem.text == window.desk.text != "5x + 4 = 189"
    assert window.desk.solution.sure and window.desk.solution.answer_text not in on_screen(window)
    assert [entry.answer_text for entry in store.history.page()] == ["", "x = 37."]


def test_a_sentence_is_fixed_with_its_pencil(qtbot, window, solve, click, on_screen):
    solve(window, STORY)
    on_screen(window)
    click(window.results.reading.rows[0].fix)
    dialog = window.findChild(FixDialog)
    qtbot.keyClicks(dialog.equation, "a = t + 17")
    with qtbot.waitSignal(window.background.answered, timeout=PATIENCE_MS):
        qtbot.keyClick(dialog.equation, Qt.Key.Key_Return)
    assert "Tom has 30 stamps." in on_screen(window) and "Fixed by you" in on_screen(window.results.reading.rows[0])


def test_class_settings_apply_to_the_problem_on_show(qtbot, window, solve, on_screen):
    solve(window, "x^2 + 49 = 0")
    window.menus.teacher.actions()[-1].trigger()
    dialog = window.findChild(ClassSettingsDialog)
    with qtbot.waitSignal(window.background.answered, timeout=PATIENCE_MS):
        dialog.numbers["complex"].click()
    assert sorted(window.desk.solution.answers) == ["-7*I", "7*I"] and "7i" in on_screen(window.results)
    dialog.hints_only.click()
    assert "7i" not in on_screen(window.results)
    dialog.close()


def test_no_two_commands_share_a_key(window):
    keys = Counter(key.toString() for each in window.findChildren(QAction) for key in each.shortcuts())
    assert len(keys) > 15 and [key for key, count in keys.items() if count > 1] == []


def test_a_file_dropped_on_the_problem_goes_to_the_window(qtbot, qapp, window, tmp_path):
    dragged, path = QMimeData(), tmp_path / "sheet.txt"
    path.write_text("2x = 8")
    dragged.setUrls([QUrl.fromLocalFile(path)])
    how = (Qt.DropAction.CopyAction, dragged, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    place = window.problem.box.mapTo(window, QPoint(30, 20))
    with qtbot.waitSignal(window.file_dropped) as dropped:
        qapp.sendEvent(window.windowHandle(), QDragEnterEvent(QPointF(place), *how))
        qapp.sendEvent(window.windowHandle(), QDropEvent(QPointF(place), *how))
    assert (dropped.args, window.problem.text) == ([path], "")
