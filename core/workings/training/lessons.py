"""Turns labelled problems into a vocabulary and each epoch's batches."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator

import numpy as np

from workings.evaluation.sentences import Labelled
from workings.logic.sequence import flatten
from workings.parser.config import ModelConfig
from workings.parser.examples import Example, described, encode, with_target
from workings.parser.vocabulary import Vocabulary
from workings.training.augmenting import lower_case, run_on, with_words_hidden
from workings.training.data import Data

_LEAST_PROBLEMS = 2  # a feature of one problem alone is treated as unknown
_RUN_ON, _LOWER_CASE = 0.15, 0.15


class Lessons:
    def __init__(self, data: Data, config: ModelConfig) -> None:
        self.data, self.config = data, config
        counts = Counter(feature for problem in (*data.real, *data.generated) for feature in _features(problem, config))
        self.vocabulary = Vocabulary(sorted(each for each, n in counts.items() if each and n >= _LEAST_PROBLEMS))
        self._counts = np.array([0, *(counts[feature] for feature in self.vocabulary.features)])

    def epoch(self, seed: int, batch_size: int, generated: int) -> list[list[Example]]:
        """Every real problem and a fresh sample of the generated ones, in batches of similar length."""
        chance, hiding = random.Random(seed), np.random.default_rng(seed)
        problems = self.data.real + chance.sample(self.data.generated, min(generated, len(self.data.generated)))
        varied = (_varied(problem, chance) for problem in problems)
        examples = [with_words_hidden(each, self._counts, hiding) for each in self._examples(varied)]
        chance.shuffle(examples)
        examples.sort(key=_size)
        batches = [examples[n : n + batch_size] for n in range(0, len(examples), batch_size)]
        chance.shuffle(batches)
        return batches

    def _examples(self, problems: Iterable[Labelled]) -> Iterator[Example]:
        for problem in problems:
            for number, forms in enumerate(problem.forms, start=1):
                example = encode(problem.sentences[:number], self.vocabulary, self.config)
                if set(flatten(forms)) <= set(example.symbols):  # a formula's letter is no token in the paper's setting
                    yield with_target(example, forms)


def _features(problem: Labelled, config: ModelConfig) -> set[str]:
    sides = (side for n in range(len(problem.sentences)) for side in described(problem.sentences[: n + 1], config))
    return {feature for side in sides for _, own in side for feature in own}


def _varied(problem: Labelled, chance: random.Random) -> Labelled:
    problem = run_on(problem, chance) if chance.random() < _RUN_ON else problem
    return lower_case(problem) if chance.random() < _LOWER_CASE else problem


def _size(example: Example) -> tuple[int, int, int]:
    return (len(example.context.tokens) // 14, len(example.source.tokens) // 8, len(example.target) // 8)
