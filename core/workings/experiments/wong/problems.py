"""Dolphin18K's rows as pairs of words and equations, and the report's augmentation of them."""

import random
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from workings.experiments.pairs import Pair, Words
from workings.experiments.wong.numbers import NUMBER, is_number, rounded, without_commas
from workings.experiments.wong.polish import NotPolishError, from_published
from workings.notation.sentences import split
from workings.notation.tokens import Kind, NotationError
from workings.training.labels import Row

_WORD = re.compile(rf"{NUMBER.pattern}|[a-z]+|\S", re.ASCII)
_COPIES = 4
_LARGEST = 100


def words_of(text: str) -> Words:
    """In lower case, with number words turned into numbers."""
    with suppress(NotationError):
        for token in reversed([token for sentence in split(text) for token in sentence.tokens]):
            if token.kind is Kind.NUMBER and not any(map(str.isdigit, token.text)):
                text = f"{text[: token.start]} {token.key} {text[token.end :]}"
    return tuple(rounded(each) if is_number(each) else each for each in _WORD.findall(without_commas(text).lower()))


def pair_of(row: Row) -> Pair:
    """Its target is empty if it has no equations that the notation can hold."""
    target: Words = ()
    with suppress(NotPolishError):
        target = from_published(row.get("equations", ()), row["extra"]["unknowns"])
    return Pair(row["id"], words_of(row["text"]), target)


def augmented(pairs: Sequence[Pair], seed: int) -> Iterator[Pair]:
    """Each, and four copies in which one number is changed, in the text and the equations alike."""
    chance = random.Random(seed)
    for pair in pairs:
        yield pair
        shared = sorted(set(filter(is_number, pair.source)) & set(pair.target))
        for old in chance.choices(shared, k=_COPIES) if shared else ():
            new = chance.randint(-_LARGEST, _LARGEST)
            yield replace(pair, source=_with(pair.source, old, new, "-"), target=_with(pair.target, old, new, "neg"))


def _with(words: Words, old: str, new: int, minus: str) -> Words:
    spelled = (minus, str(-new)) if new < 0 else (str(new),)
    return tuple(each for word in words for each in (spelled if word == old else (word,)))
