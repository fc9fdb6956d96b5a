"""The order in which a story's forms are read, with the changes that it implies but does not tell."""

from collections.abc import Sequence

from workings.logic import predicates as p
from workings.logic.terms import Apply, Forms, Predicate, Term, head, subterms
from workings.solver.meaning.things import words

Told = list[tuple[int, Apply]]  # each form with the number of its sentence


def in_order(sentences: Sequence[Forms]) -> Told:
    """A question is about the whole story, so it comes last."""
    told = [(number, form) for number, forms in enumerate(sentences) for form in forms]
    told.sort(key=lambda each: each[1].predicate == p.FIND)
    return _with_implied_changes(_result_last(told))


def _result_last(told: Told) -> Told:
    """In "it costs $18 now, after a cut of 10%", the change is told after its result."""
    results = [n for n, (_, form) in enumerate(told) if p.LEFT() in subterms(form)]
    changes = [n for n, (_, form) in enumerate(told) if form.predicate in (p.USE, p.PUT)]
    if len(results) != 1 or not changes or results[0] >= changes[-1]:
        return told
    result, end = results[0], changes[-1] + 1
    between = {form.predicate for _, form in told[result + 1 : end]}
    if told[result][1].predicate != p.EQUALS or between & {p.THEN, p.INSTEAD}:
        return told
    return [*told[:result], *told[result + 1 : end], told[result], *told[end:]]


def _subjects(told: Told, *predicates: Predicate) -> list[Term]:
    applied = (term for _, form in told for term in subterms(form) if isinstance(term, Apply))
    return [term.arguments[0] for term in applied if term.predicate in predicates]


def _with_implied_changes(told: Told) -> Told:
    """ "Ann had 9 and has 4; how many did she lose?" implies a loss before the last count."""
    for size, change in ((p.LOST, p.LOSE), (p.GAINED, p.GAIN)):
        for name in _subjects(told, size):
            changed = _subjects(told, change, p.TRANSFER)
            if any(words(name) <= words(each) or words(each) <= words(name) for each in changed):
                continue
            counts = [n for n, (_, form) in enumerate(told) if _counts(form, name)]
            if counts and (counts[1:] or _subjects(told, p.START)):
                told = [*told[: counts[-1]], (told[counts[-1]][0], change(name, p.SOME())), *told[counts[-1] :]]
    return told


def _counts(form: Apply, name: Term) -> bool:
    subject = form.arguments[0] if form.predicate == p.EQUALS else None
    return isinstance(subject, Apply) and head(subject) == p.AMOUNT and words(subject.arguments[0]) == words(name)
