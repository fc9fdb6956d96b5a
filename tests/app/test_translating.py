import re
from contextlib import closing

import pytest
from PySide6.QtWidgets import QDialogButtonBox, QLabel

from workings.languages import CHINESE, ENGLISH, speaking
from workings.tutoring.marking import mark
from workings_app.launch import Launcher
from workings_app.panels.examples import load_examples
from workings_app.translating import translated_into
from workings_app.typesetting import draw

ANSWERS = [{"139"}, {"90"}, {"3"}, {"119"}, {"2", "3"}, {"(4, 3)"}, {"(x + 3)*(x + 4)"}, {"5/4"}, {"4/5"}]


class Panel(QLabel):
    pass


def texts():
    """One of ours, one that nobody has translated, and one of Qt's."""
    label, box = Panel(), QDialogButtonBox(QDialogButtonBox.StandardButton.Yes)
    return label.tr("Solve"), label.tr("Zebra"), box.buttons()[0].text()


def test_qt_speaks_chinese_and_then_english_again(qapp):
    with translated_into(CHINESE):
        assert texts() == ("解题", "Zebra", "是(&Y)")
    with translated_into(ENGLISH):
        assert texts() == ("Solve", "Zebra", "&Yes")


def test_the_chinese_window_has_no_english_in_it(themed, tutor, store, solve, on_screen):
    store.settings.change(language=CHINESE, show_all_steps=True)
    with closing(Launcher(tutor, store)) as launcher:
        window = launcher.window
        window.shares_tutor = True
        empty = on_screen(window)
        solve(window, "3(x - 1) = 12")
        shown = " ".join([empty, on_screen(window), *(each.text() for each in window.teacher.actions)])
    assert "你在做什么题" in shown and "去括号" in shown and "班级设置" in shown
    assert set(re.findall("[A-Za-z]{4,}", shown)) <= {"Enter", "Shift", "Ctrl", "Workings"}


@pytest.mark.parametrize("number", range(len(ANSWERS)))
def test_each_chinese_example_is_solved(tutor, number):
    with speaking(CHINESE):
        solution = tutor.solve(load_examples()[number].text)
    assert solution.sure and set(solution.answers) == ANSWERS[number]


def test_a_chinese_problem_is_solved_and_checked_in_chinese_under_an_english_interface(tutor):
    text = "解方程：2x + 1 = 7"
    solution = tutor.solve(text)
    assert (solution.answer_text, tutor.solve("2x + 1 = 7").answer_text) == ("x = 3。", "x = 3.")
    assert mark(tutor, text, solution, "2x = 8").message == "请再看看第 1 行。"


def test_the_language_changes_no_result(tutor):
    text = "Ann has 3 more stamps than Tom. Together they have 17 stamps. How many stamps does Tom have?"
    english = tutor.solve(text)
    with speaking(CHINESE):
        chinese = tutor.solve(text)
    assert chinese.answer_text != english.answer_text
    for key in ("status", "sure", "confidence", "answers", "values"):
        assert chinese.record()[key] == english.record()[key]


def test_a_chinese_word_in_a_formula_is_drawn():
    drawing = draw(r"x = \frac{1}{2} \quad \text{或} \quad x = 2")
    assert re.findall("<text[^>]*>(.)</text>", drawing.svg.decode()) == ["或"]
