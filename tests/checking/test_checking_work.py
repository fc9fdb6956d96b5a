"""Work as students write it. Each line is followed by what must be said of it; a line with no tag must be ok."""

from functools import cache

import pytest

from workings.checking.work import check
from workings.solver.settling import settle
from workings.training.labels import label

SOLVE = "Holds(F1); Find(Unknowns)"
STAMPS = (
    "Ann has 3 more stamps than Tom. Together they have 17. How many does Tom have?",
    "Equals(Amount(Ann stamps), Amount(Tom stamps) + 3)",
    "Equals(Amount(Ann stamps) + Amount(Tom stamps), 17)",
    "Find(Amount(Tom stamps))",
)
PENS = (
    "Ann has 5 pens. She gets 3 more. How many has she?",
    "Equals(Start(Ann pens), 5)",
    "Gain(Ann pens, 3)",
    "Find(Amount(Ann pens))",
)
SHARE = ("4 times a number is 1. Find the number.", "Equals(4 * Amount(number), 1)", "Find(Amount(number))")
LINE = ("Find the line through (0, 1) with slope 2.", "Point(F1); HasSlope(2); Find(LineEquation)")
PAIR = ("Solve x + y = 7 and 2x - y = 2.", "Holds(F1); Holds(F2); Find(Unknowns)")
CIRCLE = ("Solve x^2 + y^2 = 25 and y = x + 1.", "Holds(F1); Holds(F2); Find(Unknowns)")
SLOPE = ("Differentiate x^3 + 2x.", "Function(F1); Find(Derivative)")
AREA = ("Integrate 6x + 1.", "Function(F1); Find(Integral)")


def solve(formula):
    return f"Solve {formula}.", SOLVE


def rewrite(task, formula):
    return f"Rewrite {formula}.", f"Find({task}(F1))"


def rounded(formula, forms=""):
    return f"To 2 decimal places, find {formula}.", f"{forms or f'Find({formula})'}; RoundTo(2)"


@cache
def settled(problem):
    return settle(label("", problem[0], problem[1:]).forms)


def tag(mark):
    if mark.unsimplified:
        return "unsimplified"
    return "follows" if mark.carries_mistake else mark.slip or mark.verdict


FINISHED = [
    (solve("3(x - 2) = 9"), "3x - 6 = 9 | 3x = 15 | x = 15/3 | = 5"),
    (solve("3(x - 2) = 9"), "1) x - 2 = 3 (divide by 3) | so x = 5. | check: 3(5 - 2) = 9 ✓"),
    (solve("3(x - 2) = 9"), "3y - 6 = 9 => 3y = 15 => y = 5"),
    (solve("3(x - 2) = 9"), "Add 6 to both sides # undecided | 3x = 15 | The answer is 5"),
    (solve("3(x - 2) = 9"), "5"),
    (solve("2x = 1"), "x = 1/2 = 0.5"),
    (solve("x/2 = 4"), "1/2x = 4 | x = 8"),
    (solve("1/(2x) = 4"), "1/2x = 4 | x = 1/8"),
    (solve("x^2 - 5x + 6 = 0"), "(x - 2)(x - 3) = 0 | x = 2 or x = 3"),
    (solve("x^2 - 5x + 6 = 0"), "x - 2 = 0 | x = 2 | x - 3 = 0 | x = 3"),
    (solve("x^2 - 5x + 6 = 0"), "x^2 - 5x + 6 = (x - 2)(x - 3) | x_1 = 2, x_2 = 3"),
    (solve("x^2 - 5x + 6 = 0"), "x = 2, 3"),
    (solve("x^2 - 5x + 6 = 0"), "{3, 2}"),
    (solve("x^2 - 5x + 6 = 0"), "x=2或x=3"),
    (
        solve("x^2 - 5x + 6 = 0"),
        "a = 1, b = -5, c = 6 # undecided | D = b^2 - 4ac = 25 - 24 = 1 | x = (-b ± sqrt(D))/(2a) | x = 3 and x = 2",
    ),
    (solve("x^2 - 5x + 6 = 0"), "x = (5 ± 1)/2 = 3 or 2"),
    (solve("x^2 = 2"), "x = ±sqrt(2) | x ≈ ±1.41"),
    (solve("x^4 - 3x^2 - 4 = 0"), "let t = x^2 | t^2 - 3t - 4 = 0 | t = 4 or t = -1 | x^2 = -1 | x^2 = 4 | x = ±2"),
    (solve("x^2 + 4 = 0"), "x^2 = -4 | no real solutions"),
    (solve("2x + 1 = 2x + 3"), "1 = 3 | No solution."),
    (solve("2(x + 1) = 2x + 2"), "2x + 2 = 2x + 2 | 0 = 0 | all real numbers"),
    (solve("sqrt(x + 2) = x"), "x >= 0 | x + 2 = x^2 # gained_roots | x = 2 or x = -1 | x = 2"),
    (solve("sqrt(x + 2) = x"), "x + 2 = x^2 # gained_roots | x = 2 or x = -1 (rejected)"),
    (solve("x/(x - 2) = 2/(x - 2)"), "x ≠ 2 | x = 2 # gained_roots | no solution"),
    (solve("abs(x - 1) = 4"), "x - 1 = 4 | x = 5 | x - 1 = -4 | x = -3"),
    (solve("2^(x + 1) = 16"), "2^(x + 1) = 2^4 | x + 1 = 4 | x = 3"),
    (solve("log(x) + log(x - 3) = 1"), "x(x - 3) = 10 # gained_roots | x = 5"),
    (solve("-2x + 1 < 7"), "-2x < 6 | x > -3 | (-3, inf)"),
    (solve("-2x + 1 < 7"), "-2x + 1 = 7 | x = -3 | x ∈ (-3, ∞)"),
    (solve("-3 < 2x + 1 <= 5"), "-3 < 2x + 1 | x > -2 | 2x <= 4 | -2 < x <= 2"),
    (solve("x^2 > 9"), "(x - 3)(x + 3) > 0 | x < -3, x > 3 | (-inf, -3) U (3, inf)"),
    (solve("abs(x - 1) > 3"), "x - 1 > 3 | x > 4 | x - 1 < -3 | x < -2"),
    (PAIR, "3x = 9 | x = 3 | 3 + y = 7 | y = 4"),
    (PAIR, "y = 7 - x | 2x - (7 - x) = 2 | x = 3, y = 4 | (x, y) = (3, 4)"),
    (PAIR, "(3, 4)"),
    (("Solve x + y = 2 and 2x + 2y = 5.", PAIR[1]), "4 = 5 # undecided | no solution"),
    (PAIR, "2x + 2y = 14 (3) | (3) - (2): 3y = 12 | y = 4, x = 3"),
    (solve("x^2 - 5x + 6 = 0"), "-2, -3 # undecided | (x - 2)(x - 3) = 0 | 2 | 3"),
    (solve("abs(x^2 - 1) = 3"), "x^2 - 1 = 3 | x^2 - 1 = -3 # undecided | x = ±2"),
    (rewrite("Simplified", "3/4 + 1/6"), "12 # undecided | 9/12 # undecided | 2/12 # undecided | 11/12"),
    (CIRCLE, "x^2 + (x + 1)^2 = 25 | x = 3 or x = -4 | (3, 4), (-4, -3)"),
    (("Solve A = 2l + 2w for w.", "Holds(F1); Find(w)"), "A - 2l = 2w | w = (A - 2l)/2"),
    (rewrite("Simplified", "2(x + 3) - (x - 1)"), "= 2x + 6 - x + 1 | = x + 7"),
    (rewrite("Simplified", "2(x + 3) - (x - 1)"), "2(x + 3) = 2x + 6 | 2x + 6 - x + 1 | 7 + x"),
    (rewrite("Simplified", "1/2 + 1/3"), "2 * 3 = 6 | 1/2 + 1/3 = 3/6 + 2/6 | = 5/6"),
    (rewrite("Factored", "2x^2 - 8"), "x^2 - 4 = 0 # undecided | 2(x^2 - 4) | = 2(x + 2)(x - 2)"),
    (("Evaluate 2x + 1 when x = 3.", "Find(F1); Holds(F2)"), "2(3) + 1 | = 7"),
    (SLOPE, "d/dx (x^3) = 3x^2 | f'(x) = 3x^2 + 2"),
    (SLOPE, "f(x) = x^3 # undecided | f'(x) = 3x^2 # undecided | 2 + 3x^2"),
    (AREA, "= 6x^2/2 + x + C | = 3x^2 + x + C"),
    (STAMPS, "let s be Tom's stamps | s + s + 3 = 17 | 2s = 14 | s = 7"),
    (STAMPS, "x + (x - 3) = 17 | x = 10 | 10 - 3 = 7"),
    (STAMPS, "p = q + 3 | p + q = 17 | 2q + 3 = 17 | q = 7 | Tom has 7 stamps."),
    (STAMPS, "17 - 3 = 14 | 14 / 2 = 7 stamps"),
    (STAMPS, "17 - 3 = 14 / 2 = 7 # undecided | Answer: 7"),
    (STAMPS, "7 stamps"),
    (STAMPS, "14 / 2 = 7 | 7 + 3 = 10 | 7 + 10 = 17"),
    (STAMPS, "14 / 2 = 7 | Ann has 10 stamps."),
    (PENS, "5 + 3 = 8 | 8 - 3 = 5"),
    (PENS, "5 + 3 = 8 | check: 8 - 1 = 7"),
    (rounded("3.14159"), "3.14"),
    (rounded("3.10159"), "3.1"),
    (rounded("1/70 + 0", "Find(F1)"), "1/70 = 0.01"),
    (rounded("70x = 1", SOLVE), "x = 0.01"),
    (rewrite("Simplified", "1/x + 1/(x + 1)"), "(2x + 1)/(x(x + 1))"),
    (rewrite("Simplified", "1 - x"), "1 - x"),
    (rewrite("Simplified", "sqrt(2x)"), "sqrt(2x)"),
    (rewrite("Simplified", "0.5x + 1"), "0.5x + 1"),
    (LINE, "4x - 2y = -2"),
]
UNFINISHED = [
    (solve("3(x - 2) = 9"), "3x - 2 = 9 # distribution | 3x = 11 # follows | x = 11/3 # follows"),
    (solve("3(x - 2) = 9"), "3x - 6 = 9 | 3x = 3 # sign | x = 2 # wrong"),
    (solve("3(x - 2) = 9"), "3x - 6 = 9"),
    (solve("3(x - 2) = 9"), "x = 15/3 # unsimplified"),
    (solve("3(x - 2) = 9"), "3x = 15 | x = 15/3 = 4 # wrong"),
    (solve("3(x - 2) = 9"), "4 # wrong"),
    (solve("3(x - 2) = 9"), "no solution # wrong"),
    (solve("3(x - 2) = 9"), "3x = (15 + # undecided | <b>x</b> # undecided | x = 9^9^9^9 # undecided"),
    (solve("2x = 5"), "x = 2.4 # wrong"),
    (solve("3x = 2"), "x = 0.66 # undecided"),
    (solve("2x + 1 = 2x + 3"), "x = 2 # wrong"),
    (solve("x^2 = 3x"), "x = 3 # lost_roots"),
    (solve("(x - 1)^2 = 9"), "x - 1 = 3 # lost_roots | x = 4"),
    (solve("(x + 3)^2 = 25"), "x^2 + 9 = 25 # square_of_sum | x = ±4 # follows"),
    (solve("x^2 - 5x + 6 = 0"), "x = 2 | x = -3 # wrong"),
    (solve("x^2 - 4 = 0"), "x^2 = -4 # sign | no solution # follows"),
    (solve("sqrt(x + 2) = x"), "x + 2 = x^2 # gained_roots | x = 2 or x = -1 # gained_roots"),
    (solve("-2x + 1 < 7"), "-2x < 6 | x < -3 # unflipped_inequality"),
    (solve("-2x + 1 < 7"), "x >= -3 # wrong"),
    (solve("x^2 > 9"), "x > 3 # lost_roots"),
    (solve("x^2 < 9"), "x < 3 # gained_roots"),
    (solve("x^2 > 9"), "-3 < x < 3 # wrong"),
    (PAIR, "3x = 5 # wrong | x = 5/3 # follows | y = 16/3 # follows"),
    (PAIR, "3x = 9 | x = 3"),
    (PAIR, "(4, 3) # wrong"),
    (CIRCLE, "x = 3 | y = 4 # lost_roots"),
    (rewrite("Simplified", "1/2 + 1/3"), "= 2/5 # added_denominators | = 0.4 # follows"),
    (rewrite("Simplified", "1/2 + 1/6"), "4/6 # unsimplified"),
    (rewrite("Simplified", "1/2 + 1/6"), "1/2 + 1/6 # unsimplified"),
    (rewrite("Simplified", "sqrt(12) + sqrt(3)"), "sqrt(27) # unsimplified"),
    (rewrite("Simplified", "5 - (x - 1)"), "= 5 - x - 1 # distribution | = 4 - x # follows"),
    (rewrite("Expanded", "(x + 3)^2"), "x^2 + 9 # square_of_sum"),
    (rewrite("Factored", "2x^2 - 8"), "2(x^2 - 4) # unsimplified"),
    (SLOPE, "y' = 3x^2 + 2x # wrong"),
    (AREA, "6x^2 + x + C # wrong"),
    (STAMPS, "let s be Tom's stamps | s + s - 3 = 17 # wrong | 2s = 20 # follows | s = 10 # follows"),
    (STAMPS, "x + 3x = 17 # wrong | x = 17/4 # follows"),
    (STAMPS, "x + 3 = 17 # wrong | x = 14 | Answer: 14 # follows"),
    (STAMPS, "x + 3 = 17 # undecided"),
    (STAMPS, "2x + 3 = 17 | 2x = 20 # sign | x = 10 # follows"),
    (STAMPS, "17 - 3 = 15 # wrong"),
    (STAMPS, "10 # wrong"),
    (STAMPS, "2t = 14 | t = 14/2 | = 8 # wrong"),
    (rewrite("Simplified", "3/4 + 1/6"), "0.92 # unsimplified"),
    (rewrite("Simplified", "2 + 3 * 4"), "12 # wrong"),
    (STAMPS, "Ann has 10 stamps."),
    (PENS, "5 + 3 = 8 | 8 + 3 = 11"),
    (PENS, "7 # undecided | 8 | 15 # undecided"),
    (solve("20x = 1"), "x = 0.1 # undecided"),
    (solve("20x = 1"), "x = 0.0 # undecided"),
    (solve("4x > 1"), "x > 0.2 # undecided"),
    (solve("(4x - 1)(x - 2) = 0"), "x = 2 or x ≈ 0.3 # undecided"),
    (SHARE, "x = 0.3 # undecided"),
    (rounded("3.14159"), "3 # undecided"),
    (rounded("3.14159"), "3.1 # undecided"),
    (rounded("2.675"), "2.67 # wrong"),
    (rounded("sqrt(2)", "Find(F1)"), "sqrt(2) # unsimplified"),
    (rounded("x^2 = 2", SOLVE), "x = ±1.4 # undecided"),
    (rewrite("Simplified", "1/x + 1/(x + 1)"), "1/x + 1/(x + 1) # unsimplified"),
    (rewrite("Simplified", "sqrt(2)*sqrt(3)"), "sqrt(3)*sqrt(2) # unsimplified"),
    (rewrite("Simplified", "sqrt(50x^3)"), "sqrt(50x^3) # unsimplified"),
    (rewrite("Simplified", "1/sqrt(2)"), "1/sqrt(2) # unsimplified"),
    (LINE, "y(x + 1) = xy + y"),
    (solve("2x + 1 = -5"), "abs(x) = x # undecided"),
]


@pytest.mark.parametrize(("problem", "work"), FINISHED + UNFINISHED, ids=lambda each: each if each == str(each) else "")
def test_each_line_gets_its_verdict(problem, work):
    lines, _, tags = zip(*(line.partition(" # ") for line in work.split(" | ")), strict=True)
    marking = check(*settled(problem), lines)
    assert [tag(each) for each in marking.lines] == [each or "ok" for each in tags]
    assert marking.finished == ((problem, work) in FINISHED)
    assert not any(character.isdigit() for each in marking.lines for character in each.message)
