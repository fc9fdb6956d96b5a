"""The reading that the tutor chose, held against a label."""

from collections.abc import Iterator

from workings.evaluation.labelled import Labelled
from workings.logic import predicates as p
from workings.logic.terms import FormError, Forms, Pointer, subterms
from workings.notation.tokens import Kind, NotationError
from workings.solver.outcome import Outcome
from workings.solver.settling import settle
from workings.tutoring.candidates import Candidate


def facts_carried(problem: Labelled, chosen: Candidate) -> Iterator[bool]:
    """For each sentence whose label has a fact with a number: whether the reading has facts with all those numbers."""
    for sentence, wanted, reading in zip(problem.sentences, problem.forms, chosen.readings, strict=True):
        own = {token.key for token in sentence.tokens if token.kind is Kind.NUMBER and not token.is_incidental}
        if stated := own & _in_facts(wanted):
            yield stated <= _in_facts(reading.forms)


def has_its_result(problem: Labelled, chosen: Candidate) -> bool:
    """Where the label asks for something beyond the language, the right result is to decline."""
    try:
        wanted = settle(problem.forms)[1]
    except (FormError, NotationError):
        return chosen.is_beyond
    got = chosen.settled[1] if chosen.settled else None
    return got is not None and got.verdict is wanted.verdict and _values(got) == _values(wanted)


def _values(outcome: Outcome) -> list[str]:
    return sorted(str(each.value) for each in outcome.answers)


def _in_facts(forms: Forms) -> set[str]:
    terms = (term for form in forms if form.predicate != p.FIND for term in subterms(form))
    return {term.key for term in terms if isinstance(term, Pointer)}
