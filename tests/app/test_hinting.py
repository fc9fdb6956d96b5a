"""Hints before answers, in the whole window."""

import pytest
from PySide6.QtWidgets import QLabel

from workings_app.history_model import DETAIL
from workings_app.panels.offers import MethodRow
from workings_app.panels.steps import StepRow

STORY = "Ann has 3 more stamps than Tom. Together they have 77 stamps. How many stamps does Tom have?"


def step_count(window):
    return len([row for row in window.results.findChildren(StepRow) if row.isVisible()])


def test_a_nudge_then_the_move_then_the_step(open_window, solve, click, on_screen):
    window = open_window()
    tab = window.results.solution
    solve(window, "5x + 4 = 189")
    assert "Your turn" in on_screen(tab)
    click(tab.buttons[tab.hint])
    assert "Which term is in the way?" in on_screen(tab) and "Subtract 4" not in on_screen(tab)
    click(tab.buttons[tab.hint])
    assert "Subtract 4 from both sides." in on_screen(tab) and "185" not in on_screen(tab)
    click(tab.buttons[tab.next_step])
    assert "5x = 185" in on_screen(tab) and "x = 37" not in on_screen(window)
    click(tab.buttons[tab.next_step])
    assert "Answer\nx = 37." in on_screen(tab) and "Your turn" not in on_screen(tab)
    assert not window.desk.is_answer_hidden


def test_the_keyboard_climbs_the_whole_ladder_and_stops_at_the_top(open_window, solve, press, on_screen):
    window = open_window()
    solution = solve(window, STORY)
    press("Ctrl+1", *["Return"] * (3 * len(solution.steps)))
    assert "Tom has 37 stamps." in on_screen(window)
    assert step_count(window) == len(solution.steps)


@pytest.mark.parametrize(("text", "secret"), [(STORY, "Tom has 37"), ("x + 1 = x + 2", "o solution")])
def test_the_answer_is_nowhere_until_it_is_asked_for(qapp, open_window, store, solve, press, on_screen, text, secret):
    store.history.add(text + " ", "solved", secret, True)
    window = open_window()
    window.results.add_tab(picture := QLabel(secret), "Picture", shows_answer=True)
    solve(window, text)

    def everywhere():
        press("Ctrl+1", "Ctrl+Shift+C")
        found = [on_screen(window), qapp.clipboard().text()]
        press("Ctrl+Shift+L", f"Ctrl+{window.results.tabs.count()}")
        return [secret in each for each in (*found, qapp.clipboard().text())] + [picture.isVisible()]

    press("Ctrl+G")
    assert everywhere() == [False] * 4
    assert all(secret not in window.history.model.index(row).data(DETAIL) for row in range(2))
    assert store.history.page()[0].answer_text == ""
    press("Ctrl+Shift+J")
    assert everywhere() == [True] * 4


def test_the_choice_of_hints_or_everything_is_remembered(open_window, solve, click, on_screen):
    first = open_window()
    solve(first, "2x = 74")
    click(first.results.solution.preference)
    assert "x = 37." in on_screen(first)
    second = open_window()
    solve(second, "2x = 58")
    assert "x = 29." in on_screen(second)
    assert not second.results.solution.preference.isChecked()


def test_another_method_neither_shows_nor_hides_the_answer(qtbot, open_window, solve, click, on_screen):
    window = open_window()
    solve(window, "x^2 - 30x + 221 = 0")
    for at, is_shown in ((-1, False), (-2, True)):
        on_screen(window)
        with qtbot.waitSignal(window.background.answered, timeout=60_000):
            click(window.results.findChild(MethodRow).buttons[at])
        assert ("x = 13 or x = 17" in on_screen(window)) == is_shown
        window.results.solution.show_all.trigger()


def test_hints_only_withholds_the_answer_whatever_the_student_prefers(qapp, open_window, solve, press, on_screen):
    window = open_window(hints_only=True, show_all_steps=True)
    solve(window, STORY)
    press("Ctrl+Shift+J", *["Ctrl+J"] * 12, *["Ctrl+G"] * 3, "Ctrl+Shift+J", "Ctrl+Shift+C")
    for text in (on_screen(window), qapp.clipboard().text()):
        assert "2t = 74" in text and "37" not in text
    assert "That is all the help" in on_screen(window)
    tab = window.results.solution
    assert not tab.buttons[tab.show_all].isVisible() and not tab.hints_first.isEnabled()


def test_hints_only_set_in_another_window_holds_from_the_next_problem(window, store, solve, on_screen):
    store.settings.change(hints_only=True)
    solve(window, STORY)
    assert window.preferences.wants_hints and "37" not in on_screen(window)


def test_a_failure_is_told_at_once(open_window, solve, on_screen):
    window = open_window()
    assert solve(window, "2x + = 7").message in on_screen(window)
    assert not window.results.solution.hint.isEnabled()
