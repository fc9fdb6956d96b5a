"""Forms as the decoder writes them: in prefix order, with no brackets, since every predicate has a fixed arity."""

from collections.abc import Iterator, Sequence

from workings.languages import _
from workings.logic.terms import Apply, FormError, Forms, Predicate, Sort, Symbol, Term, head, subterms


def flatten(forms: Forms) -> list[Symbol]:
    return [head(term) for form in forms for term in subterms(form)]


def rebuild(symbols: Sequence[Symbol]) -> Forms:
    remaining = iter(symbols)
    return tuple(as_statement(_term(first, remaining)) for first in remaining)


def as_statement(term: Term) -> Apply:
    if not isinstance(term, Apply) or term.predicate.gives is not Sort.STATEMENT:
        raise FormError(_("a form must be a statement, such as Equals(…) or Find(…)"))
    return term


def _term(symbol: Symbol | None, remaining: Iterator[Symbol]) -> Term:
    if symbol is None:
        raise FormError("the form ends too early")
    if isinstance(symbol, Predicate):
        return symbol(*[_term(next(remaining, None), remaining) for _ in symbol.takes])
    return symbol
