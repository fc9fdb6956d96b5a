"""Reads one formula, typed or in Unicode or LaTeX."""

import re
from dataclasses import dataclass

from lark import Token, UnexpectedToken
from lark.exceptions import VisitError

from workings.languages import _, paragraph
from workings.notation.builder import Builder
from workings.notation.doubts import Doubts
from workings.notation.exams.dialect import Dialect, dialect_of
from workings.notation.exams.trees import understood
from workings.notation.fallback import read_unusual_latex
from workings.notation.grammar import parser
from workings.notation.groups import check_parts, settled
from workings.notation.names import FUNCTION_LETTERS
from workings.notation.prefixes import ordered
from workings.notation.scanner import UnknownNotation, scan, unify
from workings.notation.shorthand import balanced, spelled_out
from workings.notation.symbols import Symbols, place
from workings.notation.tokens import NotationError
from workings.notation.tree import Node, Span, children

DEEPEST = 100  # everything that walks a tree recurses
LONGEST = 2000
_DEFINITION = re.compile(
    r"(?:(?<![\w)\]^_\\+*/-])(?<![+*/-] )|(?<=\\\\))(?P<name>[A-Za-z])"
    r"(?:\\left)?\((?P<letter>[a-z]|\\?theta|θ)(?:, ?[a-z])*"
    r"(?:\\right)?\)\s*&?=(?=(?P<rule>(?:(?!\\\\|\s[A-Za-z]{2,}\s)[^$=,;\n])*))"
)
_PAIR_OR_THOUSANDS = re.compile(r"(?:^|(?<=[,=]))\s*(?:\\left)?\(-?[1-9]\d{0,2},(?=\d{3}(?:\\right)?\)\s*(?:,|$))")


@dataclass(frozen=True)
class Reading:
    """Each of `other_readings` can replace the whole text. A `remark` states a convention, and is not a doubt."""

    tree: Node
    doubt: str = ""
    other_readings: tuple[str, ...] = ()
    remark: str = ""


def defined_functions(text: str) -> frozenset[str]:
    """The letters that the text defines as functions: C(t) = 3t does, but x(y) = 12 and a(b) = ab are products."""
    return frozenset(match["name"] for match in _DEFINITION.finditer(unify(text)) if _defines(match))


def _defines(match: re.Match[str]) -> bool:
    name, letter = match["name"], match["letter"].lstrip("\\")
    rule = re.sub(r"\\(?!theta)[A-Za-z]+|sqrt|sin|cos|tan|log|ln|abs", " ", match["rule"])
    if name == letter or re.search(rf"{name}(?!\s*\()", rule.replace("theta", "")):
        return False
    return name.isupper() or name in FUNCTION_LETTERS or letter in rule or "\\begin" in match["rule"]


def read(text: str, functions: frozenset[str] = frozenset(), dialect: Dialect | None = None) -> Node:
    return _tree(text, 0, functions, dialect or dialect_of(text), Doubts())


def reading(
    text: str, offset: int = 0, functions: frozenset[str] = frozenset(), dialect: Dialect | None = None
) -> Reading:
    """Spans are as if the text began at `offset`. `functions` are the letters that are defined elsewhere."""
    doubts, dialect = Doubts(), dialect or dialect_of(text)
    tree = _tree(text, offset, functions, dialect, doubts)
    others = tuple(other for other in doubts.rewritten(text, offset) if _differs(other, tree, functions, dialect))
    return Reading(tree, paragraph(dict.fromkeys(doubts.doubts)), others, paragraph(dict.fromkeys(doubts.remarks)))


def _differs(other: str, tree: Node, functions: frozenset[str], dialect: Dialect) -> bool:
    try:
        return read(other, functions, dialect) != tree
    except NotationError:
        return False


def _tree(text: str, offset: int, functions: frozenset[str], dialect: Dialect, doubts: Doubts) -> Node:
    whole = (offset, offset + len(text))
    if len(text) > LONGEST:
        raise NotationError(_("This formula is longer than {0} characters.").format(LONGEST), whole)
    defined = functions | defined_functions(text)
    try:
        tree = _parse(scan(text, offset, defined, dialect), FUNCTION_LETTERS | defined, dialect, doubts, whole)
    except UnknownNotation:
        unusual = read_unusual_latex(text, whole)
        if unusual is None:
            raise
        tree = unusual
        doubts.doubts.append(_("This LaTeX is unusual, so check that the preview shows what you meant."))
    _check_depth(tree, whole)
    tree = settled(tree)
    if dialect.is_exam:
        return understood(tree, dialect)
    check_parts(tree)
    for match in _PAIR_OR_THOUSANDS.finditer(text):
        comma = offset + match.end()
        doubts.doubt(
            _("I read the comma as part of one number."),
            _("For a point, put a space after it."),
            [((comma, comma), " ")],
        )
    return tree


def _parse(symbols: Symbols, functions: frozenset[str], dialect: Dialect, doubts: Doubts, whole: Span) -> Node:
    if not symbols:
        raise NotationError(_("There is no formula here."), whole)
    symbols = spelled_out(ordered(balanced(symbols, doubts), doubts), functions, doubts, is_exam=dialect.is_exam)
    may_count = not (dialect.is_exam or dialect.has_points)
    try:
        return Builder(functions, doubts, may_count=may_count).transform(parser().parse(symbols))
    except UnexpectedToken as error:
        raise _misplaced(error.token, symbols) from None
    except VisitError as error:
        raise (_too_deep(whole) if isinstance(error.orig_exc, RecursionError) else error.orig_exc) from None


def _misplaced(symbol: Token, symbols: Symbols) -> NotationError:
    if symbol.type == "$END":
        return NotationError(_("Something is missing after this."), place(symbols[-1]))
    if symbol.type == "UNDERSCORE":
        return NotationError(_("I cannot read this subscript yet."), place(symbol))
    if symbol.type in ("WORD", "ARROW", "RING"):
        return NotationError(_("I cannot read “{0}” here.").format(symbol.value), place(symbol))
    return NotationError(_("Something is missing before this."), place(symbol))


def _check_depth(node: Node, whole: Span, depth: int = 0) -> None:
    if depth > DEEPEST:
        raise _too_deep(whole)
    for child in children(node):
        _check_depth(child, whole, depth + 1)


def _too_deep(whole: Span) -> NotationError:
    return NotationError(
        _("This formula has more than {0} terms in a row or levels of nesting.").format(DEEPEST), whole
    )
