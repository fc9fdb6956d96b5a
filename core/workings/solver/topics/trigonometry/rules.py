"""The rules for trigonometry."""

from enum import auto

from workings.solver.derivation import Rule


class TrigRule(Rule):
    # Angles
    TO_RADIANS = auto()
    TO_DEGREES = auto()
    WHOLE_TURNS = auto()
    WITHIN_A_TURN = auto()
    TO_THE_AXIS = auto()
    ALREADY_ACUTE = auto()

    # Values
    ANGLE = auto()
    COTERMINAL = auto()
    REFERENCE = auto()
    UNIT_CIRCLE = auto()
    SPLIT_ANGLE = auto()
    INVERSE_VALUE = auto()
    TRIANGLE = auto()
    UNDO = auto()
    EXACT_FORM = auto()
    CALCULATOR = auto()
    UNDEFINED = auto()
    OUT_OF_RANGE = auto()
    DIVIDES_BY_ZERO = auto()
    ABOUT = auto()

    # From given ratios
    GIVEN_RECIPROCAL = auto()
    GIVEN_PYTHAGOREAN = auto()
    GIVEN_QUOTIENT = auto()
    GIVEN_HALF = auto()
    PRINCIPAL = auto()
    PUT_IN = auto()
    FROM_POINT = auto()

    # Identities
    EVEN_ODD = auto()
    SHIFT = auto()
    COFUNCTION = auto()
    SINES_AND_COSINES = auto()
    RECIPROCAL = auto()
    QUOTIENT = auto()
    PYTHAGOREAN = auto()
    SUM_FORMULA = auto()
    SUM_BACKWARDS = auto()
    DOUBLE_ANGLE = auto()
    DOUBLE_BACKWARDS = auto()
    HALF_ANGLE = auto()
    REDUCE_POWER = auto()
    PRODUCT_TO_SUM = auto()
    SUM_TO_PRODUCT = auto()
    MULTIPLY_OUT = auto()
    ONE_FRACTION = auto()
    FACTOR = auto()
    TIDY = auto()
    SUBTRACT_SIDES = auto()
    SIDES_AGREE = auto()
    SIDES_DIFFER = auto()
    IDENTITY = auto()
    NO_IDENTITY = auto()

    # Graphs
    AMPLITUDE = auto()
    NO_AMPLITUDE = auto()
    UNBOUNDED = auto()
    PERIOD = auto()
    PHASE_SHIFT = auto()
    MIDLINE = auto()
