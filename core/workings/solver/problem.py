"""A problem stated in algebra: what the logical forms come to, and what the solver starts from."""

from dataclasses import dataclass, field
from enum import Enum, auto

from workings.logic import predicates as p
from workings.logic.terms import Apply, Predicate, Term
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
    EQUILATERAL_AREA = auto()
    PYTHAGORAS = auto()
    TRIANGLE_ANGLES = auto()
    COMPLEMENTARY = auto()
    SUPPLEMENTARY = auto()
    UNITS = auto()  # a conversion factor
    PARTS = auto()
    SAME_TOTAL = auto()
    SHARES = auto()
    WHOLE_JOB = auto()
    SHARE_OF_JOB = auto()
    ROUND_UP = auto()
    ROUND_DOWN = auto()
    REMAINDER = auto()
    ONE_OF_EACH = auto()  # assumed: an item that is never counted comes once
    SAME_THING = auto()  # guessed: two names mean one thing
    MARKUP = auto()
    DISCOUNT = auto()
    TAX = auto()
    TIP = auto()
    COMMISSION = auto()
    PROFIT = auto()
    BALANCE = auto()
    COMPOUND = auto()
    CONTINUOUS = auto()
    ANNUITY = auto()
    GROWTH = auto()
    HALF_LIFE = auto()
    DOUBLING = auto()
    COOLING = auto()
    VARIATION = auto()
    KNOWN_CASE = auto()
    BOUNDARY = auto()
    WHOLE_BELOW = auto()
    WHOLE_ABOVE = auto()
    VERTEX = auto()
    AVERAGE = auto()
    CLOCK = auto()
    FALLING = auto()
    SKIDDING = auto()
    DECIBELS = auto()
    RICHTER = auto()
    DIAGONAL = auto()
    HERON = auto()
    SIMILAR = auto()
    SHADOWS = auto()
    TRIGONOMETRY = auto()
    RECTANGLE_PERIMETER = auto()
    CIRCUMFERENCE = auto()
    RECTANGLE_AREA = auto()
    SQUARE_AREA = auto()
    TRIANGLE_AREA = auto()
    INCLUDED_ANGLE = auto()
    PARALLELOGRAM_AREA = auto()
    TRAPEZOID_AREA = auto()
    CIRCLE_AREA = auto()
    SECTOR = auto()
    PRISM_VOLUME = auto()
    CONE_VOLUME = auto()
    SPHERE_VOLUME = auto()
    SPHERE_SURFACE = auto()
    LATERAL_AREA = auto()
    CONE_SURFACE = auto()
    SURFACE = auto()
    ROUGH_PI = auto()
    ROUGH_UNITS = auto()
    TEMPERATURE = auto()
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
    GOAL = auto()  # one that a topic declared


@dataclass(frozen=True)
class Detail:
    """A topic's goal or statement, with quantities and relations as trees. Methods, forms and units stay as is."""

    predicate: Predicate
    arguments: tuple[Node | Predicate, ...] = ()

    @property
    def trees(self) -> tuple[Node, ...]:
        return tuple(each for each in self.arguments if isinstance(each, Node))


@dataclass(frozen=True)
class Unknown:
    """A letter that the solver handed out. Letters that the student wrote have no entry."""

    letter: str
    meaning: str  # "the price of adult tickets"
    domain: Domain = Domain.REAL
    source: Term | None = field(default=None, compare=False)  # the quantity as the forms name it


@dataclass(frozen=True)
class Fact:
    """An equation or inequality, with the quantities that the text gives outright already filled in."""

    relation: Relation
    sentence: int | None = None  # counted from 0; None when a law alone gives it
    laws: tuple[Law, ...] = ()


@dataclass(frozen=True)
class Said:
    form: Apply
    sentence: int  # counted from 0


@dataclass(frozen=True)
class Question:
    task: Task
    expression: Node | None = None  # None only for Task.UNKNOWNS and Task.GOAL
    meaning: str = ""  # "Tom's age"; empty for bare mathematics
    laws: tuple[Law, ...] = ()
    percent: bool = False  # the expression is already multiplied by 100
    domain: Domain = Domain.REAL
    goal: Detail | None = None
    as_written: bool = False  # the expression itself is the answer: a phrase was put into symbols
    source: Term | None = field(default=None, compare=False)  # the quantity as the forms name it


@dataclass(frozen=True)
class Problem:
    unknowns: tuple[Unknown, ...]
    facts: tuple[Fact, ...]
    questions: tuple[Question, ...]
    places: int | None = None  # round the answers to this many decimal places
    orderings: tuple[Relation, ...] = ()  # implied by "the larger" and the like; they only choose among solutions
    details: tuple[Detail, ...] = ()
    # For an exam problem, what holds for each question. Such a problem has no unknowns and no facts.
    givens: tuple[tuple[Question, tuple[Said, ...]], ...] = field(default=(), kw_only=True)

    def told(self, predicate: Predicate) -> list[Detail]:
        return [each for each in self.details if each.predicate == predicate]

    @property
    def method(self) -> Predicate | None:
        """The last one named, so that the student's own choice can be added after the text's."""
        return next(reversed(self._chosen(p.USING)), None)

    @property
    def forms(self) -> list[Predicate]:
        return self._chosen(p.IN_FORM)

    def _chosen(self, predicate: Predicate) -> list[Predicate]:
        return [each for detail in self.told(predicate) for each in detail.arguments if isinstance(each, Predicate)]
