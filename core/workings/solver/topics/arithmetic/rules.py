"""The rules of arithmetic. A comment names the parts of the step's operand."""

from enum import auto

from workings.solver.derivation import Rule


class Form(Rule):
    MIXED_TO_IMPROPER = auto()
    IMPROPER_TO_MIXED = auto()  # top, bottom, quotient, remainder
    OVER_POWER_OF_TEN = auto()  # the power
    OVER_HUNDRED = auto()
    OVER_ONE = auto()
    RATIO_TO_FRACTION = auto()
    FRACTION_TO_RATIO = auto()
    CLEAR_DECIMALS = auto()  # the multiplier
    LOWEST_TERMS = auto()  # the common factor
    BUILD_UP = auto()  # the old denominator, the multiplier, the new denominator
    RECIPROCAL = auto()
    NO_RECIPROCAL = auto()
    LONG_DIVISION = auto()  # top, bottom
    REPEATING_DIVISION = auto()  # top, bottom, the digits that repeat
    ENDLESS_DIVISION = auto()  # top, bottom, the unit of the last place
    NAME_REPEATING = auto()
    SHIFT_REPEATING = auto()  # the multiplier
    SUBTRACT_REPEATING = auto()  # the first equation
    REPEATING_TO_FRACTION = auto()
    FROM_PERCENT = auto()
    TO_PERCENT = auto()
    TIMES_HUNDRED = auto()
    POINT_RIGHT = auto()  # places
    POINT_LEFT = auto()
    SCIENTIFIC_LARGE = auto()
    SCIENTIFIC_SMALL = auto()
    SCIENTIFIC_UNMOVED = auto()
    GROUP_POWERS = auto()
    COMBINE_POWERS = auto()
    ROUND_UP = auto()  # the last digit kept, the next digit, the unit of the place
    ROUND_DOWN = auto()
    ALREADY_ROUND = auto()
    ALREADY_IN_FORM = auto()
    ABOUT = auto()


class Divisibility(Rule):
    DIVIDE_BY_PRIME = auto()  # the number, the prime
    BRANCH = auto()
    COLLECT_PRIMES = auto()
    ALL_PRIME = auto()
    ITS_OWN_FACTORIZATION = auto()
    FOUND_DIVISOR = auto()  # the divisor
    NO_DIVISOR = auto()  # the primes that were tried
    NO_DIVISOR_UP_TO = auto()
    PRIME = auto()
    COMPOSITE = auto()
    NEITHER = auto()
    FACTOR_PAIRS = auto()
    LIST_FACTORS = auto()
    ENDING_PASSES = auto()  # the number, the divisor, what is tested in its place; likewise for the next five
    ENDING_FAILS = auto()
    DIGIT_SUM_PASSES = auto()
    DIGIT_SUM_FAILS = auto()
    NO_REMAINDER = auto()
    REMAINDER = auto()
    DIVISIBLE = auto()  # the divisors
    DIVISIBLE_ONLY = auto()
    NOT_DIVISIBLE = auto()
    MULTIPLES = auto()
    FACTORS = auto()
    FACTORIZE_EACH = auto()
    SHARED_PRIMES = auto()
    NO_SHARED_PRIME = auto()
    HIGHEST_POWERS = auto()
    GREATEST_LISTED = auto()
    LEAST_LISTED = auto()
    DENOMINATORS = auto()


class Average(Rule):
    MEAN = auto()  # how many there are
    TOTAL = auto()
    SORT = auto()
    MIDDLE = auto()
    MIDDLE_PAIR = auto()  # the two
    MOST_OFTEN = auto()  # how often
    NO_MODE = auto()
    RANGE = auto()
