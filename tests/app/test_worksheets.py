import csv
import random
from contextlib import closing

import pypdfium2
import pytest
from PySide6.QtCore import QMimeData, QPersistentModelIndex, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QAbstractItemModelTester
from PySide6.QtWidgets import QFileDialog

from workings.languages import CHINESE, ENGLISH
from workings.worksheets.key import Entry
from workings.worksheets.sheet import Problem
from workings_app.launch import Launcher
from workings_app.teacher.inspector import Inspector
from workings_app.worksheets.model import ANSWER, NUMBER, EntryTable

PATIENCE_MS = 120_000
SHEET = """Solve each equation.
1. 2x + 3 = 11
2. 1/2x = 4
Part B: <b>Mixed
3. 解方程：3x = 21
4. 2 + * = )
5. $\\frac{1}{2} + \\frac{1}{3}$
"""


@pytest.fixture
def open_sheet(qtbot, tmp_path):
    def open_sheet(window, content=SHEET):
        (tmp_path / "quiz.txt").write_text(content, encoding="gbk")
        with qtbot.waitSignal(window.worksheets.batch.finished, timeout=PATIENCE_MS):
            window.file_dropped.emit(tmp_path / "quiz.txt")
        return window.worksheets

    return open_sheet


def column(table, at):
    return [table.index(row, at).data() for row in range(table.rowCount())]


def choose(parent, path):
    dialog = next(each for each in parent.findChildren(QFileDialog) if each.isVisible())
    dialog.fileSelected.emit(str(path))
    dialog.close()


def test_doubtful_problems_come_first_and_open_in_the_main_view(qtbot, window, open_sheet):
    sheets = open_sheet(window)
    assert column(sheets.batch.table, NUMBER) == ["2", "4", "1", "3", "5"]
    assert [each[:5] for each in column(sheets.batch.table, ANSWER)[2:4]] == ["x = 4", "x = 7"]
    assert sheets.view.chosen.problem.label == "2"
    sheets.view.rows.selectRow(3)
    with qtbot.waitSignal(window.background.answered, timeout=PATIENCE_MS):
        qtbot.keyClick(sheets.view.rows, Qt.Key.Key_Return)
    assert window.desk.solution.answers == ("7",)


def test_the_key_is_in_order_with_doubts_marked(qtbot, window, open_sheet, click, tmp_path):
    sheets = open_sheet(window)
    for name in ("key.csv", "key.pdf"):
        click(sheets.view.save_button)
        with qtbot.waitSignal(sheets.saver.saved, timeout=PATIENCE_MS):
            choose(sheets.view, tmp_path / name)
    rows = list(csv.DictReader((tmp_path / "key.csv").read_text("utf-8-sig").splitlines()))
    assert [row["Status"] for row in rows] == ["Sure", "Not sure", "Sure", "Not solved", "Sure"]
    assert rows[4]["Problem"] == "1/2 + 1/3" and "5/6" in rows[4]["Answer"]
    with closing(pypdfium2.PdfDocument(tmp_path / "key.pdf")) as key:
        words = "".join(key[0].get_textpage().get_text_range().split())
    places = [words.index(each) for each in ("x=4.", "Notsure:x=8.", "<b>Mixed", "x=7", "Notsolved", "5/6")]
    assert places == sorted(places)


def test_a_key_that_cannot_be_saved_says_why(window, open_sheet, tmp_path):
    sheets = open_sheet(window, "1 + 1")
    for path, cause in ((tmp_path / "quiz.txt", "worksheet itself"), (tmp_path / "gone" / "key.csv", "could not save")):
        sheets.save_key(path)
        assert cause in sheets.view.remark.text()


def test_the_window_works_meanwhile_and_stop_can_be_undone(qtbot, window, click, tmp_path):
    (tmp_path / "long.txt").write_text("".join(f"{at}. x - {at} = 1\n" for at in range(1, 41)))
    sheets, table = window.worksheets, window.worksheets.batch.table
    sheets.open_action.trigger()
    choose(window, tmp_path / "long.txt")
    qtbot.waitUntil(lambda: table.counts["sure"] > 0, timeout=PATIENCE_MS)
    with qtbot.waitSignal(window.background._solving.succeeded, timeout=PATIENCE_MS) as typed:
        window.problem.enter("3x = 6")
    click(sheets.view.run_button)
    assert typed.args[0].answers == ("2",) and table.counts["waiting"] and "Stopped" in sheets.view.summary.text()
    with qtbot.waitSignal(sheets.batch.finished, timeout=PATIENCE_MS):
        click(sheets.view.run_button)
    assert column(table, ANSWER) == [f"x = {at + 1}." for at in range(1, 41)]


def test_class_settings_apply(qtbot, window, store, open_sheet):
    sheets = open_sheet(window, "log(8)")
    with qtbot.waitSignal(sheets.batch.finished, timeout=PATIENCE_MS):
        window.teacher.settings_changed.emit(store.settings.change(log_base="2"))
    assert column(sheets.batch.table, ANSWER) == ["The answer is 3."]


def test_hints_only_withholds_answers_and_the_key(open_window, open_sheet, on_screen, tmp_path):
    window = open_window(hints_only=True)
    sheets = open_sheet(window, "1. 2x = 146\nAnswers\n1. 73")
    sheets.save_key(tmp_path / "key.csv")
    assert "73" not in on_screen(sheets.view) and column(sheets.batch.table, ANSWER) == [""]
    assert not (sheets.view.save_button.isEnabled() or sheets.view.left_out_button.isVisible())
    assert not (tmp_path / "key.csv").exists()
    window.preferences.change(hints_only=False)
    assert "73" in on_screen(sheets.view) and sheets.view.save_button.isEnabled()


def test_a_refusal_is_shown_and_the_open_sheet_is_kept(qtbot, window, open_sheet, tmp_path):
    sheets = open_sheet(window, "1 + 1")
    (tmp_path / "old.doc").write_bytes(b"\xd0\xcf\x11\xe0")
    with qtbot.waitSignal(sheets.refused, timeout=PATIENCE_MS):
        sheets.open(tmp_path / "old.doc")
    assert "old.doc. It is an old Word" in window.banner.words.text() and sheets.batch.table.rowCount() == 1


def test_the_next_file_can_be_dropped_on_the_worksheet(qtbot, qapp, window, open_sheet, tmp_path):
    sheets, dragged = open_sheet(window, "1 + 1"), QMimeData()
    (tmp_path / "next.csv").write_text("No.;Problem\n8;2x = 10\n")
    dragged.setUrls([QUrl.fromLocalFile(tmp_path / "next.csv")])
    how = (Qt.DropAction.CopyAction, dragged, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    with qtbot.waitSignal(sheets.batch.finished, timeout=PATIENCE_MS):
        for kind in (QDragEnterEvent, QDropEvent):
            qapp.sendEvent(sheets.view, kind(QPointF(9, 9), *how))
    assert column(sheets.batch.table, ANSWER) == ["x = 5."]


def test_rows_stay_sorted_and_keep_their_selection(qapp):
    table, chance, order = EntryTable(qapp), random.Random(0), {"not_sure": 0, "unsolved": 1, "sure": 2, "waiting": 2}
    table.fill(Entry(Problem(str(at), "")) for at in range(8))
    QAbstractItemModelTester(table, QAbstractItemModelTester.FailureReportingMode.Fatal, table)
    chosen = QPersistentModelIndex(table.index(3, NUMBER))
    for _ in range(40):
        place = chance.randrange(8)
        table.put(place, Entry(table.entries[place].problem, chance.choice(list(order))))
        expected = sorted(table.entries, key=lambda each: order[each.verdict])
        assert column(table, NUMBER) == [each.problem.label for each in expected] and chosen.data() == "3"


def test_a_problem_is_corrected_from_the_worksheet(qtbot, window, open_sheet, click):
    sheets = open_sheet(window, "1. Ann has 3 more stamps than Tom. Together they have 17. How many does Tom have?")
    click(sheets.view.correct_button)
    qtbot.waitUntil(lambda: window.findChild(Inspector) is not None, timeout=PATIENCE_MS)
    inspector = window.findChild(Inspector)
    inspector.editor.setPlainText("Equals(Amount(Ann stamps), Amount(Tom stamps) - 3)")
    with qtbot.waitSignal(window.background.answered, timeout=PATIENCE_MS):
        click(inspector.save_button)
    assert "10" in column(sheets.batch.table, ANSWER)[0]


def test_a_change_of_language_keeps_the_worksheet(qtbot, themed, tutor, store, open_sheet):
    store.settings.change(language=ENGLISH)
    with closing(Launcher(tutor, store)) as launcher:
        old = launcher.window
        old.shares_tutor = True
        entries = list(open_sheet(old, "1. 2x = 8\n2. 1 + 1").batch.table.entries)
        old.preferences.change(language=CHINESE)
        qtbot.waitUntil(lambda: launcher.window is not old)
        sheets = launcher.window.worksheets
        assert sheets.batch.table.entries == entries and sheets.view.isVisible()
        assert sheets.view.open_button.text() == "查看步骤"
