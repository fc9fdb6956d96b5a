"""A worked solution as a tree of data. The wording is in `explain`."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto

from workings.notation.tree import Listing, Node


class Rule(Enum):
    """What a step does. Each topic lists its own rules in a subclass."""


class Move(Rule):
    """The rules of plain algebra. A comment names the step's operand, where it has one."""

    # Arithmetic; the operand is the part that was worked out, as an equation
    ADD = auto()
    SUBTRACT = auto()
    MULTIPLY = auto()
    DIVIDE = auto()
    POWER = auto()
    ROOT = auto()
    ABSOLUTE_VALUE = auto()
    OPPOSITE = auto()
    PERCENT_TO_DECIMAL = auto()
    MIXED_TO_FRACTION = auto()
    REDUCE_FRACTION = auto()
    DECIMAL_TO_FRACTION = auto()
    INVERT_AND_MULTIPLY = auto()
    COMMON_DENOMINATOR = auto()
    CANCEL_ACROSS = auto()
    ROUND = auto()
    DIVISION_BY_ZERO = auto()

    # The end of a story
    ADD_ALL = auto()
    FIND_VALUE = auto()  # the letter, and its arithmetic as an equation
    ROUND_UP = auto()  # the number, with its decimal
    ROUND_DOWN = auto()  # the number, with its decimal

    # Expressions
    CALCULATE = auto()
    PERCENTS_TO_DECIMALS = auto()
    DROP_ZERO = auto()
    MULTIPLY_FACTORS = auto()
    SIMPLIFY_TERMS = auto()
    EXPONENT_RULES = auto()
    SIMPLIFY_RADICALS = auto()
    DISTRIBUTE = auto()
    EXPAND_PRODUCT = auto()
    COMBINE_LIKE_TERMS = auto()
    REORDER = auto()
    COMMON_FACTOR = auto()  # the factor
    DIFFERENCE_OF_SQUARES = auto()  # the pattern, a² − b²
    PERFECT_SQUARE = auto()  # the trinomial
    CUBES = auto()  # the pattern, a³ ± b³
    TRINOMIAL = auto()  # the two numbers, their product and their sum
    SPLIT_MIDDLE_TERM = auto()  # the two numbers, their product and their sum
    GROUP = auto()
    FACTOR = auto()
    FACTOR_FRACTION = auto()
    CANCEL = auto()  # the factor
    DOES_NOT_FACTOR = auto()
    ALREADY_SIMPLE = auto()

    # Equations and inequalities
    SWAP_SIDES = auto()
    ADD_TO_SIDES = auto()  # what is added; likewise for the next four
    SUBTRACT_FROM_SIDES = auto()
    MULTIPLY_SIDES = auto()
    DIVIDE_SIDES = auto()
    CLEAR_FRACTIONS = auto()
    MAKE_POSITIVE = auto()  # the term that changes sides
    SIMPLIFY_SIDES = auto()
    STANDARD_FORM = auto()
    SQUARE_ROOTS = auto()
    ZERO_PRODUCT = auto()
    SOLVE_EACH = auto()
    QUADRATIC_FORMULA = auto()  # a, b and c
    DISCRIMINANT = auto()
    SIMPLIFY_ROOTS = auto()
    NEGATIVE_DISCRIMINANT = auto()  # b² − 4ac and its value, as an equation
    NEGATIVE_SQUARE = auto()
    ALWAYS_TRUE = auto()
    NEVER_TRUE = auto()

    # Systems
    ISOLATE = auto()  # the letter
    ARRANGE = auto()
    SUBSTITUTE = auto()  # the equations that give the values
    SCALE_EQUATION = auto()  # the multiplier
    ADD_EQUATIONS = auto()  # the letter that drops out
    SUBTRACT_EQUATIONS = auto()  # the letter that drops out

    # Solutions that are set aside; the operand is the value or the condition at fault
    REJECT_UNDEFINED = auto()
    REJECT_NEGATIVE = auto()
    REJECT_NOT_INTEGER = auto()
    REJECT_NOT_ODD = auto()
    REJECT_NOT_EVEN = auto()
    REJECT_NOT_DIGIT = auto()
    REJECT_CONDITION = auto()
    SAME_ANSWER = auto()

    COMPUTED = auto()  # no rule applied, and the result is SymPy's


@dataclass(frozen=True)
class Alternatives(Listing):
    """Statements joined by "or", where a plain Listing joins them by "and". With no items it is false."""


@dataclass(frozen=True)
class Step:
    """`before` and `after` are whole lines as a teacher would write them, so what changed is their difference.

    A step that only draws a conclusion leaves `after` equal to `before`. Substeps hold the routine work.
    """

    move: Rule
    before: Node
    after: Node
    operand: Node | None = None
    substeps: tuple[Step, ...] = ()
