"""What a text is cut into. Offsets always refer to the text as the student gave it."""

from dataclasses import dataclass
from enum import Enum

from workings.notation.tree import Node


class Kind(Enum):
    WORD = "word"
    MARK = "mark"  # punctuation, a currency sign
    NUMBER = "number"  # 12, -3.5, 3/4, 2 1/2, 20%, thirty-one, twice, two-thirds
    EXPRESSION = "expression"  # 2x + 3, 3 + 4, x
    EQUATION = "equation"  # one, or a system
    INEQUALITY = "inequality"
    LIST = "list"


FORMULAS = frozenset({Kind.EXPRESSION, Kind.EQUATION, Kind.INEQUALITY, Kind.LIST})


@dataclass(frozen=True)
class Token:
    """Tokens with the same `key` name the same thing: a word's stem, or a number's or formula's plain spelling."""

    kind: Kind
    text: str
    start: int
    end: int
    key: str
    tree: Node | None = None  # for numbers, formulas and ordinal words
    doubt: str = ""  # why the reading taken may not be the one meant, worded for the student
    other_readings: tuple[str, ...] = ()  # text to put in the token's place, which can be read only one way
    remark: str = ""  # a convention that the reading follows, which is no reason for doubt: log is base 10

    @property
    def is_incidental(self) -> bool:
        """Whether it has a value that a right reading often leaves unused: one day, the second train."""
        return self.kind is Kind.WORD or self.text.lower() in ("one", "two", "一", "两", "二")


@dataclass(frozen=True)
class Sentence:
    text: str
    start: int
    end: int
    tokens: tuple[Token, ...]


class NotationError(ValueError):
    """Text that cannot be read: the message is for the student, and `span` is the place."""

    def __init__(self, message: str, span: tuple[int, int]) -> None:
        super().__init__(message)
        self.span = span
