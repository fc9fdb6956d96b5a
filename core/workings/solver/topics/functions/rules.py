"""The rules for functions."""

from enum import auto

from workings.solver.derivation import Rule


class FunctionRule(Rule):
    # Values; the operand lists what the sentence names, and then the definitions
    NOTATION = auto()
    APPLY = auto()
    APPLY_ALL = auto()
    PIECE = auto()
    INNER_VALUE = auto()
    KNOWN_VALUE = auto()
    KNOWN_INPUT = auto()
    UNDEFINED = auto()
    NOT_BEFORE_START = auto()
    RATE_FORMULA = auto()

    # Domain and range
    DENOMINATOR = auto()
    RADICAND = auto()
    LOGARITHM = auto()
    ARC = auto()
    UNRESTRICTED = auto()
    DOMAIN = auto()
    DOMAIN_OF_PIECES = auto()
    INPUTS = auto()
    OUTPUTS = auto()
    RANGE_ABOVE = auto()
    RANGE_BELOW = auto()
    RANGE = auto()
    RANGE_OF_WAVE = auto()
    END_OF_RANGE = auto()

    # Inverses
    NAME_OUTPUT = auto()
    SWAP_LETTERS = auto()
    RAISE = auto()
    ODD_ROOT = auto()
    POSITIVE_ROOT = auto()
    NEGATIVE_ROOT = auto()
    TAKE_LOGARITHM = auto()
    EXPONENTIATE = auto()
    GATHER = auto()
    TRADE_PLACES = auto()
    AS_SQUARE = auto()
    SAME_OUTPUT = auto()
    NAME_INVERSE = auto()
    RESTRICTED_INVERSE = auto()
    SWAP_PAIRS = auto()
    NOT_ONE_TO_ONE = auto()
    UNDOES = auto()
    INVERSES = auto()
    NOT_INVERSES = auto()

    # Parabolas
    AXIS_FORMULA = auto()
    GENERAL_FORM = auto()
    HEIGHT = auto()
    READ_VERTEX = auto()
    VERTEX = auto()
    OPENS_UP = auto()
    OPENS_DOWN = auto()
    NO_MAXIMUM = auto()
    NO_MINIMUM = auto()
    FACTOR_LEADING = auto()
    COMPLETE_SQUARE = auto()
    WRITE_SQUARE = auto()

    # Symmetry and asymptotes
    SIGNS = auto()
    EVEN = auto()
    ODD = auto()
    NEITHER = auto()
    LOPSIDED = auto()
    VERTICAL_ASYMPTOTES = auto()
    LOGARITHM_ASYMPTOTE = auto()
    NO_VERTICAL_ASYMPTOTE = auto()
    LOWEST_TERMS = auto()
    NEVER_ZERO = auto()
    OUTGROWS = auto()
    LOWER_DEGREE = auto()
    EQUAL_DEGREES = auto()
    SLANT = auto()
    LEVELS_OFF = auto()
    NO_HORIZONTAL_ASYMPTOTE = auto()
