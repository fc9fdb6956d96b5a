"""The rules of calculus. A comment names the step's operand, where it has one."""

from enum import auto

from workings.solver.derivation import Rule


class Differentiating(Rule):
    CONSTANT = auto()
    POWER = auto()
    POLYNOMIAL = auto()  # the polynomials
    AS_POWER = auto()
    AS_EXPONENTIAL = auto()
    SUM = auto()
    MULTIPLE = auto()
    PRODUCT = auto()  # the two factors
    QUOTIENT = auto()  # the numerator and the denominator
    KNOWN = auto()  # the function and its derivative
    CHAIN = auto()  # the outer function of u, its derivative, u, and what u stands for
    ACCUMULATION = auto()
    SIMPLIFY = auto()
    AGAIN = auto()
    DEFINITION = auto()
    HEIGHT = auto()  # x = a
    POINT_SLOPE = auto()  # x, y, the two coordinates and the slope


class Integrating(Rule):
    CONSTANT = auto()
    POWER = auto()
    KNOWN = auto()
    TERMS = auto()
    SUM = auto()
    MULTIPLE = auto()
    REWRITE = auto()
    EXPAND = auto()
    IDENTITY = auto()
    PARTIAL_FRACTIONS = auto()
    SUBSTITUTE = auto()  # u, what it stands for, and du
    SUBSTITUTE_BACK = auto()  # u = g(x)
    PARTS = auto()  # u, dv, du and v
    COMES_BACK = auto()
    SIMPLIFY = auto()
    PLUS_CONSTANT = auto()
    ANTIDERIVATIVE_FIRST = auto()
    FUNDAMENTAL = auto()  # the definite integral
    BOUNDS = auto()
    IMPROPER = auto()
    SPLIT = auto()  # the places
    DIVERGES = auto()  # the end at fault
    DIVERGENT = auto()


class Limiting(Rule):
    CONSTANT = auto()
    SUBSTITUTE = auto()  # x = a
    EXPAND = auto()
    FACTOR = auto()
    CANCEL = auto()  # the factor
    CONJUGATE = auto()  # the conjugate
    MULTIPLY_OUT = auto()
    ONE_FRACTION = auto()
    DIVIDE = auto()  # the power
    VANISH = auto()  # the letter and its target
    LEADING_TERM = auto()
    MAKE_STANDARD = auto()
    STANDARD = auto()
    AS_QUOTIENT = auto()
    LHOPITAL = auto()  # the form
    SIMPLIFY = auto()
    LOGARITHM = auto()
    EXPONENTIATE = auto()
    UNBOUNDED = auto()  # what the numerator tends to
    SQUEEZE = auto()  # the bounded factor
    TENDS = auto()  # the letter and its target
    PIECE = auto()  # the target
    LEFT = auto()
    RIGHT = auto()
    ONLY_SIDE = auto()
    SIDES_AGREE = auto()  # the two limits
    SIDES_DIFFER = auto()  # the two limits
    OSCILLATES = auto()
    NO_LIMIT = auto()
    LAWS = auto()  # the given limits


class Continuity(Rule):
    VALUE = auto()  # the function, the place and the value
    NO_VALUE = auto()  # the function and the place; likewise for the next four
    CONTINUOUS = auto()
    REMOVABLE = auto()
    JUMP = auto()
    INFINITE = auto()
    BUILT = auto()
    ON_DOMAIN = auto()  # the function, its letter and its domain
    EVERYWHERE = auto()
    EXCEPT = auto()  # the places


class Filling(Rule):
    FORMULA = auto()  # the definitions
    PLACE = auto()  # x = a
    PARTS = auto()  # each part and its value
