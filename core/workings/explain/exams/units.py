"""Exam problems are solved in bare numbers, which is wrong where the text mixes its units."""

import re
from collections.abc import Iterator, Sequence

from workings.explain.unit_words import UNITS, unit_beside
from workings.notation.tokens import Kind, Sentence, Token

_POWER = re.compile(r"^(?:平方|立方)|\^.*$|[²³]$")
_TYPESET = re.compile(r"\\(?:mathrm|text|rm)\s*\{[\s~]*([a-zA-Z]+)")
_ALSO_WORDS = ("in", "m", "l", "foot", "升")  # units only after a number


def mixed_units(sentences: Sequence[Sentence]) -> bool:
    """Whether lengths, areas and volumes rest on more than one unit. Centimeters and cm³ rest on the same."""
    spellings = (each for sentence in sentences for each in _spellings(sentence.tokens))
    units = (UNITS[each] for each in spellings if each in UNITS)
    return len({each.name for each in units if each.kind in ("length", "area", "capacity")}) > 1


def _spellings(tokens: Sequence[Token]) -> Iterator[str]:
    for at, token in enumerate(tokens):
        if token.tree and (unit := unit_beside(tokens, at)):
            yield unit.name
        if token.kind is Kind.WORD and token.text.lower() not in _ALSO_WORDS:
            yield _POWER.sub("", token.text.lower())
        elif token.kind is Kind.EXPRESSION and token.text[0].isdigit():
            yield from _TYPESET.findall(token.text)
