"""Logical forms as frozen trees, and the sorts that decide what may stand where."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import Enum

from workings.notation.tokens import Kind, Token
from workings.notation.tree import Letter, Number


class Sort(Enum):
    STATEMENT = "Statement"
    GOAL = "Goal"  # what can be asked for
    QUANTITY = "Quantity"
    RELATION = "Relation"  # a copied equation or inequality
    THING = "Thing"
    NAME = "Name"
    WORD = "Word"
    UNIT = "Unit"
    METHOD = "Method"  # a way of solving that an instruction names
    FORM = "Form"  # a way of writing the answer
    OBJECT = "Object"  # a number, point, curve, set or function, named by a letter, a word or its formula
    CLAIM = "Claim"  # what a connective joins


_NARROWER = {
    Sort.GOAL: {Sort.QUANTITY},
    Sort.THING: {Sort.NAME, Sort.WORD},
    Sort.NAME: {Sort.WORD},
    Sort.OBJECT: {Sort.QUANTITY, Sort.RELATION, Sort.NAME, Sort.WORD},
    Sort.CLAIM: {Sort.STATEMENT, Sort.RELATION},
}


def fits(sort: Sort, slot: Sort) -> bool:
    return sort is slot or sort in _NARROWER.get(slot, ())


class FormError(ValueError):
    """A form that cannot be read, is ill typed, or means nothing."""


@dataclass(frozen=True)
class Predicate:
    name: str
    takes: tuple[Sort, ...] = field(compare=False)
    gives: Sort = field(compare=False)
    gloss: str = field(compare=False)

    def __call__(self, *arguments: Term) -> Apply:
        return Apply(self, arguments)


@dataclass(frozen=True)
class Pointer:
    """A copied word, number or formula. Pointers with one key are equal, wherever they point."""

    key: str
    token: Token = field(compare=False, repr=False)


@dataclass(frozen=True)
class Apply:
    """Making one checks its arguments, so every term is well typed."""

    predicate: Predicate
    arguments: tuple[Term, ...] = ()

    def __post_init__(self) -> None:
        name, takes = self.predicate.name, self.predicate.takes
        if len(self.arguments) != len(takes):
            raise FormError(f"{name} takes {len(takes)} argument(s), not {len(self.arguments)}")
        for place, (argument, slot) in enumerate(zip(self.arguments, takes, strict=True), start=1):
            if not can_fill(head(argument), slot):
                raise FormError(f"argument {place} of {name} must be a {slot.value}, not {spelling(head(argument))}")


Term = Apply | Pointer
Symbol = Predicate | Pointer  # one token of the decoder's output
Forms = tuple[Apply, ...]  # what one sentence says


def pointer(token: Token) -> Pointer:
    return Pointer(token.key, token)


# The numbers that a form may use although the text does not write them: "a year ago", "its square", "pure water".
CONSTANTS = tuple(pointer(Token(Kind.NUMBER, n, 0, 0, n, Number(n))) for n in ("0", "1", "2", "3", "4"))


def token_sorts(token: Token) -> tuple[Sort, ...]:
    """A number or a letter can also name a thing: the 20% solution, train A. An ordinal is also a number."""
    if isinstance(token.tree, Letter) or (token.tree and token.kind in (Kind.NUMBER, Kind.WORD)):
        return (Sort.QUANTITY, Sort.WORD)
    return _SORTS_OF_KIND.get(token.kind, ())


_SORTS_OF_KIND = {
    Kind.WORD: (Sort.WORD,),
    Kind.EXPRESSION: (Sort.QUANTITY,),
    Kind.LIST: (Sort.QUANTITY,),
    Kind.EQUATION: (Sort.RELATION,),
    Kind.INEQUALITY: (Sort.RELATION,),
}


def can_fill(symbol: Symbol, slot: Sort) -> bool:
    if isinstance(symbol, Predicate):
        return fits(symbol.gives, slot)
    if symbol.token.start == symbol.token.end:  # a constant is a quantity, never a name
        return fits(Sort.QUANTITY, slot)
    return any(fits(sort, slot) for sort in token_sorts(symbol.token))


def head(term: Term) -> Symbol:
    return term.predicate if isinstance(term, Apply) else term


def spelling(symbol: Symbol) -> str:
    if isinstance(symbol, Predicate):
        return symbol.name
    return symbol.token.text if symbol.token.kind is Kind.WORD else symbol.key


def subterms(term: Term) -> Iterator[Term]:
    """In prefix order."""
    yield term
    if isinstance(term, Apply):
        for argument in term.arguments:
            yield from subterms(argument)


def copied_keys(terms: Iterable[Term]) -> set[str]:
    return {each.key for term in terms for each in subterms(term) if isinstance(each, Pointer)}


def replaced(term: Term, old: Term, new: Term) -> Term:
    if term == old:
        return new
    if isinstance(term, Pointer):
        return term
    return term.predicate(*(replaced(argument, old, new) for argument in term.arguments))
