import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from workings.explain.lines import Line
from workings.tutoring.solution import Solution
from workings_app.panels.solution import AnswerCard, SolutionPanel
from workings_app.panels.steps import Substeps
from workings_app.typesetting import draw, typeset_solution
from workings_app.widgets.math_text import MathText


@pytest.fixture
def present(qapp, show):
    def present(solution):
        panel = SolutionPanel()
        panel.present(typeset_solution(solution))
        return show(panel, 460, 500)

    return present


def words(widget):
    return [label.text() for label in widget.findChildren(QLabel) if label.isVisible()]


@pytest.mark.parametrize(
    ("solution", "tone", "verdict", "rest"),
    [
        (Solution("solved", True, answer_text="It is 7."), "good", "Answer", ["It is 7."]),
        (Solution("solved", answer_text="It is 7.", message="Why."), "doubt", "Not sure", ["It is 7.", "Why."]),
        (Solution("no_solution", True, answer_text="None fits."), "plain", "No solution", ["None fits."]),
        (Solution("no_solution", answer_text="None.", message="Why."), "doubt", "Not sure", ["None.", "Why."]),
        (Solution("unsolved", message="A fact is missing."), "doubt", "Not solved", ["A fact is missing."]),
        (Solution("invalid", message="Close the bracket."), "bad", "I could not read", ["Close the bracket."]),
    ],
)
def test_each_result_is_told_apart(present, solution, tone, verdict, rest):
    card = present(solution).findChild(AnswerCard)
    assert card.property("tone") == tone
    assert words(card)[0].startswith(verdict)
    assert words(card)[1:] == rest


def test_no_label_takes_text_for_markup(present):
    markup = "<h1>x</h1>"
    panel = present(Solution("solved", answer_text=markup, message=markup, steps=(Line(markup),)))
    formats = [label.textFormat() for label in panel.findChildren(QLabel) if label.text() == markup]
    assert formats == [Qt.TextFormat.PlainText] * 3


def test_steps_are_numbered_and_substeps_fold(qtbot, present):
    steps = (Line("Name it"), Line("Solve", "x = 2", (Line("Halve", r"x = \frac{4}{2}"),)))
    panel = present(Solution("solved", True, steps=steps))
    folded = words(panel)
    assert set(folded) == {"Answer", "1", "Name it", "2", "Solve"}
    qtbot.mouseClick(panel.findChild(Substeps).fold, Qt.MouseButton.LeftButton)
    assert set(words(panel)) == {*folded, "Halve"}
    qtbot.mouseClick(panel.findChild(Substeps).fold, Qt.MouseButton.LeftButton)
    assert words(panel) == folded


@pytest.mark.parametrize(("terms", "scrolls"), [(11, False), (40, True)])
def test_a_wide_formula_shrinks_and_then_scrolls(qtbot, present, terms, scrolls):
    latex = " + ".join(["2x"] * terms)
    view = present(Solution("solved", steps=(Line("Add", latex),))).findChild(MathText)
    bar = view.horizontalScrollBar()
    qtbot.waitUntil(lambda: view.viewport().height() >= view.document().size().height())
    assert draw(latex).width > view.viewport().width()
    assert view.document().idealWidth() <= view.viewport().width() + bar.maximum()
    assert (bar.isVisible(), bar.value()) == (scrolls, 0)


def test_a_formula_leaves_ink(present):
    view = present(Solution("solved", answer_latex=r"\frac{11 + \sqrt{77}}{2}")).findChild(MathText)
    image = view.grab().toImage()
    pixels = [image.pixelColor(x, y) for x in range(100) for y in range(image.height())]
    assert sum(pixel.alpha() > 128 and pixel.lightness() < 128 for pixel in pixels) > 100


@pytest.mark.parametrize(("marked", "is_coloured"), [("", False), (r"x = \textcolor{blue}{\frac{88}{3}}", True)])
def test_what_changed_is_drawn_in_colour(present, marked, is_coloured):
    step = Line("Divide", r"x = \frac{88}{3}", marked_latex=marked)
    image = present(Solution("solved", steps=(step,))).findChild(MathText).grab().toImage()
    pixels = [image.pixelColor(x, y) for x in range(100) for y in range(image.height())]
    assert any(pixel.alpha() > 128 and pixel.blue() - pixel.red() > 150 for pixel in pixels) == is_coloured


@pytest.mark.parametrize(
    ("latex", "marked"),
    [
        ("x - 3", r"x \textcolor{blue}{{} - 3}"),
        ("x < -3", r"x \textcolor{blue}{{} < {}} \textcolor{blue}{-3}"),
        ("x < -y", r"x \textcolor{blue}{{} < {}} -y"),
    ],
)
def test_a_mark_takes_no_room(latex, marked):
    assert draw(marked).width == pytest.approx(draw(latex).width, abs=1)
    assert draw(marked).height == pytest.approx(draw(latex).height, abs=1)


@pytest.mark.parametrize(
    "template",
    ["({})", r"\left({}\right)", "x = {}", r"\text{{or}} \quad {}", r"x \le {}", r"(1,\ {})", r"\left|{}\right|"],
)
def test_a_minus_sign_sits_closer_than_a_subtraction(template):
    sign = draw(template.format("-3")).width - draw(template.format("3")).width
    subtraction = draw("3-3").width - draw("33").width
    assert 0 < sign < 0.8 * subtraction


@pytest.mark.parametrize("latex", [r"\frac{", r"x = 3 \text{개}"])
def test_what_cannot_be_drawn_is_shown_as_text(present, latex):
    assert present(Solution("solved", answer_latex=latex)).findChild(MathText).toPlainText() == latex
