"""Turns labelled problems into a vocabulary and each epoch's batches."""

import math
import random
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from workings.evaluation.labelled import Labelled
from workings.logic.reader import pointable
from workings.logic.sequence import flatten
from workings.logic.terms import Predicate
from workings.parser.batches import Batch, collate
from workings.parser.config import ModelConfig
from workings.parser.devices import CPU
from workings.parser.examples import Encoder, Example, with_target
from workings.parser.features import AHEAD, PLACES, features
from workings.parser.vocabulary import ALL_OUTPUTS, Vocabulary
from workings.training.augmenting import lower_case, mistyped, people, renamed, run_on, with_words_hidden
from workings.training.data import Data
from workings.training.parallel import chunks

_RUN_ON, _LOWER_CASE, _RENAMED, _MISTYPED = 0.12, 0.12, 0.3, 0.1
_MOST_TOKENS = 220  # a longer problem would set the size of its whole batch
_SORTED_TOGETHER = 48  # batches


class Lesson(NamedTuple):
    seed: int
    problems: Sequence[int]
    batches: int


class Lessons:
    def __init__(self, data: Data, config: ModelConfig, pieces: Mapping[str, float]) -> None:
        self.data, self.config = data, config
        sources = (data.real, data.generated, data.derived, data.wholes if config.second_opinion else [])
        self._problems = [problem for source in sources for problem in source]
        self._sources = np.split(np.arange(len(self._problems)), np.cumsum([len(each) for each in sources[:-1]]))
        self._sizes = [sum(len(each.tokens) for each in problem.sentences) for problem in self._problems]
        self._names = sorted({name for problem in data.real for name in people(problem).values()})
        counts = _feature_counts(self._problems, config)
        least = 12 if config.backbone_layers and not config.for_exams else 3  # a rarer feature is treated as unknown
        known = sorted(each for each, n in counts.items() if each and n >= least)
        outputs = outputs_of(self._problems) if config.for_exams else ALL_OUTPUTS
        self.vocabulary = Vocabulary(known, outputs, pieces)
        self._counts = np.array([0, *(counts[feature] for feature in self.vocabulary.features)])

    def epoch(self, seed: int, batch_size: int, sample: int) -> list[Lesson]:
        """Every real problem and a fresh sample from each other source, in batches of similar length."""
        chance = random.Random(seed)
        real, *others = (each.tolist() for each in self._sources)
        chosen = real + [number for own in others for number in chance.sample(own, min(sample, len(own)))]
        chosen = [number for number in chosen if self._sizes[number] <= _MOST_TOKENS]
        chance.shuffle(chosen)
        stay_together = self.config.backbone_layers and not self.config.for_exams
        if stay_together:  # a problem's sentences share its passage, which is costly to read unless it is remembered
            chosen.sort(key=lambda number: self._sizes[number] * chance.uniform(0.7, 1.3))
        groups = chunks(chosen, batch_size * (1 if stay_together else _SORTED_TOGETHER))
        chance.shuffle(groups)
        return [Lesson(chance.getrandbits(32), each, math.ceil(len(each) / batch_size)) for each in groups]

    def __getitem__(self, lesson: Lesson) -> list[Batch]:
        chance, hiding = random.Random(lesson.seed), np.random.default_rng(lesson.seed)
        varied = (self._varied(self._problems[number], chance) for number in lesson.problems)
        examples = (each for problem in varied for each in self.examples(problem, self.config.second_opinion))
        by_size = sorted((with_words_hidden(each, self._counts, hiding) for each in examples), key=_size)
        ends = np.linspace(0, len(by_size), lesson.batches + 1).astype(int).tolist()
        batches = [collate(by_size[start:end], CPU) for start, end in pairwise(ends) if end > start]
        chance.shuffle(batches)
        return batches

    def held_out(self, batch_size: int) -> list[Batch]:
        examples = [each for problem in self.data.held_out for each in self.examples(problem)]
        return [collate(each, CPU) for each in chunks(examples, batch_size)]

    def examples(self, problem: Labelled, whole: bool = False) -> Iterator[Example]:
        encoder = Encoder(problem.sentences, self.vocabulary, self.config)
        for number, forms in enumerate(problem.forms):
            with suppress(KeyError):  # a formula's letter is no token in the paper's setting
                yield with_target(encoder.sentence(number), forms, self.vocabulary)
        if whole and problem.whole:
            yield with_target(encoder.whole(), problem.whole, self.vocabulary)

    def _varied(self, problem: Labelled, chance: random.Random) -> Labelled:
        if self.config.for_exams:  # its passages are read once and remembered
            return problem
        problem = run_on(problem, chance) if problem.forms and chance.random() < _RUN_ON else problem
        problem = renamed(problem, self._names, chance) if chance.random() < _RENAMED else problem
        problem = mistyped(problem, chance) if chance.random() < _MISTYPED else problem
        return lower_case(problem) if chance.random() < _LOWER_CASE else problem


def outputs_of(problems: Sequence[Labelled]) -> list[str]:
    """The constants, and the predicates that these problems use."""
    symbols = (symbol for problem in problems for forms in problem.forms for symbol in flatten(forms))
    used = {each.name for each in symbols if isinstance(each, Predicate)}
    return [name for name in ALL_OUTPUTS if name in used or name.isdigit()]


def _feature_counts(problems: Sequence[Labelled], config: ModelConfig) -> Counter[str]:
    """In how many problems each occurs, counting each spelling apart."""
    spellings: Counter[str] = Counter()
    tokens = {}
    for problem in problems:
        own = {token.text: token for sentence in problem.sentences for token in sentence.tokens}
        spellings.update(own.keys())
        tokens.update(own)
    counts: Counter[str] = Counter()
    letters = (each for problem in problems[:: len(problems) // 2000 + 1] for each in pointable(problem.sentences[0]))
    for token, count in (*((tokens[text], n) for text, n in spellings.items()), *((each, 0) for each in letters)):
        counts.update(dict.fromkeys(features(token, config, PLACES[0], True), count or not spellings[token.text]))
    counts.update({f"place:{each}": len(problems) for each in PLACES if config.word_features})
    counts.update({f"ahead:{each}": len(problems) for each in AHEAD if config.looks_ahead})
    return counts


def _size(example: Example) -> tuple[int, int, int]:
    context = len(example.context.tokens)
    return ((context + 11) // 12, len(example.source.tokens) // (16 if context else 8), len(example.target))
