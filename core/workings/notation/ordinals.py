"""An ordinal stays a word, which can name a thing (the second train), and gains a value (the fifth term)."""

import re
from collections.abc import Sequence
from dataclasses import replace

from workings.notation.tokens import Kind, Token
from workings.notation.tree import Number

_TO_NINETEEN = (
    "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth", "eleventh",
    "twelfth", "thirteenth", "fourteenth", "fifteenth", "sixteenth", "seventeenth", "eighteenth", "nineteenth",
)  # fmt: skip
_TENS = ("twentieth", "thirtieth", "fortieth", "fiftieth", "sixtieth", "seventieth", "eightieth", "ninetieth")
ORDINALS = {
    **{word: rank for rank, word in enumerate(_TO_NINETEEN, start=1)},
    **{word: 10 * rank for rank, word in enumerate(_TENS, start=2)},
    "hundredth": 100,
    "thousandth": 1000,
    "millionth": 10**6,
}


def with_ordinals(tokens: Sequence[Token], text: str) -> list[Token]:
    done: list[Token] = []
    for token in tokens:
        rank = _rank(token, done[-1] if done else None)
        if rank is not None:
            lead, rank = _compound(done, rank)
            if lead:
                start = done[-lead].start
                token = replace(token, text=text[start : token.end], start=start, key=f"{rank}th")
                del done[-lead:]
            token = replace(token, tree=Number(str(rank), span=(token.start, token.end)))
        done.append(token)
    return done


def _rank(token: Token, previous: Token | None) -> int | None:
    if token.kind is not Kind.WORD:
        return None
    if digits := re.fullmatch(r"(\d{1,15})(?:st|nd|rd|th)", token.key):
        return int(digits[1])
    is_time = previous and (previous.kind is Kind.NUMBER or previous.key in ("per", "each", "everi", "/"))
    return None if is_time and token.key == "second" else ORDINALS.get(token.text.lower())


def _compound(before: Sequence[Token], rank: int) -> tuple[int, int]:
    """How many earlier tokens belong to the ordinal, as in twenty-first and ten-thousandth, and its whole value."""
    lead = 2 if before and before[-1].key in ("-", "and") else 1
    if len(before) < lead or not isinstance(head := before[-lead].tree, Number) or before[-lead].kind is Kind.WORD:
        return 0, rank
    article = before[-lead - 1].key if len(before) > lead else ""
    is_one_word = article in ("the", "nearest") or (before[-1].key == "-" and not (rank == 2 and article == "a"))
    if not is_one_word or not before[-lead].text[0].isalpha() or not head.digits.isdigit():
        return 0, rank
    value = int(head.digits)
    if rank >= 100:
        return lead, value * rank
    fits = (value % 100 == 0 and value > 0) or (
        value % 10 == 0 and value >= 20 and rank < 10 and before[-1].key != "and"
    )
    return (lead, value + rank) if fits else (0, rank)
