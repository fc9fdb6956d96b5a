"""Other readings of a problem's names, for when one thing is called by two: `Ann shells`, then `Ann seashells`."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from workings.logic import predicates as p
from workings.logic.terms import Apply, FormError, Forms, Sort, Term
from workings.solver.meaning.things import Words, member_number, words

Reading = list[Forms]
_NAMING = (Sort.THING, Sort.NAME, Sort.WORD)
_MOST_TRIED = 6  # of one rank; with more, no guess would stand out


def guesses(sentences: Sequence[Forms]) -> Iterator[list[Reading]]:
    """Ranks of equally plausible readings, the most plausible first."""
    pairs = sorted(_pairs(sentences), key=lambda pair: -_likeness(*pair))
    for _, rank in groupby(pairs, key=lambda pair: _likeness(*pair)):
        if len(alike := list(rank)) <= _MOST_TRIED:
            yield [each for old, new in alike if (each := _renamed(sentences, old, new))]
    if (amounts := _rewritten(sentences, _as_amount)) != list(sentences):
        yield [amounts]


def _names(term: Term) -> Iterator[Term]:
    if isinstance(term, Apply):
        for argument, slot in zip(term.arguments, term.predicate.takes, strict=True):
            yield from [argument] if slot in _NAMING else _names(argument)


def _pairs(sentences: Sequence[Forms]) -> list[tuple[Term, Term]]:
    """A name that comes up only once, and one that it may stand for. No sentence calls a thing by two names."""
    named = [{words(name): name for form in forms for name in _names(form) if words(name)} for forms in sentences]
    uses = Counter(key for own in named for key in own)
    names = {key: name for own in reversed(named) for key, name in own.items()}
    pairs: dict[frozenset[Words], tuple[Term, Term]] = {}
    for old in (key for key in reversed(names) if uses[key] == 1):
        for new in names:
            if not any(old in own and new in own for own in named) and not _are_rivals(names[old], names[new]):
                pairs.setdefault(frozenset((old, new)), (names[old], names[new]))
        if len(names) > 2:
            pairs[frozenset((old,))] = (names[old], p.ALL())
    return list(pairs.values())


def _are_rivals(one: Term, other: Term) -> bool:
    return bool(member_number(one) and member_number(other))


def _likeness(one: Term, other: Term) -> int:
    """Words in common, where a word may also be part of another, as in shell and seashell, or 桃 and 桃树."""
    return sum(any(word in each or each in word for each in words(other)) for word in words(one))


def _rewritten(sentences: Sequence[Forms], rule: Callable[[Apply], Apply]) -> Reading:
    def rewrite(term: Apply) -> Apply:
        return rule(term.predicate(*(rewrite(each) if isinstance(each, Apply) else each for each in term.arguments)))

    return [tuple(map(rewrite, forms)) for forms in sentences]


def _renamed(sentences: Sequence[Forms], old: Term, new: Term) -> Reading | None:
    def rename(term: Apply) -> Apply:
        if term.predicate.gives in _NAMING:
            return term
        slots = zip(term.arguments, term.predicate.takes, strict=True)
        return term.predicate(*(new if slot in _NAMING and words(each) == words(old) else each for each, slot in slots))

    try:
        return _rewritten(sentences, rename)
    except FormError:  # the new name cannot stand where the old one stood
        return None


def _as_amount(term: Apply) -> Apply:
    """A thing's value in one sentence is its amount in the next."""
    return p.AMOUNT(*term.arguments) if term.predicate in (p.VALUE, p.WORTH, p.PRICE) else term
