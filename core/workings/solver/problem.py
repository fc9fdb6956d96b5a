"""A problem stated in algebra: what the logical forms come to, and what the solver starts from."""

from dataclasses import dataclass
from enum import Enum, auto

from workings.notation.tree import Node, Relation


class Law(Enum):
    """Knowledge that the solver brought to the problem, because no sentence spells it out."""

    WORTH = auto()  # amount × price
    CONTENT = auto()  # amount × strength
    INTEREST = auto()  # principal × rate × years
    DISTANCE = auto()  # speed × time
    CURRENT = auto()  # a current or wind adds to the speed one way and subtracts the other way
    WORK = auto()  # rates of work add up
    EQUAL_GROUPS = auto()  # groups × size of a group
    COIN_VALUE = auto()
    LEGS = auto()  # how many legs an animal has
    CONSECUTIVE = auto()
    CONSECUTIVE_BY_TWO = auto()  # odd or even
    PLACE_VALUE = auto()
    PERIMETER = auto()
    AREA = auto()
    PYTHAGORAS = auto()
    TRIANGLE_ANGLES = auto()
    COMPLEMENTARY = auto()
    SUPPLEMENTARY = auto()
    UNITS = auto()  # a conversion factor
    STARTS_EMPTY = auto()  # assumed: there were none before the story began
    ONE_YEAR = auto()  # assumed: interest runs for a year
    SAME_DISTANCE = auto()  # assumed: the trips are equally long


class Domain(Enum):
    REAL = auto()
    NOT_NEGATIVE = auto()
    INTEGER = auto()
    ODD = auto()
    EVEN = auto()
    DIGIT = auto()


class Task(Enum):
    VALUE = auto()  # of an expression, given the facts; a lone letter is solved for, in terms of the others if need be
    UNKNOWNS = auto()  # "solve": every letter of the facts
    SIMPLIFY = auto()
    FACTOR = auto()
    EXPAND = auto()


@dataclass(frozen=True)
class Unknown:
    """A letter that the solver handed out. Letters that the student wrote have no entry."""

    letter: str
    meaning: str  # "the price of adult tickets"
    domain: Domain = Domain.REAL


@dataclass(frozen=True)
class Fact:
    """An equation or inequality, with the quantities that the text gives outright already filled in."""

    relation: Relation
    sentence: int | None = None  # counted from 0; None when a law alone gives it
    laws: tuple[Law, ...] = ()


@dataclass(frozen=True)
class Question:
    task: Task
    expression: Node | None = None  # None only for Task.UNKNOWNS
    meaning: str = ""  # "Tom's age"; empty for bare mathematics
    laws: tuple[Law, ...] = ()
    percent: bool = False  # the expression is already multiplied by 100
    domain: Domain = Domain.REAL


@dataclass(frozen=True)
class Problem:
    unknowns: tuple[Unknown, ...]
    facts: tuple[Fact, ...]
    questions: tuple[Question, ...]
    places: int | None = None  # round the answers to this many decimal places
    orderings: tuple[Relation, ...] = ()  # implied by "the larger" and the like; they only choose among solutions
