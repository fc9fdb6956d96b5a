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


VALUE, OF_TWO = "Holds(F1); Find(F2)", "Holds(F1); Holds(F2); Find(F3)"
PIECES = r"f(x)=\begin{cases}5x&\text{if }x<0\\x^2&\text{if }x\ge 0\end{cases}"


def about(goal):
    return f"Holds(F1); Find({goal})"


@pytest.mark.parametrize(
    ("forms", "formulas", "expected"),
    [
        (VALUE, ["f(x)=x^2+x-4", "f(-2)"], ["-2"]),
        (VALUE, ["f(x)=x^2+x-4", "f(2i)"], ["-8 + 2*I"]),
        (VALUE, ["f(x)=2x^2-1", "(f(x+h)-f(x))/h"], ["2*h + 4*x"]),
        ("Holds(F1); Holds(F2); Find(y)", ["y=x^2+x-4", "x=2i"], ["-8 + 2*I"]),
        (VALUE, ["f(x)=1/(x-2)", "f(2)"], []),
        (VALUE, [r"f(x)=\sqrt{x}", "f(-4)"], []),
        (VALUE, [r"f(x)=\sqrt[3]{x}", "f(-8)"], ["-2"]),
        (VALUE, [PIECES, "f(-1), f(0), f(3)"], ["-5", "0", "9"]),
        (VALUE, ["f(6)=7", "f^{-1}(7)"], ["6"]),
        (VALUE, ["f(x)=2x+1", "f^{-1}(7)"], ["3"]),
        (OF_TWO, ["f(x)=x^2", "g(x)=x+1", r"(f\circ g)(x)"], ["x**2 + 2*x + 1"]),
        (OF_TWO, ["f(x)=x^2", "g(x)=x+1", "(f-g)(3)"], ["5"]),
        ("Holds(F1); Holds(F2); Find(Unknowns)", ["f(x)=2x+3", "f(x)=11"], ["4"]),
        ("Holds(F1); Holds(F2); Find(Unknowns)", ["f(x)=2x+3", "x=11"], ["25"]),
        ("Holds(F1); HasOutput(0); Find(Unknowns)", ["h=-16t^2+48t+64"], ["4"]),
        ("Holds(F1); AtInput(2); Find(Unknowns)", ["h(t)=-16t^2+48t"], ["32"]),
        (about("Domain"), [r"f(x)=\sqrt{x+1}/(x-3)"], ["Union(Interval.Ropen(-1, 3), Interval.open(3, oo))"]),
        (about("Domain"), ["f(x)=x/x"], ["Union(Interval.open(-oo, 0), Interval.open(0, oo))"]),
        (about("Domain"), [r"f(x)=\ln(5-x)"], ["Interval.open(-oo, 5)"]),
        (about("Range"), [r"f(x)=3-\sqrt{x+1}"], ["Interval(-oo, 3)"]),
        (about("Range"), ["f(x)=2^x+1"], ["Interval.open(1, oo)"]),
        (about("Range"), ["f(x)=1/(x^2+1)"], ["Interval.Lopen(0, 1)"]),
        (about("InverseFunction"), ["f(x)=(x+3)/(x-2)"], ["(2*x + 3)/(x - 1)"]),
        (about("InverseFunction"), ["f(x)=x^2+1"], []),
        ("Holds(F1); Holds(F2); Find(InverseFunction)", ["f(x)=x^2+1", r"x\le 0"], ["-sqrt(x - 1)"]),
        ("Holds(F1); Holds(F2); Find(AreInverses)", ["f(x)=x^2", r"g(x)=\sqrt{x}"], ["False"]),
        ("Holds(F1); Holds(F2); Find(AreInverses)", ["f(x)=x^3+1", r"g(x)=\sqrt[3]{x-1}"], ["True"]),
        (about("Vertex"), ["y=2x^2-4x+5"], ["(1, 3)"]),
        (about("Maximum"), ["y=2x^2-4x+5"], []),
        (about("Maximum"), [r"y=3\sin(2x)+1"], ["4"]),
        ("Holds(F1); OnInterval(F2); Find(Maximum)", ["y=x^2", "[-1,3]"], ["9"]),
        ("Holds(F1); OnInterval(F2); Find(AverageRate)", ["f(x)=x^2", "[1,b]"], ["b + 1"]),
        (about("Parity"), ["f(x)=x^3-x"], ["odd"]),
        (about("Parity"), ["f(x)=x^2(x-7)/(x-7)"], ["neither"]),
        (about("VerticalAsymptotes"), ["f(x)=(x^2-1)/(x^2-3x+2)"], ["Eq(x, 2)"]),
        (about("HorizontalAsymptote"), ["f(x)=(x^2-1)/(x+2)"], ["Eq(y, x - 2)"]),
        (about("HorizontalAsymptote"), [r"f(x)=\arctan(x)+\pi/2"], ["Eq(y, 0)", "Eq(y, pi)"]),
        (about("VerticalAsymptotes") + "; Find(HorizontalAsymptote)", ["y=2/(x^2+1)"], ["EmptySet", "Eq(y, 0)"]),
    ],
)
def test_answers(forms, formulas, expected):
    assert answers(forms, *formulas) == expected


@pytest.mark.parametrize(
    ("forms", "formulas"),
    [
        (VALUE, ["f(x)=x", "g(2)"]),
        (VALUE, [r"f(x)=\sqrt{x}", "f^{-1}(-2)"]),
        (about("Domain"), [r"f(x)=\tan x"]),
        (about("Vertex"), ["y=x^3"]),
        (about("InverseFunction"), ["f(x)=(x-30)^4"]),
        ("Holds(F1); Holds(F2); OnInterval(F3); Find(AreInverses)", ["f(x)=x^2", r"g(x)=\sqrt{x}", r"[0,\infty)"]),
    ],
)
def test_what_is_beyond_it_is_not_answered(forms, formulas):
    assert solve(forms, *formulas)[1].verdict is Verdict.STUCK


def test_the_inverse_of_a_root_says_where_it_holds():
    problem, outcome, steps = solve(about("InverseFunction"), r"f(x)=\sqrt{x-2}+1")
    assert "x ≥ 1" in explain(problem, outcome, steps).answer_text


@pytest.mark.parametrize(
    ("forms", "formulas", "at", "wrong"),
    [
        (VALUE, ["f(x)=x^2", "f(3)"], 0, "2^3"),
        (about("Domain"), [r"f(x)=\sqrt{x}"], 0, "x > 0"),
        (about("Domain"), [r"f(x)=\sqrt{x}"], -1, "[1, 9)"),
        (about("Range"), ["f(x)=2^x"], -1, r"[0, \infty)"),
        (about("InverseFunction"), ["y=x^3"], 1, "x^3 = y"),
        (about("Vertex"), ["y=x^2-2x"], -1, "(1, 1)"),
    ],
)
def test_a_wrong_step_is_rejected(forms, formulas, at, wrong):
    step = solve(forms, *formulas)[2][at]
    assert is_sound(step)
    assert not is_sound(replace(step, after=read(wrong)))


@settings(max_examples=12, derandomize=True, deadline=None)
@given(st.sampled_from([-3, -1, 1, 2]), st.integers(-6, 6), st.integers(-6, 6))
def test_the_vertex_form_is_the_same_function(a, b, c):
    (found,) = answers(about("VertexForm"), f"f(x)={a}x^2{b:+}x{c:+}")
    assert sp.Poly(sp.sympify(found)).all_coeffs() == [a, b, c]
