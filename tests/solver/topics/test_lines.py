from dataclasses import replace

import pytest
import sympy as sp
from hypothesis import given, settings
from hypothesis import strategies as st

from workings.explain.explanation import explain
from workings.notation.reader import read
from workings.solver.derivation import Move
from workings.solver.outcome import Verdict
from workings.solver.routing import derive, unheeded
from workings.solver.settling import settle
from workings.solver.steps.checks import is_sound
from workings.training.labels import label


def solve(forms, *formulas):
    text = "Take " + " and ".join(f"${each}$" for each in formulas)
    problem, outcome = settle(label("test", text, [forms]).forms)
    return problem, outcome, derive(problem, outcome)


def answers(forms, *formulas):
    problem, outcome, steps = solve(forms, *formulas)
    assert outcome.checked
    assert not unheeded(problem)
    assert steps
    assert Move.COMPUTED not in [each.move for each in steps]
    return list(explain(problem, outcome, steps).answers)


POINTS = "Point(F1); Point(F2); "
LINE_AND_POINT = "Holds(F1); Point(F2); Find(LineEquation)"


@pytest.mark.parametrize(
    ("forms", "formulas", "expected"),
    [
        (POINTS + "Find(Slope)", ["(1,5)", "(4,11)"], ["2"]),
        (POINTS + "Find(Slope)", ["(1,5)", "(1,11)"], []),
        ("Holds(F1); Find(Slope)", ["3x-4y=12"], ["3/4"]),
        ("Holds(F1); Find(Slope)", ["y=7"], ["0"]),
        ("Holds(F1); Perpendicular; Find(Slope)", ["y=2x"], ["-1/2"]),
        (LINE_AND_POINT, ["m=3", "(2,1)"], ["Eq(y, 3*x - 5)"]),
        (LINE_AND_POINT + "; InForm(PointSlope)", ["m=1", "(2,1)"], ["Eq(y - 1, x - 2)"]),
        (LINE_AND_POINT + "; Parallel; InForm(StandardLine)", ["y=-x/2", "(1,1)"], ["Eq(x + 2*y, 3)"]),
        (LINE_AND_POINT + "; Perpendicular", ["y=4", "(2,1)"], ["Eq(x, 2)"]),
        ("Point(F1); Perpendicular; YAxis; Find(LineEquation)", ["(2,1)"], ["Eq(y, 1)"]),
        ("Holds(F1); Holds(F2); Find(LineEquation)", ["f(1)=3", "f(2)=5"], ["Eq(y, 2*x + 1)"]),
        ("Holds(F1); Find(Intercepts)", ["y=x^2-4"], ["(-2, 0)", "(2, 0)", "(0, -4)"]),
        ("Holds(F1); Find(Intercepts)", ["y=x/(x^2-x)"], []),
        ("Holds(F1); Holds(F2); Find(HowLinesMeet)", ["y=2x", "4x-2y=6"], ["parallel"]),
        ("Holds(F1); Holds(F2); Find(HowLinesMeet)", ["y=2x+1", "4x-2y=-2"], ["same"]),
        ("Holds(F1); Holds(F2); Find(HowLinesMeet)", ["x=2", "y=1"], ["perpendicular"]),
        (POINTS + "Find(PointDistance)", ["(-4,-3)", "(2,1)"], ["2*sqrt(13)"]),
        (POINTS + "Find(PointDistance); RoundTo(1)", ["(-4,-3)", "(2,1)"], ["7.2"]),
        (POINTS + "Find(Midpoint)", ["(0,7)", "(3,-9)"], ["(3/2, -1)"]),
        (POINTS + "DiameterEnds; Find(CircleEquation)", ["(-3,0)", "(3,2)"], ["Eq(x**2 + (y - 1)**2, 10)"]),
        ("Holds(F1); Find(CenterAndRadius)", ["x^2+y^2-2x+4y=4"], ["(1, -2)", "3"]),
    ],
)
def test_answers(forms, formulas, expected):
    assert answers(forms, *formulas) == expected


@pytest.mark.parametrize(
    ("forms", "formulas"),
    [
        (POINTS + "Find(LineEquation)", ["(1,2)", "(1,2)"]),
        (POINTS + "Holds(F3); Find(LineEquation)", ["(1,2)", "(2,4)", "m=5"]),
        ("Holds(F1); Find(Slope)", ["y=x^2"]),
        ("Holds(F1); Horizontal; Find(LineEquation)", ["y=2x+1"]),
        ("Holds(F1); Find(CenterAndRadius)", ["x^2+2y^2=4"]),
    ],
)
def test_what_gives_no_one_line_or_circle_is_not_answered(forms, formulas):
    assert solve(forms, *formulas)[1].verdict is Verdict.STUCK


def test_every_step_rejects_a_wrong_line():
    steps = solve(LINE_AND_POINT + "; Perpendicular", "4x+3y=1", "(2,-3)")[2]
    assert len(steps) > 5
    assert not any(is_sound(replace(each, after=read("y = 9"))) for each in steps)


@settings(max_examples=20, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.integers(-6, 6), st.integers(-6, 6)), min_size=2, max_size=2, unique=True))
def test_the_line_through_two_points_passes_through_them(points):
    (line,) = answers(POINTS + "Find(LineEquation)", *map(str, points))
    assert all(sp.sympify(line).subs({"x": x, "y": y}) for x, y in points)
