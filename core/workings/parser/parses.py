"""What the parser returns. There is no torch here, so any process can hold these."""

from dataclasses import dataclass

from workings.logic.terms import Forms
from workings.notation.tokens import Token

Weights = tuple[tuple[float, ...], ...]  # a row for each output token


@dataclass(frozen=True)
class Reading:
    forms: Forms
    log_probability: float
    source_weights: Weights
    context_weights: Weights
    copy: tuple[float, ...]


@dataclass(frozen=True)
class Parse:
    """One sentence's readings, the most probable first."""

    source: tuple[Token, ...]
    context: tuple[Token, ...]
    gate: tuple[float, ...]
    readings: tuple[Reading, ...]
    unknown_words: tuple[Token, ...]  # those of the sentence that the model never met in training


@dataclass(frozen=True)
class ParsedProblem:
    sentences: tuple[Parse, ...]
    opinions: tuple[Reading, ...] = ()  # the whole text as one expression: it weighs the readings, and is never shown
    is_exam: bool = False  # read by the part of the model that is trained on exam problems
    other_head: float = 0.0  # the chance that the text suits the other head better
