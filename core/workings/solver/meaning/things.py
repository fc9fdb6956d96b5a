"""Which pointers name the same thing. A name is a set of words, and a shorter name covers the longer ones."""

from collections.abc import Iterable
from functools import lru_cache

from workings.logic import predicates as p
from workings.logic.terms import Apply, Pointer, Term, subterms

Words = frozenset[str]

_SYNONYMS = {"integ": "number", "no": "number", "kid": "child", "dad": "father", "mom": "mother"}
_NO_WORDS = (p.QUALIFIED, p.ALL, p.EACH)


@lru_cache(maxsize=4096)
def words(name: Term) -> Words:
    """`Ann stamps` is {ann, stamp}, `cars#2` is {car, #2}, and `All` is the empty name, which covers everything."""
    found = {_SYNONYMS.get(each.key, each.key) for each in subterms(name) if isinstance(each, Pointer)}
    marks = {
        each.predicate.name for each in subterms(name) if isinstance(each, Apply) and each.predicate not in _NO_WORDS
    }
    return frozenset(found | marks)


def member_number(name: Term) -> int | None:
    if isinstance(name, Apply) and name.predicate in p.MEMBERS:
        return p.MEMBERS.index(name.predicate) + 1
    return None


def group_of(name: Term) -> Term:
    """`numbers#2` belongs to `numbers`."""
    return name.arguments[0] if isinstance(name, Apply) and member_number(name) else name


def parts(name: Term, mentioned: Iterable[Term]) -> list[Term]:
    """The most specific things that `name` covers: `marbles` covers `red marbles` and `blue marbles`."""
    covered: dict[Words, Term] = {}
    wanted = words(name)
    for each in mentioned:
        if (own := words(each)) and wanted <= own:
            covered.setdefault(own, each)
    return [each for own, each in covered.items() if not any(own < other for other in covered)] or [name]
