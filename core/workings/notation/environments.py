"""What & and a line break mean depends on the LaTeX environment: a matrix, cases with conditions, or a system."""

from collections.abc import Iterator

from lark import Token

from workings.languages import _
from workings.notation.symbols import Symbols, place, symbol
from workings.notation.tokens import NotationError

_MATRICES = {"bmatrix": "matrix", "pmatrix": "matrix", "matrix": "matrix", "vmatrix": "det"}
_MEANINGS = {
    "matrix": {"BEGIN": "OPEN_MATRIX", "END": "CLOSE_MATRIX", "AMPERSAND": "CELL", "NEWLINE": "ROW"},
    "piecewise": {"BEGIN": "OPEN_BRACE", "END": "CLOSE_BRACE", "AMPERSAND": "IF", "NEWLINE": "COMMA"},
    "system": {"BEGIN": "", "END": "", "AMPERSAND": "", "NEWLINE": "COMMA"},
}


def resolved(symbols: Symbols) -> Symbols:
    """A comma, an & and the word “if” in a row mark one condition."""
    result: Symbols = []
    for each in _renamed(symbols):
        while each.type == "IF" and result and result[-1].type in ("IF", "COMMA"):
            result.pop()
        if each.value in ("\\\\", "piecewise") and each.type != "OPEN_BRACE" and result and result[-1].type == "COMMA":
            result.pop()
        result.append(each)
    return result


def _renamed(symbols: Symbols) -> Iterator[Token]:
    inside = ["system"]
    for at, each in enumerate(symbols):
        if each.type == "BEGIN":
            inside.append(_kind(symbols, at))
        meanings = _MEANINGS.get(inside[-1], _MEANINGS["matrix"])
        if each.type not in meanings:
            yield each
        elif kind := meanings[each.type]:
            yield symbol(kind, inside[-1] if each.type in ("BEGIN", "END") else each.value, place(each))
        if each.type == "END" and len(inside) > 1:
            inside.pop()


def _kind(symbols: Symbols, at: int) -> str:
    name, _rest, columns = symbols[at].value.partition(" ")
    end = next((later for later in range(at, len(symbols)) if symbols[later].type == "END"), len(symbols))
    kinds = {each.type for each in symbols[at:end]}
    if name in _MATRICES or (name == "array" and "COMPARE" not in kinds):
        if "|" in columns.strip("|")[:-2]:
            raise NotationError(_("I can read a bar only before the last column."), place(symbols[at]))
        return "augmented" if "|" in columns.strip("|") else _MATRICES.get(name, "matrix")
    return "piecewise" if "IF" in kinds or (at > 0 and symbols[at - 1].type == "COMPARE") else "system"
