"""The chance that a result is right: a logistic regression on signs of a misreading, fitted on dev splits."""

import json
import math
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files

from workings.explain.units import units_disagree
from workings.logic.terms import copied_keys
from workings.notation.tokens import Kind, Sentence
from workings.parser.parses import Parse
from workings.tutoring.judging import Judgement

Signals = Mapping[str, float]


def signals(sentences: Sequence[Sentence], parses: Sequence[Parse], judgement: Judgement) -> Signals:
    chosen, opinion = judgement.chosen, judgement.opinion
    assert chosen.settled
    problem, outcome = chosen.settled
    support, agreement = judgement.support, opinion.agreement(chosen)
    # An exam's two foci or two asymptotes are no sign of a lost fact, as two numbers are.
    counted = [each for each in outcome.answers if not chosen.is_exam or each.value.is_number]
    copied = copied_keys(chosen.forms)
    words = sum(token.kind is Kind.WORD for parse in parses for token in parse.source)
    unknown = sum(token.key not in copied for parse in parses for token in parse.unknown_words)
    return chosen.flaws | {
        "always": 1.0,
        "support": math.log((support + 1e-3) / (1 - support + 1e-3)),
        "margin": math.log((support + 1e-3) / (judgement.dissent + 1e-3)),
        "weakest sentence": max(-8.0, min(each.log_probability for each in chosen.readings)),
        "not the first reading": float(any(chosen.ranks)),
        "second opinion agrees": agreement,
        "second opinion allows it": float(agreement > 0.01),
        "second opinion differs": (opinion.strength - agreement) * (len(outcome.answers) == 1),
        "several answers": float(len(counted) > 1),
        "units disagree": float(units_disagree(sentences, chosen.said)),
        "unfamiliar words": unknown / max(words, 1),
        "length": math.log(1 + words),
        "equations": min(len(problem.facts), 3),
        "Chinese": float(sum(not each.text.isascii() for s in sentences for each in s.tokens) > words / 2),
    }


@cache
def _weights() -> dict[str, dict[str, float]]:
    return json.loads((files("workings_resources") / "confidence.json").read_text(encoding="utf-8"))["weights"]


def chance(own: Signals, weights: Mapping[str, float]) -> float:
    return 0.5 + 0.5 * math.tanh(sum(weights.get(name, 0.0) * value for name, value in own.items()) / 2)


def confidence(sentences: Sequence[Sentence], parses: Sequence[Parse], judgement: Judgement) -> float:
    weights = _weights()
    return chance(signals(sentences, parses, judgement), weights.get(judgement.chosen.kind, weights["exercise"]))
