"""Makes the token of one number or formula."""

import re
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from workings.notation.chinese import is_chinese
from workings.notation.chinese_numbers import with_mixed_numbers
from workings.notation.exams.dialect import SCHOOL, Dialect, speaks_of_points
from workings.notation.printer import plain
from workings.notation.reader import defined_functions, reading
from workings.notation.tokens import Kind, Token
from workings.notation.tree import Call, Group, Letter, Listing, Negative, Node, Number, Operation, Relation

_functions = lru_cache(maxsize=8)(defined_functions)


def formula_token(text: str, start: int, end: int, dialect: Dialect = SCHOOL) -> Token:
    written = text[start:end]
    if written.isascii() and written.isdigit() and len(written) < 100:  # most numbers need no parser
        return Token(Kind.NUMBER, written, start, end, written, Number(written, span=(start, end)))
    if len(written) == 1 and written.isascii() and written.isalpha():
        return Token(Kind.EXPRESSION, written, start, end, written, Letter(written, span=(start, end)))
    if share := re.fullmatch(r"(\d+/\d+) ?%", written):  # half a percent, not one over two percent
        tree = Call("percent", (reading(share[1], start).tree,), span=(start, end))
        return Token(Kind.NUMBER, written, start, end, plain(tree), tree)
    result = reading(written, start, _functions(text), replace(dialect, has_points=speaks_of_points(text)))
    read = with_mixed_numbers(result.tree) if is_chinese(text) and not dialect.is_exam else result.tree
    return Token(
        kind_of(read), written, start, end, plain(read), read, result.doubt, result.other_readings, result.remark
    )


def kind_of(tree: Node) -> Kind:
    match tree:
        case Relation(operators, _):
            return Kind.EQUATION if set(operators) == {"="} else Kind.INEQUALITY
        case Listing(items) if all(isinstance(item, Relation) for item in items):
            return Kind.EQUATION if all(kind_of(item) is Kind.EQUATION for item in items) else Kind.INEQUALITY
        case Listing() | Group(Listing()) | Call("point", _):
            return Kind.LIST
        case Group(Relation() as inner):
            return kind_of(inner)
        case Number() | Operation("/", Number(), Number()) | Call("mixed" | "repeating", _):
            return Kind.NUMBER
        case Negative(inner) | Call("percent", (inner,)) if kind_of(inner) is Kind.NUMBER:
            return Kind.NUMBER
    return Kind.EXPRESSION


def seams(token: Token) -> list[int]:
    """The places of the commas at which a list is really several things: 2x + 1; x = 3, or the letters x, y."""
    if (
        not isinstance(token.tree, Listing)
        or token.kind is not Kind.LIST
        or re.match(r"\\begin|\\left|\\?\{", token.text)
    ):
        return []
    are_letters = all(isinstance(item, Letter) for item in token.tree.items)
    found = []
    for left, right in pairwise(token.tree.items):
        if left.span and right.span and (are_letters or isinstance(left, Relation) != isinstance(right, Relation)):
            between = token.text[left.span[1] - token.start : right.span[0] - token.start]
            found += [left.span[1] + comma.start() for comma in re.finditer(r"(?<!\\)[,;]", between)][:1]
    return found
