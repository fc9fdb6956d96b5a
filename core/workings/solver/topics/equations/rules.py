"""The rules for equations and inequalities that plain algebra lacks. A comment names the step's operand."""

from enum import auto

from workings.solver.derivation import Rule


class Solving(Rule):
    # Polynomials
    SOLVE_CASES = auto()
    COMPLETE_SQUARE = auto()  # the coefficient, its half, and the square of that
    WRITE_AS_SQUARE = auto()
    NOT_FACTORABLE = auto()  # the discriminant
    IMAGINARY_ROOTS = auto()
    TAKE_ROOT = auto()  # the index
    TAKE_EVEN_ROOT = auto()  # the index
    NEGATIVE_EVEN_POWER = auto()
    ZERO_POWER = auto()
    RATIONAL_ZERO = auto()  # the zero, the factor, the constant term and the leading coefficient
    KNOWN_FACTOR = auto()  # the factor
    QUADRATIC_IN_FORM = auto()  # the quantity in which it is quadratic
    NUMERICALLY = auto()

    # Radicals and absolute values
    SQUARE_SIDES = auto()
    RAISE_SIDES = auto()  # the exponent
    UNDO_ROOTS = auto()
    RECIPROCAL_POWER = auto()  # the exponent
    RECIPROCAL_POWER_BOTH_SIGNS = auto()  # the exponent
    NEGATIVE_ROOT = auto()
    ROOT_OF_SQUARE = auto()
    SPLIT_ABSOLUTE = auto()  # the inside, and the other side
    EQUAL_ABSOLUTES = auto()
    ZERO_ABSOLUTE = auto()
    NEGATIVE_ABSOLUTE = auto()
    OWN_ABSOLUTE = auto()
    OPPOSITE_ABSOLUTE = auto()

    # Exponentials and logarithms
    IN_POWERS = auto()  # the quantity whose powers they are
    LIKE_BASES = auto()  # the base
    EQUATE_EXPONENTS = auto()
    NEVER_POSITIVE = auto()
    TAKE_LOGARITHMS = auto()
    BRING_DOWN = auto()
    COMBINE_LOGARITHMS = auto()
    EQUATE_ARGUMENTS = auto()
    EXPONENTIAL_FORM = auto()

    # Trigonometric equations
    IDENTITY = auto()  # the identity
    SINES_AND_COSINES = auto()
    DIVIDE_BY_COSINE = auto()  # the cosine
    RECIPROCAL = auto()  # the identity
    OUT_OF_RANGE = auto()
    INSIDE_GAP = auto()
    SUM_TO_PRODUCT = auto()
    ONE_SINE = auto()
    APPLY_FUNCTION = auto()  # its name
    ANGLES = auto()  # the period, and the letter that counts the turns
    FREE_ANGLE = auto()  # the letter
    PICK_ANGLES = auto()  # the conditions, then the equation

    # Checking the candidates
    REJECT_LOGARITHM = auto()  # the logarithm
    REJECT_PART = auto()  # the part that is undefined
    REJECT_EXTRANEOUS = auto()  # the equation, and the values of its sides
    CONFIRM = auto()

    # Inequalities
    SOLVE_PART = auto()
    SPLIT_CHAIN = auto()
    BETWEEN = auto()  # the inside, and the bound
    BEYOND = auto()  # the inside, and the bound
    ALWAYS_ABOVE = auto()
    COMPARE_WITH_ZERO = auto()
    ONE_FRACTION = auto()
    CRITICAL_POINTS = auto()
    NO_CRITICAL_POINTS = auto()
    SIGN_CHART = auto()
    READ_CHART = auto()  # the relation
    INTERSECT = auto()
    NOTHING_SHARED = auto()
    UNITE = auto()
    INTERVAL_NOTATION = auto()
    EXCLUDE = auto()  # the values

    # Systems
    ORDERED = auto()
    PARALLEL_EDGES = auto()
    PARAMETRISE = auto()  # the free letters

    # Questions about an equation
    SET_TO_ZERO = auto()
    COEFFICIENTS = auto()  # a, b and c
    FACTORS_OF_ENDS = auto()  # the constant term, its factors, the leading coefficient and its factors
    WORK_OUT_SIDES = auto()
    TRUE_THERE = auto()
    FALSE_THERE = auto()
    UNDEFINED_THERE = auto()


class Finding(Rule):
    """The closing sentences."""

    SOLUTIONS = auto()  # the solutions, as the only item of a listing; likewise below
    ALSO_COMPLEX = auto()  # the real solutions and the others
    ONLY_COMPLEX = auto()
    PERIODIC = auto()  # the solutions, and the letter that counts the turns
    NONE_THERE = auto()  # the conditions
    INTERVALS = auto()  # as inequalities and as intervals
    IDENTITY = auto()
    EVERY_NUMBER = auto()
    CONTRADICTION = auto()
    INCONSISTENT = auto()
    DEPENDENT = auto()  # the solutions, and the free letters
    INDEPENDENT = auto()
    MULTIPLICITIES = auto()  # the zeros and their multiplicities
    POSSIBLE_ZEROS = auto()
    TWO_RATIONAL = auto()  # the discriminant, here and in the next three
    TWO_REAL = auto()
    ONE_REAL = auto()
    TWO_COMPLEX = auto()
    COUNT = auto()  # how many
    ENDLESS_SOLUTIONS = auto()
    IS_SOLUTION = auto()  # the values
    IS_NO_SOLUTION = auto()  # the values
    IS_TRUE = auto()
    IS_FALSE = auto()
