"""`workings train --exams` and `workings evaluate --exams`."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from workings.evaluation.attempts import is_published
from workings.evaluation.labelled import Labelled
from workings.evaluation.sentences import predictions
from workings.logic.exams.ordering import as_a_set
from workings.logic.printer import show
from workings.logic.terms import FormError
from workings.notation.tokens import NotationError
from workings.parser.devices import choose_device, device_name
from workings.parser.model import TwoEncoderParser
from workings.parser.weights import ModelError, load_exam_head, load_model
from workings.solver.outcome import Verdict
from workings.solver.settling import settle
from workings.training.exams import assemble_exams, conic_problems
from workings.training.labels import Row
from workings.training.loop import FOR_EXAMS
from workings.training.parallel import cores, given_up_after
from workings.training.remembering import Remembering
from workings.training.trainer import Trainer
from workings.training.triaging import fit_triage, homework_texts
from workings.tutoring.tutor import shipped_model


def train_exams(
    resources: Path, corpora: Path, folder: Path, wanted_device: str, start: Path | None, **settings: int
) -> None:
    """Begins from the model's exam head if it has one, and else from its first head."""
    device, notice = choose_device(wanted_device)
    print(notice or f"Training on {device_name(device)}.", flush=True)
    start = start or shipped_model()
    lender = load_model(start)
    if lender.backbone is None:
        raise ModelError(f"The model in {start} has no pretrained layers for an exam head to borrow.")
    beginning, _ = load_exam_head(start, lender) or (lender, None)
    schedule = replace(FOR_EXAMS, threads=min(cores(), 4) if device.type == "cpu" else 1, **settings)
    data = assemble_exams(resources, corpora, schedule.generated, schedule.seed)
    print(f"Problems: {len(data.real)} real, {len(data.generated)} generated, {len(data.held_out)} held out.")
    (folder / "model").mkdir(parents=True, exist_ok=True)
    homework = list(homework_texts(resources, corpora, schedule.seed))
    fit_triage([*data.real, *data.generated], homework).save(folder / "model")
    borrowed = Remembering(lender.backbone.to(device))
    borrowed.load(folder / "passages.pt")
    trainer = Trainer(data, beginning, schedule, folder, device, borrowed)
    while not trainer.is_done:
        print(trainer.run_epoch(), flush=True)
        borrowed.save(folder / "passages.pt")
    print(f"The best exam head is in {folder / 'model'}.")


def evaluate_exams(file: Path, folder: Path | None, misses: bool) -> None:
    """On a split of Conic10K. Every clause of a problem that could not be converted counts as a miss."""
    folder = folder or shipped_model()
    head = load_exam_head(folder, load_model(folder))
    if head is None:
        raise ModelError(f"The model in {folder} has no exam head.")
    rows = [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines()]
    problems = sorted(conic_problems(rows), key=lambda each: each.sentences[-1].end)
    read = [each for each in problems if head[1].chance(each.sentences) >= 0.5]
    right = _matches(head[0], read, misses)
    done = {each.id for each in problems}
    clauses = sum(len(each.sentences) for each in problems)
    clauses += sum(len(row["extra"]["clauses"]) for row in rows if row["id"] not in done)
    print(f"converted: {len(problems)} of {len(rows)} problems; the exam head was given {len(read)} of them")
    print(f"clauses: {100 * sum(map(sum, right)) / clauses:.1f}% of {clauses}")
    print(f"problems: {100 * sum(map(all, right)) / len(rows):.1f}% have every clause right")
    _report_solver(problems, {row["id"]: row for row in rows if "answers" in row})


def _report_solver(problems: Sequence[Labelled], rows: Mapping[str, Row]) -> None:
    """From the converted gold forms, so that its misses stand apart from the parser's."""
    results = []
    for problem in (each for each in problems if each.id in rows):
        with given_up_after(10), suppress(FormError, NotationError, RecursionError):  # each is a miss
            settled = settle(problem.forms, as_exam=True)
            if settled[1].verdict is Verdict.SOLVED:
                results.append((is_published(settled, rows[problem.id]), settled[1].checked))
    right, checked = sum(each for each, _ in results), [each for each, is_checked in results if is_checked]
    print(f"solver, on gold forms: {right} of {len(rows)} right; {sum(checked)} of the {len(checked)} that it checked")


def _matches(model: TwoEncoderParser, problems: Sequence[Labelled], misses: bool) -> list[list[bool]]:
    right = []
    for problem, predicted in zip(problems, predictions(model, problems), strict=True):
        right.append([as_a_set(got) == as_a_set(wanted) for got, wanted in zip(predicted, problem.forms, strict=True)])
        for n, sentence in enumerate(problem.sentences) if misses else ():
            if not right[-1][n]:
                print(f"{problem.id}: {sentence.text}")
                print(f"    label: {show(problem.forms[n])}\n    model: {show(predicted[n])}")
    return right
