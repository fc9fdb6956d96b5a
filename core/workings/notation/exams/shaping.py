"""Rewrites the symbols of an exam's formula, so that the grammar sees where a set or the name of a figure ends."""

import re

from lark import Token

from workings.languages import _
from workings.notation.symbols import Symbols, braced, next_outside, place, shape, symbol
from workings.notation.tokens import NotationError

_AROUND_A_SET = ("COMPARE", "UNION", "COMMA", "OPEN", "CLOSE")
_MOST_LETTERS = {"angle": 3, "triangle": 3, "vector": 2, "slope": 2, "area": 6, "conjugate": 1}


def with_sets(symbols: Symbols) -> Symbols:
    """Before bars are paired, since the bar of {x | x > 1} has no partner."""
    result = list(symbols)
    for at, each in enumerate(symbols):
        if each.value == "{" and (end := _closing_brace(symbols, at)) and _is_set(symbols, at, end):
            result[at], result[end] = _as("OPEN_SET", each), _as("CLOSE_SET", symbols[end])
            if bar := _such_that(symbols, at + 1, end):
                result[bar] = _as("SUCH", symbols[bar])
    return [each for at, each in enumerate(result) if each.type != "COMMA" or not _is_joint(result[at + 1 : at + 2])]


def _is_joint(following: Symbols) -> bool:
    """Whether a comma before it says nothing more: x < 1, or x > 2."""
    return bool(following) and following[0].type in ("OR", "COMMA", "IF")


def _as(kind: str, each: Token) -> Token:
    return symbol(kind, each.value, place(each))


def _closing_brace(symbols: Symbols, opening: int) -> int | None:
    depth = 0
    for at in range(opening, len(symbols)):
        depth += (symbols[at].value == "{") - (symbols[at].value == "}")
        if depth == 0:
            return at
    return None


def _is_set(symbols: Symbols, start: int, end: int) -> bool:
    """Bare braces may be LaTeX's own, as in {x}^2, or hold cases."""
    inside, before = symbols[start + 1 : end], symbols[max(start - 1, 0) : start]
    if any(each.type not in _AROUND_A_SET for each in before + symbols[end + 1 : end + 2]):
        return False
    if _such_that(symbols, start + 1, end):
        return True
    if any(each.type in ("IF", "COMPARE") for each in inside):
        return False
    if symbols[start].type == "OPEN" or any(each.type == "COMMA" or each.value.endswith("_n") for each in inside):
        return True
    is_named = start > 1 and (symbols[start - 2].value.isupper() or before[0].value in "∩∪⊆⊂")
    return is_named or (not before and shape(inside) in ("1", "-1"))


def _such_that(symbols: Symbols, start: int, end: int) -> int | None:
    bar = next((at for at in range(start, end) if symbols[at].value == "|" or symbols[at].type == "COLON"), None)
    has_condition = bar is not None and any(each.type == "COMPARE" for each in symbols[bar:end])
    return bar if has_condition and re.fullmatch(r"(?:x|\(x,x\))(?:=.+)?", shape(symbols[start:bar])) else None


def with_figures(symbols: Symbols) -> Symbols:
    """∠ takes the capitals that follow it."""
    result = _with_called_brackets(symbols)
    for at in reversed(range(len(result))):
        if result[at].value == "Δ" and _capitals([each for each in result[at + 1 :] if each.value != "{"]) >= 3:
            result[at] = symbol("NAMED", "triangle", place(result[at]))
        if result[at].type == "NAMED" and (count := _name_length(result[at], result[at + 1 :])):
            result[at + 1 : at + 1 + count] = braced(result[at + 1 : at + 1 + count])
    return result


def _capitals(symbols: Symbols) -> int:
    return next((at for at, each in enumerate(symbols) if each.type != "LETTER" or not each[0].isupper()), len(symbols))


def _name_length(head: Token, rest: Symbols) -> int:
    count = min(_capitals(rest), _MOST_LETTERS[head.value])
    if not rest or (count == 2 and head.value in ("angle", "triangle")):
        raise NotationError(_("Some letters are missing after this."), place(head))
    return count


def _with_called_brackets(symbols: Symbols) -> Symbols:
    """In cos C (a cos B + b cos A), the bracket is a factor and no part of the angle."""
    result = list(symbols)
    for at in reversed(range(2, len(symbols))):
        if shape(symbols[at - 1 : at + 1]) == "x(" and symbols[at - 2].type == "FUNCTION":
            inside = symbols[at : next_outside(symbols, at + 1)]
            if symbols[at - 1][0].isupper() or any(each.type == "FUNCTION" for each in inside):
                result.insert(at, symbol("TIMES", "*", (place(symbols[at])[0],) * 2))
    return result
