"""The rules for rewriting expressions. A comment names the step's operand, where it has one."""

from enum import auto

from workings.solver.derivation import Rule


class Rewrite(Rule):
    """These turn an expression into an equal one."""

    # Exponents
    ZERO_EXPONENT = auto()
    NEGATIVE_EXPONENT = auto()
    FLIP_BASE = auto()
    POWER_OF_POWER = auto()
    POWER_OF_PRODUCT = auto()
    POWER_OF_QUOTIENT = auto()
    ADD_EXPONENTS = auto()
    MULTIPLY_MONOMIALS = auto()
    SUBTRACT_EXPONENTS = auto()
    DIVIDE_MONOMIALS = auto()
    WORK_OUT_EXPONENTS = auto()
    REPEATED_FACTORS = auto()
    WRITE_OUT_POWER = auto()
    EXPONENT_TO_ROOT = auto()
    ROOT_TO_EXPONENT = auto()

    # Products and sums
    MULTIPLY = auto()
    MULTIPLY_NUMBERS = auto()
    MULTIPLY_FRACTIONS = auto()
    REDUCE = auto()
    TIDY = auto()
    SIGNS = auto()
    ZERO_FACTOR = auto()
    DISTRIBUTE = auto()
    SUBTRACT_SUM = auto()
    FOIL = auto()
    EACH_BY_EACH = auto()
    SQUARE_OF_BINOMIAL = auto()
    POWER_OF_BINOMIAL = auto()
    CONJUGATES = auto()
    SIMPLIFY_TERMS = auto()
    DIVIDE_TERMS = auto()
    GATHER = auto()
    COMBINE = auto()
    COMBINE_RADICALS = auto()
    COMBINE_PARTS = auto()
    DESCENDING = auto()

    # Radicals and complex numbers
    SPLIT_SQUARE = auto()
    SPLIT_POWER = auto()
    TAKE_ROOT = auto()
    TAKE_EVEN_ROOT = auto()
    TAKE_ROOT_OF_POSITIVE = auto()  # the conditions, x ≥ 0; likewise for the next two
    POWER_OF_POSITIVE = auto()
    DROP_BARS = auto()
    POWER_OF_ROOT = auto()
    MULTIPLY_ROOTS = auto()
    DIVIDE_ROOTS = auto()
    ROOT_OF_FRACTION = auto()
    COMPLETE_DENOMINATOR = auto()  # the multiplier
    LOWER_INDEX = auto()
    DECIMAL_TO_FRACTION = auto()
    RATIONALIZE = auto()  # the multiplier
    BY_CONJUGATE = auto()  # the conjugate
    CONJUGATES_BELOW = auto()
    IMAGINARY_ROOT = auto()
    I_SQUARED = auto()
    FOURTH_POWERS_OF_I = auto()
    POWER_OF_I = auto()
    BY_I = auto()
    MODULUS = auto()
    NUMBER_OUT_OF_BARS = auto()
    STANDARD_FORM = auto()

    # Rational expressions
    RECIPROCAL = auto()
    FACTOR_PARTS = auto()
    FACTOR_DENOMINATORS = auto()
    FACTOR_NUMERATOR = auto()
    OPPOSITES = auto()  # the factor and its opposite
    CANCEL = auto()  # the factor
    OVER_LCD = auto()  # the LCD
    ONE_FRACTION = auto()
    SIMPLIFY_NUMERATOR = auto()
    SIMPLIFY_PARTS = auto()
    SIMPLIFY_FIRST = auto()  # the part
    BY_LCD = auto()  # the LCD
    DIVIDE_LEADING = auto()  # the two leading terms, their quotient, what is subtracted and what is left
    DIVIDE_FIRST = auto()

    # Factoring and completing the square
    SHARED_FACTOR = auto()  # the factor
    REARRANGE = auto()
    IN_DISGUISE = auto()  # what u stands for, the polynomial in u, and its factors
    SQUARE_INSIDE = auto()  # the trinomial
    TWO_SQUARES = auto()  # the two bases
    KNOWN_ROOT = auto()  # the root, as an equation, and its factor
    SIMPLIFY_FACTORS = auto()
    FACTOR_LEADING = auto()  # the coefficient
    ADD_AND_SUBTRACT = auto()  # b, half of it, and the square of that
    AS_SQUARE = auto()

    # Logarithms
    AS_POWER_OF_BASE = auto()
    LOG_OF_BASE_POWER = auto()
    LOG_OF_ONE = auto()
    POWER_OF_LOG = auto()
    LOG_OF_PRODUCT = auto()
    LOG_OF_QUOTIENT = auto()
    LOG_OF_POWER = auto()
    FACTOR_ARGUMENT = auto()
    INTO_EXPONENT = auto()
    SUM_OF_LOGS = auto()
    DIFFERENCE_OF_LOGS = auto()
    CHANGE_BASE = auto()
    REDUCE_ARGUMENT = auto()


class Finding(Rule):
    """These state something new, and each has a check of its own."""

    APPROXIMATE = auto()
    NO_LOGARITHM = auto()  # the part at fault; likewise for the next
    NO_ROOT = auto()
    ADD_SQUARE = auto()  # b, half of it, and the square of that
    NOTHING_SHARED = auto()
    CONJUGATE = auto()
    RADICAL_CONJUGATE = auto()
    INVERT = auto()
    TO_EXPONENTIAL = auto()  # the base, the exponent and the power; likewise for the next
    TO_LOGARITHMIC = auto()

    FACTOR_EACH = auto()
    GCF = auto()
    LCM = auto()
    DENOMINATORS = auto()
    EACH_OVER_LCD = auto()  # the LCD
    MULTIPLY_NUMERATORS = auto()
    EACH_OVER_GIVEN = auto()
    ZERO_DENOMINATOR = auto()
    EXCLUDE = auto()
    NEVER_UNDEFINED = auto()

    SYNTHETIC = auto()  # the divisor, its root and the dividend
    READ_TABLE = auto()  # the quotient, the remainder, the dividend and the divisor; likewise for the next three
    QUOTIENT = auto()
    EXACT_QUOTIENT = auto()
    REMAINDER = auto()
    TOO_LOW = auto()
    REMAINDER_THEOREM = auto()  # the divisor, and its root as an equation
    IS_FACTOR = auto()  # the divisor and the dividend; likewise for the next
    IS_NOT_FACTOR = auto()

    TEMPLATE = auto()
    CLEAR_DENOMINATORS = auto()  # the denominator
    MATCH_COEFFICIENTS = auto()  # the letter
    SOLVE_CONSTANTS = auto()
    FILL_CONSTANTS = auto()  # the expression that is decomposed

    DEGREE = auto()  # the leading term; likewise for the next two
    LEADING_TERM = auto()
    LEADING_COEFFICIENT = auto()
    MONOMIAL = auto()
    BINOMIAL = auto()
    TRINOMIAL = auto()
    MANY_TERMS = auto()
    TERMS = auto()
    COEFFICIENTS = auto()
    ALIKE = auto()  # one group of like terms
    LIKE_TERMS = auto()  # all the groups
    NO_LIKE_TERMS = auto()
