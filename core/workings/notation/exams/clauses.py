"""Tells the commas of a Chinese exam that end a clause from those that join names: 交于A, B两点."""

import re
from collections.abc import Iterator, Sequence

from workings.notation.tokens import Kind, Token
from workings.notation.tree import Call, Letter, Relation

_PAIRED = re.compile("左,右|上,下(?!列)|轴,y轴")
_ENDS_A_LIST = re.compile("[两三四点成时且则和与或及都均]|构成|依次|组成")
_TAKES_AN_OBJECT = re.compile("(?:[为是有]|(?<![由对关])于)(?:点|直线)?$")
_SAYS_OF_A_SUBJECT = re.compile("[为是在]|分别[为是在]")


def joining_commas(tokens: Sequence[Token]) -> set[int]:
    """The positions of the commas that stand inside a list."""
    keys = [token.key for token in tokens]
    joining = {at for at in range(1, len(keys)) if _PAIRED.match("".join(keys[at - 1 : at + 3])) and keys[at] == ","}
    for first, last in _lists(tokens):
        commas = [at for at in range(first + 1, last, 2) if tokens[at].key == ","]
        if commas and _spans_two_clauses(tokens, first, last):
            unlike = [at for at in commas if _family(tokens[at - 1]) != _family(tokens[at + 1])]
            commas.remove(unlike[0] if unlike else commas[-1])
        joining.update(commas)
    return joining


def _lists(tokens: Sequence[Token]) -> Iterator[tuple[int, int]]:
    at = 0
    while at < len(tokens):
        first = at
        while (
            _sort(tokens[at]) and at + 2 < len(tokens) and tokens[at + 1].key in (",", "、") and _sort(tokens[at + 2])
        ):
            at += 2
        if at > first:
            yield first, at
        at += 1


def _sort(token: Token) -> str:
    """Empty for what cannot be an item of a list, such as a word or an equation."""
    match token.tree:
        case Letter(name):
            return "capital" if name[0].isupper() else "small"
        case Relation(("=",), (Letter(), Call("point"))) if "=" not in token.text:
            return "point"
    return "value" if token.kind in (Kind.NUMBER, Kind.EXPRESSION, Kind.LIST) else ""


def _family(token: Token) -> tuple[str, Kind, str]:
    """F₁ goes with F₂, and A with B."""
    is_special = _sort(token) in ("capital", "point") and (token.key[0] in "FO" or token.key[1:2] == "_")
    return _sort(token), token.kind, token.key[0] * is_special


def _spans_two_clauses(tokens: Sequence[Token], first: int, last: int) -> bool:
    """In 焦点为F, P为动点 the list is the object of one verb and the subject of another."""
    following = "".join(token.key for token in tokens[last + 1 : last + 3])
    if not following or tokens[last + 1].kind is Kind.MARK:
        return following[:1] in ("=", "⊥", "∥")
    if _ENDS_A_LIST.match(following) or (following[0] in "234" and tokens[last + 1].text in "两三四"):
        return False
    clause = re.split("[,;.。?]", "".join(token.key if token.tree is None else "#" for token in tokens[:first]))[-1]
    is_mixed = len({_sort(token) for token in tokens[first : last + 1 : 2]}) > 1
    has_verb = bool(re.search("[过交]", clause.replace("交点", "")) and _SAYS_OF_A_SUBJECT.match(following))
    return is_mixed or has_verb or bool(_TAKES_AN_OBJECT.search(clause))
