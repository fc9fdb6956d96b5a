"""`workings train` and `workings evaluate`."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path

import torch

from workings.evaluation.attempts import attempts, result
from workings.evaluation.facts import facts_carried, has_its_result
from workings.evaluation.kinds import family
from workings.evaluation.labelled import Labelled
from workings.evaluation.sentences import accuracy, predictions
from workings.evaluation.steps import StepCounts, measure_steps
from workings.logic.printer import show
from workings.parser.config import FROM_SCRATCH, PAPER
from workings.parser.devices import choose_device, device_name
from workings.parser.model import TwoEncoderParser
from workings.parser.parser import read_problems
from workings.parser.weights import load_model
from workings.training.data import assemble, real_problems
from workings.training.labels import Row, read_corpus
from workings.training.loop import ON_A_GPU, Schedule
from workings.training.parallel import chunks, cores, given_up_after
from workings.training.trainer import Trainer
from workings.tutoring.candidates import Candidate
from workings.tutoring.judging import judge
from workings.tutoring.tutor import shipped_model

_EXERCISES = "openstax_symbolic"


def train(
    resources: Path, corpora: Path, folder: Path, wanted_device: str, paper: bool, start: Path | None, **settings: int
) -> None:
    device, notice = choose_device(wanted_device)
    print(notice or f"Training on {device_name(device)}.", flush=True)
    torch.set_float32_matmul_precision("high" if device.type == "cuda" else "highest")
    schedule = replace(ON_A_GPU if device.type == "cuda" else Schedule(threads=min(cores(), 4)), **settings)
    beginning = load_model(start) if start else PAPER if paper else FROM_SCRATCH
    data = assemble(resources, corpora, schedule.generated, schedule.seed)
    sizes = (f"{len(own)} {name.replace('_', ' ')}" for name, own in vars(data).items())
    print(f"Problems: {', '.join(sizes)}.", flush=True)
    trainer = Trainer(data, beginning, schedule, folder, device)
    while not trainer.is_done:
        print(trainer.run_epoch(), flush=True)
    print(f"The best model is in {folder / 'model'}.")


def _corpus(problem: Labelled) -> str:
    return problem.id.split(":")[0]


def evaluate(resources: Path, corpora: Path, folder: Path | None, misses: bool) -> None:
    model = load_model(folder or shipped_model())
    held_out = sorted(real_problems(resources / "labels", corpora)[1], key=_corpus)
    if not held_out:
        raise FileNotFoundError(f"{resources / 'labels'} has no held-out labels")
    for problem, predicted in zip(held_out, predictions(model, held_out), strict=True) if misses else ():
        for sentence, got, wanted in zip(problem.sentences, predicted, problem.forms, strict=True):
            if Counter(got) != Counter(wanted):
                print(f"{problem.id}: {sentence.text}\n    label: {show(wanted)}\n    model: {show(got)}")
    for name, problems in [*((name, list(own)) for name, own in groupby(held_out, _corpus)), ("all", held_out)]:
        right, sentences = accuracy(model, problems), sum(len(each.sentences) for each in problems)
        print(
            f"{name}: {right.sentences:.1f}% of {sentences} sentences, {right.problems:.1f}% of {len(problems)} whole"
        )
    _report_results(model, held_out)
    if (corpora / _EXERCISES / "dev.jsonl").exists():
        _report_steps(model, list(read_corpus(corpora, f"{_EXERCISES}.dev").values()))


def _judged(model: TwoEncoderParser, problems: Sequence[Labelled]) -> Iterator[tuple[Labelled, Candidate]]:
    for some in chunks(sorted(problems, key=lambda each: each.sentences[-1].end), 16):
        for problem, parsed in zip(some, read_problems(model, [each.sentences for each in some]), strict=True):
            if all(parse.readings for parse in parsed.sentences):
                yield problem, judge(problem.sentences, parsed).chosen


def _report_results(model: TwoEncoderParser, problems: Sequence[Labelled]) -> None:
    carried: list[bool] = []
    right: Counter[str] = Counter()
    for problem, chosen in _judged(model, problems):
        carried += facts_carried(problem, chosen) if len(problem.sentences) > 1 else ()
        right[family(problem)] += has_its_result(problem, chosen)
    for name, count in Counter(map(family, problems)).most_common():
        print(f"{name}: {100 * right[name] / count:.1f}% of {count} problems get the label's result")
    print(f"facts: {100 * sum(carried) / max(len(carried), 1):.1f}% of {len(carried)} are read in their own sentence")


def _report_steps(model: TwoEncoderParser, rows: Sequence[Row]) -> None:
    counts = StepCounts()
    for attempt in attempts(model, rows):
        with given_up_after(10):
            counts += measure_steps(filter(None, [result(attempt.judged())]))
    print(
        f"steps: {counts.share_worked:.1f}% of the {counts.needing} solved exercises that take more than one move are",
        f"worked rule by rule; {counts.false} of {counts.steps} steps are false;",
        f"{counts.failed} solutions were withheld for a step that failed its check",
    )
