"""Sun's measure: the share of sentences whose forms match the label exactly, in any order."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from workings.evaluation.labelled import Labelled
from workings.logic.canonical import canonical
from workings.logic.terms import Forms
from workings.parser.model import TwoEncoderParser
from workings.parser.parser import parse

_PROBLEMS_PER_BATCH = 48


@dataclass(frozen=True)
class Accuracy:
    sentences: float  # percent
    problems: float  # percent with every sentence right


def predictions(model: TwoEncoderParser, problems: Sequence[Labelled]) -> Iterator[list[Forms]]:
    """Greedy, with no help from the solver."""
    for start in range(0, len(problems), _PROBLEMS_PER_BATCH):
        batch = [each.sentences for each in problems[start : start + _PROBLEMS_PER_BATCH]]
        for parses in parse(model, batch, width=1):
            yield [canonical(each.readings[0].forms) if each.readings else () for each in parses]


def accuracy(model: TwoEncoderParser, problems: Sequence[Labelled]) -> Accuracy:
    right = [
        [Counter(got) == Counter(wanted) for got, wanted in zip(predicted, problem.forms, strict=True)]
        for predicted, problem in zip(predictions(model, problems), problems, strict=True)
    ]
    return Accuracy(100 * sum(map(sum, right)) / sum(map(len, right)), 100 * sum(map(all, right)) / len(right))
