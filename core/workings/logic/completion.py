"""What may be typed next in a form: the predicates and the text's own tokens that have the right sort."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from workings.languages import _
from workings.logic import predicates as p
from workings.logic.printer import written
from workings.logic.reader import BRACED, pointable
from workings.logic.terms import Predicate, Sort, can_fill, pointer
from workings.notation.tokens import Sentence

_BEGUN = re.compile(r"(?:\{[^{}]*|[^\W\d_]+|[\d.]+%?)?\Z")
_PIECES = re.compile(rf"{BRACED}|[^\W\d_]+\s*\(|[(),;=+*/^-]")


@dataclass(frozen=True)
class Completion:
    text: str  # what takes the place of the word that has been begun
    description: str


def completions(before: str, sentences: Sequence[Sentence]) -> tuple[int, list[Completion]]:
    """For the text before the cursor: where its last word starts, and what that word could be."""
    start = next(_BEGUN.finditer(before)).start()
    begun, slot = before[start:].lower().lstrip("{"), _slot(before[:start])
    if slot is None:
        return start, []
    found = dict.fromkeys((*_tokens(slot, sentences), *_predicates(slot)))
    return start, [each for each in found if each.text.lower().lstrip("{").startswith(begun)]


def _slot(before: str) -> Sort | None:
    """None inside a predicate that does not exist, or that takes no more."""
    slots: list[list[Sort]] = [[Sort.STATEMENT]]  # for each open bracket, the slots still to fill
    for piece in _PIECES.findall(before):
        if piece == ";":
            slots = [[Sort.STATEMENT]]
        elif piece == "(":
            slots.append([Sort.QUANTITY])
        elif piece.endswith("("):
            predicate = p.PREDICATES.get(piece[:-1].strip())
            slots.append(list(predicate.takes) if predicate else [])
        elif piece == ")":
            slots = slots[:-1] or slots
        elif piece == ",":
            slots[-1] = slots[-1][1:]
        elif slots[-1] and not piece.startswith("{"):
            slots[-1][0] = Sort.QUANTITY
    return slots[-1][0] if slots[-1] else None


def _tokens(slot: Sort, sentences: Sequence[Sentence]) -> Iterator[Completion]:
    seen = set()
    for sentence in reversed(sentences):
        where = _("in this sentence") if sentence is sentences[-1] else _("in an earlier sentence")
        for each in map(pointer, pointable(sentence)):
            if can_fill(each, slot) and each.key not in seen:
                seen.add(each.key)
                yield Completion(written(each), where)


def _predicates(slot: Sort) -> Iterator[Completion]:
    """A form may also open with a quantity, as in `Age(Ann) = 5`."""
    named = sorted((each for each in p.PREDICATES.values() if each.name.isalpha()), key=lambda each: each.name)
    for sort in (slot, Sort.QUANTITY) if slot is Sort.STATEMENT else (slot,):
        yield from (_offered(each) for each in named if can_fill(each, sort))


def _offered(predicate: Predicate) -> Completion:
    description = _(predicate.gloss).format(*(f"‹{sort.value}›" for sort in predicate.takes))
    return Completion(predicate.name + ("(" if predicate.takes else ""), description)
