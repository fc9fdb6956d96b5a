from dataclasses import replace

import pytest
import sympy as sp
from hypothesis import given, settings
from hypothesis import strategies as st

from workings.explain.explanation import explain
from workings.logic.predicates import USING
from workings.logic.topics import expressions as p
from workings.notation.printer import pretty
from workings.notation.reader import read
from workings.notation.symbolic import to_sympy
from workings.notation.tree import Number, Operation
from workings.solver.derivation import Move
from workings.solver.expressions import same_value
from workings.solver.outcome import Verdict
from workings.solver.problem import Detail, Fact, Problem, Question, Task
from workings.solver.routing import answer, derive, methods, unheeded
from workings.solver.steps.checks import is_sound
from workings.solver.topics.expressions.sampling import agree


def posed(written, task=Task.SIMPLIFY, **rest):
    return Problem((), (), (Question(task, read(written)),), **rest)


def worked(problem):
    outcome = answer(problem)
    steps = derive(problem, outcome)
    assert outcome.checked
    assert Move.COMPUTED not in [each.move for each in steps]
    assert steps[-1].after == outcome.answers[0].shown
    return outcome.answers[0], steps


@pytest.mark.parametrize(
    ("task", "written", "expected"),
    [
        (Task.SIMPLIFY, "3 - 2(x - (4 - x))", "−4x + 11"),
        (Task.SIMPLIFY, "(2y - 5)^2", "4y² − 20y + 25"),
        (Task.SIMPLIFY, "0.5(x + 3) - 0.25x", "0.25x + 1.5"),
        (Task.SIMPLIFY, "(12b^3 - 8b^2)/(4b)", "3b² − 2b"),
        (Task.SIMPLIFY, "(2a^-3 b)^2/(8a b^5)", "1/(2a⁷b³)"),
        (Task.SIMPLIFY, "x^(2n) * x^(n + 1)/x^n", "x^(2n + 1)"),
        (Task.SIMPLIFY, "(4/9)^(-1/2)", "3/2"),
        (Task.SIMPLIFY, "(x^2)^(1/2)", "|x|"),
        (Task.SIMPLIFY, "sqrt(50x^2)", "5|x|√2"),
        (Task.SIMPLIFY, "sqrt(18y^3)", "3y√(2y)"),
        (Task.SIMPLIFY, "sqrt(x/y)", "√(xy)/|y|"),
        (Task.SIMPLIFY, "sqrt(0.25x^2)", "|x|/2"),
        (Task.SIMPLIFY, "root(-54x^4, 3)", "−3x∛(2x)"),
        (Task.SIMPLIFY, "2sqrt(20) - sqrt(45)", "√5"),
        (Task.SIMPLIFY, "(x - 4)/(sqrt(x) - 2)", "√x + 2"),
        (Task.SIMPLIFY, "(6 + sqrt(27))/9", "(2 + √3)/3"),
        (Task.SIMPLIFY, "sqrt(-9) * sqrt(-25)", "−15"),
        (Task.SIMPLIFY, "i^43", "−i"),
        (Task.SIMPLIFY, "(1 + 7i)/(1 + 2i)", "3 + i"),
        (Task.SIMPLIFY, "(5 - x)/(x^2 - 25)", "−1/(x + 5)"),
        (Task.SIMPLIFY, "4/(x^2 - 4) - 1/(x - 2)", "−1/(x + 2)"),
        (Task.SIMPLIFY, "(1 + 1/x)/(1 - 1/x^2)", "x/(x − 1)"),
        (Task.SIMPLIFY, "log(8, 4)", "3/2"),
        (Task.SIMPLIFY, "log(50) + log(2)", "2"),
        (Task.SIMPLIFY, "e^(2ln(x))", "x²"),
        (Task.EXPAND, "(x - 1)^3", "x³ − 3x² + 3x − 1"),
        (Task.EXPAND, "ln(x^2 y/z)", "2ln(x) + ln(y) − ln(z)"),
        (Task.EXPAND, "ln(15)", "ln(3) + ln(5)"),
        (Task.FACTOR, "5x(x + 1) - 3(x + 1)", "(x + 1)(5x − 3)"),
        (Task.FACTOR, "xy + 6 + 2x + 3y", "(y + 2)(x + 3)"),
        (Task.FACTOR, "(x - 2)^2 + 7(x - 2) + 12", "(x + 1)(x + 2)"),
        (Task.FACTOR, "x^2 - 6x + 9 - y^2", "(x − 3 − y)(x − 3 + y)"),
        (Task.FACTOR, "x^3 - 6x^2 + 11x - 6", "(x − 1)(x − 2)(x − 3)"),
        (Task.FACTOR, "0.5x^2 - 2", "(1/2)(x − 2)(x + 2)"),
    ],
)
def test_the_steps_end_in_the_school_form(task, written, expected):
    found, _ = worked(posed(written, task))
    assert pretty(found.shown) == expected
    assert same_value(found.value, to_sympy(read(written)))


@pytest.mark.parametrize(
    ("written", "moves"),
    [
        ("(x + 2)(x - 7)", "FOIL COMBINE"),
        ("(x + 7)(x - 7)", "CONJUGATES SIMPLIFY_TERMS"),
        ("(x^3)^4/x^5", "POWER_OF_POWER SUBTRACT_EXPONENTS"),
        ("sqrt(12) + sqrt(27)", "SPLIT_SQUARE TAKE_ROOT COMBINE_RADICALS"),
        ("(x^2 - 9)/(x^2 + 3x)", "FACTOR_PARTS CANCEL"),
        ("1/(x + 1) + 1/x", "OVER_LCD ONE_FRACTION SIMPLIFY_NUMERATOR"),
        ("(x + 2)/(x + 3)", "ALREADY_SIMPLE"),
    ],
)
def test_the_moves_come_in_teaching_order(written, moves):
    assert " ".join(each.move.name for each in worked(posed(written))[1]) == moves


def test_positive_letters_need_no_absolute_value():
    problem = posed("sqrt(49x^2)", details=(Detail(p.POSITIVE_LETTERS),))
    assert pretty(worked(problem)[0].shown) == "7x"
    assert not unheeded(problem)


def test_a_complex_fraction_can_be_cleared_instead():

    problem = posed("(1 + 1/x)/(1 - 1/x^2)", details=(Detail(USING, (p.CLEARING,)),))
    found, steps = worked(problem)
    assert (steps[0].move.name, pretty(found.shown)) == ("BY_LCD", "x/(x − 1)")
    assert p.CLEARING in methods(problem)


@pytest.mark.parametrize(("written", "value", "expected"), [("3x^2 - x", "x = -2", 14), ("x^2 + x", "x = 2i", -4 + 2j)])
def test_evaluating_substitutes_first(written, value, expected):
    found, steps = worked(replace(posed(written, Task.VALUE), facts=(Fact(read(value)),)))
    assert (steps[0].move, complex(found.value)) == (Move.SUBSTITUTE, expected)


def test_a_rounded_logarithm_changes_its_base():
    problem = posed("log(40, 5)", places=3)
    outcome = answer(problem)
    steps = derive(problem, outcome)
    assert steps[-1].after == Number("2.292")
    assert explain(problem, outcome, steps).answers == ("2.292",)


@pytest.mark.parametrize("written", ["log(-2)", "root(-16, 4)", "x/0", "0^0"])
def test_what_is_undefined_has_no_answer(written):
    assert answer(posed(written)).verdict is Verdict.NO_SOLUTION


def test_what_the_patterns_miss_is_marked():
    problem = posed("x^4 + 4", Task.FACTOR)
    assert [each.move for each in derive(problem, answer(problem))] == [Move.COMPUTED]


@pytest.mark.parametrize(
    ("a", "b", "positive", "same"),
    [
        ("sqrt(x^2)", "x", "", False),
        ("sqrt(x^2)", "x", "x", True),
        ("sqrt(x/y)", "sqrt(xy)/y", "", False),
        ("root(x^3, 3)", "x", "", True),
        ("sqrt(-4) * sqrt(-9)", "6", "", False),
        ("sqrt(8x) - 2sqrt(2x)", "0", "", True),
        ("x^-90", "0", "", False),
        ("sqrt(2)", "1.41421356237", "", False),
        ("1/0", "1/0", "", False),
    ],
)
def test_agree(a, b, positive, same):
    assert agree(read(a), read(b), positive) is same


def test_a_corrupted_step_is_rejected():
    for step in worked(posed("(3 + sqrt(8))/(1 - sqrt(2))"))[1]:
        assert not is_sound(replace(step, after=Operation("+", step.after, Number("1"))))


TEMPLATES = [
    (Task.SIMPLIFY, "{p}(x + {a})(x + {b}) - ({q}x + {c})^2"),
    (Task.SIMPLIFY, "({p}x^({a}) y^({b}))^({c})/({q}x y^{p})"),
    (Task.SIMPLIFY, "{a}sqrt({p}x^{q}) * sqrt({q}x y^{p})"),
    (Task.SIMPLIFY, "({a} + sqrt({p}))/(10 + {b}sqrt({q}1))"),
    (Task.SIMPLIFY, "({a} + {b}i)/({p} + {c}i)"),
    (Task.SIMPLIFY, "{p}/(x + {a}) - {q}x/((x + {a})(x + {b}))"),
    (Task.SIMPLIFY, "(1/x + {a}/{p})/({q}/x^2 + {b})"),
    (Task.EXPAND, "ln({p}x^{q}/sqrt(y^{p} z))"),
    (Task.FACTOR, "{p}x({q}x + {a}) + {b}({q}x + {a})"),
]
small, positive = st.integers(-6, 6).filter(bool), st.integers(2, 9)


@settings(max_examples=30, derandomize=True, deadline=None)
@given(st.sampled_from(TEMPLATES), small, small, small, positive, positive)
def test_generated_problems_get_sound_steps(template, a, b, c, p, q):
    task, text = template
    written = text.format(a=a, b=b, c=c, p=p, q=q).replace("+ -", "- ")
    found, steps = worked(posed(written, task))
    assert all(map(is_sound, steps))
    point = {sp.Symbol(name): sp.Rational(size, 101) for name, size in zip("xyz", (137, 59, 211), strict=True)}
    assert complex(found.value.subs(point)) == pytest.approx(complex(to_sympy(read(written)).subs(point)), rel=1e-9)
