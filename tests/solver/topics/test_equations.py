from dataclasses import replace

import pytest
import sympy as sp
from hypothesis import given, settings
from hypothesis import strategies as st

from workings.explain.explanation import explain
from workings.logic import predicates as p
from workings.logic.topics import arithmetic, matrices
from workings.logic.topics import equations as e
from workings.notation.reader import read
from workings.notation.tree import Call, Letter, Listing, Text
from workings.solver.derivation import Alternatives, Move, Step
from workings.solver.outcome import Verdict
from workings.solver.problem import Detail, Fact, Problem, Question, Task
from workings.solver.routing import answer, derive, methods, unheeded
from workings.solver.steps.checks import is_sound
from workings.solver.topics.equations.rules import Solving

COMPLEX = Detail(e.OVER_COMPLEX)
BY_MATRICES = (matrices.ROW_REDUCTION, matrices.CRAMERS_RULE, matrices.INVERSE_MATRIX)
ONE_TURN = Detail(e.WITHIN, (read("[0, 2pi)"),))


def posed(facts, *details, asked=None, places=None):
    relations = tuple(Fact(read(each)) for each in facts.split(";") if each)
    return Problem((), relations, (asked or Question(Task.UNKNOWNS),), places, details=details)


def using(method):
    return Detail(p.USING, (method,))


def goal(predicate, *formulas):
    return Question(Task.GOAL, goal=Detail(predicate, tuple(map(read, formulas))))


def letter(name):
    return Question(Task.VALUE, Letter(name))


def every(steps):
    return [inner for step in steps for inner in (step, *every(step.substeps))]


def worked(problem):
    outcome = answer(problem)
    steps = derive(problem, outcome)
    moves = [each.move.name for each in every(steps)]
    assert outcome.checked
    assert not unheeded(problem)
    assert "COMPUTED" not in moves
    return explain(problem, outcome, steps), moves


@pytest.mark.parametrize(
    ("problem", "answers", "move"),
    [
        (posed("2x^2 - 3x = 2", using(e.COMPLETING_THE_SQUARE)), "-1/2; 2", "COMPLETE_SQUARE"),
        (posed("x^2 = 9", using(e.QUADRATIC_FORMULA)), "-3; 3", "QUADRATIC_FORMULA"),
        (posed("x^2 = 49", using(e.FACTORING)), "-7; 7", "ZERO_PRODUCT"),
        (posed("x^2 - 2x = 1", using(e.FACTORING)), "1 - sqrt(2); 1 + sqrt(2)", "NOT_FACTORABLE"),
        (posed("n^2 + 2n + 1 = 16", using(e.SQUARE_ROOTS)), "-5; 3", "SQUARE_ROOTS"),
        (posed("x^2 - 2x + 5 = 0", COMPLEX), "1 + 2*I; 1 - 2*I", "QUADRATIC_FORMULA"),
        (posed("x^3 - 7x + 6 = 0"), "-3; 1; 2", "RATIONAL_ZERO"),
        (posed("x^3 + x = 1", places=3), "0.682", "NUMERICALLY"),
        (posed("x^2/(x - 3) = 9/(x - 3)"), "-3", "REJECT_UNDEFINED"),
        (posed("3(x - 2) + 6 = 3x"), "Interval(-oo, oo)", "ALWAYS_TRUE"),
        (posed("(x + 1)^2 - x^2 - 2x = 1"), "Interval(-oo, oo)", "ALWAYS_TRUE"),
        (posed("x/x = 1"), "Union(Interval.open(-oo, 0), Interval.open(0, oo))", "EXCLUDE"),
        (posed("sqrt(x + 7) = x - 5"), "9", "REJECT_EXTRANEOUS"),
        (posed("sqrt(x + 5) - sqrt(x) = 1"), "4", "SQUARE_SIDES"),
        (posed("sqrt(2x - 5) = sqrt(x - 4)"), "", "REJECT_PART"),
        (posed("x^(2/3) = 4"), "-8; 8", "RECIPROCAL_POWER_BOTH_SIGNS"),
        (posed("sqrt((x - 2)^2) = x - 2"), "Interval(2, oo)", "OWN_ABSOLUTE"),
        (posed("|x - 2| + |x + 1| = 5"), "-2; 3", "SPLIT_ABSOLUTE"),
        (posed("|x| + |x - 1| = 1"), "Interval(0, 1)", "SIGN_CHART"),
        (posed("8^(x + 1) = 16"), "1/3", "LIKE_BASES"),
        (posed("e^(2x) - e^x = 6"), "log(3)", "IN_POWERS"),
        (posed("e^x + 1 = 1"), "", "NEVER_POSITIVE"),
        (posed("3^x = 20", Detail(p.IN_FORM, (arithmetic.EXACT,)), places=3), "log(20)/log(3)", "BRING_DOWN"),
        (posed("log(x) = 3"), "1000", "EXPONENTIAL_FORM"),
        (posed("log(x) + log(x - 3) = 1"), "5", "REJECT_LOGARITHM"),
        (posed("log(49, x) = 2"), "7", "REJECT_LOGARITHM"),
        (posed("tan(2x) = 1"), "pi*k/2 + pi/8", "ANGLES"),
        (posed("cos(2x) = sin(x)", ONE_TURN), "pi/6; 5*pi/6; 3*pi/2", "IDENTITY"),
        (posed("2cos(x) = 1", Detail(e.WITHIN_RANGE, (read("0 <= x < 360"),))), "60; 300", "PICK_ANGLES"),
        (posed("cos(x) = x", places=4), "0.7391", "NUMERICALLY"),
        (posed("x^2 = 4; x > 0"), "2", "REJECT_CONDITION"),
        (posed("A = P e^(r t)", asked=letter("t")), "log(A/P)/r", "TAKE_LOGARITHMS"),
        (posed("2x - 3y < 6", asked=letter("y")), "y > 2*x/3 - 2", "DIVIDE_SIDES"),
        (posed("4 - 3x >= 19"), "Interval(-oo, -5)", "INTERVAL_NOTATION"),
        (posed("2|x - 1| + 1 <= 7"), "Interval(-2, 4)", "BETWEEN"),
        (posed("|x + 9| >= -6"), "Interval(-oo, oo)", "ALWAYS_ABOVE"),
        (posed("x^2 < 2x + 3"), "Interval.open(-1, 3)", "SIGN_CHART"),
        (posed("(x - 3)/(x + 4) >= 2"), "Interval.Ropen(-11, -4)", "ONE_FRACTION"),
        (posed("x > 1; 2x < 0"), "", "NOTHING_SHARED"),
        (posed("", Detail(e.EITHER, (read("2x < 6"), read("x <= 1")))), "Interval.open(-oo, 3)", "UNITE"),
        (posed("x + y = 5; x - y = 1", using(e.SUBSTITUTION)), "(3, 2)", "ISOLATE"),
        (posed("y = 2x; x + y = 9", using(e.ELIMINATION)), "(3, 6)", "ARRANGE"),
        (posed("y - 2x = 5; 6x - 3y = -15"), "(x, 2*x + 5)", "PARAMETRISE"),
        (posed("x + y = 1; 2x + 2y = 5"), "", "NEVER_TRUE"),
        (posed("x^2 + y^2 = 9; x^2 - y^2 = 9"), "(-3, 0); (3, 0)", "SUBTRACT_EQUATIONS"),
        (posed("x + y < 1; y >= 4 - x"), "", "PARALLEL_EDGES"),
        (posed("f(x) = x^3 - 4x", asked=goal(e.ZEROS)), "-2; 0; 2", "SET_TO_ZERO"),
        (posed("x^3 + x^2 - 5x + 3 = 0", Detail(e.HAS_FACTOR, (read("x + 3"),))), "-3; 1", "KNOWN_FACTOR"),
        (posed("y = 2x^3 + x - 1", asked=goal(e.POSSIBLE_ZEROS)), "1; -1; 1/2; -1/2", "FACTORS_OF_ENDS"),
        (posed("", asked=goal(e.DISCRIMINANT_OF, "x^2 + x - 4")), "17", "COEFFICIENTS"),
        (posed("x^2 + 9 = 6x", asked=goal(e.SOLUTION_COUNT)), "1", "COEFFICIENTS"),
        (posed("x^3/x = x", asked=goal(e.SOLUTION_COUNT)), "1", "REJECT_UNDEFINED"),
        (posed("2x + 1 = 7", asked=goal(e.IS_SOLUTION, "3")), "True", "TRUE_THERE"),
        (posed("x + y = 3; x = y", asked=goal(e.IS_SOLUTION, "(1, 2)")), "False", "FALSE_THERE"),
        (posed("1/x = 2", asked=goal(e.IS_SOLUTION_AT, "x = 0")), "False", "UNDEFINED_THERE"),
    ],
)
def test_the_answer_is_reached_by_the_fitting_rule(problem, answers, move):
    explanation, moves = worked(problem)
    assert "; ".join(explanation.answers) == answers
    assert move in moves


@pytest.mark.parametrize(
    ("problem", "sentence"),
    [
        (posed("x^2 + 4 = 0"), "There is no real solution. If complex numbers count, x = 2i or x = −2i."),
        (posed("-1 < 2x + 1 <= 5"), "−1 < x ≤ 2. In interval notation, (−1, 2]."),
        (posed("sin(x) = 1"), "x = π/2 + 2πk, for any integer k."),
        (posed("2(x + 1) = 2x"), "There is no solution: the equation is a contradiction."),
    ],
)
def test_the_answer_sentence(problem, sentence):
    assert worked(problem)[0].answer_text == sentence


@pytest.mark.parametrize("facts", ["sin(x) > 0", "(-2)^x = 4", "log(x) = 400"])
def test_what_cannot_be_checked_is_not_guessed(facts):
    assert answer(posed(facts)).verdict is Verdict.STUCK


@pytest.mark.parametrize(
    ("facts", "offered"),
    [
        ("x^2 - 5x + 6 = 0", (e.FACTORING, e.COMPLETING_THE_SQUARE, e.QUADRATIC_FORMULA)),
        ("x^2 = 5", (e.SQUARE_ROOTS, e.QUADRATIC_FORMULA)),
        ("x + y = 3; x - y = 1", (e.SUBSTITUTION, e.ELIMINATION, *BY_MATRICES)),
        ("2x = 5", ()),
    ],
)
def test_only_methods_that_work_are_offered(facts, offered):
    assert methods(posed(facts)) == offered


def lines(text):
    parts = tuple(map(read, text.split(" or ")))
    return parts[0] if len(parts) == 1 else Alternatives(parts)


@pytest.mark.parametrize(
    ("rule", "before", "right", "wrong"),
    [
        (Solving.SQUARE_SIDES, "sqrt(x + 7) = x - 5", "x + 7 = (x - 5)^2", "x + 7 = x^2 - 25"),
        (Solving.SPLIT_ABSOLUTE, "|x - 1| = 3", "x - 1 = 3 or x - 1 = -3", "x - 1 = 3 or x + 1 = -3"),
        (Solving.COMBINE_LOGARITHMS, "log(x) + log(x - 3) = 1", "log(x(x - 3)) = 1", "log(2x - 3) = 1"),
        (Solving.EQUATE_EXPONENTS, "2^(3x) = 2^4", "3x = 4", "3x = 16"),
        (Solving.ANGLES, "cos(x) = 0", "x = pi/2 + pi k", "x = pi/2 + 2pi k"),
        (Solving.BETWEEN, "|2x - 1| < 5", "-5 < 2x - 1 < 5", "-5 <= 2x - 1 < 5"),
        (Solving.READ_CHART, "(x - 1)/(x + 2) <= 0", "-2 < x <= 1", "-2 <= x <= 1"),
        (Solving.INTERVAL_NOTATION, "x >= 2", "[2, infinity)", "(2, infinity)"),
        (Solving.CONFIRM, "sqrt(x + 7) = x - 5", "x = 9", "x = 9 or x = 2"),
    ],
)
def test_a_corrupted_step_fails_its_check(rule, before, right, wrong):
    assert is_sound(Step(rule, read(before), lines(right)))
    assert not is_sound(Step(rule, read(before), lines(wrong)))


def test_cases_must_end_where_their_substeps_do():
    problem = posed("(x - 1)(x - 2) = 0")
    step = derive(problem, answer(problem))[-1]
    assert step.move is Solving.SOLVE_CASES
    assert not is_sound(replace(step, after=lines("x = 1 or x = 3")))


def test_a_wrong_sign_fails_the_chart():
    problem = posed("x^2 > 4")
    step = next(each for each in derive(problem, answer(problem)) if each.move is Solving.SIGN_CHART)
    *rows, last = step.after.arguments
    flipped = Call("row", (*last.arguments[:-1], Text("−")))
    assert not is_sound(replace(step, after=Call("table", (*rows, flipped))))


def test_a_true_root_cannot_be_rejected():
    named, heights = Listing((read("x = 9"),)), (read("sqrt(x + 7) = x - 5"), read("4"), read("4"))
    assert not is_sound(Step(Solving.REJECT_EXTRANEOUS, named, named, Listing(heights)))


# Each is built around the root r, and has no other.
PLANTED = [
    lambda r, a, b: f"sqrt({a}x + ({b * b - a * r})) + {a} = {a + b}",
    lambda r, a, b: f"{a}*{b}^(x - ({r - 2})) = {a * b * b}",
    lambda r, a, b: f"log(x - ({r - a}), {a * b}) + log(x - ({r - b}), {a * b}) = 1",
    lambda r, a, b: f"{a}/(x - ({r - b})) = {a}/{b}",
    lambda r, a, b: f"|x - ({r - a})| = {b}(x - ({r})) + {a}",
    lambda r, a, b: f"{a}(x - ({r - b}))^3 = {a * b**3}",
]


@settings(max_examples=30, derandomize=True, deadline=None, database=None)
@given(st.sampled_from(PLANTED), st.integers(-9, 9), st.integers(2, 6), st.integers(2, 5))
def test_a_planted_root_is_found_by_sound_steps(planted, root, a, b):
    problem = posed(planted(root, a, b))
    outcome = answer(problem)
    steps = derive(problem, outcome)
    assert ([each.value for each in outcome.answers], outcome.checked) == ([sp.Integer(root)], True)
    assert all(is_sound(each) and each.move is not Move.COMPUTED for each in every(steps))
