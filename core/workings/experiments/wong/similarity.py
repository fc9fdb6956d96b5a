"""The report's baseline: the equations of the most similar training problem, with the new problem's numbers."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np

from workings.experiments.pairs import Pair, Words
from workings.experiments.wong.numbers import is_number


def _bag(words: Words) -> Counter[str]:
    return Counter("<number>" if is_number(word) else word for word in words)


class Similarity:
    """By the cosine between bags of words, in which all numbers count as one word."""

    def __init__(self, pairs: Sequence[Pair]) -> None:
        self._pairs = pairs
        uses: dict[str, dict[int, float]] = defaultdict(dict)
        for number, bag in enumerate(_bag(pair.source) for pair in pairs):
            length = math.hypot(*bag.values())
            for word, count in bag.items():
                uses[word][number] = count / length
        self._uses = {word: (np.array(list(own)), np.array(list(own.values()))) for word, own in uses.items()}

    def written(self, words: Words) -> Words:
        """The two problems' numbers are paired in the order of their texts."""
        scores = np.zeros(len(self._pairs))
        for word, count in _bag(words).items():
            if word in self._uses:
                numbers, weights = self._uses[word]
                scores[numbers] += count * weights
        nearest = self._pairs[int(scores.argmax())]
        paired = list(zip(filter(is_number, nearest.source), filter(is_number, words), strict=False))
        new = dict(reversed(paired))
        return tuple(new.get(word, word) for word in nearest.target)
