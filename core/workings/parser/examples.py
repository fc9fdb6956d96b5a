"""One sentence and its context as arrays. Each key in them extends the output vocabulary by one symbol."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from workings.logic.reader import pointable
from workings.logic.sequence import flatten
from workings.logic.terms import Forms, Pointer, Symbol, can_fill, pointer, token_sorts
from workings.notation.tokens import Sentence, Token
from workings.parser.config import ModelConfig
from workings.parser.features import AHEAD, COUNT, features
from workings.parser.grammar import Grammar, Slots, follow
from workings.parser.pieces import Passage
from workings.parser.vocabulary import END, Vocabulary

CONTEXT_LIMIT = 250  # tokens; the most recent are kept


@dataclass(frozen=True)
class Side:
    """The input of one encoder."""

    tokens: tuple[Token, ...]
    features: np.ndarray  # (tokens, COUNT)
    symbols: np.ndarray  # (tokens,): the output that copying the token gives
    places: np.ndarray  # (tokens,): where the token begins in the passage


@dataclass(frozen=True)
class Example:
    source: Side
    context: Side
    symbols: tuple[Symbol | None, ...]  # the extended vocabulary
    allowed: np.ndarray  # (sorts, symbols)
    target: np.ndarray  # (steps, 3): the output, the sort of its slot and the slot's parent; empty outside training
    passage: Passage | None  # None for a model with no pretrained layers


Described = list[tuple[Token, tuple[str, ...]]]


def _tokens(sentence: Sentence, config: ModelConfig) -> list[Token]:
    return pointable(sentence) if config.formula_letters else list(sentence.tokens)


def _described(
    sentences: Sequence[list[Token]], config: ModelConfig, later: Sequence[list[Token]] = (), place: str = ""
) -> list[Described]:
    """The tokens of the last sentence and of those before it, with their features."""
    *earlier, source = sentences
    ahead = {token.key: AHEAD[tokens is not later[-1]] for tokens in later for token in tokens}
    context = [(token, len(earlier) - n) for n, tokens in enumerate(earlier) for token in tokens][-CONTEXT_LIMIT:]
    source_keys, context_keys = {token.key for token in source}, {token.key for token, _ in context}
    place = place or ("later" if context else "opening")
    return [
        [
            (token, features(token, config, place, token.key in context_keys, ahead.get(token.key, "")))
            for token in source
        ],
        [
            (token, features(token, config, f"back{min(back, 3)}", token.key in source_keys, ahead.get(token.key, "")))
            for token, back in context
        ],
    ]


class Encoder:
    """Makes the examples of one problem, which share its passage."""

    def __init__(self, sentences: Sequence[Sentence], vocabulary: Vocabulary, config: ModelConfig) -> None:
        self._vocabulary, self._config = vocabulary, config
        self._tokens = [_tokens(each, config) for each in sentences]
        self._passage = vocabulary.pieces.passage(sentences) if config.backbone_layers else None
        self._places = self._passage.places if self._passage else [np.zeros(len(t), np.int64) for t in self._tokens]

    def sentence(self, number: int) -> Example:
        context = np.concatenate([np.zeros(0, np.int64), *self._places[:number]])[-CONTEXT_LIMIT:]
        sides = _described(self._tokens[: number + 1], self._config, self._tokens[number + 1 :])
        return self._example(sides, (self._places[number], context))

    def whole(self) -> Example:
        """All the sentences as one, for the second opinion."""
        sides = _described([[token for tokens in self._tokens for token in tokens]], self._config, place="whole")
        return self._example(sides, (np.concatenate(self._places), np.zeros(0, np.int64)))

    def _example(self, descriptions: list[Described], places: tuple[np.ndarray, np.ndarray]) -> Example:
        vocabulary = self._vocabulary
        extended: list[Symbol | None] = list(vocabulary.symbols)
        ids = dict(vocabulary.constant_ids)
        sides = []
        for side, own_places in zip(descriptions, places, strict=True):
            for token in (token for token, _ in side if token.key not in ids):
                ids[token.key] = len(extended)
                extended.append(pointer(token))
            known = np.array([[vocabulary.feature_ids.get(feature, 0) for feature in own] for _, own in side], np.int64)
            symbols = np.array([ids[token.key] for token, _ in side], np.int64)
            sides.append(Side(tuple(token for token, _ in side), known.reshape(-1, COUNT), symbols, own_places))
        copyable = sides if self._config.copy_from_context else sides[:1]
        copies = {
            pair for side in copyable for pair in zip(side.symbols.tolist(), map(token_sorts, side.tokens), strict=True)
        }
        allowed = Grammar.of(vocabulary).allowed(copies, len(extended))
        return Example(sides[0], sides[1], tuple(extended), allowed, np.zeros((0, 3), np.int64), self._passage)


def with_target(example: Example, forms: Forms, vocabulary: Vocabulary) -> Example:
    """Raises KeyError if the forms point at something that is no token here."""
    generated = len(vocabulary.symbols)
    copied = {symbol: number for number, symbol in enumerate(example.symbols[generated:], start=generated)}
    ids = {symbol: copied.get(symbol) or vocabulary.symbol_ids[symbol] for symbol in flatten(forms)}
    rows, slots = [], Slots()
    for symbol in flatten(forms):
        rows.append((ids[symbol], slots.sort_id, slots.parent))
        slots = follow(slots, symbol, ids[symbol])
    return replace(example, target=np.array([*rows, (END, slots.sort_id, slots.parent)], np.int64))


def pointed_at(example: Example, symbol: Pointer, slots: Slots, weights: Sequence[float]) -> Pointer:
    """Of the tokens with this key, the one that drew most attention. `weights` covers the source, then the context."""
    tokens = zip((*example.source.tokens, *example.context.tokens), weights, strict=True)
    fitting = [
        (weight, token) for token, weight in tokens if token.key == symbol.key and can_fill(pointer(token), slots.sort)
    ]
    return pointer(max(fitting, key=lambda each: each[0])[1]) if fitting else symbol
