"""A whole problem as the word pieces of the pretrained layers."""

import math
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from workings.logic.reader import pointable
from workings.notation.tokens import FORMULAS, Kind, Sentence, Token
from workings.notation.tree import Letter
from workings.parser.features import formula_shape, number_shape

SPECIAL = ("<pad>", "<s>", "</s>", "<unk>")
PADDING, OPENING, CLOSING, UNKNOWN = range(4)
SPACE = "▁"
_LONGEST_PIECE = 16
_LONGEST_WORD = 40
_UNKNOWN_SCORE = -30.0
_FIRST_STAND_IN = 11


@dataclass(frozen=True, eq=False)
class Passage:
    pieces: np.ndarray  # (pieces,)
    places: tuple[np.ndarray, ...]  # for each sentence, the first piece of each token


class Pieces:
    """A unigram vocabulary (Kudo 2018): a word is cut into the pieces whose scores add up to the most."""

    def __init__(self, scores: Mapping[str, float]) -> None:
        self.scores = dict(scores)
        self.ids = {piece: number for number, piece in enumerate((*SPECIAL, *self.scores))}
        self.cut = lru_cache(maxsize=50_000)(self._cut)

    def _cut(self, word: str) -> tuple[str, ...]:
        best: list[tuple[float, tuple[str, ...]]] = [(0.0, ())]
        for end in range(1, len(word) + 1):
            offers = [(best[-1][0] + _UNKNOWN_SCORE, (*best[-1][1], SPECIAL[UNKNOWN]))]
            for start in range(max(0, end - _LONGEST_PIECE), end):
                piece = word[start:end]
                offers.append((best[start][0] + self.scores.get(piece, -math.inf), (*best[start][1], piece)))
            best.append(max(offers))
        pieces = best[-1][1]
        return pieces[1:] if len(pieces) > 1 and pieces[0] == SPACE else pieces

    def passage(self, sentences: Sequence[Sentence]) -> Passage:
        ids, places = [OPENING], []
        for words in spellings(sentences):
            firsts = []
            for word in words:
                firsts.append(len(ids))
                ids += [self.ids[piece] for piece in self.cut(word)]
            places.append(np.array(firsts, np.int64))
        return Passage(np.array([*ids, CLOSING], np.int64), tuple(places))


def spellings(sentences: Sequence[Sentence]) -> Iterator[list[str]]:
    numbers: dict[str, int] = {}
    for sentence in sentences:
        yield [_spelling(token, numbers) for token in pointable(sentence)]


def _spelling(token: Token, numbers: dict[str, int]) -> str:
    """Digits become stand-ins and a formula its shape, so that the model cannot learn a problem by its numbers."""
    if token.kind in FORMULAS:
        return SPACE + (token.tree.name if isinstance(token.tree, Letter) else formula_shape(token))
    if token.kind is Kind.NUMBER and any(map(str.isdigit, token.text)) and token.key not in ("0", "1", "2", "3"):
        stand_in = _FIRST_STAND_IN + numbers.setdefault(token.key, len(numbers))
        return f"{SPACE}{stand_in}" + {"%": "%", "/": "/2", ".": ".5", "whole": ""}[number_shape(token)]
    text = SPACE.join(unicodedata.normalize("NFKC", token.text).split())[:_LONGEST_WORD] or SPACE
    return SPACE + text if token.kind is not Kind.MARK and text[0].isascii() else text
