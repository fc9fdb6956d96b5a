"""Whole solutions, from forms to sentences, as a student reads them."""

from dataclasses import replace

import pytest

from workings.explain.explanation import explain
from workings.notation.reader import read
from workings.solver.derivation import Move
from workings.solver.outcome import Verdict
from workings.solver.routing import derive, unheeded
from workings.solver.settling import settle
from workings.solver.steps.checks import is_sound
from workings.training.labels import label

SOLVE = " | Holds(F1); Find(Unknowns)"
BUSES = "There are 130 pupils and a bus holds 40. | Find(RoundUp(130 / 40))"


def solved(row):
    text, *forms = row.split(" | ")
    read = label("test", text, forms)
    problem, outcome = settle(read.forms)
    return problem, outcome, explain(problem, outcome, derive(problem, outcome), read.sentences, read.forms)


@pytest.mark.parametrize(
    ("row", "sentence"),
    [
        ("Find 9/5 c + 32 when c = 65° | Holds(F2); Find(F1)", "The answer is 149."),
        ("Find 180 - x when x = 65° | Holds(F2); Find(F1)", "The answer is 115."),
        ("Find $2t$ when $t = 30°$ | Holds(F2); Find(F1)", "2t = π/3 ≈ 1.05."),
        ("Find 1 + sin(t) when t = 30° | Holds(F2); Find(F1)", "1 + sin(t) = 3/2."),
        ("Is arcsin(sin(5π/6)) = 5π/6 true? | Holds(F1); Find(IsSatisfied)", "The statement is false."),
        ("Is 2 + 3 = 5 true? | Holds(F1); Find(IsSatisfied)", "The statement is true."),
        (
            "Find the slope and intercept of x = 3 | Holds(F1); Find(Slope); Find(XIntercept)",
            "The slope of a vertical line is undefined. The x-intercept is (3, 0).",
        ),
        (
            "A car goes from 800 to 648 in 2 years | Amount(car) = 800; Grown(2) = 648; Find(Percent(DecayRate))",
            "The decay rate is 10%.",
        ),
        ("What fraction of 20 is 5? | What * 20 = 5; Find(What)", "The answer is 1/4 = 0.25."),
        ("Ann ate 3/8 of 2 pies | Amount(pies) = {3/8} * 2; Find(Amount(pies))", "The number of pies is 3/4 = 0.75."),
        ("It takes 30 hours and 3 hours more | Amount(hours) = 30 + 3; Find(Amount(hours))", "The answer is 33 hours."),
        ("Each child pays 19 of 285 | Amount(child) * 19 = 285; Find(Amount(child))", "The number of children is 15."),
        ("The TV is 40 by 30 | Length(TV) = 40 + 30; Find(Length(TV))", "The length of the TV is 70."),
        ("全班有20人和25人，全班有多少人？ | Whole = 20 + 25 | Find(Whole)", "The total is 45 people."),
        (BUSES, "The answer is 4."),
        ("Find the intercepts of 2x + y = 4 | Holds(F1); Find(Intercepts)", "The intercepts are (2, 0) and (0, 4)."),
    ],
)
def test_the_closing_sentence(row, sentence):
    assert solved(row)[2].answer_text == sentence


@pytest.mark.parametrize(
    ("row", "lines"),
    [
        ("Solve x - 0 = -3" + SOLVE, ["x − 0 = −3", "x = −3"]),
        ("Solve 544 - x = 19" + SOLVE, ["544 − x = 19", "x = 525"]),
        ("Solve 48 = 3c" + SOLVE, ["48 = 3c", "c = 16"]),
        ("Solve 3x = 5x - 4" + SOLVE, ["3x = 5x − 4", "−2x = −4", "x = 2"]),
        ("Solve (x-2)/6 = 9x" + SOLVE, ["(x − 2)/6 = 9x", "x − 2 = 54x", "−2 = 53x", "x = −2/53"]),
        (BUSES, ["130/40", "13/4", "4"]),
        ("Find log_5(125) | Find(Simplified(F1))", ["log₅(125)", "log₅(5³)", "3"]),
        ("Find 13/2 * 2 | Find(Simplified(F1))", ["13/2 × 2", "13"]),
        ("Expand ln(1/x^2) | Find(Expanded(F1))", ["ln(1/x²)", "ln(1) − ln(x²)", "−ln(x²)", "−2ln(x)"]),
        ("Find the domain of f(x) = sqrt(x-3) | Holds(F1); Find(Domain)", ["x − 3 ≥ 0", "x ≥ 3", "[3, ∞)"]),
    ],
)
def test_there_are_no_detours(row, lines):
    assert [each.written for each in solved(row)[2].steps if each.written] == lines


def moves(row):
    problem, outcome, _ = solved(row)
    return [each.move for each in derive(problem, outcome)]


def test_a_story_works_out_each_quantity_in_one_step():
    row = "Of 90 red, 10 more blue | Amount(red) = 90; Amount(blue) = Amount(red) + 10; "
    row += "Find(Amount(red) + Amount(blue) + 10)"
    assert moves(row) == [Move.FIND_VALUE, Move.SUBSTITUTE, Move.ADD_ALL]


def test_one_total_in_two_cases_has_one_letter():
    plan = "Per(meters, days) = 300; Amount(days) = 25; Instead; Amount(days) = 15; Find(Per(meters, days))"
    problem, _, explanation = solved(f"Lay 300 meters a day for 25 days, or finish in 15 days | {plan}")
    assert [each.meaning for each in problem.unknowns] == [
        "the number of meters per day in case 2",
        "the number of meters",
    ]
    assert explanation.answers == ("500",)


def test_the_constant_of_variation_is_found_first():
    forms = "Varies(y, x); y = 12; x = 3; NewCase; x = 5; Find(y)"
    problem, outcome, explanation = solved(f"If y varies with x and y is 12 when x is 3, find y when x is 5 | {forms}")
    assert (derive(problem, outcome)[0].after, explanation.answers) == (read("k = 4"), ("20",))


def test_rounding_the_wrong_way_fails_its_check():
    problem, outcome, _ = solved(BUSES)
    last = derive(problem, outcome)[-1]
    assert last.move is Move.ROUND_UP
    assert is_sound(last)
    assert not is_sound(replace(last, after=read("3")))


def test_evaluating_heeds_the_form_asked_for():
    problem, _, explanation = solved("Find x + 0.5 when x = 0.25 | Holds(F2); Find(F1); InForm(Fraction)")
    assert (unheeded(problem), explanation.answer_text) == ([], "The answer is 3/4.")


def test_an_overlap_of_half_planes_is_declined():
    assert settle(label("test", "Solve $x + y < 1, y > 2x$", [SOLVE[3:]]).forms)[1].verdict is Verdict.STUCK
