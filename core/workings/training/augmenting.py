"""Variations that leave a label true."""

import random
from dataclasses import replace

import numpy as np

from workings.evaluation.sentences import Labelled
from workings.logic.canonical import canonical
from workings.notation.tokens import Kind, Sentence, Token
from workings.parser.examples import Example
from workings.parser.features import LEXICAL

_JOINS = ("and", ",", ", and", "")
_HIDE_NAMES, _HIDE_OTHERS, _HIDE_RARE = 0.2, 0.02, 0.5


def run_on(problem: Labelled, chance: random.Random) -> Labelled:
    """Joins two sentences, or drops the last full stop, as students do."""
    sentences, forms = list(problem.sentences), list(problem.forms)
    place = chance.randrange(len(sentences))
    first = sentences[place]
    tokens = first.tokens[:-1] if first.tokens[-1].text in (".", "?") else first.tokens
    if place + 1 < len(sentences):
        second = sentences.pop(place + 1)
        joins = [
            Token(Kind.WORD if each == "and" else Kind.MARK, each, first.end, first.end + 1, each)
            for each in chance.choice(_JOINS).split()
        ]
        tokens += (*joins, *second.tokens)
        forms[place] = canonical(forms[place] + forms.pop(place + 1))
    sentences[place] = replace(first, tokens=tokens)
    return Labelled(problem.id, tuple(sentences), tuple(forms))


def lower_case(problem: Labelled) -> Labelled:
    def lowered(sentence: Sentence) -> Sentence:
        return replace(sentence, tokens=tuple(replace(token, text=token.text.lower()) for token in sentence.tokens))

    return replace(problem, sentences=tuple(map(lowered, problem.sentences)))


def with_words_hidden(example: Example, counts: np.ndarray, chance: np.random.Generator) -> Example:
    """Hides the spelling of some words, wherever they occur, so that the model learns to point at words it never met.

    `counts` says how often each feature occurs; rare words and words that are pointed at are hidden most.
    """
    odds = np.full(len(example.symbols), _HIDE_OTHERS)
    odds[example.target[:, 0]] = _HIDE_NAMES
    draws = chance.random(len(odds))
    sides = []
    for side in (example.source, example.context):
        is_word = np.array([token.kind is Kind.WORD for token in side.tokens], bool)
        rarity = _HIDE_RARE / (1 + counts[side.features[:, :LEXICAL]].max(1, initial=0) / 8)
        features = side.features.copy()
        features[is_word & (draws[side.symbols] < odds[side.symbols] + rarity), :LEXICAL] = 0
        sides.append(replace(side, features=features))
    return replace(example, source=sides[0], context=sides[1])
