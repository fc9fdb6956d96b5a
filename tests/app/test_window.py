"""The whole window, with the real model and the real solver."""

import re
import subprocess
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from workings.tutoring.solution import Offer, Request
from workings.tutoring.tutor import Tutor
from workings_app.panels.examples import load_examples
from workings_app.panels.offers import MethodRow, NotationOffers
from workings_app.panels.solution import AnswerCard
from workings_app.panels.steps import StepRow
from workings_app.theme import THEME
from workings_app.widgets.choice import Choice
from workings_app.window import MainWindow

PATIENCE_MS = 120_000
PUZZLE = "Two numbers have a sum of 31. Their difference is 7. Find the numbers."
EXAMPLE_ANSWERS = {
    "Number puzzle": ["18", "27"],
    "Ages": ["5"],
    "Tickets": ["70"],
    "Comparing amounts": ["7"],
    "Quadratic equation": ["2", "3"],
    "System of equations": ["(4, 3)"],
    "Factoring": ["(x + 3)*(x + 4)"],
    "Fractions": ["5/4"],
    "Conics": ["(-4, 0)", "(4, 0)"],
}


@pytest.fixture
def loading(show, store):
    """A window with a tutor of its own, which has only begun to load."""
    store.settings.change(show_all_steps=True)
    return show(MainWindow(Tutor("cpu"), store))


def click(qtbot, button):
    qtbot.mouseClick(button, Qt.MouseButton.LeftButton)


def type_and_solve(qtbot, window, text):
    window.problem.box.clear()
    qtbot.keyClicks(window.problem.box, text)
    click(qtbot, window.problem.button)


def wait_until_loaded(qtbot, window):
    qtbot.waitUntil(lambda: window.status.state.text() != "Loading the model…", timeout=PATIENCE_MS)
    assert window.status.state.text() == "CPU · ready", window.status.notice.text()


def answer_card(qtbot, window):
    qtbot.waitUntil(window.results.isVisible, timeout=PATIENCE_MS)
    return [label.text().replace("\xa0", " ") for label in window.results.findChild(AnswerCard).findChildren(QLabel)]


def test_an_answer_is_marked_as_old_once_the_problem_is_edited(qtbot, window):
    type_and_solve(qtbot, window, "2x = 8")
    answer_card(qtbot, window)
    assert not window.results.outdated.isVisible()
    qtbot.keyClicks(window.problem.box, "0")
    assert window.results.outdated.isVisible()
    click(qtbot, window.problem.button)
    assert "x = 40." in answer_card(qtbot, window)
    assert not window.results.outdated.isVisible()


def test_offers_are_taken_by_mouse_and_by_keyboard(qtbot, window):
    type_and_solve(qtbot, window, "1/2x = 4")
    assert answer_card(qtbot, window)[1] == "x = 8."
    other = window.results.findChild(NotationOffers).findChild(Choice)
    qtbot.keyClicks(window.problem.box, "0")
    assert not other.isEnabled()
    qtbot.keyClick(window.problem.box, Qt.Key.Key_Backspace)
    click(qtbot, other)
    assert window.problem.text == "1/(2x) = 4"
    assert answer_card(qtbot, window)[:2] == ["Answer", "x = 1/8."]

    type_and_solve(qtbot, window, "x^2 - 6x + 5 = 0")
    answer_card(qtbot, window)
    wanted = window.results.findChild(MethodRow).buttons[-1]
    for _ in range(30):
        if not wanted.hasFocus():
            qtbot.keyClick(window.focusWidget(), Qt.Key.Key_Tab)
    with qtbot.waitSignal(window.background.answered, timeout=PATIENCE_MS) as answered:
        qtbot.keyClick(window.focusWidget(), Qt.Key.Key_Return)
    assert any("quadratic formula" in step.text for step in answered.args[0].solution.steps)
    marked = [button for button in window.results.findChild(MethodRow).buttons if button.isChecked()]
    assert [(button.text(), button.hasFocus()) for button in marked] == [("The quadratic formula", True)]


def test_a_method_keeps_the_picked_readings_until_the_next_problem(qtbot, window, solve):
    solve(window, "x^2 = 4")
    for offer in (Offer("reading", "", Request(readings=(0,))), Offer("method", "", Request("Factoring"))):
        window.results.solution.panel.taken.emit(offer)
        answer_card(qtbot, window)
    assert window.desk.request == Request("Factoring", (0,))
    assert solve(window, "x^2 = 9").bases[0].request == Request()


def test_a_word_problem_from_typing_to_answer(qtbot, window, hover, marks):
    type_and_solve(qtbot, window, PUZZLE)
    assert window.problem.button.text() == "Stop"
    verdict, statement = answer_card(qtbot, window)[:2]
    assert (verdict, sorted(re.findall(r"\d+", statement))) == ("Answer", ["12", "19"])
    assert window.results.findChildren(StepRow)
    assert re.fullmatch(r"CPU · \d+\.\d\d s", window.status.state.text())

    first, second, third = window.results.reading.rows
    assert first.forms.toPlainText() == "Equals(Sum(numbers), 31)"
    hover(second.forms, "numbers")
    word, tint = max(marks(first.sentence), key=lambda mark: mark[1].alphaF())
    assert (word, tint.name()) == ("numbers", THEME.context_tint)
    assert tint.alphaF() > 0.5
    assert {colour.name() for _, colour in marks(second.sentence)} == {THEME.sentence_tint}
    assert marks(third.sentence) == []
    assert "was copied" in window.results.reading.legend.origin.text()


def test_unreadable_input_is_pointed_at_and_kept(qtbot, window, marks):
    text = "Solve 2x + = 7"
    type_and_solve(qtbot, window, text)
    verdict, message = answer_card(qtbot, window)[:2]
    assert verdict == "I could not read this"
    assert message
    assert window.problem.text == text
    [(marked, _)] = marks(window.problem.box)
    assert marked.strip() and marked in "2x + = 7"


@pytest.mark.parametrize("which", ["loading", "window"])
def test_stop_and_then_solve_again(qtbot, request, which):
    window = request.getfixturevalue(which)
    type_and_solve(qtbot, window, PUZZLE)
    click(qtbot, window.problem.button)
    assert answer_card(qtbot, window) == ["Not solved", "Stopped. Press Solve to start again."]
    type_and_solve(qtbot, window, "3x = 12")
    assert re.findall(r"\d+", answer_card(qtbot, window)[1]) == ["4"]


def test_escape_stops(qtbot, window):
    type_and_solve(qtbot, window, PUZZLE)
    qtbot.keyClick(window.problem.box, Qt.Key.Key_Escape)
    assert window.problem.button.text() == "Solve"
    assert window.problem.text == PUZZLE


def test_every_example_solves(qtbot, window):
    assert [example.topic for example in load_examples()] == list(EXAMPLE_ANSWERS)
    found = {}
    for button in window.examples.buttons:
        window.problem.box.clear()
        assert button.isVisible()
        with qtbot.waitSignal(window.background.answered, timeout=PATIENCE_MS) as answered:
            click(qtbot, button)
        found[button.example.topic] = (answer_card(qtbot, window)[0], sorted(answered.args[0].solution.answers))
    assert found == {topic: ("Answer", answers) for topic, answers in EXAMPLE_ANSWERS.items()}


@pytest.mark.parametrize("loaded", [False, True])
def test_closing_while_busy_leaves_no_child(qtbot, store, show, monkeypatch, loaded):
    children = []

    class Watched(subprocess.Popen):
        def __init__(self, *arguments, **options):
            super().__init__(*arguments, **options)
            children.append(self)

    monkeypatch.setattr(subprocess, "Popen", Watched)
    window = show(MainWindow(Tutor("cpu"), store))
    qtbot.waitUntil(lambda: len(children) == 2)
    if loaded:
        wait_until_loaded(qtbot, window)
    type_and_solve(qtbot, window, PUZZLE)
    window.close()
    assert [child for child in children if child.returncode is None] == []


def test_a_model_that_cannot_load_is_reported(qtbot, store, show, tmp_path):
    window = show(MainWindow(Tutor("cpu", model=tmp_path), store))
    type_and_solve(qtbot, window, PUZZLE)
    assert answer_card(qtbot, window) == ["Not solved", window.status.notice.text()]
    assert window.status.state.text() == "The model did not load"


SOLVE_AND_LIST_MODULES = r"""
import sys
from pathlib import Path
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from workings_app.launch import open_window
from workings_app.window import MainWindow

def solve():
    [window] = [widget for widget in QApplication.topLevelWidgets() if isinstance(widget, MainWindow)]
    window.background.answered.connect(lambda typeset: (print(typeset.solution.status), window.close()))
    window.problem.enter(r"$\frac{x}{2} + 1 = 4$")

application = QApplication([])
QTimer.singleShot(0, solve)
print(open_window("cpu", Path(sys.argv[1])), sorted({"torch", "sympy", "ziamath"} & set(sys.modules)))
"""


def test_the_windows_process_imports_neither_torch_nor_sympy(tmp_path):
    command = [sys.executable, "-c", SOLVE_AND_LIST_MODULES, tmp_path]
    run = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE_MS / 1000)
    assert run.stdout.splitlines() == ["solved", "0 ['ziamath']"], run.stderr
