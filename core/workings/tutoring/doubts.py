"""Reasons not to be sure of a result, worded for the student."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from gettext import gettext as _

from workings.logic import predicates as p
from workings.logic.terms import copied_keys
from workings.notation.tokens import Sentence
from workings.notation.tree import Span
from workings.parser.parses import Parse
from workings.solver.answers import is_ordered
from workings.solver.outcome import Outcome
from workings.solver.problem import Problem
from workings.tutoring.judging import Candidate

SURE_FROM = 0.95  # chosen on dev splits; see docs/results.md


@dataclass(frozen=True)
class Doubt:
    message: str
    place: Span | None = None


def of_the_mathematics(sentences: Sequence[Sentence], problem: Problem, outcome: Outcome) -> Iterator[Doubt]:
    for token in (token for sentence in sentences for token in sentence.tokens if token.doubt):
        yield Doubt(token.doubt, (token.start, token.end))
    if not outcome.checked:
        yield Doubt(_("I could not check this answer against the problem."))
    if not all(is_ordered(problem, solution) for solution in outcome.solutions):
        yield Doubt(_("The one that should be larger came out smaller."))


def of_the_reading(
    sentences: Sequence[Sentence], parses: Sequence[Parse], chosen: Candidate, support: float
) -> Iterator[Doubt]:
    for token in chosen.unused:
        yield Doubt(_("I did not use “{0}”. Check that it is not needed.").format(token.text), (token.start, token.end))
    if not any(form.predicate == p.FIND for reading in chosen.readings for form in reading.forms):
        yield Doubt(_("I found no question, so I solved for every unknown."))
    copied = copied_keys(form for reading in chosen.readings for form in reading.forms)
    for parse in parses:
        for token in (token for token in parse.unknown_words if token.key not in copied):
            yield Doubt(
                _("I do not know the word “{0}”, and it may matter.").format(token.text), (token.start, token.end)
            )
    if support < SURE_FROM:
        number = min(range(len(sentences)), key=lambda n: chosen.readings[n].log_probability)
        message = _("I may have misread sentence {0}.") if len(sentences) > 1 else _("I may have misread the problem.")
        yield Doubt(message.format(number + 1), (sentences[number].start, sentences[number].end))
