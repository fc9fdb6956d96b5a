"""Whether a fact is read in the sentence that states it, and not dropped or saved for the question."""

from collections.abc import Iterator

from workings.evaluation.labelled import Labelled
from workings.logic import predicates as p
from workings.logic.terms import Forms, Pointer, subterms
from workings.notation.tokens import Kind
from workings.tutoring.candidates import Candidate


def facts_carried(problem: Labelled, chosen: Candidate) -> Iterator[bool]:
    """For each sentence whose label has a fact with a number: whether the reading has facts with all those numbers."""
    for sentence, wanted, reading in zip(problem.sentences, problem.forms, chosen.readings, strict=True):
        own = {token.key for token in sentence.tokens if token.kind is Kind.NUMBER and not token.is_incidental}
        if stated := own & _in_facts(wanted):
            yield stated <= _in_facts(reading.forms)


def _in_facts(forms: Forms) -> set[str]:
    terms = (term for form in forms if form.predicate != p.FIND for term in subterms(form))
    return {term.key for term in terms if isinstance(term, Pointer)}
