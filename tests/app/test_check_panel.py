import json
import subprocess
import sys
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLabel

from workings.tutoring.marking import mark
from workings.tutoring.solution import Request
from workings_app.panels.check import CheckPanel

STORY = "Two numbers have a sum of 31. Their difference is 7. Find the numbers."


@pytest.fixture
def panel(show, tutor):
    panel = show(CheckPanel(), 400, 380)
    panel.requested.connect(lambda work: panel.show_marking(work(tutor)))
    return panel


def rows(panel):
    return [[each.text() for each in row.findChildren(QLabel)] for row in panel.results.findChildren(QFrame, "answer")]


def test_the_window_checks_a_students_own_equations_in_the_background(window, solve, qtbot):
    solve(window, STORY)
    window.check.editor.setPlainText("p + q = 31\np - q = 7\n\n2p = 24\np = 12")
    window.check.button.click()
    assert not rows(window.check)
    qtbot.waitUntil(lambda: bool(rows(window.check)), timeout=120_000)
    assert [row[2] for row in rows(window.check)] == ["✓ Right", "✓ Right", "✗ Wrong", "↳ Follows"]
    assert window.check.summary.text() == "Look again at line 3."


def test_the_keyboard_is_enough_and_the_lines_stay_text(panel, tutor, qtbot):
    panel.set_problem("3(x - 2) = 21", tutor.solve("3(x - 2) = 21"))
    panel.set_hints_only(True)
    panel.setFocus()
    for line in ("<b>hello</b>", "3x - 2 = 21"):
        qtbot.keyClicks(panel.focusWidget(), line)
        qtbot.keyClick(panel.focusWidget(), Qt.Key.Key_Return)
    qtbot.keyClick(panel.editor, Qt.Key.Key_Return, Qt.KeyboardModifier.ControlModifier)
    assert [row[1:3] for row in rows(panel)] == [["<b>hello</b>", "? Cannot tell"], ["3x - 2 = 21", "✗ Wrong"]]
    assert "every term" in rows(panel)[1][3]
    assert panel.results.findChildren(QFrame, "answer")[1].accessibleName() == "Line 2, 3x - 2 = 21: Wrong"
    labels = panel.findChildren(QLabel)
    assert all(each.textFormat() == Qt.TextFormat.PlainText and "9" not in each.text() for each in labels)


def test_verdicts_on_another_problem_are_dropped(show, tutor):
    panel, waiting = show(CheckPanel()), []
    panel.requested.connect(waiting.append)
    panel.set_problem("2x = 8", tutor.solve("2x = 8"))
    panel.editor.setPlainText("x = 4")
    panel.button.click()
    panel.set_problem("2x = 6", tutor.solve("2x = 6"))
    panel.show_marking(waiting[0](tutor))
    assert not rows(panel) and not panel.editor.toPlainText()


@pytest.mark.parametrize(
    ("text", "work", "verdicts", "finished"),
    [
        ("(a) 2x = 8 (b) x + 3 = 5", "(a) x = 4\n(b) x = 5 - 3\nx = 2", "ok ok ok", True),
        ("(a) 2x = 8 (b) x + 3 = 5", "(a) x = 4\n(b) x = 8", "ok wrong", False),
        ("(a) 2x = 8 (b) x + 3 = 5", "x = 2", "undecided", False),
        ("If 3x = 12, what is x? (A) 2 (B) 3 (C) 4 (D) 5", "x = 4\nC", "ok ok", True),
        ("If 3x = 12, what is x? (A) 2 (B) 3 (C) 4 (D) 5", "B", "wrong", False),
        ("a^2/a\nA. $1$\nB. $a$\nC. $a^2$\nD. $2$", "a", "ok", True),
        ("x^2 = 4\nA. 2\nB. ±2\nC. 4\nD. 0", "x = 2\nB", "lost_roots ok", False),
        ("2x + ) = 8", "x = 4", "undecided", False),
        ("2x = 8", " \n", "", False),
        ("2x = 8", "x = 4\n" * 61, "undecided " * 61, False),
    ],
    ids=lambda each: repr(each)[:20],
)
def test_parts_options_and_what_cannot_be_checked(tutor, text, work, verdicts, finished):
    marking = mark(tutor, text, tutor.solve(text), work)
    assert ([each.verdict for each in marking.lines], marking.finished) == (verdicts.split(), finished)
    assert marking.message


def test_options_are_read_in_the_base_of_the_class(tutor):
    text = "e^x = 2\nA. log(2)\nB. 2\nC. 1\nD. 0"
    assert mark(tutor, text, tutor.solve(text, Request(log_base="e")), "A").finished


def test_nothing_is_judged_on_a_doubtful_reading(tutor):
    marking = mark(tutor, "2x = 8", replace(tutor.solve("2x = 8"), sure=False), "x = 4\nx = 5")
    assert [each.verdict for each in marking.lines] == ["undecided", "undecided"]
    assert not marking.finished


def test_the_command_prints_the_record(tmp_path):
    (tmp_path / "work.txt").write_text("−2x < 6\r\nx < −3\r\n", encoding="utf-16")
    command = [sys.executable, "-m", "workings_app", "check", "1 - 2x < 7", "--work", tmp_path / "work.txt", "--json"]
    record = json.loads(subprocess.run(command, capture_output=True, check=True, timeout=120).stdout)
    found = [(each["text"], each["verdict"], each["slip"]) for each in record["lines"]]
    assert found == [("−2x < 6", "ok", ""), ("x < −3", "wrong", "unflipped_inequality")]
    assert record["finished"] is False
