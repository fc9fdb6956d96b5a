"""What a step about a sequence, a vector, a complex number, a triangle or an expansion does."""

from enum import auto

from workings.solver.derivation import Rule


class Algebra(Rule):
    """A comment names what fills the rule's sentence."""

    ARITHMETIC_TERM = auto()
    GEOMETRIC_TERM = auto()
    ARITHMETIC_SUM = auto()
    REWRITE_FACT = auto()  # the fact
    FIND_PARAMETERS = auto()
    TERM_FROM_SUMS = auto()
    UNROLL = auto()
    KNOWN_TERM = auto()
    PATTERN = auto()  # how many terms were compared
    POWER_SUMS = auto()
    GEOMETRIC_SUM = auto()
    SHIFT_AND_SUBTRACT = auto()
    TELESCOPE = auto()
    WORK_OUT = auto()
    COMPARE_TERMS = auto()  # how many were compared
    ARITHMETIC_MEAN = auto()
    GEOMETRIC_MEAN = auto()
    ROOT_SUM = auto()
    ROOT_PRODUCT = auto()

    VECTOR_COORDINATES = auto()
    CHOOSE_AXES = auto()
    COMBINE_VECTORS = auto()
    DOT_PRODUCT = auto()
    VECTOR_LENGTH = auto()
    UNIT_LENGTH = auto()
    VECTOR_ANGLE = auto()

    COMPLEX_PARTS = auto()
    ISOLATE_COMPLEX = auto()
    MULTIPLY_COMPLEX = auto()
    DIVIDE_COMPLEX = auto()
    CONJUGATE = auto()
    MODULUS = auto()
    EQUAL_REAL_PARTS = auto()
    EQUAL_IMAGINARY_PARTS = auto()
    IS_REAL = auto()
    IS_IMAGINARY = auto()

    UNIT_CIRCLE = auto()  # what the two letters stand for
    DOUBLE_ANGLE = auto()
    ANGLE_SUM = auto()
    TERMINAL_SIDE = auto()
    TERMINAL_LINE = auto()
    ANGLES_OF_TRIANGLE = auto()
    SINE_RULE = auto()
    COSINE_RULE = auto()
    TRIANGLE_AREA = auto()
    CIRCUMRADIUS = auto()
    KIND_OF_ANGLE = auto()  # its corner

    GENERAL_TERM = auto()
    PICK_COEFFICIENT = auto()  # the power
    PICK_CONSTANT = auto()
    PUT_ONE = auto()
    PUT_BOTH_ONES = auto()
    BINOMIAL_SUM = auto()
    EXPAND = auto()  # the power
