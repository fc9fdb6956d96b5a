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


SIMPLIFY = "Find(Simplified(F1))"


@pytest.mark.parametrize(
    ("forms", "formulas", "expected"),
    [
        (SIMPLIFY, [r"\sec(7\pi/6)"], ["-2*sqrt(3)/3"]),
        (SIMPLIFY, [r"\sin(\pi/8)"], ["sqrt(2 - sqrt(2))/2"]),
        (SIMPLIFY + "; Using(HalfAngle)", [r"\cos 15°"], ["sqrt(sqrt(3) + 2)/2"]),
        (SIMPLIFY, [r"\tan(\pi/2)"], []),
        (SIMPLIFY, [r"\arcsin(2)"], []),
        (SIMPLIFY, [r"\arcsin(\sin(5\pi/6))"], ["pi/6"]),
        (SIMPLIFY, [r"\tan(\arccos(-5/13))"], ["-12/5"]),
        (SIMPLIFY, [r"\sin(\arctan x)"], ["x/sqrt(x**2 + 1)"]),
        (SIMPLIFY, [r"\cos 98°"], ["-0.1392"]),
        (SIMPLIFY, [r"\sin 70°\cos 25°-\cos 70°\sin 25°"], ["sqrt(2)/2"]),
        (SIMPLIFY, [r"\tan x\sin x+\sec x\cos^2 x"], ["sec(x)"]),
        (SIMPLIFY, [r"\sec(\pi/2-x)"], ["csc(x)"]),
        ("Find(SineOf(N1))", ["330°"], ["-1/2"]),
        ("Find(InRadians(N1))", ["126°"], ["7*pi/10"]),
        ("Find(InDegrees(F1))", [r"5\pi/6"], ["150"]),
        ("Find(ReferenceAngle(F1))", [r"-11\pi/4"], ["pi/4"]),
        ("Find(Coterminal(N1))", ["-110°"], ["250"]),
        ("Holds(F1); InQuadrant(4); Find(F2)", [r"\sin a=-4/5", r"\cos(a/2)"], ["-2*sqrt(5)/5"]),
        ("Holds(F1); Holds(F2); Find(F3)", [r"\tan t=3/4", r"\cos t<0", r"\sin(2t)"], ["24/25"]),
        ("Holds(F1); Find(F2)", [r"\tan t=1/3", r"\tan(t-\pi)"], ["1/3"]),
        ("Find(AsSum(F1))", [r"2\sin(5x)\cos(3x)"], ["sin(2*x) + sin(8*x)"]),
        ("Find(AsProduct(F1))", [r"\cos(6t)+\cos(4t)"], ["2*cos(t)*cos(5*t)"]),
        ("Find(ReducedPowers(F1))", [r"\cos^2(6x)"], ["cos(12*x)/2 + 1/2"]),
        ("Find(Cofunction(F1))", [r"\sin(\pi/7)"], ["cos(5*pi/14)"]),
        ("Holds(F1); Find(Identity)", [r"\frac{\sin x}{1+\cos x}=\frac{1-\cos x}{\sin x}"], ["True"]),
        ("Holds(F1); Find(Identity)", [r"\sin(2x)=2\sin x"], ["False"]),
        ("Holds(F1); Find(Identity)", [r"\arcsin(\sin x)=x"], ["False"]),
        ("Holds(F1); Find(Unknowns)", [r"\cos(34°)=\sin(□°)"], ["56"]),
        ("Holds(F1); Find(Amplitude); Find(Period)", [r"y=-3\sin(2x-\pi)+1"], ["3", "pi"]),
    ],
)
def test_answers(forms, formulas, expected):
    assert answers(forms, *formulas) == expected


@pytest.mark.parametrize(
    "forms",
    ["Holds(F1); Find(F2)", "Holds(F1); InQuadrant(3); Find(F2)"],
    ids=["no quadrant", "a quadrant where the sine is negative"],
)
def test_a_sign_that_is_not_settled_is_not_guessed(forms):
    assert solve(forms, r"\sin t=3/5", r"\cos t")[1].verdict is Verdict.STUCK


@pytest.mark.parametrize("line", [r"\cos(30°)=\sin(□+10°)", r"\cos(\pi/3)=-\sin(□)", r"\cos(\pi/3)=\sin^2(□)"])
def test_what_surrounds_a_blank_is_not_ignored(line):
    assert solve("Holds(F1); Find(Unknowns)", line)[1].verdict is Verdict.STUCK


def test_a_small_angle_without_a_unit_is_not_sure():
    assert not solve("Find(SineOf(N1))", "5")[1].checked


def test_a_wrong_sign_is_rejected():
    step = solve("Holds(F1); InQuadrant(2); Find(F2)", r"\sin t=3/5", r"\cos t")[2][0]
    assert is_sound(replace(step, after=read(r"\cos t=-4/5")))
    assert not is_sound(replace(step, after=read(r"\cos t=4/5")))


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.sampled_from(["sin", "cos", "tan", "sec", "csc", "cot"]), st.integers(-30, 30), st.sampled_from([8, 12]))
def test_exact_values_agree_with_sympy(name, top, bottom):
    expected = getattr(sp, name)(top * sp.pi / bottom)
    found = answers(SIMPLIFY, rf"\{name}({top}\pi/{bottom})")
    assert [float(sp.sympify(each)) for each in found] == pytest.approx([float(expected)] if expected.is_finite else [])
