"""Plain sequences of words in and out, as both papers have them: no features, no grammar, no pretrained layers."""

import math
import random
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from workings.logic.terms import Predicate, Sort
from workings.parser.batches import NO_TARGET, Batch, Tokens
from workings.parser.model import TwoEncoderParser
from workings.parser.search import beam
from workings.parser.vocabulary import END, Vocabulary
from workings.training.lessons import Lesson
from workings.training.parallel import chunks

Words = tuple[str, ...]
UNKNOWN = "<unknown>"
_LEAST = 2  # a word that is in fewer training problems is unknown
_SORTED_TOGETHER = 48  # batches
_LONGEST = 160  # output words
_DECODED_TOGETHER = 48


@dataclass(frozen=True)
class Pair:
    problem: str
    source: Words
    target: Words
    context: Words = ()
    stand_ins: Mapping[str, str] = field(default_factory=dict)  # what the encoders see for a word they do not know


class PlainVocabulary(Vocabulary):
    """To the model, each output is a predicate with no arguments."""

    def __init__(self, pairs: Sequence[Pair]) -> None:
        known = _frequent((pair.problem, word) for pair in pairs for word in pair.source)
        stand_ins = {each for pair in pairs for each in pair.stand_ins.values()}
        super().__init__([UNKNOWN, *sorted(stand_ins), *known], ())
        self.outputs = [UNKNOWN, *_frequent((pair.problem, word) for pair in pairs for word in pair.target)]
        self.symbols = [None, *(Predicate(each, (), Sort.STATEMENT, "") for each in self.outputs)]
        self.output_ids = {word: number for number, word in enumerate(self.outputs, start=1)}


def _frequent(uses: Iterable[tuple[str, str]]) -> list[str]:
    return sorted(word for word, count in Counter(word for _, word in set(uses)).items() if count >= _LEAST)


class _Numbered(NamedTuple):
    source: Tensor  # (tokens, 2): the input, and the output that copying it gives
    context: Tensor
    target: Tensor
    extra: list[str]  # the words that extend the vocabulary


class PairLessons:
    """A target that can be neither generated nor copied is taught as UNKNOWN, as Sun's data has `rs_a`."""

    def __init__(self, pairs: Sequence[Pair], held_out: Sequence[Pair], copies: bool) -> None:
        self._words, self._copies = PlainVocabulary(pairs), copies
        self.vocabulary: Vocabulary = self._words
        self._pairs, self._held_out = ([self._numbered(each) for each in own] for own in (pairs, held_out))

    def epoch(self, seed: int, batch_size: int, sample: int) -> list[Lesson]:
        chance = random.Random(seed)
        groups = chunks(chance.sample(range(len(self._pairs)), len(self._pairs)), batch_size * _SORTED_TOGETHER)
        return [Lesson(chance.getrandbits(32), each, math.ceil(len(each) / batch_size)) for each in groups]

    def __getitem__(self, lesson: Lesson) -> list[Batch]:
        own = sorted((self._pairs[number] for number in lesson.problems), key=_size)
        batches = [self._collate(each) for each in chunks(own, math.ceil(len(own) / lesson.batches))]
        return random.Random(lesson.seed).sample(batches, len(batches))

    def held_out(self, batch_size: int) -> list[Batch]:
        return [self._collate(each) for each in chunks(sorted(self._held_out, key=_size), batch_size)]

    def can_write(self, pair: Pair, word: str) -> bool:
        return word in self._words.output_ids or (self._copies and word in pair.source)

    def written(self, model: TwoEncoderParser, pairs: Sequence[Pair], width: int = 1) -> list[Words]:
        """The likeliest output for each; none if it never ends."""
        outputs: list[Words] = []
        for some in chunks([self._numbered(each) for each in pairs], _DECODED_TOGETHER):
            for pair, ended in zip(some, beam(model, self._collate(some), width, _LONGEST)[0], strict=True):
                words = ["", *self._words.outputs, *pair.extra]
                path = max(ended, key=lambda each: each.score).path if ended else []
                outputs.append(tuple(words[each.symbol] for each in path[1:-1]))
        return outputs

    def _numbered(self, pair: Pair) -> _Numbered:
        inputs, outputs = self._words.feature_ids, self._words.output_ids
        extra = [word for word in dict.fromkeys(pair.source) if self._copies and word not in outputs]
        extra_ids = {word: number for number, word in enumerate(extra, start=len(outputs) + 1)}

        def output(word: str) -> int:
            return outputs.get(word) or extra_ids.get(word) or outputs[UNKNOWN]

        def side(words: Words) -> Tensor:
            rows = [(inputs.get(word) or inputs[pair.stand_ins.get(word, UNKNOWN)], output(word)) for word in words]
            return torch.tensor(rows or [(0, END)])  # an LSTM needs one step, if only of padding

        return _Numbered(side(pair.source), side(pair.context), torch.tensor([*map(output, pair.target), END]), extra)

    def _collate(self, pairs: Sequence[_Numbered]) -> Batch:
        target = pad_sequence([each.target for each in pairs], batch_first=True, padding_value=NO_TARGET)
        symbols = len(self._words.symbols) + max(len(each.extra) for each in pairs)
        unused = torch.zeros_like(target)
        return Batch(
            _tokens([each.source for each in pairs]),
            _tokens([each.context for each in pairs]),
            torch.ones(len(pairs), 1, symbols, dtype=torch.bool),
            target,
            sorts=unused,
            parents=unused,
            passages=unused,
            problems=unused[:, 0],
        )


def _tokens(sides: list[Tensor]) -> Tokens:
    inputs, outputs = pad_sequence(sides, batch_first=True).unbind(-1)
    return Tokens(inputs[..., None].contiguous(), outputs.contiguous(), inputs > 0, torch.zeros_like(inputs))


def _size(pair: _Numbered) -> tuple[int, int, int]:
    return (len(pair.context) + 6) // 8, len(pair.source) // 6, len(pair.target)
