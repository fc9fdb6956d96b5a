import pytest
from PySide6.QtCore import QMimeData, Qt

from workings_app.jobs import JobRunner
from workings_app.panels.problem import ProblemPanel


@pytest.fixture
def panel(qapp, show):
    runner = JobRunner("typesetting")
    yield show(ProblemPanel(runner.new_job()), 900, 200)
    runner.close()


def test_enter_solves_and_shift_enter_breaks_the_line(qtbot, panel):
    asked = []
    panel.solve_requested.connect(asked.append)
    qtbot.keyClick(panel.box, Qt.Key.Key_Return)
    qtbot.keyClicks(panel.box, "x = 1")
    qtbot.keyClick(panel.box, Qt.Key.Key_Return, Qt.KeyboardModifier.ShiftModifier)
    qtbot.keyClicks(panel.box, "y = 2")
    qtbot.keyClick(panel.box, Qt.Key.Key_Return)
    assert asked == ["x = 1\ny = 2"] == [panel.text]


def test_pasted_rich_text_arrives_plain(panel):
    clipboard = QMimeData()
    clipboard.setHtml("<h1>big</h1>")
    clipboard.setText("1 <b> 2")
    panel.box.insertFromMimeData(clipboard)
    assert panel.text == "1 <b> 2"


def test_the_preview_follows_the_text(qtbot, panel, marks):
    panel.box.setPlainText("Solve x^2 = 4")
    qtbot.waitUntil(panel.preview.typeset.isVisible)
    assert panel.preview.typeset.toPlainText() == "Solve \ufffc"
    panel.box.setPlainText(r"Solve $\frac{1}{$")
    qtbot.waitUntil(panel.preview.complaint.isVisible)
    assert not panel.preview.typeset.isVisible()
    assert len(marks(panel.box)) == 1


@pytest.mark.parametrize(
    ("text", "place", "marked"),
    [
        ("2(x + 1", (1, 2), "("),
        ("😀𝑥 2(x", (4, 5), "("),
        ("1 + 😀", (4, 5), "😀"),
        ("2x + ", (5, 5), "+ "),
    ],
)
def test_the_place_is_underlined_until_the_next_edit(qtbot, panel, marks, text, place, marked):
    panel.box.setPlainText(text)
    panel.box.underline(place)
    assert [text for text, _ in marks(panel.box)] == [marked]
    qtbot.keyClicks(panel.box, "1")
    assert marks(panel.box) == []
