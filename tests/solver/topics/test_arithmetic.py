from dataclasses import replace
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from math import gcd, lcm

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


def in_form(name, token="N1"):
    return f"Find(Simplified({token})); InForm({name})"


@pytest.mark.parametrize(
    ("text", "forms", "expected"),
    [
        ("Take 0.35", in_form("Fraction"), ["7/20"]),
        ("Take -12.5%", in_form("Fraction"), ["-1/8"]),
        (r"Take $0.1\overline{6}$", in_form("Fraction"), ["1/6"]),
        ("Take 3 2/7", in_form("Fraction"), ["23/7"]),
        ("Take 7/8", in_form("Decimal"), ["0.875"]),
        ("Take 1/17", in_form("Decimal"), ["0.05882"]),
        ("Take -11/4", in_form("MixedNumber"), ["-(2 + 3/4)"]),
        ("Take 0.00052", in_form("Scientific"), ["5.2*10**-4"]),
        ("Take 2/3", in_form("Scientific"), ["6.667*10**-1"]),
        (r"Take $(4\times 10^{5})(6\times 10^{-2})$", in_form("Scientific", "F1"), ["2.4*10**4"]),
        (r"Take $\frac{9\times 10^{-3}}{2\times 10^{2}}$", in_form("Decimal", "F1"), ["0.000045"]),
        ("Take 3/8", "Find(Percent(N1))", ["75/2"]),
        ("Take 0.12345", "Find(Percent(N1)); SignificantFigures(2)", ["12"]),
        ("Take 2/3", "Find(Percent(N1)); RoundToNearest(1)", ["67"]),
        ("Take 0.497", "Find(Simplified(N1)); RoundTo(2)", ["0.50"]),
        ("Take 12.36%", "Find(Simplified(N1)); RoundTo(1)", ["12.4"]),
        ("Round 4950 to the nearest hundred", "Find(Simplified(N1)); RoundToNearest(100)", ["5000"]),
        ("Take 0.0996", "Find(Simplified(N1)); SignificantFigures(2)", ["0.10"]),
        ("Compare 0.6 with 1.5", "Find(Ratio(N1, N2))", ["2/5"]),
        ("Put 6/8 over 20", "Find(WithDenominator(N1, 20))", ["15/20"]),
        ("Take -2 1/2", "Find(Reciprocal(N1))", ["-2/5"]),
        ("Take 0", "Find(Reciprocal(N1))", []),
        ("Take 360", "Find(Factored(N1))", ["2*2*2*3*3*5"]),
        ("Take 84", "Find(PrimeFactors(N1)); Using(FactorTree)", ["2*2*3*7"]),
        ("Take 221", "Find(IsPrime(N1))", ["composite"]),
        ("Take 2", "Find(IsPrime(N1))", ["prime"]),
        ("Take 1", "Find(IsPrime(N1))", ["neither"]),
        ("Take 16", "Find(Divisors(N1))", ["1", "2", "4", "8", "16"]),
        ("Take 7 up to 28", "Find(MultiplesBelow(7, 28))", ["7", "14", "21"]),
        ("Take 114", "Find(IsDivisible(N1, List(3, 4)))", ["True", "False"]),
        ("Take 120,168", "Find(Gcf(N1))", ["24"]),
        ("Take 1/6 and 3/8", "Find(Lcd(List(N1, N2)))", ["24"]),
        ("Take $3, 9, 4, 2$", "Find(Mean(F1))", ["9/2"]),
        ("Take $3, 9, 4, 2$", "Find(Median(F1))", ["7/2"]),
        ("Take $3, 9, 4, 2$", "Find(DataRange(F1))", ["7"]),
        ("Take $3, 9, 4, 2$", "Find(Mode(F1))", []),
        ("Take $5, 1, 5, 1, 2$", "Find(Mode(F1))", ["1", "5"]),
    ],
)
def test_answers(text, forms, expected):
    assert answers(text, forms) == expected


def test_a_problem_in_mixed_numbers_is_answered_in_them_too():
    assert "47/12 = 3 11/12" in explain(*solve(r"Add $1\frac{1}{4}+2\frac{2}{3}$", "Find(Simplified(F1))")).answer_text


@pytest.mark.parametrize(
    ("text", "forms"),
    [
        ("Take 2.5", "Find(PrimeFactors(N1))"),
        ("Take 12", "Find(Gcf(N1))"),
        ("Put 2/3 over 10", "Find(WithDenominator(N1, 10))"),
        ("Round 47 to the nearest 5", "Find(Simplified(N1)); RoundToNearest(5)"),
    ],
)
def test_no_answer_is_guessed(text, forms):
    assert solve(text, forms)[1].verdict is Verdict.STUCK


@pytest.mark.parametrize(
    ("text", "forms", "wrong"),
    [
        ("Take 2.45", "Find(Simplified(N1)); RoundTo(1)", "2.4"),
        ("Take 12", "Find(PrimeFactors(N1))", "4 * 3"),
        ("Take 12", "Find(Divisors(N1))", "1, 2, 3, 6, 12"),
        ("Take 4 and 6", "Find(Lcm(List(4, 6))); Using(ByListing)", "24"),
        ("Take 3/5", "Find(Reciprocal(N1))", "-5/3"),
        ("Take $3, 9, 4$", "Find(Median(F1))", "9"),
    ],
)
def test_a_corrupted_step_is_rejected(text, forms, wrong):
    last = solve(text, forms)[2][-1]
    assert is_sound(last)
    assert not is_sound(replace(last, after=read(wrong)))


@seeded
@given(st.integers(1, 10**6), st.integers(1, 5), st.integers(0, 4))
def test_decimals_convert_and_round(digits, shift, places):
    number = Decimal(digits).scaleb(-shift)
    text = f"Take {number:f}"
    assert Fraction(*answers(text, in_form("Fraction"))) == number
    assert Decimal(answers(text, in_form("Scientific"))[0].replace("*10**", "e")) == number
    rounded = number.quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP)
    assert answers(text, f"Find(Simplified(N1)); RoundTo({places})") == [f"{rounded:f}"]


@seeded
@given(st.integers(1, 400), st.integers(1, 400), st.sampled_from(["ByPrimes", "ByListing"]))
def test_common_factors_and_multiples(a, b, method):
    for goal, expected in (("Gcf", gcd(a, b)), ("Lcm", lcm(a, b))):
        assert answers(f"Take {a} and {b}", f"Find({goal}(List(N1, N2))); Using({method})") == [str(expected)]
