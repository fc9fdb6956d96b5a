"""Joins tokens that are one thing: the numbers of a list, and a formula that dollar signs cut apart."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from workings.languages import _, paragraph
from workings.notation.formula_tokens import formula_token, kind_of
from workings.notation.printer import plain
from workings.notation.tokens import Kind, NotationError, Token
from workings.notation.tree import Constant, Listing, Node

_ELLIPSIS = re.compile(r"\.{3,}|…+|⋯|\\?[lc]?dots")
_SIGNS = frozenset({*"+-*/^=<>×÷·≤≥", "cdot", "times", "div"})
_AND = frozenset({"and", "和"})
_DOTS = Constant("ellipsis")

Joined = tuple[Token, int] | None  # a token, and the position after the last one that it takes in


def join_cut_formulas(tokens: Sequence[Token], text: str) -> list[Token]:
    return list(_joined(tokens, text, _glued) if "$" in text else tokens)


def join_lists(tokens: Sequence[Token], text: str) -> list[Token]:
    has_dots = any(
        _is_ellipsis(token) or (isinstance(token.tree, Listing) and _DOTS in token.tree.items) for token in tokens
    )
    return list(_joined(tokens, text, _list if has_dots else _list_of_numbers))


def _joined(tokens: Sequence[Token], text: str, join: Callable[[Sequence[Token], int, str], Joined]) -> Iterator[Token]:
    at = 0
    while at < len(tokens):
        token, at = (_has_value(tokens[at]) and join(tokens, at, text)) or (tokens[at], at + 1)
        yield token


def _has_value(token: Token) -> bool:
    return (
        token.tree is not None and token.kind is not Kind.WORD and not re.search(r"(?<![\\a-z])[a-z]{3,}$", token.text)
    )


def _is_ellipsis(token: Token) -> bool:
    return token.tree == _DOTS or (token.kind is Kind.MARK and bool(_ELLIPSIS.fullmatch(token.key)))


def _glued(tokens: Sequence[Token], first: int, text: str) -> Joined:
    """7($4a$), $3x$ + 2 = 5 and $1+2+$..."""
    last = first
    while last + 1 < len(tokens) and _sticks(tokens[last], tokens[last + 1], text):
        last += 1
    for stop in range(last, first, -1):
        start, end = tokens[first].start, tokens[stop].end
        written = text[start:end]
        if "$" in written and tokens[stop].key not in _SIGNS and written.count("(") == written.count(")"):
            try:
                return replace(formula_token(text.replace("$", " "), start, end), text=written), stop + 1
            except NotationError:
                return None
    return None


def _sticks(left: Token, right: Token, text: str) -> bool:
    for each in (left, right):
        is_sign = each.kind is Kind.MARK and each.key in {*_SIGNS, "(", ")"}
        if not (_has_value(each) or _is_ellipsis(each) or is_sign):
            return False
    gap = text[left.end : right.start]
    if _is_ellipsis(right):
        return left.key in _SIGNS
    if "-" in (left.key, right.key):  # not the hyphen of $2$-$3$ days
        return " " in gap and "\n" not in gap
    return "\n" not in gap and (gap in ("", "$") or left.key in _SIGNS or right.key in _SIGNS)


def _list_of_numbers(tokens: Sequence[Token], first: int, text: str) -> Joined:
    """With no ellipsis only numbers make a list, so a long row of letters need not be walked from each of them."""
    return _list(tokens, first, text) if _is_numeric(tokens[first]) else None


def _list(tokens: Sequence[Token], first: int, text: str) -> Joined:
    members, after = _members(tokens, first, text)
    if len(members) < 2 or not _is_a_list(members, text):
        return None
    start, end = members[0].start, members[-1].end
    tree = Listing(tuple(item for member in members for item in _items(member)), span=(start, end))
    doubt = paragraph(dict.fromkeys(member.doubt for member in members if member.doubt))
    token = Token(Kind.LIST, text[start:end], start, end, plain(tree), tree, doubt)
    if re.fullmatch(r"\d+,\d+", token.text):
        doubt = _("I read {0} as two numbers.").format(token.text)
        token = replace(token, doubt=doubt, other_readings=(token.text.replace(",", "."),))
    return token, after


def _items(token: Token) -> tuple[Node, ...]:
    if isinstance(token.tree, Listing):
        return token.tree.items
    return (token.tree or replace(_DOTS, span=(token.start, token.end)),)


def _members(tokens: Sequence[Token], first: int, text: str) -> tuple[list[Token], int]:
    """The values that follow one another with commas, or with spaces alone, up to the one after “and”."""
    members, after, joints = [tokens[first]], first + 1, set()
    while (at := _next_value(tokens, after)) is not None:
        joint = {token.key for token in tokens[after:at]} - {"$"}
        joints.add(bool(joint))
        if joint & _AND:
            is_last = _is_last(tokens, at) and _is_alike(members, tokens[at], text) and len(joints) == 1
            return ([*members, tokens[at]], at + 1) if is_last else (members, after)
        has_dots = _is_ellipsis(tokens[at]) or (_is_ellipsis(members[-1]) and bool(joint))
        if not has_dots and (len(joints) > 1 or not _is_alike(members, tokens[at], text)):
            break
        members.append(tokens[at])
        after = at + 1
    return members, after


def _next_value(tokens: Sequence[Token], at: int) -> int | None:
    for optional in ({",", "、"}, _AND, {"$"}):
        at += at < len(tokens) and tokens[at].key in optional
    return at if at < len(tokens) and (_has_value(tokens[at]) or _is_ellipsis(tokens[at])) else None


def _is_last(tokens: Sequence[Token], at: int) -> bool:
    """In “1, 2, 3 and 4, 5, 6” the 4 starts another list."""
    return tokens[at].kind is not Kind.LIST and _next_value(tokens, at + 1) is None


def _is_alike(members: Sequence[Token], token: Token, text: str) -> bool:
    last = members[-1]
    is_apart = _is_ellipsis(last) or "\n\n" in text[last.end : token.start]
    is_set = any(each.text.startswith(("{", "\\{")) for each in (last, token))
    return not is_apart and not is_set and _is_numeric(token) == _is_numeric(members[0])


def _is_numeric(token: Token) -> bool:
    is_spelled = bool(re.match(r"[^\W\d]", token.text)) and token.text[0] not in "¼½¾⅓⅔"
    return not is_spelled and all(item == _DOTS or kind_of(item) is Kind.NUMBER for item in _items(token))


def _is_a_list(members: Sequence[Token], text: str) -> bool:
    items = [item for member in members for item in _items(member)]
    if any(member.kind in (Kind.EQUATION, Kind.INEQUALITY) for member in members):
        return False
    if _DOTS in items:
        return len(items) > 2
    if not _is_numeric(members[0]):
        return False
    if re.fullmatch(r"\d+,\d\d?|-?[\d./]+(?:[,﹐]-?[\d./]+){2,}", text[members[0].start : members[-1].end]):
        return True
    has_commas = "," in text[members[0].end : members[1].start]
    return len(items) >= 4 or (has_commas and len(items) > len(members))
