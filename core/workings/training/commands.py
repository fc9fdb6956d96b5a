"""`workings train` and `workings evaluate`."""

from collections import Counter
from itertools import groupby
from pathlib import Path

from workings.evaluation.sentences import Labelled, accuracy, predictions
from workings.logic.printer import show
from workings.parser.config import PAPER, ModelConfig
from workings.parser.devices import choose_device, device_name
from workings.parser.weights import load_model
from workings.training.data import assemble, real_problems
from workings.training.loop import Schedule, Trainer
from workings.tutoring.tutor import shipped_model


def train(resources: Path, corpora: Path, folder: Path, wanted_device: str, paper: bool, **settings: int) -> None:
    schedule = Schedule(**settings)
    device, notice = choose_device(wanted_device)
    print(notice or f"Training on {device_name(device)}.", flush=True)
    data = assemble(resources, corpora, schedule.generated, schedule.seed)
    print(
        f"Problems: {len(data.real)} real, {len(data.generated)} generated, {len(data.held_out)} held out.", flush=True
    )
    trainer = Trainer(data, PAPER if paper else ModelConfig(), schedule, folder, device)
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
