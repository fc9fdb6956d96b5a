"""Corpus problems read and judged as the tutor would, but in this process and many at a time."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from workings.evaluation.matching import is_right
from workings.explain.results import recorded, recorded_values
from workings.notation.layout import options, parts
from workings.notation.tokens import NotationError, Sentence
from workings.parser.model import TwoEncoderParser
from workings.parser.parser import read_problems
from workings.parser.parses import ParsedProblem
from workings.solver.outcome import Verdict
from workings.solver.settling import Settled
from workings.tutoring.judging import Judgement, judge

_PER_BATCH = 16


@dataclass(frozen=True)
class Attempt:
    row: Mapping[str, Any]
    sentences: tuple[Sentence, ...]
    parsed: ParsedProblem

    def judged(self) -> Judgement:
        return judge(self.sentences, self.parsed, options=options(self.row["text"]))


def attempts(model: TwoEncoderParser, rows: Sequence[Mapping[str, Any]]) -> Iterator[Attempt]:
    """A text that cannot be cut into sentences is left out, and of one with parts only the first is read."""
    cut = []
    for row in rows:
        with suppress(NotationError):
            cut += [(row, sentences)] if (sentences := parts(row["text"])[0].sentences) else []
    cut.sort(key=lambda each: len(each[0]["text"]))
    for start in range(0, len(cut), _PER_BATCH):
        batch = cut[start : start + _PER_BATCH]
        for (row, sentences), parsed in zip(batch, read_problems(model, [each for _, each in batch]), strict=True):
            if all(parse.readings for parse in parsed.sentences):
                yield Attempt(row, sentences, parsed)


def result(judgement: Judgement) -> Settled | None:
    """None unless there is an answer, or the answer that there is none."""
    settled = judgement.chosen.settled
    is_answer = settled and judgement.chosen.is_sound and settled[1].verdict in (Verdict.SOLVED, Verdict.NO_SOLUTION)
    return settled if is_answer else None


def is_published(settled: Settled, row: Mapping[str, Any]) -> bool:
    problem, outcome = settled
    answers = [each.record or recorded(each.value, problem.places) for each in outcome.answers]
    status = "solved" if outcome.verdict is Verdict.SOLVED else "no_solution"
    return is_right(status, answers, recorded_values(problem, outcome), row)
