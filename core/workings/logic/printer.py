"""Forms as text, with each piece tied to the decoder's token that it spells."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count

from workings.logic import predicates as p
from workings.logic.terms import Apply, Forms, Pointer, Term, spelling
from workings.notation.tokens import Kind

_BARE = re.compile(r"[\d.]+%?|[A-Za-z]")


@dataclass(frozen=True)
class Piece:
    """A run of printed text; `token` is the place in the decoder's output of the token that it spells, if any."""

    text: str
    token: int | None = None


def written(pointer: Pointer) -> str:
    """A copied formula stands in braces, which tell it from the form's own arithmetic."""
    text = spelling(pointer)
    bare = text.isalpha() if pointer.token.kind is Kind.WORD else _BARE.fullmatch(text)
    return text if bare else f"{{{text}}}"


def pieces(forms: Forms, spell: Callable[[Pointer], str] = written) -> tuple[tuple[Piece, ...], ...]:
    places = count()
    return tuple(tuple(_pieces(form, places, spell)) for form in forms)


def show(forms: Forms, spell: Callable[[Pointer], str] = written) -> str:
    return "; ".join("".join(piece.text for piece in form) for form in pieces(forms, spell))


def needs_brackets(parent: Apply, place: int) -> bool:
    child = parent.arguments[place]
    if not isinstance(child, Apply) or child.predicate not in p.PRECEDENCE:
        return False
    inner, outer = p.PRECEDENCE[child.predicate], p.PRECEDENCE[parent.predicate]
    return inner < outer or (inner == outer and (place == 1 or parent.predicate == p.POWER))


def _pieces(term: Term, places: Iterator[int], spell: Callable[[Pointer], str]) -> list[Piece]:
    place = next(places)
    if isinstance(term, Pointer):
        return [Piece(spell(term), place)]
    own = Piece(term.predicate.name, place)
    inside = [_pieces(argument, places, spell) for argument in term.arguments]
    if term.predicate in p.PRECEDENCE:
        left, right = (
            [Piece("("), *side, Piece(")")] if needs_brackets(term, n) else side for n, side in enumerate(inside)
        )
        return [*left, Piece(" "), own, Piece(" "), *right]
    if term.predicate == p.QUALIFIED:
        return [*inside[0], Piece(" "), *inside[1]]
    if term.predicate in p.MEMBERS:
        return [*inside[0], own]
    listed = [piece for argument in inside for piece in (Piece(", "), *argument)][1:]
    return [own, Piece("("), *listed, Piece(")")] if inside else [own]
