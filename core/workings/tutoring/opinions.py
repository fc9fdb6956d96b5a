"""The second opinion: the values that the model gives a problem when it reads it whole, as one expression."""

import math
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress

import sympy as sp

from workings.logic import predicates as p
from workings.logic.terms import FormError, Pointer, Term
from workings.notation.symbolic import to_sympy
from workings.notation.tokens import NotationError
from workings.notation.tree import Node, Operation
from workings.parser.parses import Reading
from workings.tutoring.candidates import Candidate


class Opinion:
    def __init__(self, readings: Sequence[Reading]) -> None:
        self._odds: dict[sp.Rational, float] = defaultdict(float)
        for reading in (each for each in readings if [form.predicate for form in each.forms] == [p.FIND]):
            with suppress(FormError, NotationError):
                if (value := to_sympy(_tree(reading.forms[0].arguments[0]))).is_Rational:
                    self._odds[value] += math.exp(reading.log_probability)

    @property
    def strength(self) -> float:
        """The probability of its favourite value."""
        return max(self._odds.values(), default=0.0)

    def agreement(self, candidate: Candidate) -> float:
        """The probability of the candidate's answer. It has none to give where there are several answers."""
        answers = candidate.settled[1].answers if candidate.settled else ()
        if len(answers) != 1 or not answers[0].value.is_Rational:
            return 0.0
        value = answers[0].value
        return max(self._odds.get(value, 0.0), self._odds.get(value / 100, 0.0) * answers[0].question.percent)


def _tree(term: Term) -> Node:
    if isinstance(term, Pointer) and term.token.tree:
        return term.token.tree
    if isinstance(term, Pointer) or term.predicate not in p.PRECEDENCE:
        raise FormError("an opinion is plain arithmetic")
    return Operation(term.predicate.name, *map(_tree, term.arguments))  # type: ignore[arg-type]
