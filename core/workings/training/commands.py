"""`workings train` and `workings evaluate`."""

from collections import Counter
from dataclasses import replace
from itertools import groupby
from pathlib import Path

import torch

from workings.evaluation.labelled import Labelled
from workings.evaluation.sentences import accuracy, predictions
from workings.logic.printer import show
from workings.parser.config import FROM_SCRATCH, PAPER
from workings.parser.devices import choose_device, device_name
from workings.parser.weights import load_model
from workings.training.data import assemble, real_problems
from workings.training.loop import ON_A_GPU, Schedule, Trainer
from workings.training.parallel import cores
from workings.tutoring.tutor import shipped_model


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
