"""The rules of sequences, series and the binomial theorem. A comment names the step's operand."""

from enum import auto

from workings.solver.derivation import Rule


class Sequences(Rule):
    """Most of these start from a Listing of what is known, and end with an equation that follows from it."""

    DIFFERENCE_OF_NEIGHBORS = auto()
    RATIO_OF_NEIGHBORS = auto()
    DIFFERENCE_FROM_TWO = auto()  # the two positions
    RATIO_FROM_TWO = auto()  # the two positions
    POSITIVE_RATIO = auto()  # the two positions
    PATTERN = auto()
    FROM_FORMULA = auto()  # the position, as an equation
    FROM_RECURSION = auto()  # the term
    ADD_DIFFERENCE = auto()  # the difference
    MULTIPLY_BY_RATIO = auto()  # the ratio
    ARITHMETIC_TERM = auto()
    GEOMETRIC_TERM = auto()
    FIRST_BY_DIFFERENCE = auto()  # the position of the known term, and how many steps back the first is
    FIRST_BY_RATIO = auto()
    ARITHMETIC_RECURSION = auto()
    GEOMETRIC_RECURSION = auto()
    COUNT_BY_DIFFERENCE = auto()  # the last term; likewise for the next two
    COUNT_BY_RATIO = auto()
    COUNT_BY_FORMULA = auto()
    ALREADY_KNOWN = auto()
    DIFFERENCES_VARY = auto()  # the differences
    RATIOS_VARY = auto()
    ZERO_TERM = auto()
    IS_ARITHMETIC = auto()  # the difference
    IS_GEOMETRIC = auto()  # the ratio
    NOT_ARITHMETIC = auto()
    NOT_GEOMETRIC = auto()
    IS_NEITHER = auto()


class Series(Rule):
    ARITHMETIC_SUM = auto()
    GEOMETRIC_SUM = auto()
    INFINITE_SUM = auto()
    DIVERGES = auto()  # the ratio
    GROWS = auto()
    ADD_TERMS = auto()
    SIGMA = auto()
    WRITE_OUT = auto()  # the index, and its first and last values
    WORK_OUT_TERMS = auto()
    SEE_ARITHMETIC = auto()  # the index, and its first value
    SEE_GEOMETRIC = auto()
    POWER_SUMS = auto()


class Binomial(Rule):
    THEOREM = auto()  # a, b and n
    COEFFICIENTS = auto()
    PASCAL = auto()  # a, b and n
    PASCAL_ROW = auto()  # n
    SIMPLIFY_TERMS = auto()
    FIRST_TERMS = auto()  # a, b, n and how many
    TERM = auto()  # a, b, n, k and the term's number
    TERM_WITH = auto()  # a, b, n, k and the power sought
    CONSTANT_TERM = auto()
    NO_SUCH_TERM = auto()  # the power sought
    TOO_FEW_TERMS = auto()  # how many there are, and the number sought
