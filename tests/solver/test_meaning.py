"""From forms to answers. The texts only supply words to point at."""

import re

import pytest
import sympy as sp
from hypothesis import given, settings
from hypothesis import strategies as st

from workings.logic import predicates as p
from workings.logic.declaring import OF_EXAMS, TOPICAL
from workings.logic.predicates import PREDICATES
from workings.logic.terms import FormError, Sort
from workings.notation.printer import plain
from workings.solver.answers import is_ordered
from workings.solver.meaning.assembly import DECLARATIONS
from workings.solver.meaning.general import BeyondMe
from workings.solver.meaning.world import MEANINGS
from workings.solver.outcome import Verdict
from workings.solver.problem import Domain, Law
from workings.solver.settling import settle
from workings.training.labels import label

WORDS = "Ann Tom figs red green number integers dimes nickels hens goats box eggs bus car drain lawn water angles"


def settled(forms, text=None):
    numbers = " and ".join(sorted(set(re.findall(r"(?<![#\d])\d[\d.]*%?", forms))))
    return settle(label("", text or f"{WORDS} {numbers}", [forms]).forms)


def answers(forms, text=None):
    outcome = settled(forms, text)[1]
    assert outcome.verdict is Verdict.SOLVED
    return ", ".join(str(each.value) for each in outcome.answers)


def test_every_predicate_has_a_meaning():
    needing = {each for each in PREDICATES.values() if each.gives in (Sort.STATEMENT, Sort.GOAL, Sort.QUANTITY)}
    through_find = (p.SIMPLIFIED, p.FACTORED, p.EXPANDED, p.UNKNOWNS, p.PERCENT, p.OTHER)
    assert needing == {*MEANINGS, *DECLARATIONS, *through_find, *TOPICAL, *OF_EXAMS}


@pytest.mark.parametrize(
    ("second", "third", "asked", "is_in_order"),
    [
        (3, 2, "Largest", False),
        (3, 2, "Difference", False),
        (0.5, 2, "Smallest", False),
        (3, 2, "Smallest", True),
        (2, 3, "Largest", True),
    ],
)
def test_a_middle_number_may_not_pass_the_end_that_is_asked_for(second, third, asked, is_in_order):
    problem, outcome = settled(
        f"Several(number, 3); Sum(number) = 60; Value(number#2) = {second} * Value(number#1); "
        f"Value(number#3) = {third} * Value(number#1); Find({asked}(number))"
    )
    assert [is_ordered(problem, each) for each in outcome.solutions] == [is_in_order]


@pytest.mark.parametrize(
    ("forms", "expected"),
    [
        ("Sum(number) = 11; Product(number) = 11; Find(Value(number))", "sqrt(77)/2 + 11/2, 11/2 - sqrt(77)/2"),
        ("Value(number#1) = 6 * Value(number#2) + 10; Difference(number) = 110; Find(Largest(number))", "130"),
        ("3 * Value(number#1) = Value(number#2); Difference(number) = 10; Find(Smallest(number))", "5"),
        ("Consecutive(integers, 3); Odd(integers); Sum(number) = 45; Find(Value(integers))", "13, 15, 17"),
        ("Consecutive(integers, 2); Product(integers) = 12; Find(Value(integers))", "-4, -3, 3, 4"),
        ("Consecutive(integers, 2); Positive(integers); Product(integers) = 12; Find(Largest(integers))", "4"),
        ("DigitSum(number) = 9; Reversed(number) = Value(number) + 27; Find(Value(number))", "36"),
        ("Supplementary(angles); Largest(angles) = 5 * Smallest(angles); Find(Value(angles))", "30, 150"),
        ("Complement(Value(angles)) = 2 * Value(angles); Find(Value(angles))", "30"),
        ("18 = What * 40; Find(Percent(What))", "45"),
        ("Age(Ann) = 30; Age(Tom) = 6; AgeIn(Ann, What) = 4 * AgeIn(Tom, What); Find(What)", "2"),
        ("AgeAgo(All, 5) = 20; Age(Ann) = 2 * Age(Tom); Find(Age(Each))", "20, 10"),
        ("Amount(Ann figs) = Amount(Tom figs) + 3; Amount(figs) = 17; Find(Amount(Tom))", "7"),
        ("Amount(Ann figs) = 70; Transfer(Ann figs, Tom figs, Some); Amount(Ann figs) = 27; Find(Gained(Tom))", "43"),
        ("Lose(Ann figs, 5); Amount(Ann figs) = 8; Find(Start(Ann figs))", "13"),
        ("Amount(red figs) = 5; Amount(green figs) = 4; Amount(eggs) = 7; Lose(figs, 2); Find(Amount(figs))", "7"),
        ("Find(Amount(Ann figs)); Amount(Ann figs) = 7; Lose(Ann figs, 5)", "2"),
        ("Gain(Tom figs, 5); Lose(Tom figs, 3); Find(Amount(Tom figs))", "2"),
        ("Amount(eggs) = 88; Lose(eggs, 34); Per(eggs, box) = 6; Find(Amount(box))", "9"),
        ("Per(eggs, box) = 6; Amount(box) = 5; Lose(eggs, 7); Find(Amount(eggs))", "23"),
        ("Per(eggs, red) = 6; Per(eggs, green) = 10; Amount(All) = 5; Amount(eggs) = 38; Find(Amount(red))", "3"),
        ("Worth(dimes) + Worth(nickels) = 3.50; Amount(All) = 50; Find(Amount(Each))", "20, 30"),
        ("Kind(hens); Kind(goats); Amount(All) = 9; Legs(All) = 26; Find(Amount(hens))", "5"),
        ("Strength(50%) = 50%; Amount(50%) = 6; Strength(water) = 0; Strength(All) = 20%; Find(Amount(water))", "9"),
        ("Amount(All) = 900; Rate(4%) = 4%; Rate(6%) = 6%; Term = 2; Interest(All) = 88; Find(Amount(6%))", "400"),
        ("Speed(bus) = 60; Speed(car) = 80; Apart = 910; Same(Time(Each)); Find(Time(Each))", "13/2"),
        ("SameWay; Speed(bus) = 80; Speed(car) = 60; Time(Each) = 3; Find(Apart)", "60"),
        ("Speed(Out) = 40; Speed(Back) = 60; Time(All) = 5; Find(Distance(Out))", "120"),
        ("StillSpeed = 9; Distance(Downstream) = 20; Distance(Upstream) = 10; Same(Time(Each)); Find(FlowSpeed)", "3"),
        ("Speed(bus) = 45; Time(bus) = Convert(20, Minutes, Hours); Find(Distance(bus))", "15"),
        ("JobTime(drain) = 6; Undoes(drain); JobTime(water) = 2; Find(JobTime(All))", "3"),
        ("Rectangle(lawn); Length(lawn) = Width(lawn) + 3; Area(lawn) = 40; Find(Perimeter(lawn))", "26"),
        ("RightTriangle(lawn); Side(lawn#1) = 5; Hypotenuse(lawn) = 13; Find(Area(lawn))", "30"),
        ("Triangle(lawn); Angle(lawn#1) = 50; Angle(lawn#2) = 70; Find(Angle(lawn#3))", "60"),
        ("Circle(lawn); Diameter(lawn) = 6; Find(Area(lawn))", "9*pi"),
        ("Speed(bus#1) = Speed(bus#2) + 5; Speed(bus#2) = 40; Find(Speed(bus))", "45, 40"),
        ("Consecutive(integers, 3); Sum(integers) = 33", "10, 11, 12"),
        ("Age(Ann) = 2 * Age(Tom); Age(All) = 9", "6, 3"),  # no question: every unknown
    ],
)
def test_word_problems(forms, expected):
    assert answers(forms) == expected


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("x^2 - 9x + 14 = 0", "2, 7"),
        ("(x - 3)^2 = 0", "3"),
        ("x^(2/3) = 4", "-8, 8"),
        ("7^x = sqrt(7)", "1/2"),
        ("root(x - 5, 3) = -3", "-22"),
        ("sqrt(x + 7) = x - 5", "9"),
        ("|3x - 6| = 12", "-2, 6"),
        ("3(x - 2) + 6 = 3x", "Interval(-oo, oo)"),
        ("-5 <= 2x + 1 < 9", "Interval.Ropen(-3, 4)"),
        ("$y + x = 5, x - y = 1$", "(3, 2)"),
        ("$y = x^2, y = x + 2$", "(-1, 1), (2, 4)"),
    ],
)
def test_bare_equations(formula, expected):
    assert answers("Holds(F1); Find(Unknowns)", f"Solve {formula}") == expected


@pytest.mark.parametrize(
    ("formula", "verdict"),
    [
        ("2(x + 4) = 2x + 5", Verdict.NO_SOLUTION),
        ("x^2 + 1 = 0", Verdict.NO_SOLUTION),
        ("x/(x - 2) = 2/(x - 2)", Verdict.NO_SOLUTION),
        ("sqrt(3x - 7) = sqrt(4x + 1)", Verdict.NO_SOLUTION),
        ("ln(x - 9) = ln(2x)", Verdict.NO_SOLUTION),
        ("x^2/x = 0", Verdict.NO_SOLUTION),
        ("$x + y = 1, 2x + 2y = 5$", Verdict.NO_SOLUTION),
        ("x + y = 3", Verdict.OPEN),
        ("$x + y < 1, y > 4 - x$", Verdict.NO_SOLUTION),
        ("sin(x) > 0", Verdict.STUCK),
    ],
)
def test_no_solution_is_told_from_not_knowing(formula, verdict):
    assert settled("Holds(F1); Find(Unknowns)", f"Solve {formula}")[1].verdict is verdict


def test_a_missing_fact_leaves_the_question_open():
    assert settled("Age(Ann) = Age(Tom) + 3; Find(Age(Tom))")[1].verdict is Verdict.OPEN


def test_a_letter_that_no_equation_mentions_is_not_its_own_answer():
    assert settled("Holds(F1); Holds(F2); Find(y)", "Given x = 4 and z = 1 find y")[1].verdict is Verdict.OPEN


def test_a_negative_length_is_rejected_with_its_reason():
    outcome = settled("Length(lawn) = Width(lawn) + 3; Area(lawn) = 40; Find(Width(lawn))")[1]
    assert [each.reason for each in outcome.rejected] == [Domain.NOT_NEGATIVE]


def test_given_quantities_are_filled_in_and_laws_credited():
    problem = settled("Price(red) = 8; Price(green) = 5; Amount(All) = 90; Worth(All) = 600; Find(Amount(red))")[0]
    assert [(plain(each.relation), each.laws) for each in problem.facts] == [
        ("r + g = 90", ()),
        ("8r + 5g = 600", (Law.WORTH,)),
    ]


@pytest.mark.parametrize(
    ("forms", "error"),
    [
        ("Find(Other)", BeyondMe),
        ("Find(Convert(3, Feet, Hours))", FormError),
        ("Find(Area(lawn))", FormError),
        ("Legs(figs) = 8", FormError),
        ("Consecutive(integers, 2); Find(Value(integers#3))", FormError),
    ],
)
def test_forms_that_mean_nothing_are_refused(forms, error):
    with pytest.raises(error):
        settled(forms)


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.lists(st.integers(-9, 9), min_size=6, max_size=6))
def test_linear_systems_agree_with_linsolve(numbers):
    a, b, c, d, f, g = numbers
    text = f"Solve $({a})x + ({b})y = {c}, ({d})x + ({f})y = {g}$"
    x, y = sp.symbols("x y")
    expected = sp.linsolve([a * x + b * y - c, d * x + f * y - g], x, y)
    outcome = settled("Holds(F1); Find(Unknowns)", text)[1]
    if a * f != b * d:
        assert {each.value for each in outcome.answers} == set(expected)
    else:
        assert (outcome.verdict is Verdict.NO_SOLUTION) == (expected.is_empty is True)
