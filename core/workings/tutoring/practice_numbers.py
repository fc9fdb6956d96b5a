"""Finds the numbers of a problem that may be changed, and draws others that are written in the same way."""

import math
import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from workings.logic.terms import copied_keys
from workings.notation.tokens import Kind, Token
from workings.notation.tree import Call, Node, Number, Operation, Span, children, map_children, walk
from workings.tutoring.solution import Basis

_DIGITS = re.compile(r"\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d*\.\d+|\d+")
_YEARS = range(1900, 2100)


@dataclass(frozen=True)
class Numeral:
    span: Span
    value: Decimal  # with its trailing zeros
    is_percent: bool


def changeable(text: str, bases: Sequence[Basis]) -> list[Numeral]:
    """Those in digits that the forms use. Exponents, bases of logarithms, 0, 1, 100 and years stay."""
    used = copied_keys(form for basis in bases for forms in basis.forms for form in forms)
    tokens = (token for basis in bases for sentence in basis.sentences for token in sentence.tokens)
    found = {each.span: each for token in tokens if token.key in used for each in _numerals(token, text)}
    return [each for _, each in sorted(found.items()) if each.value not in (0, 1, 100) and each.value not in _YEARS]


def _numerals(token: Token, text: str) -> Iterator[Numeral]:
    for number in _free_numbers(token.tree) if token.tree and token.kind is not Kind.WORD else ():
        for match in _DIGITS.finditer(text, *(number.span or (0, 0))):
            if (value := Decimal(match[0].replace(",", ""))) == number.value:
                is_percent = text[match.end() :].lstrip(" \\").startswith(("%", "％", "percent"))
                yield Numeral(match.span(), value, is_percent)


def _free_numbers(node: Node) -> Iterator[Number]:
    match node:
        case Number():
            yield node
        case Operation("^", part, _) | Call("root" | "log", (part, *_)):
            yield from _free_numbers(part)
        case _:
            yield from (each for child in children(node) for each in _free_numbers(child))


def redrawn(text: str, numerals: Sequence[Numeral], draw: random.Random) -> str:
    """Equal numbers stay equal and others stay apart, so that a repeated bracket is still repeated."""
    values = {each.value: each for each in numerals}
    share = draw.choice((0.5, 1.0, 1.0))  # with fewer changes, a tidy answer is likelier
    new = {value: _near(each, draw) if draw.random() < share else value for value, each in values.items()}
    if len(set(new.values())) < len(new):
        return text
    for each in reversed(numerals):
        start, end = each.span
        text = text[:start] + _written_like(new[each.value], text[start:end]) + text[end:]
    return text


def _near(numeral: Numeral, draw: random.Random) -> Decimal:
    """As round as the old one, and of about its size."""
    unit = Decimal(1).scaleb(min(0, int(numeral.value.normalize().as_tuple().exponent)))
    units = int(numeral.value / unit)
    step = next(each for each in (1000, 100, 50, 10, 5, 1) if each == 1 or (units % each == 0 and units > 2 * each))
    count = units // step
    choices = range(max(2, count // 2), max(9, min(count * 2, count * 3 // 2 + 10)) + 1)
    value = draw.choice(choices) * step * unit
    ceiling = 100 if numeral.is_percent else 1
    is_fit = (value < ceiling) == (numeral.value < ceiling) and (value % 1 == 0) == (numeral.value % 1 == 0)
    return value if is_fit else numeral.value


def _written_like(value: Decimal, model: str) -> str:
    written = f"{value:{',' if ',' in model else ''}.{len(model.partition('.')[2])}f}"
    return written.removeprefix("0") if model.startswith(".") else written


def has_same_build(old: Token, new: Token) -> bool:
    if old.tree is None or new.tree is None:
        return old.key == new.key
    is_alike = old.kind is new.kind and _blanked(old.tree) == _blanked(new.tree) and bool(old.doubt) == bool(new.doubt)
    return is_alike and _fractions(old.tree) == _fractions(new.tree)


def _blanked(node: Node) -> Node:
    return Number("0") if isinstance(node, Number) else map_children(node, _blanked)


def _fractions(tree: Node) -> list[tuple[bool, bool]]:
    """For each, whether it is proper and whether it is in lowest terms."""
    found = []
    for node in walk(tree):
        match node:
            case Operation("/", Number() as a, Number() as b) | Call("mixed", (_, Number() as a, Number() as b)):
                found.append((a.value < b.value, math.gcd(a.value.numerator, b.value.numerator) == 1))
    return found
