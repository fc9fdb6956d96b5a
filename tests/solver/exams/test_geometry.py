import pytest
import sympy as sp
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from workings.explain.exams.geometry import SENTENCES
from workings.explain.explanation import explain
from workings.logic.exams import geometry
from workings.logic.terms import FormError, Predicate
from workings.notation.sentences import split
from workings.solver.derivation import Move, Step
from workings.solver.exams.constraints.hooks import HOOKS
from workings.solver.exams.geometry.rules import Geometry
from workings.solver.outcome import Verdict
from workings.solver.routing import derive
from workings.solver.settling import settle
from workings.solver.steps.checks import is_sound
from workings.training.labels import label

x, y = sp.symbols("x y")
few = settings(max_examples=12, derandomize=True, deadline=None, database=None)
small = st.integers(-6, 6)
points = st.tuples(small, small)


def settled(formulas, forms):
    """The forms may copy the formulas as F1, F2 and so on, and any of a few letters."""
    written = " and ".join(f"${each}$" for each in formulas.split("; ") if each)
    names = " and ".join(f"${each}$" for each in (*"ABDFGPQeklm", "F_1", "F_2"))
    return settle(label("", f"Given {written} with {names} or 5 or 6", [forms]).forms, True)


def answers(formulas, forms):
    problem, outcome = settled(formulas, forms)
    assert outcome.verdict is Verdict.SOLVED
    steps = derive(problem, outcome)
    assert Move.COMPUTED not in {step.move for step in steps}
    assert explain(problem, outcome, steps).steps
    return [each.value for each in outcome.answers]


def is_same(found, expected):
    if isinstance(expected, sp.Eq):
        return sp.simplify((found.lhs - found.rhs) / (expected.lhs - expected.rhs)).is_number
    if isinstance(expected, tuple | sp.Point):
        return all(map(is_same, found, expected))
    return found == expected if isinstance(expected, sp.Set) else abs(sp.N(found - expected, 30)) < 1e-20


def assert_answers(formulas, forms, expected):
    found = answers(formulas, forms)
    assert len(found) == len(expected), found
    assert all(any(is_same(each, wanted) for each in found) for wanted in expected), found


ELLIPSE, HYPERBOLA, PARABOLA = (f"{kind}(G); EquationOf(G, F1); " for kind in ("Ellipse", "Hyperbola", "Parabola"))
FOCI = "Equals(LeftFocus(G), {F_1}); Equals(RightFocus(G), {F_2}); "
FOCAL_CHORD = "IsLine(l); Equals(Focus(G), F); On(F, l); Equals(Intersection(l, G), List(A, B)); "
UNKNOWN = "x^2/a^2 - y^2/b^2 = 1; a > 0; b > 0"

CONICS = [
    ("9x^2 + y^2 = 81", ELLIPSE + "Find(Focus(G))", "(0, 6*sqrt(2)), (0, -6*sqrt(2))"),
    ("9x^2 + y^2 = 81", ELLIPSE + "Find(LengthOf(MinorAxis(G)))", "6"),
    ("x^2/49 + y^2/13 = 1", ELLIPSE + "Find(Equation(RightDirectrix(G)))", "Eq(x, 49/6)"),
    ("y^2/7 - x^2/28 = 1", HYPERBOLA + "Find(Equation(Asymptote(G)))", "Eq(y, x/2), Eq(y, -x/2)"),
    ("y = -7x^2", PARABOLA + "Find(Equation(Directrix(G)))", "Eq(y, 1/28)"),
    ("y = x^2 - 6x + 2", PARABOLA + "Find(Focus(G))", "(3, -27/4)"),
    ("x^2/m + y^2/20 = 1", ELLIPSE + "Equals(FocalDistance(G), 6); Find(m)", "11, 29"),
    ("x^2/(m - 1) + y^2/(9 - m) = 1", ELLIPSE + "On(Focus(G), AxisX); Find(RangeOf(m))", "Interval.open(5, 9)"),
    (
        UNKNOWN + "; y = 7x",
        HYPERBOLA + "Holds(F2); Holds(F3); EquationOf(OneOf(Asymptote(G)), F4); Find(e)",
        "sqrt(50)",
    ),
    (UNKNOWN + "; c = 7b", HYPERBOLA + "Holds(F2); Holds(F3); Holds(F4); Find(Eccentricity(G))", "7/sqrt(48)"),
    ("(-7, 14)", "Parabola(G); On(F1, G); Find(Equation(G))", "Eq(y**2, -28*x), Eq(2*x**2, 7*y)"),
    (
        "(0, 7); 7/9",
        "Ellipse(G); Equals(OneOf(Focus(G)), F1); Equals(Eccentricity(G), N1); Find(Equation(G))",
        "Eq(x**2/32 + y**2/81, 1)",
    ),
    (
        "x^2/49 + y^2/13 = 1",
        ELLIPSE + "On(P, G); Equals(OneOf(Focus(G)), A); Equals(OneOf(Focus(G)), B); "
        "Equals(DistanceBetween(P, A), 5); Find(DistanceBetween(P, B))",
        "9",
    ),
    (  # b² tan(θ/2)
        "x^2/49 + y^2/13 = 1; ∠F_1PF_2 = 60°; △PF_1F_2",
        ELLIPSE + FOCI + "On(P, G); Holds(F2); Find(AreaOf(F3))",
        "13/sqrt(3)",
    ),
    (  # the near branch is too far for this
        "x^2/49 - y^2/32 = 1; |PF_1| = 15; |PF_2|",
        HYPERBOLA + FOCI + "On(P, G); Holds(F2); Find(F3)",
        "29",
    ),
    ("y^2 = 28x; |AF| = 21; |BF|", PARABOLA + FOCAL_CHORD + "Holds(F2); Find(F3)", "21/2"),  # 1/AF + 1/BF = 2/p
    ("y^2 = 28x; 30°; |AB|", PARABOLA + FOCAL_CHORD + "Equals(Inclination(l), F2); Find(F3)", "112"),  # 2p/sin²θ
    (
        "y^2 = 28x; A(9, 1); |PA| + |PF|",
        PARABOLA + "Equals(Focus(G), F); Holds(F2); On(P, G); Find(MinOf(F3))",
        "16",
    ),
    (
        "x^2/49 + y^2/14 = 1; (1, 2); AB",
        ELLIPSE + "IsChord(F3, G); Equals(MidpointOf(F3), F2); Find(SlopeOf(F3))",
        "-1/7",
    ),
    (
        "x^2/49 + y^2/13 = 1; PF_2 ⊥ x; |PF_2|",
        ELLIPSE + FOCI + "On(P, G); Holds(F2); Find(F3)",
        "13/7",
    ),
    (
        "y^2 = 28x; (0, 7)",
        PARABOLA + "IsLine(l); On(F2, l); Equals(CountOf(Intersection(l, G)), 1); Find(Equation(l))",
        "Eq(x, 0), Eq(y, 7), Eq(y, x + 7)",
    ),
    (
        "A(-7, 0); B(7, 0); |PA| + |PB| = 18",
        "Holds(F1); Holds(F2); Holds(F3); Find(Equation(Locus(P)))",
        "Eq(x**2/81 + y**2/32, 1)",
    ),
]

ENDS = "Ellipse(G); Endpoint(MajorAxis(G)) = List(F1, F2); "
OFF_THE_ORIGIN = [
    (
        "(7, -12); (7, 14); (7, -4); (7, 6)",
        ENDS + "Focus(G) = List(F3, F4); Find(Equation(G))",
        "Eq((x - 7)**2/144 + (y - 1)**2/169, 1)",
    ),
    (
        "(0, 7); (10, 7); (18, 7)",
        "Hyperbola(G); VertexOf(G) = List(F1, F2); OneOf(Focus(G)) = F3; Find(Equation(G))",
        "Eq((x - 5)**2/25 - (y - 7)**2/144, 1)",
    ),
    (
        "(7, 2); x = 13",
        "Parabola(G); Focus(G) = F1; EquationOf(Directrix(G), F2); Find(Equation(G))",
        "Eq((y - 2)**2, -12*(x - 10))",
    ),
    (
        "(7 ± 2, 1)",
        "Ellipse(G); Focus(G) = F1; LengthOf(MajorAxis(G)) = 6; Find(Equation(G))",
        "Eq((x - 7)**2/9 + (y - 1)**2/5, 1)",
    ),
]

CIRCLE = "IsCircle(G); EquationOf(G, F1); "
LINES_AND_CIRCLES = [
    ("x^2 + y^2 - 6x + 14y + 9 = 0", CIRCLE + "Find(CenterOf(G))", "(3, -7)"),
    ("x^2 + y^2 - 6x + 14y + m = 0", CIRCLE + "Find(RangeOf(m))", "Interval.open(-oo, 58)"),
    ("x^2 + y^2 = 169; 3x + 4y = 25", CIRCLE + "Find(LengthOf(Chord(F2, G)))", "24"),
    (
        "x^2 + y^2 = 169; y = kx + 13; |AB| = 10",
        CIRCLE + "Equals(Intersection(F2, G), List(A, B)); Holds(F3); Find(k)",
        "5/12, -5/12",
    ),
    ("x^2 + y^2 = 49; y = kx + 14", CIRCLE + "Touches(F2, G); Find(k)", "sqrt(3), -sqrt(3)"),
    ("x^2 + y^2 = 49; (7, 14)", CIRCLE + "Find(Equation(TangentFrom(F2, G)))", "Eq(x, 7), Eq(3*x - 4*y, -35)"),
    ("x^2 + y^2 = 169; (5, 12)", CIRCLE + "Find(Equation(TangentAt(F2, G)))", "Eq(5*x + 12*y, 169)"),
    (
        "x^2 + y^2 = 49; Q(0, 25); |QA|",
        CIRCLE + "Holds(F2); Equals(TouchPoint(Join(Q, A), G), A); Find(F3)",
        "24",
    ),
    ("x^2 + y^2 = 49; y = x + m", CIRCLE + "Meets(F2, G); Find(RangeOf(m))", "Interval(-7*sqrt(2), 7*sqrt(2))"),
    (
        "y = \\sqrt{49 - x^2}; y = x + m",
        "Equals(CountOf(Intersection(F1, F2)), 2); Find(RangeOf(m))",
        "Interval.Ropen(7, 7*sqrt(2))",
    ),
    ("x^2 + y^2 = 49; (x - m)^2 + y^2 = 4; m > 0", CIRCLE + "Touches(G, F2); Holds(F3); Find(m)", "5, 9"),
    ("x^2 + y^2 = 169; (x - 24)^2 + y^2 = 169", CIRCLE + "Find(LengthOf(Chord(F2, G)))", "10"),
    ("x^2 + y^2 = 49; 3x + 4y = 55", CIRCLE + "On(P, G); Find(MinOf(DistanceBetween(P, F2)))", "4"),
    ("(x - 7)^2 + y^2 = 3; y = x + 1", CIRCLE + "Find(Equation(Reflection(G, F2)))", "Eq((x + 1)**2 + (y - 8)**2, 3)"),
    ("(x - 7)^2 + y^2 = 3; y = kx + 14", CIRCLE + "Equals(Reflection(G, F2), G); Find(k)", "-2"),
    (
        "(0, 0); (14, 0); (0, 2)",
        "IsCircle(G); On(F1, G); On(F2, G); On(F3, G); Find(Equation(G))",
        "Eq((x - 7)**2 + (y - 1)**2, 50)",
    ),
    ("(9, 2)", "IsCircle(G); On(F1, G); Touches(G, Axes); Find(RadiusOf(G))", "5, 17"),
    ("mx + 7y = 7; 7x + my = 7", "IsParallel(F1, F2); Find(m)", "-7"),  # 7 would make them one line
    ("(7, 1); 2x + 5y = 3", "IsLine(l); On(F1, l); IsPerpendicular(l, F2); Find(Equation(l))", "Eq(5*x - 2*y, 33)"),
    ("5x + 12y = 1; 10x + 24y = 54", "Find(DistanceBetween(F1, F2))", "2"),
    ("7x + 7y = 1", "Find(Inclination(F1))", "3*pi/4"),
    ("7x - 2y = 28", "Find(InterceptOn(F1, AxisY))", "-14"),
    ("y = 7x + 1; (1, 1)", "Find(Equation(Reflection(F1, F2)))", "Eq(y, 7*x - 13)"),
    ("A(1, 7); B(5, 1); AB", "Holds(F1); Holds(F2); Find(Equation(PerpendicularBisector(F3)))", "Eq(2*x - 3*y, -6)"),
    (
        "A(1, 7); B(5, 1); AB; y = kx",
        "Holds(F1); Holds(F2); Meets(F4, Segment(F3)); Find(RangeOf(k))",
        "Interval(1/5, 7)",
    ),
    (
        "A(1, 7); B(4, 1); \\overrightarrow{AP} = 2\\overrightarrow{PB}",
        "Holds(F1); Holds(F2); Holds(F3); Find(P)",
        "(3, 3)",
    ),
    (
        "A(1, 7); B(5, 1); k_{AB}",
        "Holds(F1); Holds(F2); Find(F3)",
        "-3/2",
    ),
]


@pytest.mark.parametrize(("formulas", "forms", "expected"), [*CONICS, *OFF_THE_ORIGIN, *LINES_AND_CIRCLES])
def test_answer(formulas, forms, expected):
    assert_answers(formulas, forms, sp.sympify(f"[{expected}]"))


@few
@given(st.integers(1, 9), st.integers(1, 9))
def test_ellipse_agrees_with_sympy(across, up):
    assume(across != up)
    ellipse, equation = sp.Ellipse((0, 0), across, up), f"{up**2}x^2 + {across**2}y^2 = {(across * up) ** 2}"
    assert_answers(equation, ELLIPSE + "Find(Focus(G))", ellipse.foci)
    assert_answers(equation, ELLIPSE + "Find(Eccentricity(G))", [ellipse.eccentricity])


@few
@given(points, points, points)
def test_triangle_agrees_with_sympy(a, b, c):
    triangle = sp.Triangle(a, b, c)
    assume(isinstance(triangle, sp.Triangle))
    formulas, placed = f"A = {a}; B = {b}; D = {c}; △ABD", "Holds(F1); Holds(F2); Holds(F3); "
    for asked, expected in [
        ("AreaOf(F4)", abs(triangle.area)),
        ("Centroid(F4)", triangle.centroid),
        ("Orthocenter(F4)", triangle.orthocenter),
        ("CenterOf(Circumcircle(F4))", triangle.circumcenter),
        ("Reflection(A, Join(B, D))", sp.Point(a).reflect(sp.Line(b, c))),
    ]:
        assert_answers(formulas, f"{placed}Find({asked})", [expected])


def test_incircle():
    forms = "Holds(F1); Holds(F2); Holds(F3); Find(Equation(Incircle(F4)))"
    assert_answers("A(0, 0); B(24, 0); D(0, 7); △ABD", forms, [sp.Eq((x - 3) ** 2 + (y - 3) ** 2, 9)])


def test_locus_on_one_branch_says_so():
    (found,) = answers(
        "A(-7, 0); B(7, 0); |PA| - |PB| = 6", "Holds(F1); Holds(F2); Holds(F3); Find(Equation(Locus(P)))"
    )
    assert found.subs({x: 3, y: 0}) is sp.true
    assert found.subs({x: -3, y: 0}) is sp.false


def test_condition_after_an_equation_limits_the_curve():
    forms = "EquationOf(G, F1); Holds(F2); Equals(Intersection(G, F3), P); Find(P)"
    assert_answers("x^2 + y^2 = 169; y < 0; x = 5", forms, [(5, -12)])


@pytest.mark.parametrize(
    ("formulas", "forms", "verdict"),
    [
        ("x^2/49 + y^2/13 = 1; |PF_1|", ELLIPSE + FOCI + "On(P, G); Find(F2)", Verdict.OPEN),
        (
            "x^2/49 + y^2/13 = 1; |PF_1| = 14; |PF_2|",
            ELLIPSE + FOCI + "On(P, G); Holds(F2); Find(F3)",
            Verdict.NO_SOLUTION,
        ),
        ("A(0, 0); B(1, 0); (5, 1); AB", "Holds(F1); Holds(F2); Find(DistanceBetween(F3, Segment(F4)))", Verdict.STUCK),
        ("(7, -12); (7, 14)", ENDS + "Find(Equation(G))", Verdict.OPEN),
        ("(7, 0); (7, 4); (7, 9)", ENDS + "OneOf(Focus(G)) = F3; Find(Equation(G))", Verdict.NO_SOLUTION),
        ("x^2/49 - y^2/13 = 1", ELLIPSE + "Find(Eccentricity(G))", Verdict.NO_SOLUTION),
        ("x^2/13 + y^2/49 = 1", ELLIPSE + "Find(LeftFocus(G))", Verdict.NO_SOLUTION),
    ],
)
def test_facts_that_give_no_answer(formulas, forms, verdict):
    assert settled(formulas, forms)[1].verdict is verdict


TWO_POINTS, TRACED = "Holds(F1); Holds(F2); ", "Holds(F1); Holds(F2); Holds(F3); Find(Equation(Locus(P)))"
EITHER_FOCUS = "Focus(G) = List({F_1}, {F_2}); "


@pytest.mark.parametrize(
    ("formulas", "forms", "is_checked"),
    [
        ("A(-7, 0); B(7, 0); |PA| = 2|PB|", TRACED, True),
        ("A(-7, 0); B(7, 0); |PA| + |PB| = 18", TRACED, True),
        ("A(-7, 0); B(7, 0); PA ⊥ PB", TRACED, False),  # without A and B
        ("A(-7, 0); B(7, 0); |PA| - |PB| = 6", TRACED, False),
        (  # without A
            "x^2 + y^2 = 49; A(7, 0); AB",
            CIRCLE + "Holds(F2); IsChord(F3, G); MidpointOf(F3) = P; Find(Equation(Locus(P)))",
            False,
        ),
        ("A(7, 0); B(3, 4); |OA| \\cdot |OB|", TWO_POINTS + "Find(F3)", True),
        ("A(7, 0); B(3, 4); OA + OB", TWO_POINTS + "Find(F3)", True),
        ("A(7, 0); B(3, 4); OA \\cdot OB", TWO_POINTS + "Find(F3)", False),
        ("A(7, 0); B(3, 4); |OA + OB|", TWO_POINTS + "Find(F3)", False),
        ("A(7, 0); B(1, 0); AP = 2PB; AB", TWO_POINTS + "Holds(F3); On(P, F4); Find(P)", False),
        ("x^2/49 + y^2/13 = 1; P(0, 8); |PF_1|", ELLIPSE + EITHER_FOCUS + "Holds(F2); Find(F3)", True),
        ("x^2/49 + y^2/13 = 1; P(6, 5); |PF_1|", ELLIPSE + EITHER_FOCUS + "Holds(F2); Find(F3)", False),
        ("x^2/49 + y^2/13 = 1; P(6, 5); |PF_1|", ELLIPSE + FOCI + "Holds(F2); Find(F3)", True),
    ],
)
def test_an_answer_is_checked_only_if_the_text_can_mean_nothing_else(formulas, forms, is_checked):
    outcome = settled(formulas, forms)[1]
    assert (outcome.verdict, outcome.checked) == (Verdict.SOLVED, is_checked)


def test_the_first_focus_is_on_the_right_if_it_must_be():
    forms = HYPERBOLA + EITHER_FOCUS + "On(P, RightBranch(G)); Holds(F2); Find(F3)"
    assert_answers("x^2/49 - y^2/32 = 1; |PF_1| = 3; |PF_2|", forms, [17])


@pytest.mark.parametrize(
    ("forms", "expected"),
    [
        ("CountOf(Intersection(F1, AxisX)) = 1; Find(m)", [0, sp.Rational(1, 4)]),
        ("Parabola(F1); CountOf(Intersection(F1, AxisX)) = 1; Find(m)", [sp.Rational(1, 4)]),
        ("Meets(F1, AxisX); Find(RangeOf(m))", [sp.Interval(-sp.oo, sp.Rational(1, 4))]),
    ],
)
def test_a_leading_coefficient_may_be_zero_unless_the_curve_is_a_parabola(forms, expected):
    assert_answers("y = mx^2 + x + 1", forms, expected)


def test_two_crossings_are_two_points():
    forms = "Intersection(F1, AxisX) = A; Intersection(F1, AxisY) = B; Holds(F2); Find(m)"
    assert_answers("y = x + m; |AB| = m^2", forms, [sp.sqrt(2), -sp.sqrt(2)])


@pytest.mark.parametrize(
    ("formulas", "rule"),
    [("(7, 0); x = -7", Geometry.VERTEX_AT_ORIGIN), ("(7, 0); x = -1", Geometry.VERTEX_ELSEWHERE)],
)
def test_the_first_step_says_where_the_conic_is_taken_to_be(formulas, rule):
    forms = "Parabola(G); Focus(G) = F1; EquationOf(Directrix(G), F2); Find(Equation(G))"
    assert derive(*settled(formulas, forms))[0].move is rule


def test_an_ellipse_has_no_asymptotes():
    with pytest.raises(FormError):
        settled("x^2/49 + y^2/13 = 1", ELLIPSE + "Find(Equation(Asymptote(G)))")


def test_steps_name_the_definitions_in_order():
    steps = derive(*settled("9x^2 + y^2 = 81", ELLIPSE + "Find(Eccentricity(G))"))
    assert [step.move for step in steps][:4] == [
        Geometry.STANDARD_FORM,
        Geometry.ELLIPSE_ON_Y,
        Geometry.ELLIPSE_C,
        Geometry.ECCENTRICITY,
    ]


@pytest.mark.parametrize(
    ("rule", "before", "after", "is_right"),
    [
        (Geometry.STANDARD_FORM, "9x^2 + y^2 = 81", "x^2/9 + y^2/81 = 1", True),
        (Geometry.STANDARD_FORM, "9x^2 + y^2 = 81", "x^2/81 + y^2/9 = 1", False),
        (Geometry.ELLIPSE_C, "c = 6", "c = sqrt(49 - 13) = 6", True),
        (Geometry.ELLIPSE_C, "c = 6", "c = sqrt(49 + 13) = 6", False),
    ],
)
def test_checks(rule, before, after, is_right):
    assert is_sound(Step(rule, *(split(each)[0].tokens[0].tree for each in (before, after)))) == is_right


def test_every_predicate_has_a_meaning_and_every_rule_a_sentence():
    assert [each.name for each in vars(geometry).values() if isinstance(each, Predicate) and not HOOKS[each]] == []
    assert set(SENTENCES) == set(Geometry)
