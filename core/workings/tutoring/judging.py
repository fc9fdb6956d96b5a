"""The solver judges the parser's readings: of those that make a sound problem, the best supported result is taken."""

import math
import time
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from workings.notation.layout import Option
from workings.notation.tokens import Sentence
from workings.parser.parses import ParsedProblem
from workings.solver.outcome import Verdict
from workings.tutoring.candidates import Candidate, Candidates, Ranks
from workings.tutoring.opinions import Opinion

# Chosen on dev splits. Penalties and margins are in log probability.
_MOST_TRIED, _MOST_OF_AN_EXAM = 80, 10
_HOPELESS = 2.5  # readings that could not come this near to the best are not tried
_PENALTIES = {
    "unused numbers": 2.0,
    "names guessed": 2.5,
    "answer was given": 4.0,
    "fraction from whole numbers": 3.0,
    "untidy answer": 3.0,
    "irrational answer": 1.0,
    "zero or negative answer": 3.0,
    "no result": 1.0,
    "beyond the solver": 3.0,
    "not among the options": 5.0,
}
_MOST_GUESSED = 3
_DISSENT = 0.01  # what is left of a reading's weight if the second opinion is certain of another value
_UNSOUND_WEIGHT = 0.25  # a reading that makes no sense may still be what the text says
_PATIENCE = 3.0  # seconds; the worker's own limit would lose the readings already tried


@dataclass(frozen=True)
class Judgement:
    chosen: Candidate
    tried: tuple[Candidate, ...]
    opinion: Opinion

    @property
    def support(self) -> float:
        """The share of the model's probability that leads to the chosen result."""
        unsound = sum(math.exp(each.log_probability) for each in self.tried if not each.is_sound)
        return min(1.0, self._mass(agreeing=True) / max(1 - (1 - _UNSOUND_WEIGHT) * unsound, 1e-9))

    @property
    def dissent(self) -> float:
        """The probability of the sound readings that have another result."""
        return self._mass(agreeing=False)

    def _mass(self, agreeing: bool) -> float:
        sound = (each for each in self.tried if each.is_sound and (each.result == self.chosen.result) == agreeing)
        return sum(math.exp(each.log_probability) for each in sound)


def judge(
    sentences: Sequence[Sentence], parsed: ParsedProblem, picked: Ranks = (), options: Sequence[Option] = ()
) -> Judgement:
    """`picked` is the student's own choice of readings."""
    candidates, opinion = Candidates(sentences, parsed.sentences, parsed.is_exam, options), Opinion(parsed.opinions)
    tried: list[Candidate] = []
    best, ceiling = -math.inf, math.log(_DISSENT + opinion.strength)
    deadline = time.monotonic() + _PATIENCE
    for log_probability, ranks in islice(
        candidates.likeliest_first(), _MOST_OF_AN_EXAM if parsed.is_exam else _MOST_TRIED
    ):
        if log_probability + ceiling < best - _HOPELESS or (tried and time.monotonic() > deadline):
            break
        if log_probability + ceiling - _PENALTIES["unused numbers"] * len(candidates.unused(ranks)) < best - _HOPELESS:
            continue
        tried.append(candidates.solved(ranks, may_guess=len(tried) < _MOST_GUESSED))
        best = max(best, _score(tried[-1], opinion)) if tried[-1].is_sound else best
    chosen = candidates.solved(picked, may_guess=True) if picked else _best(tried, opinion)
    return Judgement(chosen, tuple(tried), opinion)


def _score(candidate: Candidate, opinion: Opinion) -> float:
    """An exercise, or a question that nothing solves, is no business of the second opinion."""
    is_judged = not (candidate.is_exercise or candidate.is_beyond)
    agreement = opinion.agreement(candidate) if is_judged else opinion.strength * math.exp(candidate.log_probability)
    penalty = sum(_PENALTIES.get(name, 0.0) * size for name, size in candidate.flaws.items())
    return candidate.log_probability - penalty + math.log(_DISSENT + max(agreement, opinion.agreement(candidate)))


def _best(tried: Sequence[Candidate], opinion: Opinion) -> Candidate:
    scored = [(math.exp(_score(each, opinion)), each) for each in tried if each.is_sound]
    weights: dict[object, float] = defaultdict(float)
    for weight, candidate in scored:
        weights[candidate.result] += weight
    best = max(scored, key=lambda pair: (weights[pair[1].result], pair[0]), default=(0.0, tried[0]))[1]
    lacks_a_fact = tried[0].settled is not None and tried[0].settled[1].verdict is Verdict.OPEN
    return tried[0] if lacks_a_fact and best.flaws.get("answer was given") else best
