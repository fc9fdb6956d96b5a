"""The rules of counting and probability. A comment names the parts of the step's operand."""

from enum import auto

from workings.solver.derivation import Rule


class Counting(Rule):
    COMBINATION_FORMULA = auto()
    PERMUTATION_FORMULA = auto()
    BRACKETS = auto()
    CANCEL_FACTORIAL = auto()
    WRITE_FACTORIALS = auto()
    FACTORIAL_VALUES = auto()
    UNORDERED = auto()  # how many there are, and how many are taken; likewise for the next three
    ORDERED = auto()
    ARRANGED = auto()
    REPEATED = auto()
    ONE_OF_EACH = auto()
    DICE = auto()  # all the outcomes, and those in favor; likewise for the next two
    COINS = auto()
    CARDS = auto()
    CHANCE = auto()
    REDUCE = auto()
