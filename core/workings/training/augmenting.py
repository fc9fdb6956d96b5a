"""Variations that leave a label true."""

import random
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from workings.evaluation.labelled import Labelled
from workings.logic.canonical import canonical
from workings.logic.terms import copied_keys
from workings.notation.tokens import Kind, Sentence, Token
from workings.parser.examples import Example
from workings.parser.features import LEXICAL

_JOINS = ("and", ",", ", and", "")
_END_MARKS = (".", "?", "。", "？", "，", "．")
_MISTYPED = 0.12
_HIDE_NAMES, _HIDE_OTHERS, _HIDE_RARE = 0.2, 0.02, 0.5


def run_on(problem: Labelled, chance: random.Random) -> Labelled:
    """Joins two sentences, or drops the last full stop, as students do."""
    sentences, forms = list(problem.sentences), list(problem.forms)
    place = chance.randrange(len(sentences))
    first = sentences[place]
    tokens = first.tokens[:-1] if first.tokens[-1].text in _END_MARKS else first.tokens
    if place + 1 < len(sentences):
        second = sentences.pop(place + 1)
        joins = [
            Token(Kind.WORD if each == "and" else Kind.MARK, each, first.end, first.end + 1, each)
            for each in (chance.choice(_JOINS) if first.text.isascii() else "").split()
        ]
        tokens += (*joins, *second.tokens)
        forms[place] = canonical(forms[place] + forms.pop(place + 1))
    sentences[place] = replace(first, tokens=tokens)
    return replace(problem, sentences=tuple(sentences), forms=tuple(forms)) if tokens else problem


def _with_words(problem: Labelled, change: Callable[[Token], Token]) -> Labelled:
    def changed(sentence: Sentence) -> Sentence:
        return replace(sentence, tokens=tuple(change(t) if t.kind is Kind.WORD else t for t in sentence.tokens))

    return replace(problem, sentences=tuple(map(changed, problem.sentences)))


def lower_case(problem: Labelled) -> Labelled:
    return _with_words(problem, lambda token: replace(token, text=token.text.lower()))


def people(problem: Labelled) -> dict[str, str]:
    """By key: the capitalised words that its forms point at, other than those that only open a sentence."""
    copied = copied_keys(form for forms in problem.forms for form in forms)
    words = (token for each in problem.sentences for token in each.tokens[1:] if token.kind is Kind.WORD)
    return {each.key: each.text for each in words if each.key in copied and each.text.istitle() and each.text.isascii()}


def renamed(problem: Labelled, names: Sequence[str], chance: random.Random) -> Labelled:
    old = people(problem)
    new = dict(zip(old, chance.sample(names, len(old)), strict=True)) if len(names) >= len(old) else {}
    return _with_words(problem, lambda token: replace(token, text=new[token.key]) if token.key in new else token)


def mistyped(problem: Labelled, chance: random.Random) -> Labelled:
    """Drops, doubles or swaps a letter here and there."""
    copied = copied_keys(form for forms in (*problem.forms, problem.whole) for form in forms)

    def slip(token: Token) -> Token:
        text = token.text
        if len(text) < 3 or not text.isascii() or token.key in copied or chance.random() > _MISTYPED:
            return token
        at = chance.randrange(1, len(text) - 1)
        text = text[:at] + chance.choice((text[at + 1], text[at] * 2 + text[at + 1], text[at + 1] + text[at]))
        text += token.text[at + 2 :]
        return replace(token, text=text, key=text.lower())

    return _with_words(problem, slip)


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
