"""One sentence and its context as arrays. Each key in them extends the output vocabulary by one symbol."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from workings.logic.reader import pointable
from workings.logic.sequence import flatten
from workings.logic.terms import Forms, Pointer, Symbol, can_fill, pointer, token_sorts
from workings.notation.tokens import Sentence, Token
from workings.parser.config import ModelConfig
from workings.parser.features import COUNT, features
from workings.parser.grammar import Grammar, Slots, follow
from workings.parser.vocabulary import END, Vocabulary

CONTEXT_LIMIT = 250  # tokens; the most recent are kept


@dataclass(frozen=True)
class Side:
    """The input of one encoder."""

    tokens: tuple[Token, ...]
    features: np.ndarray  # (tokens, COUNT)
    symbols: np.ndarray  # (tokens,): the output that copying the token gives


@dataclass(frozen=True)
class Example:
    source: Side
    context: Side
    symbols: tuple[Symbol | None, ...]  # the extended vocabulary
    allowed: np.ndarray  # (sorts, symbols)
    target: np.ndarray  # (steps, 3): the output, the sort of its slot and the slot's parent; empty outside training


def described(sentences: Sequence[Sentence], config: ModelConfig) -> list[list[tuple[Token, tuple[str, ...]]]]:
    """The tokens of the last sentence and of those before it, with their features."""
    *earlier, source = (pointable(each) if config.formula_letters else list(each.tokens) for each in sentences)
    context = [(token, len(earlier) - n) for n, tokens in enumerate(earlier) for token in tokens][-CONTEXT_LIMIT:]
    source_keys, context_keys = {token.key for token in source}, {token.key for token, _ in context}
    place = "later" if context else "opening"
    return [
        [(token, features(token, config, place, token.key in context_keys)) for token in source],
        [(token, features(token, config, f"back{min(back, 3)}", token.key in source_keys)) for token, back in context],
    ]


def encode(sentences: Sequence[Sentence], vocabulary: Vocabulary, config: ModelConfig) -> Example:
    ids = dict(vocabulary.symbol_ids)
    sides = []
    for side in described(sentences, config):
        known = [[vocabulary.feature_ids.get(feature, 0) for feature in own] for _, own in side]
        symbols = [ids.setdefault(pointer(token), len(ids) + 1) for token, _ in side]
        tokens = tuple(token for token, _ in side)
        sides.append(Side(tokens, np.array(known, np.int64).reshape(-1, COUNT), np.array(symbols, np.int64)))
    copyable = sides if config.copy_from_context else sides[:1]
    copies = [
        pair for side in copyable for pair in zip(side.symbols.tolist(), map(token_sorts, side.tokens), strict=True)
    ]
    allowed = Grammar.of(vocabulary).allowed(copies, len(ids) + 1)
    return Example(sides[0], sides[1], (None, *ids), allowed, np.zeros((0, 3), np.int64))


def with_target(example: Example, forms: Forms) -> Example:
    ids = {symbol: number for number, symbol in enumerate(example.symbols)}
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
