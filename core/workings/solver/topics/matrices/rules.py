"""The rules for matrices. A comment names the step's operand, where it has one."""

from enum import auto

from workings.solver.derivation import Rule


class Matrices(Rule):
    WRITE_OUT = auto()  # the matrices by name
    ADD = auto()
    SUBTRACT = auto()
    SCALE = auto()  # the number
    MULTIPLY = auto()
    POWER = auto()
    TRANSPOSE = auto()
    CALCULATE = auto()
    EXPAND = auto()
    CROSS = auto()
    MINORS_OF_ROW = auto()  # its number
    MINORS_OF_COLUMN = auto()  # its number
    INVERSE_FORMULA = auto()  # the determinant
    INVERT = auto()
    BESIDE_IDENTITY = auto()
    RIGHT_HALF = auto()

    UNLIKE_SIZES = auto()  # the two operands, then their sizes; likewise for the next
    CANNOT_MULTIPLY = auto()
    NOT_SQUARE = auto()  # the matrix and its size
    SINGULAR = auto()  # the matrix


class Rows(Rule):
    SWAP = auto()  # the numbers of the two rows
    SCALE = auto()  # the number of the row and the divisor
    CLEAR_BELOW = auto()  # the operations
    CLEAR_ABOVE = auto()  # the operations
    REDUCED = auto()


class Systems(Rule):
    AUGMENT = auto()  # the letters
    EQUATIONS = auto()  # the letters
    CONTRADICTION = auto()
    SOLUTION = auto()
    FREE = auto()  # the free letters
    COEFFICIENTS = auto()  # the letters
    REPLACED_COLUMN = auto()  # the letter, and then all the letters
    RATIO = auto()  # the letter
    NO_DETERMINANT = auto()  # the coefficients
    INVERT_COEFFICIENTS = auto()  # the letters
    TIMES_CONSTANTS = auto()  # the letters
