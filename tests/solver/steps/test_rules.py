import pytest
import sympy as sp

from workings.notation.printer import plain
from workings.notation.reader import read
from workings.notation.symbolic import to_sympy
from workings.solver.derivation import Alternatives, Move, Step
from workings.solver.steps import quadratics, sides
from workings.solver.steps.arithmetic import calculate
from workings.solver.steps.checks import is_sound
from workings.solver.steps.factoring import factor
from workings.solver.steps.tidying import NoSteps, repeat, tidy_once


@pytest.mark.parametrize(
    ("written", "lines"),
    [
        ("2 + 3*(7 - 4)^2", ["2 + 3*3^2", "2 + 3*9", "2 + 27", "29"]),
        ("12 ÷ 3*2", ["4*2", "8"]),
        ("1/4 + 1/6", ["3/12 + 2/12", "5/12"]),
        ("2/4 + 1/4", ["3/4"]),
        ("2/3 ÷ (4/9)", ["2/3*9/4", "1*3/2", "3/2"]),
        ("6/8", ["3/4"]),
        ("0.1 + 0.2", ["0.3"]),
        ("15%*80", ["0.15*80", "12"]),
        ("7", []),
    ],
)
def test_arithmetic(written, lines):
    steps = calculate(read(written))
    assert [plain(each.after) for each in steps] == lines
    assert all(to_sympy(each.after) == to_sympy(read(written)) for each in steps)


@pytest.mark.parametrize(
    ("rewrite", "written", "lines"),
    [
        (lambda node: repeat(tidy_once, node), "2(x + 3) - (x - 4)", ["2x + 6 - x + 4", "x + 10"]),
        (lambda node: repeat(tidy_once, node), "(2x - 1)^2", ["4x^2 - 2x - 2x + 1", "4x^2 - 4x + 1"]),
        (lambda node: repeat(tidy_once, node), "(t + 3) + t", ["2t + 3"]),
        (factor, "2x^2 - 18", ["2(x^2 - 9)", "2(x - 3)(x + 3)"]),
        (factor, "x^2 - 9x + 14", ["(x - 2)(x - 7)"]),
        (factor, "4x^2 + 12x + 9", ["(2x + 3)^2"]),
        (factor, "x^3 - 8", ["(x - 2)(x^2 + 2x + 4)"]),
        (factor, "6x^2 + 5x - 4", ["6x^2 - 3x + 8x - 4", "3x(2x - 1) + 4(2x - 1)", "(2x - 1)(3x + 4)"]),
        (factor, "x^2 + 4", []),
    ],
)
def test_expressions(rewrite, written, lines):
    steps = rewrite(read(written))
    assert [plain(each.after) for each in steps] == lines
    assert all(sp.expand(to_sympy(each.after) - to_sympy(read(written))) == 0 for each in steps)


@pytest.mark.parametrize(
    ("rule", "before", "after"),
    [
        (sides.divide_by_coefficient, "3x = 12", "x = 4"),
        (sides.divide_by_coefficient, "-x = 5", "x = -5"),
        (sides.divide_by_coefficient, "-2x < 4", "x > -2"),
        (sides.divide_by_coefficient, "x = 4", None),  # already done
        (sides.divide_by_coefficient, "3x + 1 = 7", None),  # the constant moves first
        (sides.divide_by_coefficient, "ax < 4", None),  # the sign of a is not known
        (sides.move_constant, "0.5x - 1.25 = 2", "0.5x = 3.25"),
        (sides.gather_unknown, "5x + 1 = 2x + 9", "3x + 1 = 9"),
        (sides.swap_sides, "7 <= x + 1", "x + 1 >= 7"),
        (sides.clear_fractions, "x/2 + (x + 1)/3 = 7", "3x + 2(x + 1) = 42"),
        (sides.clear_fractions, "x + 1/2 = 3/4", None),  # subtracting is shorter
        (sides.clear_fractions, "1/x < 2", None),  # the sign of x is not known
        (quadratics.standard_form, "11x - x^2 = 11", "x^2 - 11x + 11 = 0"),
        (quadratics.standard_form, "x^2 = 9", None),  # square roots are shorter
        (quadratics.smallest_coefficients, "-2x^2 + 4x + 6 = 0", "x^2 - 2x - 3 = 0"),
    ],
)
def test_rules_for_sides(rule, before, after):
    step = rule(read(before), "x")
    assert (step and plain(step.after)) == after
    if step:
        old, new = (sp.solveset(to_sympy(each), sp.Symbol("x"), sp.Reals) for each in (step.before, step.after))
        assert old == new


@pytest.mark.parametrize(
    ("move", "before", "after", "operand"),
    [
        (Move.ADD, "1/2 + 1/3", "2/5", None),
        (Move.DISTRIBUTE, "2(x + 3) = 8", "2x + 3 = 8", None),
        (Move.DIVIDE_SIDES, "-2x < 4", "x < -2", "-2"),
        (Move.DIVIDE_SIDES, "2x < 4", "x <= 2", "2"),
        (Move.MULTIPLY_SIDES, "x = 4", "0 = 0", "0"),
        (Move.SIMPLIFY_SIDES, "x^2 = 3x", "x = 3", None),
        (Move.SQUARE_ROOTS, "x^2 = 9", "x = 3", None),
        (Move.ZERO_PRODUCT, "(x - 1)(x + 2) = 0", ["x - 1 = 0", "x - 2 = 0"], None),
        (Move.NEGATIVE_SQUARE, "x^2 = 4", [], None),
        (Move.NEVER_TRUE, "3 < 5", [], None),
        (Move.ALWAYS_TRUE, "3 = 5", "3 = 5", None),
        (Move.ISOLATE, "x + y = 3", "y = x - 3", "y"),
        (Move.SUBSTITUTE, "2x + y = 1", "2x + 4 = 1", "x = 1, y = 3"),
        (Move.ADD_EQUATIONS, "x + y = 3, x - y = 1", "2x = 2", "y"),
    ],
)
def test_the_check_catches_a_false_step(move, before, after, operand):
    state = Alternatives(tuple(map(read, after))) if isinstance(after, list) else read(after)
    assert not is_sound(Step(move, read(before), state, operand and read(operand)))


def test_the_check_reaches_substeps():
    false = Step(Move.ADD, read("1 + 1"), read("3"))
    assert not is_sound(Step(Move.CALCULATE, read("1 + 1"), read("2"), substeps=(false,)))


def test_a_rule_that_never_ends_is_stopped():
    with pytest.raises(NoSteps):
        repeat(lambda state: Step(Move.SWAP_SIDES, state, state), read("x = x"))
