"""One reading of each sentence, and what the solver makes of them together."""

import heapq
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import sympy as sp

from workings.logic import predicates as p
from workings.logic.declaring import TOPICAL
from workings.logic.terms import Apply, FormError, Forms, Pointer, copied_keys, subterms
from workings.notation.layout import Option
from workings.notation.symbolic import to_sympy
from workings.notation.tokens import Kind, NotationError, Sentence, Token
from workings.notation.tree import Letter, Node, Number, walk
from workings.parser.parses import Parse, Reading
from workings.solver.exams.stating import Declined
from workings.solver.meaning.general import BeyondMe
from workings.solver.outcome import Verdict
from workings.solver.problem import Law
from workings.solver.settling import Settled, settle, settle_by_guessing
from workings.tutoring.naming import Names
from workings.tutoring.options import matching_option

Ranks = tuple[int, ...]  # for each sentence, which of its readings
_OF_EXERCISES = {p.HOLDS, p.FIND, p.ROUND_TO, *TOPICAL}


@dataclass(frozen=True)
class Candidate:
    ranks: Ranks
    readings: tuple[Reading, ...]
    said: tuple[Forms, ...]  # their forms, with names spelled out
    settled: Settled | None  # None if the forms mean nothing, or ask for something that has no predicate
    unused: tuple[Token, ...]
    is_beyond: bool = False
    refusal: NotationError | None = None  # a formula is past a limit, such as 9^9^9^9
    declined: str = ""  # why a problem that is beyond us gets no answer, if the forms tell
    fits_an_option: bool | None = None  # None unless it is an exam problem with options to compare

    @property
    def log_probability(self) -> float:
        return sum(reading.log_probability for reading in self.readings)

    @property
    def forms(self) -> list[Apply]:
        return [form for reading in self.readings for form in reading.forms]

    @property
    def is_exercise(self) -> bool:
        """Mathematics with an instruction, rather than a story."""
        if self.settled is None or self.settled[0].unknowns or self.is_exam:
            return False
        return all(form.predicate in _OF_EXERCISES for form in self.forms)

    @property
    def is_exam(self) -> bool:
        return self.settled is not None and bool(self.settled[0].givens)

    @property
    def kind(self) -> str:
        return "exam" if self.is_exam else "exercise" if self.is_exercise else "story"

    @property
    def is_guessed(self) -> bool:
        return self.settled is not None and any(Law.SAME_THING in each.laws for each in self.settled[0].questions)

    @cached_property
    def flaws(self) -> dict[str, float]:
        """What makes a story's reading less likely than the model thinks. Few textbook stories end in 17/23."""
        if self.settled is None:
            return {"no result": 1.0}
        problem, outcome = self.settled
        found = {"unused numbers": float(min(len(self.unused), 3))}
        if self.is_exam:
            return found | {
                "beyond the solver": float(outcome.verdict is Verdict.STUCK),
                "among the options": float(self.fits_an_option is True),
                "not among the options": float(self.fits_an_option is False and bool(outcome.answers)),
                "unchecked": float(not outcome.checked),
            }
        if self.is_exercise:
            return found | {"no result": float(outcome.verdict is Verdict.STUCK)}
        values = [each.value for each in outcome.answers if each.value.is_Rational]
        given = _given_numbers(self.forms)
        fractional = any(each.q > 1 for each in values)
        return found | {
            "names guessed": float(self.is_guessed),
            "no question": float(not any(form.predicate == p.FIND for form in self.forms)),
            "fraction from whole numbers": float(fractional and all(each.is_Integer for each in given)),
            "untidy answer": float(problem.places is None and any(1000 % each.q and each.q > 12 for each in values)),
            "irrational answer": float(len(values) < len(outcome.answers) and problem.places is None),
            "zero or negative answer": float(any(each <= 0 for each in values)),
            "answer was given": float(bool(values) and all(each in given for each in values)),
        }

    @cached_property
    def is_sound(self) -> bool:
        """An equation may well have no solution; a story that has none was most likely misread."""
        if self.settled is None:
            return self.is_beyond or self.refusal is not None
        verdict = self.settled[1].verdict
        if self.is_exam:  # what the solver cannot do may still be what the text says
            return verdict in (Verdict.SOLVED, Verdict.STUCK) or self.settled[1].conclusion is not None
        return verdict is Verdict.SOLVED or (self.is_exercise and verdict is not Verdict.OPEN)

    @cached_property
    def result(self) -> object:
        if self.settled is None:
            return None
        problem, outcome = self.settled
        return (
            outcome.verdict,
            problem.places,
            tuple(sorted(each.record or str(each.value) for each in outcome.answers)),
        )


class Candidates:
    def __init__(
        self,
        sentences: Sequence[Sentence],
        parses: Sequence[Parse],
        as_exam: bool = False,
        options: Sequence[Option] = (),
    ) -> None:
        self._as_exam, self._options = as_exam, options
        self._sentences, self._parses, self._names = sentences, parses, Names(sentences)

    def likeliest_first(self) -> Iterator[tuple[float, Ranks]]:
        """Every combination of readings, with its log probability."""
        start = (0,) * len(self._parses)
        frontier, seen = [(-sum(parse.readings[0].log_probability for parse in self._parses), start)], {start}
        while frontier:
            cost, ranks = heapq.heappop(frontier)
            yield -cost, ranks
            for place, (parse, rank) in enumerate(zip(self._parses, ranks, strict=True)):
                further = (*ranks[:place], rank + 1, *ranks[place + 1 :])
                if rank + 1 < len(parse.readings) and further not in seen:
                    seen.add(further)
                    drop = parse.readings[rank].log_probability - parse.readings[rank + 1].log_probability
                    heapq.heappush(frontier, (cost + drop, further))

    def readings(self, ranks: Ranks) -> tuple[Reading, ...]:
        return tuple(parse.readings[rank] for parse, rank in zip(self._parses, ranks, strict=True))

    def unused(self, ranks: Ranks) -> tuple[Token, ...]:
        """An exam problem often names again what it has already given, such as its triangle or its sequence."""
        unused = _unused(self._sentences, [each.forms for each in self.readings(ranks)])
        return tuple(each for each in unused if not (self._as_exam and _is_only_a_name(each)))

    def solved(self, ranks: Ranks, may_guess: bool = False) -> Candidate:
        """The guess is that two names mean one thing, where the question is otherwise left open."""
        readings = self.readings(ranks)
        forms = tuple(self._names.spelled_out(reading.forms) for reading in readings)
        unused = self.unused(ranks)
        try:
            settled = settle(forms, self._as_exam)
            if may_guess and settled[1].verdict is Verdict.OPEN and settled[0].unknowns:
                settled = settle_by_guessing(forms) or settled
            is_a_choice = settled[0].givens and self._options and all(each.tree for each in self._options)
            fits = bool(matching_option(self._options, settled[1])) if is_a_choice else None
            return Candidate(ranks, readings, forms, settled, unused, fits_an_option=fits)
        except NotationError as error:
            return Candidate(ranks, readings, forms, None, unused, refusal=error)
        except Declined as error:
            return Candidate(ranks, readings, forms, None, unused, is_beyond=True, declined=str(error))
        except FormError as error:
            return Candidate(ranks, readings, forms, None, unused, is_beyond=isinstance(error, BeyondMe))
        except Exception:  # an unlikely reading can hand a topic anything, and must not cost the likely ones
            return Candidate(ranks, readings, forms, None, unused)


def _is_only_a_name(token: Token) -> bool:
    return token.kind is Kind.EXPRESSION and not any(isinstance(each, Number) for each in walk(token.tree or Node()))


def _given_numbers(forms: Sequence[Apply]) -> list[sp.Expr]:
    tokens = (term.token for form in forms for term in subterms(form) if isinstance(term, Pointer))
    return [to_sympy(each.tree) for each in tokens if each.tree and each.kind is Kind.NUMBER and each.end > each.start]


def _unused(sentences: Sequence[Sentence], forms: Sequence[Forms]) -> tuple[Token, ...]:
    """Numbers and formulas that no form copies."""
    copied = copied_keys(form for own in forms for form in own)
    tokens = (token for sentence in sentences for token in sentence.tokens if token.tree and not token.is_incidental)
    return tuple(token for token in tokens if not isinstance(token.tree, Letter) and token.key not in copied)
