"""What a step about functions, inequalities or sets does. A comment lists the parts of its operand."""

from enum import auto

from workings.solver.derivation import Rule


class Analysis(Rule):
    REQUIREMENTS = auto()  # the formula
    SOLVE = auto()  # the claim
    EQUAL_AT = auto()
    CASES = auto()  # the letter
    CASE = auto()  # the result
    TAKE = auto()
    WORK_OUT_SET = auto()  # the set as written, its members' claim
    LIST_PAIRS = auto()
    COUNT = auto()  # the members
    COUNT_SUBSETS = auto()  # the number of members, how many subsets are left out

    SUBSTITUTE = auto()  # the formula, the input
    BY_SYMMETRY = auto()
    MOVE_GRAPH = auto()
    FORMULA_THERE = auto()  # the inputs
    WORK_OUT = auto()  # the expression

    DIFFERENTIATE = auto()  # the formula
    RISES = auto()  # the formula
    FALLS = auto()
    TURNS = auto()  # the formula
    LEAST = auto()  # the formula, the inputs
    GREATEST = auto()
    RANGE = auto()
    ONE_WAVE = auto()  # the formula
    PERIOD = auto()  # the formula
    TANGENT = auto()  # the formula, the input

    ODD = auto()
    EVEN = auto()
    IDENTITY = auto()
    FLAT_THERE = auto()
    NEVER_FALLS = auto()
    NEVER_RISES = auto()
    FOR_ALL = auto()  # the inputs
    FOR_SOME = auto()
    CONDITION = auto()
    SEPARATE = auto()  # the claim, the inputs
    CRITICAL_VALUES = auto()  # the letter
    TEST_CELLS = auto()  # the letter
    FIRST_FEW = auto()  # the letter
    COMPARE = auto()  # the letter
    SOLVE_FOR_LETTERS = auto()  # the equations


# These state something and work nothing out, so their line is the first part of their sentence.
REMARKS = frozenset({
    Analysis.EQUAL_AT, Analysis.CASES, Analysis.CASE, Analysis.TAKE, Analysis.LIST_PAIRS, Analysis.BY_SYMMETRY,
    Analysis.MOVE_GRAPH, Analysis.FORMULA_THERE, Analysis.WORK_OUT, Analysis.ODD, Analysis.EVEN, Analysis.IDENTITY,
    Analysis.FLAT_THERE, Analysis.NEVER_FALLS, Analysis.NEVER_RISES, Analysis.FOR_ALL, Analysis.FOR_SOME,
    Analysis.CONDITION, Analysis.CRITICAL_VALUES, Analysis.TEST_CELLS, Analysis.FIRST_FEW, Analysis.COMPARE,
})  # fmt: skip
