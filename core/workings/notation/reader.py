"""Reads one formula, typed or in Unicode or LaTeX."""

import re
from dataclasses import dataclass

from lark import Token, UnexpectedToken
from lark.exceptions import VisitError

from workings.notation.builder import Builder, place
from workings.notation.fallback import read_unusual_latex
from workings.notation.grammar import parser
from workings.notation.scanner import UnknownNotation, scan
from workings.notation.tokens import NotationError
from workings.notation.tree import Call, Group, Listing, Negative, Node, Operation, Relation, Span, children

DEEPEST = 100  # everything that walks a tree recurses
_CALCULATOR_POWER = re.compile(r"\de[-+]?\d")  # 2.5e-3
LONGEST = 2000


@dataclass(frozen=True)
class Reading:
    tree: Node
    doubt: str = ""
    other_readings: tuple[str, ...] = ()


def defined_functions(text: str) -> frozenset[str]:
    """The letters that the text defines as functions, as in C(t) = 3t."""
    return frozenset(re.findall(r"(?<![\w)])([A-Za-z])(?:\\left)?\([a-z](?:\\right)?\)\s*=", text))


def read(text: str, functions: frozenset[str] = frozenset()) -> Node:
    return reading(text, functions=functions).tree


def reading(text: str, offset: int = 0, functions: frozenset[str] = frozenset()) -> Reading:
    """The tree and any doubt about it, with spans as if the text began at `offset`."""
    whole = (offset, offset + len(text))
    if len(text) > LONGEST:
        raise NotationError("This formula is too long.", whole)
    try:
        result = _parse(scan(text, offset), whole)
    except UnknownNotation:
        tree = read_unusual_latex(text, whole)
        if tree is None:
            raise
        result = Reading(tree, "This LaTeX is unusual, so check that the preview shows what you meant.")
    _check_shape(result.tree, whole)
    if _CALCULATOR_POWER.search(text):
        return Reading(result.tree, "I read e as the constant 2.718…. For a power of ten, write 2.5 * 10^-3.")
    return result


def _parse(symbols: list[Token], whole: Span) -> Reading:
    if not symbols:
        raise NotationError("There is no formula here.", whole)
    _check_brackets(symbols)
    builder = Builder()
    try:
        tree = builder.transform(parser().parse(symbols))
    except UnexpectedToken as error:
        raise _misplaced(error.token, symbols) from None
    except VisitError as error:
        raise (_too_deep(whole) if isinstance(error.orig_exc, RecursionError) else error.orig_exc) from None
    return Reading(tree, " ".join(dict.fromkeys(builder.doubts)))


def _check_brackets(symbols: list[Token]) -> None:
    unclosed: list[Token] = []
    for symbol in symbols:
        if symbol.type.startswith("OPEN"):
            unclosed.append(symbol)
        elif symbol.type.startswith("CLOSE"):
            if not unclosed:
                raise NotationError("This bracket was never opened.", place(symbol))
            unclosed.pop()
    if unclosed:
        raise NotationError("This bracket is never closed.", place(unclosed[-1]))


def _misplaced(symbol: Token, symbols: list[Token]) -> NotationError:
    if symbol.type == "$END":
        return NotationError("Something is missing after this.", place(symbols[-1]))
    if symbol.type == "UNDERSCORE":
        return NotationError("I cannot read this subscript yet.", place(symbol))
    return NotationError("Something is missing before this.", place(symbol))


def _check_shape(node: Node, whole: Span, depth: int = 0, in_arithmetic: bool = False) -> None:
    if depth > DEEPEST:
        raise _too_deep(whole)
    if in_arithmetic and isinstance(node, Relation | Listing):
        raise NotationError("I cannot read a list or a comparison inside a calculation yet.", node.span or whole)
    inside = in_arithmetic if isinstance(node, Group) else isinstance(node, Negative | Operation | Call | Relation)
    for child in children(node):
        _check_shape(child, whole, depth + 1, inside)


def _too_deep(whole: Span) -> NotationError:
    return NotationError("This formula is too long or too deeply nested.", whole)
