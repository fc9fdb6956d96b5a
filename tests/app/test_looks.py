"""Themes, zoom, language, small screens and the keyboard."""

from contextlib import closing

import pytest
from PySide6.QtGui import QAccessible, QAction, QColor
from PySide6.QtWidgets import QAbstractButton, QApplication

from workings.languages import current_language
from workings_app.launch import Launcher
from workings_app.panels.steps import StepRow
from workings_app.theme import THEME, THEMES
from workings_app.widgets.math_text import MathText

STORY = "The sum of two numbers is 45. Their difference is 9. What are the numbers?"


def choose(window, text):
    [choice] = [each for each in window.findChildren(QAction) if each.text() == text]
    choice.trigger()


def contrast(first, second):
    """As WCAG defines it."""

    def luminance(colour):
        parts = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in QColor(colour).getRgbF()[:3]]
        return 0.2126 * parts[0] + 0.7152 * parts[1] + 0.0722 * parts[2] + 0.05

    return max(luminance(first), luminance(second)) / min(luminance(first), luminance(second))


@pytest.mark.parametrize(("name", "least"), [("light", 4.5), ("dark", 4.5), ("contrast", 7)])
def test_all_text_can_be_read_on_its_ground(name, least):
    grounds = {
        "ink": "page card well accent_wash good_wash doubt_wash bad_wash bad_tint sentence_tint context_tint",
        "muted": "page card well accent_wash doubt_wash",
        "accent": "page card accent_wash",
        "accent_strong": "page card well accent_wash",
        "on_accent": "accent accent_strong",
        "changed": "card",
        **{tone: f"page card {tone}_wash" for tone in ("good", "doubt", "bad")},
    }
    colours = vars(THEMES[name])
    pairs = [(text, ground) for text, each in grounds.items() for ground in each.split()]
    assert [pair for pair in pairs if contrast(colours[pair[0]], colours[pair[1]]) < least] == []


def test_formulas_follow_the_theme_and_the_zoom_which_are_remembered(qapp, window, store, solve, press):
    solve(window, "2x = 8")
    view = window.results.findChild(StepRow).findChild(MathText)

    def ink():
        qapp.processEvents()
        image = window.grab(view.rect().translated(view.mapTo(window, view.rect().topLeft()))).toImage()
        pixels = [image.pixelColor(x, y) for x in range(150) for y in range(image.height())]
        return sum(contrast(each, THEME.card) > 7 for each in pixels)

    light = ink()
    choose(window, "Dark")
    assert THEME.card == THEMES["dark"].card and ink() > light / 2 > 10
    width = view.document().idealWidth()
    press("Ctrl+=", "Ctrl+=", "Ctrl+=", "Ctrl+=", "Ctrl+-")
    assert view.document().idealWidth() == pytest.approx(1.5 * width, rel=0.05)
    assert window.problem.box.font().pixelSize() == 26
    assert (store.settings.load().theme, store.settings.load().zoom) == ("dark", 150)


@pytest.mark.parametrize("zoom", [100, 150])
def test_every_button_fits_a_small_screen(qtbot, open_window, solve, press, zoom):
    window = open_window(zoom=zoom)
    solve(window, STORY)
    press("Ctrl+M", "Ctrl+G")
    assert (window.width(), window.height()) == (1024, 640)
    assert window.minimumSizeHint().boundedTo(window.size()) == window.minimumSizeHint()
    for each in window.findChildren(QAbstractButton):
        if each.isVisible() and each.objectName() in ("primary", "secondary", "symbol", "solve", "quiet"):
            assert each.visibleRegion().boundingRect() == each.rect(), each.text()


def test_the_largest_text_leaves_room_for_the_sentences(qtbot, open_window, solve):
    window = open_window(zoom=200)
    solve(window, f"{STORY} {STORY}")
    qtbot.waitUntil(lambda: not window.results.reading.legend.isVisible())
    assert window.problem.box.height() < 3 * window.problem.box.fontMetrics().lineSpacing()


def test_tab_goes_round_in_reading_order_and_every_stop_has_a_name(window, solve, press):
    solve(window, STORY)
    stops = []
    while len(stops) < 60 and (not stops or QApplication.focusWidget() is not window.problem.box):
        stops.append(QApplication.focusWidget())
        press("Tab")
    tab, rows = window.results.solution, window.results.reading.rows
    wanted = [window.problem.button, rows[0].fix, rows[0].forms, rows[2].forms, window.results.tabs.tabBar(), tab.panel]
    wanted += [tab.buttons[tab.practise], tab.preference, window.history.search, window.history.entries]
    assert [each for each in stops if each in wanted] == wanted
    assert [each for each in stops if not QAccessible.queryAccessibleInterface(each).text(QAccessible.Text.Name)] == []


def test_the_keyboard_reaches_the_highlights(window, solve, press, marks):
    solve(window, STORY)
    first = window.results.reading.rows[0]
    press("Ctrl+R")
    before = marks(first.sentence)
    press("Left")
    assert [text for text, _ in marks(first.forms)] == ["45"]
    assert before and marks(first.sentence) != before


def test_the_equations_of_a_system_keep_their_own_lines(window, solve):
    solve(window, "2x + 3y = 12\nx - y = 1")
    assert window.results.reading.rows[0].sentence.document().blockCount() == 2


def test_a_formula_is_named_in_plain_text(window, solve):
    solve(window, "x^2 - 5x + 3 = 0")
    names = [each.accessibleName() for each in window.results.solution.findChildren(MathText)]
    assert names[0] == "x = (5 ± √13)/2" and all(name and "\\" not in name for name in names)


def test_another_language_rebuilds_the_window_and_keeps_the_problem(qtbot, themed, tutor, store, solve):
    store.settings.change(language="en")
    with closing(Launcher(tutor, store)) as launcher:
        first = launcher.window
        first.shares_tutor = True
        solve(first, "2x = 74")
        choose(first, "简体中文")
        qtbot.waitUntil(lambda: launcher.window is not first and bool(launcher.window.desk.solution), timeout=60_000)
        assert (current_language(), store.settings.load().language) == ("zh", "zh")
        assert launcher.window.isVisible() and launcher.window.desk.solution.answers == ("37",)
    assert current_language() == "en"
