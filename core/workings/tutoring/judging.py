"""The solver judges the parser's readings: the likeliest one that makes a sound problem is taken."""

import heapq
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from workings.logic import predicates as p
from workings.logic.declaring import TOPICAL
from workings.logic.terms import FormError, Forms, copied_keys
from workings.notation.tokens import Kind, NotationError, Sentence, Token
from workings.notation.tree import Letter
from workings.parser.parses import Parse, Reading
from workings.solver.meaning.general import BeyondMe
from workings.solver.outcome import Verdict
from workings.solver.settling import Settled, settle
from workings.tutoring.naming import Names

_OF_EXERCISES = {p.HOLDS, p.FIND, p.ROUND_TO, *TOPICAL}
_MOST_TRIED = 60
_HOPELESS = 4.0  # readings this far below the best sound one, in log probability, are not tried
_UNUSED_PENALTY = 3.0  # in log probability, for each number that a reading leaves out
_UNSOUND_WEIGHT = 0.25  # a reading that makes no sense may still be what the text says


@dataclass(frozen=True)
class Candidate:
    """One reading of each sentence, and what the solver made of them."""

    readings: tuple[Reading, ...]
    settled: Settled | None  # None if the forms mean nothing, or ask for something that has no predicate
    unused: tuple[Token, ...]
    is_beyond: bool = False
    refusal: NotationError | None = None  # a formula is past a limit, such as 9^9^9^9

    @property
    def log_probability(self) -> float:
        return sum(reading.log_probability for reading in self.readings)

    @property
    def score(self) -> float:
        return self.log_probability - _UNUSED_PENALTY * len(self.unused) * (not self.is_beyond)

    @property
    def is_sound(self) -> bool:
        """An equation may well have no solution; a story that has none was most likely misread."""
        if self.settled is None:
            return self.is_beyond or self.refusal is not None
        problem, outcome = self.settled
        forms = [form for reading in self.readings for form in reading.forms]
        is_bare = not problem.unknowns and all(form.predicate in _OF_EXERCISES for form in forms)
        return outcome.verdict is Verdict.SOLVED or (is_bare and outcome.verdict is not Verdict.OPEN)

    @property
    def result(self) -> object:
        return self.settled and (self.settled[1].verdict, sorted(str(each.value) for each in self.settled[1].answers))


def judge(sentences: Sequence[Sentence], parses: Sequence[Parse]) -> tuple[Candidate, float]:
    """The reading to show, and the share of the model's probability that supports its result."""
    tried: list[Candidate] = []
    for readings in islice(_likeliest_first(parses), _MOST_TRIED):
        best = max((each.score for each in tried if each.is_sound), default=-math.inf)
        if sum(reading.log_probability for reading in readings) < best - _HOPELESS:
            break
        tried.append(_candidate(sentences, readings))
    chosen = max((each for each in tried if each.is_sound), key=lambda each: each.score, default=tried[0])
    support = sum(math.exp(each.log_probability) for each in tried if each.is_sound and each.result == chosen.result)
    unsound = sum(math.exp(each.log_probability) for each in tried if not each.is_sound)
    return chosen, min(1.0, support / max(1 - (1 - _UNSOUND_WEIGHT) * unsound, 1e-9))


def _likeliest_first(parses: Sequence[Parse]) -> Iterator[tuple[Reading, ...]]:
    start = (0,) * len(parses)
    frontier, seen = [(0.0, start)], {start}
    while frontier:
        cost, ranks = heapq.heappop(frontier)
        yield tuple(parse.readings[rank] for parse, rank in zip(parses, ranks, strict=True))
        for place, (parse, rank) in enumerate(zip(parses, ranks, strict=True)):
            further = (*ranks[:place], rank + 1, *ranks[place + 1 :])
            if rank + 1 < len(parse.readings) and further not in seen:
                seen.add(further)
                drop = parse.readings[rank].log_probability - parse.readings[rank + 1].log_probability
                heapq.heappush(frontier, (cost + drop, further))


def _candidate(sentences: Sequence[Sentence], readings: tuple[Reading, ...]) -> Candidate:
    names = Names(sentences)
    forms = [names.spelled_out(reading.forms) for reading in readings]
    unused = _unused(sentences, forms)
    try:
        return Candidate(readings, settle(forms), unused)
    except NotationError as error:
        return Candidate(readings, None, unused, refusal=error)
    except FormError as error:
        return Candidate(readings, None, unused, is_beyond=isinstance(error, BeyondMe))


def _unused(sentences: Sequence[Sentence], forms: Sequence[Forms]) -> tuple[Token, ...]:
    """Numbers and formulas that no form copies. "One" and "two" so often only count the things that they are exempt."""
    copied = copied_keys(form for own in forms for form in own)
    return tuple(
        token
        for sentence in sentences
        for token in sentence.tokens
        if token.tree and not isinstance(token.tree, Letter) and token.key not in copied
        if not (token.kind is Kind.NUMBER and token.text.lower() in ("one", "two"))
    )
