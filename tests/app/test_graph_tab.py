import subprocess
import sys
import warnings
from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QImage, QWheelEvent
from PySide6.QtWidgets import QFileDialog, QPushButton

from workings.graphs.graph import Curve, Graph, Mark
from workings.notation.tree import Letter
from workings_app.panels.graph_picture import Sheet
from workings_app.panels.graph_view import drawing
from workings_app.theme import DARK, LIGHT


@pytest.fixture
def drawn(qtbot):
    return lambda window: qtbot.waitSignal(window.graph.shown, timeout=120_000)


@pytest.fixture
def graph(window, solve, press, drawn):
    def graph(text):
        solve(window, text)
        with drawn(window):
            press("Ctrl+3")
        return window.graph

    return graph


def test_a_word_problem_has_its_axes_named_and_its_answer_marked(graph):
    view = graph("Mia is 9 years older than Raj. In 4 years Mia will be twice as old as Raj. How old is Raj?").view
    assert "Mia" in view.graph.axes[0] and "Raj" in view.graph.axes[1]
    assert "The answer is marked: (14, 5)." in view.accessibleDescription()


def test_keys_wheel_and_mouse_move_the_view(window, graph, press, click, drawn, qtbot, qapp):
    panel = graph("Find the vertex of y = x^2 - 4x + 1")
    view, home = panel.view, panel.view.picture.view
    with drawn(window):
        press("Right", "+")
    assert view.picture.view.left > home.left and view.picture.view.width < home.width
    with drawn(window):
        click(panel.reset)
    assert view.picture.view == home
    with drawn(window):
        qtbot.mousePress(view, Qt.MouseButton.LeftButton, pos=QPoint(100, 100))
        qtbot.mouseMove(view, QPoint(160, 100))
        qtbot.mouseRelease(view, Qt.MouseButton.LeftButton, pos=QPoint(160, 100))
    assert view.picture.view.left < home.left and view.picture.view.width == pytest.approx(home.width)
    at, plain = QPointF(200, 100), (Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier)
    with drawn(window):
        qapp.sendEvent(
            view, QWheelEvent(at, at, QPoint(), QPoint(0, -240), *plain, Qt.ScrollPhase.NoScrollPhase, False)
        )
    assert view.picture.view.width > 1.3 * home.width


def test_an_inequality_has_two_graphs_to_choose_from(window, graph, drawn, qtbot):
    panel = graph("2x + 1 < 7")
    assert panel.view.graph.is_number_line and "An open circle at 3." in panel.view.accessibleDescription()
    with drawn(window):
        qtbot.keyClick(panel.choice, Qt.Key.Key_Down)
    assert [each.label for each in panel.view.graph.curves] == ["y = 2x + 1", "y = 7"]


def test_a_problem_with_no_graph_says_so_and_drops_the_last(graph, on_screen):
    assert graph("x^2 = 4").view.picture
    panel = graph("2/3 + 5/6")
    assert "I have no graph" in on_screen(panel) and panel.view.picture is None and not panel.keep.isVisible()


def test_the_graph_waits_until_the_answer_is_shown(open_window, solve, press, drawn):
    window = open_window(show_all_steps=False)
    solve(window, "x^2 - 5x + 6 = 0")
    press("Ctrl+3")
    assert not window.graph.isVisible() and window.graph.view.graph is None
    with drawn(window):
        press("Ctrl+Shift+J")
    assert "(3, 0)" in window.graph.view.accessibleDescription()


def ways_to_graph(window):
    return [each for each in window.results.findChildren(QPushButton) if each.text() == "See its graph"]


@pytest.mark.parametrize("text", ["y = 2x + 1", "y > x + 2", "Graph y = x^2 - 4"])
def test_an_unsolved_curve_leads_to_its_graph(window, solve, click, drawn, text):
    solve(window, text)
    with drawn(window):
        click(*ways_to_graph(window))
    assert window.graph.isVisible() and window.graph.view.picture


def test_three_letters_lead_to_no_graph(window, solve):
    assert solve(window, "x + y + z = 1").status == "unsolved" and not ways_to_graph(window)


def test_a_region_is_not_shown_under_hints_only(open_window, solve, press, on_screen):
    window = open_window(hints_only=True)
    solve(window, "y > x + 2")
    press("Ctrl+3")
    assert "hidden" in on_screen(window.results) and not window.graph.isVisible() and not ways_to_graph(window)


def test_it_follows_the_theme_and_is_saved_on_white(window, graph, drawn, click, qtbot, tmp_path):
    panel = graph("x^2/9 + y^2/4 = 1")
    with drawn(window):
        window.preferences.change(theme="dark")
    picture = panel.view.picture
    assert f"#{picture.pixels[:3].hex()}" == DARK.card
    across, up = picture.plot[2] * picture.width, picture.plot[3] * picture.height
    assert across / picture.view.width == pytest.approx(up / picture.view.height, rel=0.01)
    click(panel.keep)
    with qtbot.waitSignal(panel.told, timeout=60_000):
        dialog = panel.findChild(QFileDialog)
        dialog.fileSelected.emit(str(tmp_path / "a.png"))
        dialog.reject()
    assert QImage(str(tmp_path / "a.png")).pixelColor(0, 0).name() == LIGHT.card
    for name, sign in (("a.svg", b"<svg"), ("a.pdf", b"%PDF")):
        with qtbot.waitSignal(panel.told, timeout=60_000):
            panel.save(tmp_path / name)
        assert sign in (tmp_path / name).read_bytes()[:400]
    with qtbot.waitSignal(panel.failed, timeout=60_000) as failure:
        panel.save(tmp_path / "missing" / "a.png")
    assert "could not be saved" in failure.args[0]


def rendered(words):
    graph = Graph("", (Curve(words, Letter("x")),), (Mark(0, 0, words),), axes=(words, words))
    return drawing("render", graph, graph.view, Sheet(400, 300, replace(LIGHT, zoom=1.5)))


def test_words_are_never_mathtext():
    assert rendered(r"_$\nonsense{$").pixels != rendered("").pixels


def test_chinese_has_a_font():
    if len(drawing("_fonts")) < 2:
        pytest.skip("no Chinese font is installed")
    with warnings.catch_warnings():
        warnings.simplefilter("error", UserWarning)  # matplotlib warns of each missing glyph
        assert rendered("鸡的只数").pixels != rendered("兔的只数").pixels


def test_the_window_imports_nothing_slow():
    check = """import sys, workings_app.window
assert not {"matplotlib", "sympy", "torch"} & set(sys.modules)
import workings_app.panels.graph_drawing
assert not {"sympy", "torch"} & set(sys.modules)"""
    subprocess.run([sys.executable, "-c", check], check=True)
