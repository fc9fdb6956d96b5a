"""A thing that is counted is worded the same way throughout: "the number of adults", not also "the adult amount"."""

from collections.abc import Sequence
from dataclasses import replace

from workings.logic import predicates as p
from workings.logic.gloss import is_person, is_plural
from workings.logic.terms import Apply, Forms, Pointer, Term, subterms


def with_plurals(sentences: Sequence[Forms]) -> Sequence[Forms]:
    """The keys stay as they are, so the forms mean the same."""
    terms = (term for forms in sentences for form in forms for term in subterms(form))
    names = (each for each in terms if isinstance(each, Pointer) and not is_person(each))
    plurals = {each.key: each.token.text for each in names if is_plural(each.token.text)}

    def name(term: Term) -> Term:
        if isinstance(term, Apply):
            return within(term)
        is_singular = term.key in plurals and not is_plural(term.token.text) and not is_person(term)
        return Pointer(term.key, replace(term.token, text=plurals[term.key])) if is_singular else term

    def within(term: Apply) -> Apply:
        if term.predicate == p.AMOUNT:
            return p.AMOUNT(name(term.arguments[0]))
        return term.predicate(*(within(each) if isinstance(each, Apply) else each for each in term.arguments))

    return [tuple(map(within, forms)) for forms in sentences] if plurals else sentences
