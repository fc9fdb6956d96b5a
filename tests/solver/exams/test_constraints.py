"""The engine on plain equations. Each expected value was worked out by hand."""

from dataclasses import replace

import pytest
import sympy as sp
from hypothesis import given, settings
from hypothesis import strategies as st

from workings.explain.wording import sentence
from workings.notation.printer import pretty
from workings.notation.tree import Letter, Listing, Number, equation
from workings.solver.exams.constraints.answering import answer
from workings.solver.exams.constraints.conditions import Reason
from workings.solver.exams.stating import stated
from workings.solver.exams.subjects import exam_of
from workings.solver.outcome import Verdict
from workings.solver.roots import Stuck
from workings.solver.steps.checks import is_sound
from workings.training.labels import label

R, oo, sqrt, pi = sp.Rational, sp.oo, sp.sqrt, sp.pi


def worked(facts, asked, goal="Find({})"):
    """`facts` are formulas joined by semicolons. In `goal`, {} stands for the formula `asked`."""
    formulas = [each.strip() for each in facts.split(";")]
    text = "Given " + " and ".join(f"${each}$" for each in formulas) + f" find ${asked}$"
    holds = [f"Holds(F{at + 1})" for at in range(len(formulas))]
    forms = "; ".join([*holds, goal.replace("{}", asked if len(asked) == 1 else f"F{len(formulas) + 1}")])
    return answer(exam_of(stated(label("test", text, [forms]).forms)))


def assert_answers(result, expected, checked=True):
    assert (result.verdict, result.checked) == (Verdict.SOLVED, checked)
    assert [each.exact for each in result.values] == expected
    steps = result.steps()
    assert steps and all(map(is_sound, steps)) and all(sentence(step, {}) for step in steps)


@pytest.mark.parametrize(("facts", "asked", "expected"), [
    ("a+b=5; ab=6", "a^2+b^2", [13]),
    ("a+b=5; ab=6", "a", [2, 3]),
    ("a^2=4b^2; a>b>0", r"\sqrt{a^2-b^2}/a", [sqrt(3) / 2]),  # the scale is free
    ("a^2+b^2=2; a+b=2", "a+3b", [4]),  # a double root
    ("a^2=2; b^2=3; a>0; b>0", "a+b+1", [1 + sqrt(2) + sqrt(3)]),
    (r"\sin t+\cos t=1/5; 0<t<\pi", r"\tan t", [R(-4, 3)]),
    (r"2\cos t=1; t \in (0, 2\pi)", "t", [pi / 3, 5 * pi / 3]),
    ("2^n=1024; 3p=12", "n+p", [14]),
    (r"(a^2-1)/(a-1)=a^2+a-1-b; b=0", "a", [-sqrt(2), sqrt(2)]),
    ("(a^2-a)/(a-1)=a^2", "a", [0]),  # 1 makes the denominator 0
    (r"\sqrt{a+2}=a", "a", [2]),
    ("b^2=4a; d^2=4c; ac+bd=0; a-c=b-d; a^2+b^2>0; c^2+d^2>0; a>c", "a", [6 + 2 * sqrt(5)]),  # past a false root at 0
    ("a^2-1001a+1000=0", "a", [1, 1000]),
    ("a^2+4999a=5000; b=a+1", "b", [-4999, 2]),
    ("q^3=8", "3q^{900}", [3 * 2**900]),
    (r"n^2<10; n>2; n \in \mathbb{Z}", "n", [3]),
])  # fmt: skip
def test_a_value_is_found_exactly(facts, asked, expected):
    assert_answers(worked(facts, asked), expected)


@pytest.mark.parametrize(("facts", "asked", "verdict"), [
    ("a^2+b^2=2; a+b=3", "a", Verdict.NO_SOLUTION),
    ("a^2+b^2=2; a+b=2.000001", "a", Verdict.NO_SOLUTION),
    ("a^2+b^2=b^2; a>0", "b", Verdict.NO_SOLUTION),
    ("a^2+b^2=2; a+b=2; a>b", "a", Verdict.NO_SOLUTION),
    ("a^2+b^2=2", "a+3b", Verdict.OPEN),
    ("a+b=5", "a", Verdict.OPEN),
    ("a>1", "a", Verdict.OPEN),
])  # fmt: skip
def test_facts_that_settle_nothing_give_no_answer(facts, asked, verdict):
    result = worked(facts, asked)
    assert (result.verdict, result.values) == (verdict, ())


@pytest.mark.parametrize(("facts", "asked", "goal", "expected"), [
    ("a^2+b^2=2", "a+3b", "Find(MaxOf({}))", [2 * sqrt(5)]),
    ("a+2b=1; a>0; b>0", "1/a+1/b", "Find(MinOf({}))", [3 + 2 * sqrt(2)]),
    ("a+b+c=1", "a^2+2b^2+3c^2", "Find(MinOf({}))", [R(6, 11)]),
    ("a>0", "|a-1|+|2a-5|", "Find(MinOf({}))", [R(3, 2)]),  # at a corner
    ("a>=3", "a+4/a", "Find(MinOf({}))", [R(13, 3)]),  # at an edge
    ("a^2+b^2=2", "a+3b", "AtMax({}); Find(a)", [sqrt(5) / 5]),
    ("n>0", "11n-n^2", "IsInteger(n); AtMax({}); Find(n)", [5, 6]),
    ("a^2+b^2=2", "a+b+1", "Find(MaxOf({}) * MinOf({}))", [-3]),
    ("t>0; k>0", "t+k/t", "Equals(MinOf({}), 3); Find(k)", [R(9, 4)]),
    ("a^3=4a", "a", "Find(CountOf(a))", [3]),
    ("a^2=4", "a=2", "Not({}); Find(a)", [-2]),
    ("a>0", "a^2=4", "Or({}, Equals(a, 3)); Find(a)", [2, 3]),
    ("a+b=4; a=b", "a", "Find(List(a, b))", [2, 2]),
])  # fmt: skip
def test_extremes_and_connectives(facts, asked, goal, expected):
    assert_answers(worked(facts, asked, goal), expected)


@pytest.mark.parametrize(("facts", "asked", "expected"), [
    ("a^2+b^2=2", "a+3b", sp.Interval(-2 * sqrt(5), 2 * sqrt(5))),
    ("a+2b=1; a>0; b>0", "a^2+b^2", sp.Interval.Ropen(R(1, 5), 1)),
    ("ab=a+b+3", "a+b", sp.Interval(-oo, -2) | sp.Interval(6, oo)),
    ("a>0; b>2a", r"a/\sqrt{a^2+b^2}", sp.Interval.open(0, sqrt(5) / 5)),
    ("(1-k^2)(u+v)=2k; (1-k^2)uv=-2; u>v", "k", sp.Interval.open(-sqrt(2), sqrt(2)) - sp.FiniteSet(-1, 1)),
    ("ab=1; a<5", "a+2", sp.Interval.open(-oo, 2) | sp.Interval.open(2, 7)),
])  # fmt: skip
def test_a_range_tells_open_ends_from_closed(facts, asked, expected):
    assert_answers(worked(facts, asked, "Find(RangeOf({}))"), [expected])


def test_what_has_no_least_value_is_given_none():
    assert worked("a+b=1", "ab", "Find(MinOf({}))").verdict is Verdict.OPEN


def test_a_bound_that_is_never_reached_is_not_checked():
    assert_answers(worked("a>2", "a+1", "Find(MinOf({}))"), [3], checked=False)


def test_an_answer_in_letters_is_not_checked():
    result = worked("p>0", "y^2=2px", "Parabola({}); Find(DistanceBetween(Focus({}), TheOrigin))")
    assert_answers(result, [sp.Symbol("p") / 2], checked=False)


@pytest.mark.parametrize(("bound", "checked"), [("t^2>=0", True), ("t>0", False)])
def test_a_locus_is_checked_only_if_all_of_it_is_traced(bound, checked):
    result = worked(f"P(t^2, 2t); {bound}", "P", "Find(Equation(Locus(P)))")
    x, y = sp.symbols("x y")
    assert_answers(result, [sp.Eq(y**2, 4 * x)], checked)


@pytest.mark.parametrize(("facts", "asked", "goal"), [
    ("a^5+a=3", "a", "Find(a)"),  # no closed form
    ("a>0", "a^2>1", "ForAll(a, {}); Find(a)"),
])  # fmt: skip
def test_what_is_beyond_the_engine_is_declined(facts, asked, goal):
    with pytest.raises(Stuck):
        worked(facts, asked, goal)


def test_steps_take_one_unknown_at_a_time_where_they_can():
    steps = worked("3p=12; p+q=9", "pq").steps()
    assert [pretty(step.after) for step in steps] == ["3p = 12", "p + q = 9", "p = 4", "q = 5", "pq = 20"]


def test_a_step_with_a_wrong_solution_is_unsound():
    steps = worked("a^3+b^3=35; a^2b+ab^2=30", "a+b").steps()
    step = next(each for each in steps if each.move is Reason.SOLVE_TOGETHER)
    wrong = Listing((equation(Letter("a"), Number("1")), equation(Letter("b"), Number("4"))))
    assert is_sound(step) and not is_sound(replace(step, after=wrong))


@settings(max_examples=10, derandomize=True, deadline=None)
@given(st.integers(1, 6), st.integers(1, 9), st.integers(1, 30))
def test_a_line_meets_a_circle_where_sympy_says(slope, height, square):
    a = sp.Symbol("a", real=True)
    roots = sorted(sp.solve(a**2 + (slope * a + height) ** 2 - square, a))
    assert [each.exact for each in worked(f"b={slope}a+{height}; a^2+b^2={square}", "a").values] == roots
