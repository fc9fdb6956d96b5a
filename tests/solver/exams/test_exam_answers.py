import pytest

from workings.explain.explanation import explain
from workings.notation.layout import options
from workings.notation.reader import read
from workings.notation.sentences import split
from workings.notation.tree import Listing
from workings.solver.derivation import Step
from workings.solver.exams.constraints.conditions import Reason
from workings.solver.exams.constraints.writing import stated
from workings.solver.routing import derive
from workings.solver.settling import settle
from workings.solver.steps.checks import is_sound
from workings.training.exams import exam_label
from workings.tutoring.doubts import of_the_mathematics
from workings.tutoring.options import matching_option


def settled(text, *forms):
    return settle(exam_label("", text, forms).forms, True)


ELLIPSE = "Ellipse(ellipse); EquationOf(ellipse, F1); "
HYPERBOLA = "Hyperbola(双曲线); EquationOf(双曲线, F1); "


@pytest.mark.parametrize(("text", "forms", "expected"), [
    ("The ellipse $x^2/49 + y^2/13 = 1$", ELLIPSE + "Find(Focus(ellipse))",
     "The foci of the ellipse are (−6, 0) and (6, 0)."),
    ("The ellipse $x^2/m + y^2/20 = 1$ with 6 and $m$", ELLIPSE + "FocalDistance(ellipse) = 6; Find(m)",
     "m is 11 or 29."),
    ("双曲线$x^2 - y^2/49 = 1$的渐近线", HYPERBOLA + "Find(Equation(Asymptote(双曲线)))",
     "The equations of the asymptotes of the hyperbola are y = 7x and y = −7x."),
    ("The parabola through $(7, 7)$", "Parabola(parabola); On(F1, parabola); Find(Focus(parabola))",
     "The focus of the parabola is (7/4, 0) or (0, 7/4)."),
    ("The point $(-7, -1)$ on a line", "Find(QuadrantOf(F1))", "(−7, −1) is in quadrant 3."),
])  # fmt: skip
def test_answer_sentence(text, forms, expected):
    assert explain(*settled(text, forms), ()).answer_text == expected


def test_a_second_question_does_not_repeat_the_steps_of_the_first():
    forms = ELLIPSE + "Find(Focus(ellipse)); Find(Eccentricity(ellipse))"
    moves = [step.move.name for step in derive(*settled("The ellipse $x^2/49 + y^2/13 = 1$", forms))]
    assert moves == ["ELLIPSE_ON_X", "ELLIPSE_C", "FOCI", "ECCENTRICITY"]


def test_two_equations_are_solved_by_substitution():
    forms = "Parabola(parabola); Focus(parabola) = F1; EquationOf(Directrix(parabola), F2); Find(Equation(parabola))"
    moves = {step.move for step in derive(*settled("The parabola with $(7, 2)$ and $x = 13$", forms))}
    assert Reason.ELIMINATE in moves
    assert Reason.SOLVE_TOGETHER not in moves


@pytest.mark.parametrize(("result", "is_right"), [("3b = 9", True), ("2b = 9", False)])
def test_a_substitution_is_checked(result, is_right):
    assert is_sound(stated(Reason.ELIMINATE, read(result), Listing((read("a = 2b"), read("a + b = 9"))))) == is_right


def test_a_stated_line_is_sound_and_a_changed_one_is_not():
    assert is_sound(stated(Reason.GIVEN, read("a = 2")))
    assert not is_sound(Step(Reason.GIVEN, read("a = 2"), read("a = 3")))


@pytest.mark.parametrize(("text", "is_mixed"), [
    ("A cone has radius 7 cm and height 2 cm. Give its volume in cubic centimeters.", False),
    ("A cone has radius 7 m and height 2 cm.", True),
    ("A cone has radius 7 cm and height 2 cm. How many liters does it hold?", True),
    ("圆锥的半径为7厘米，高为2厘米，体积是多少立方分米？", True),
    ("圆锥的半径为7厘米，高为$2cm$，体积是多少立方厘米？", False),
    ("The line l in the plane is 7 cm from the foot of m.", False),
])  # fmt: skip
def test_mixed_units_are_doubted(text, is_mixed):
    problem, outcome = settled("A cone", "IsCone(cone); RadiusOf(cone) = 3; HeightOf(cone) = 2; Find(VolumeOf(cone))")
    assert bool(list(of_the_mathematics(split(text), problem, outcome))) == is_mixed


ASYMPTOTES = "双曲线$x^2 - y^2/7 = 1$的渐近线为( )", HYPERBOLA + "Find(Equation(Asymptote(双曲线)))"
OUTSIDE = "不等式$x^2 > 49$的解集为( )", "Find(SolutionSet(F1))"
FOCUS = "抛物线$y^2 = 2\\sqrt{2}x$的焦点为( )", "Parabola(抛物线); EquationOf(抛物线, F1); Find(Focus(抛物线))"


@pytest.mark.parametrize(("problem", "choices", "letter"), [
    (ASYMPTOTES, r"y = \pm 7x; y = \sqrt{7}x; y = \pm \sqrt{7}x; y = \pm x", "C"),
    (ASYMPTOTES, r"x \pm \sqrt{7}y = 0; \sqrt{7}x \pm y = 0; y = 7x; y = x", "B"),
    (OUTSIDE, r"(-7, 7); \{x | x < -7 或 x > 7\}; \{x | x \le -7 或 x \ge 7\}; \{x | x > 7\}", "B"),
    (OUTSIDE, r"(-7, 7); (7, +\infty); [7, +\infty); (-\infty, -7) \cup (7, +\infty)", "D"),
    (OUTSIDE, r"(-7, 7); (7, +\infty); [7, +\infty); (-\infty, -7] \cup (7, +\infty)", ""),
    (FOCUS, r"(\frac{1}{\sqrt{2}}, 0); (0, \frac{1}{\sqrt{2}}); (\sqrt{2}, 0); (1, 0)", "A"),
    (("复数$(7 + i)i$等于( )", "Find(F1)"), "1 + 7i; 7i - 1; -1 - 7i; 7i", "B"),
])  # fmt: skip
def test_option(problem, choices, letter):
    listed = " ".join(f"{label}. ${each}$" for label, each in zip("ABCD", choices.split("; "), strict=True))
    assert matching_option(options(f"{problem[0]}\n{listed}"), settled(*problem)[1]) == letter
