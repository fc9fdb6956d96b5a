from dataclasses import replace
from math import comb

import pytest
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

seeded = settings(derandomize=True, max_examples=20, deadline=None, database=None)


def solve(text, forms):
    problem, outcome = settle(label("test", text, [forms]).forms)
    return problem, outcome, derive(problem, outcome)


def answers(text, forms):
    """The record, once the solution has been found checked and written out in full."""
    problem, outcome, steps = solve(text, forms)
    assert outcome.checked
    assert not unheeded(problem)
    assert all(step.move is not Move.COMPUTED for step in steps)
    return list(explain(problem, outcome, steps).answers)


SUM = "Find(Simplified(F1))"


@pytest.mark.parametrize(
    ("text", "forms", "expected"),
    [
        (r"Take $a_n = \frac{(-1)^n}{n!}$", "Holds(F1); Find(FirstTerms(3))", ["-1", "1/2", "-1/6"]),
        ("Take $a_1 = 1, a_2 = 1, a_n = a_{n-1} + a_{n-2}$ to 10", "Holds(F1); Find(NthTerm(10))", ["55"]),
        ("Take $a_1 = 2, a_{n+1} = a_n + n$", "Holds(F1); Find(FirstTerms(4))", ["2", "3", "5", "8"]),
        (
            r"Take $a_n = \begin{cases}n & n < 3 \\ -n & n \ge 3\end{cases}$",
            "Holds(F1); Find(FirstTerms(3))",
            ["1", "2", "-3"],
        ),
        (
            r"Take $a_n = \begin{cases}n & \text{if } n \text{ is odd} \\ 0 & \text{if } n \text{ is even}\end{cases}$",
            "Holds(F1); Find(FirstTerms(3))",
            ["1", "0", "3"],
        ),
        ("The fourth is 11 and the step 5", "TermIs(fourth, 11); DifferenceIs(5); Find(GeneralTerm)", ["5*n - 9"]),
        ("Take $a_2 = 6, a_5 = -48$ for $a_7$", "Geometric; Holds(F1); Find({a_7})", ["-192"]),
        ("Take $a_1 = 3, d = 4, a_n = 99$ for $n$", "Holds(F1); Find(n)", ["25"]),
        ("Take 2, 5, 10, 17, ...", "Terms(F1); Find(NextTerms(2))", ["26", "37"]),
        ("Take 3, 6, 12, ..., 384", "Terms(F1); Find(TermCount)", ["8"]),
        ("Take 8, 4, 2, 1 for $S_n$", "Terms(F1); Find({S_n})", ["15"]),
        ("Take 9, 3, 1, ...", "Terms(F1); Find(CommonRatio)", ["1/3"]),
        ("Take 9, 3, 1, ...", "Terms(F1); Find(CommonDifference)", []),
        ("Take 1, 4, 9, 16", "Terms(F1); Find(SequenceKind)", ["neither"]),
        ("Take 9, -3, 1, ...", "Terms(F1); Find(InfiniteSum)", ["27/4"]),
        ("Take 1, -1, 1, ...", "Terms(F1); Find(InfiniteSum)", []),
        (r"Take $3+5+7+\ldots+21$", "Terms(F1); Find(SigmaForm)", ["Sum(2*n + 1, (n, 1, 10))"]),
        (r"Take $1+2+3+\ldots+100$", SUM, ["5050"]),
        (r"Take $\sum_{k=3}^{5}\frac{1}{k}$", SUM, ["47/60"]),
        (r"Take $\sum_{k=0}^{9}3(2)^{k}$", SUM, ["3069"]),
        (r"Take $\sum_{k=1}^{20}k^{2}$", SUM, ["2870"]),
        (r"Take $\sum_{k=2}^{\infty}0.5^{k}$", SUM, ["1/2"]),
        ("Take $(x-2)^4$", "Find(Expanded(F1))", ["x**4 - 8*x**3 + 24*x**2 - 32*x + 16"]),
        ("Take $(1+i)^4$", "Find(Expanded(F1)); Using(PascalsTriangle)", ["-4"]),
        ("Take $(2a-b)^5$", "Find(BinomialTerm(F1, 2))", ["-80*a**4*b"]),
        ("Take $(x+1)^2$", "Find(BinomialTerm(F1, 4))", []),
        ("Take $(x+1)^9$", "Find(BinomialStart(F1, 2))", ["x**9 + 9*x**8"]),
        (r"Take $(x+\frac{2}{x})^6$", "Find(TermWith(F1, 1))", ["160"]),
        ("Take $(x^2+1)^4$ for $x^3$", "Find(CoefficientOf(F1, F2))", ["0"]),
    ],
)
def test_answers(text, forms, expected):
    assert answers(text, forms) == expected


@pytest.mark.parametrize(
    ("text", "forms"),
    [
        ("Take $a_2 = 4, a_5 = 32$", "Holds(F1); Find(NthTerm(1))"),  # of either kind
        ("Take $a_1 = 2, a_3 = 18$", "Geometric; Holds(F1); Find(NthTerm(2))"),  # 6 or -6
        ("Take 2, 4, 8, ...", "Arithmetic; Terms(F1); Find(NextTerms(1))"),
        ("Take 1, 4, 7, ..., 99", "Terms(F1); Find(SeriesSum)"),  # 99 is no term
        ("Take $a_1 = 2, d = 3, a_3 = 9$", "Holds(F1); Find(NthTerm(4))"),
        ("Take 3, 1, 4, 1, 5", "Terms(F1); Find(NextTerms(1))"),
        ("Take 8, 4, 2, ... for $S_n$", "Terms(F1); Find({S_n})"),  # not the infinite sum
        (r"Take $\sum_{k=1}^{\infty}\frac{1}{k}$", SUM),
    ],
)
def test_nothing_doubtful_is_called_checked(text, forms):
    assert not solve(text, forms)[1].checked


def test_subscripted_unknowns_are_left_to_algebra():
    assert solve("Take $a_1 + a_2 = 5, a_1 - a_2 = 1$ for $a_1$", "Holds(F1); Find({a_1})")[1].verdict is Verdict.SOLVED


@pytest.mark.parametrize(
    ("text", "forms", "wrong"),
    [
        ("Take 3, 7, 11, ... to 10", "Terms(F1); Find(NthTerm(10))", "a_10 = 3 + 10(4) = 43"),
        ("Take 3, 7, 11, ...", "Terms(F1); Find(GeneralTerm)", "a_n = 4n + 3"),
        ("Take 3, 7, 11, ...", "Terms(F1); Find(CommonDifference)", "d = 3 - 7 = -4"),
        ("Take 3, 6, 12, ...", "Terms(F1); Find(PartialSum(4))", "S_4 = 21"),
        ("Take 8, 4, 2, ...", "Terms(F1); Find(InfiniteSum)", "S = 15"),
        ("Take $(x+1)^5$", "Find(BinomialTerm(F1, 2))", "10x^3"),
    ],
)
def test_a_corrupted_step_is_rejected(text, forms, wrong):
    last = solve(text, forms)[2][-1]
    assert is_sound(last)
    assert not is_sound(replace(last, after=read(wrong)))


@seeded
@given(st.integers(-9, 9).filter(bool), st.sampled_from([-3, -2, 2, 3, 5]), st.booleans(), st.integers(4, 70))
def test_terms_and_sums_agree_with_counting_on(first, gap, is_geometric, count):
    terms = [first * gap**n if is_geometric else first + gap * n for n in range(count)]
    text = "Take ${}, {}, {}, \\ldots$ up to {}".format(*terms[:3], count)
    assert answers(text, "Terms(F1); Find(NthTerm(N1))") == [str(terms[-1])]
    assert answers(text, "Terms(F1); Find(PartialSum(N1))") == [str(sum(terms))]


@seeded
@given(st.integers(2, 5), st.integers(1, 5), st.integers(4, 12), st.integers(2, 4))
def test_coefficients(a, b, n, power):
    expected = comb(n, power) * a**power * (-b) ** (n - power)
    assert answers(f"Take $({a}x - {b})^{{{n}}}$ for $x^{power}$", "Find(CoefficientOf(F1, F2))") == [str(expected)]
