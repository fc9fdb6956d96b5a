"""Fine-tunes a copy of a model on a teacher's corrections, and reports in JSON lines.

python -m workings.training.tuning MODEL CORRECTIONS OUT
"""

import argparse
import json
import random
import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from importlib.resources import files
from pathlib import Path
from typing import Any

import torch

from workings.evaluation.labelled import Labelled
from workings.evaluation.sentences import predictions
from workings.languages import _
from workings.logic.exams.ordering import as_a_set
from workings.logic.terms import FormError
from workings.notation.sentences import split
from workings.notation.tokens import NotationError
from workings.parser.batches import collate
from workings.parser.devices import CPU, use_one_core
from workings.parser.examples import Encoder, Example, with_target
from workings.parser.model import TwoEncoderParser
from workings.parser.vocabulary import Vocabulary
from workings.parser.weights import EXAM_HEAD, load_exam_head, load_model, save_model
from workings.training.exams import asked_sentences
from workings.training.labels import label_sentences, read_records
from workings.training.lessons import outputs_of
from workings.training.remembering import Remembering
from workings.training.starting import start_from

_RATE = 2e-4
_PASSES, _LEAST_STEPS = 8, 30
_CORRECTED, _REHEARSED = 4, 10  # problems in one step
_KEPT_BACK_ONE_IN = 4
Report = Callable[[dict[str, Any]], None]


@dataclass(frozen=True)
class Correction:
    problem: Labelled
    corrected: Sequence[int]  # the other sentences' forms are the model's own


def tune(base: Path, corrections: Sequence[Correction], out: Path, report: Report) -> dict[str, int]:
    """Each head learns the corrections of the texts that it would be given. The pretrained layers stay as they are."""
    first = load_model(base)
    exam_head = load_exam_head(base, first)
    shutil.copytree(base, out, dirs_exist_ok=True)
    effect = dict.fromkeys(("corrections", "right_before", "right_after", "others", "others_unchanged"), 0)

    def is_exam(problem: Labelled) -> bool:
        return exam_head is not None and exam_head[1].chance(problem.sentences) >= 0.5

    heads = [(False, first, out), *([(True, exam_head[0], out / EXAM_HEAD)] if exam_head else [])]
    heads = [each for each in heads if any(is_exam(one.problem) == each[0] for one in corrections)]
    for number, (kind, head, folder) in enumerate(heads):
        own = [each for each in corrections if is_exam(each.problem) == kind]
        tuner = _Tuner(head, first, own, [each for each in _rehearsal() if is_exam(each) == kind])
        for done in tuner.run():
            report({"progress": round((number + done) / len(heads), 3)})
        save_model(tuner.finished(), folder)
        saved = load_model(folder, first if kind else None)
        effect = {name: effect[name] + count for name, count in tuner.effect(saved).items()}
    return effect


def _rehearsal() -> list[Labelled]:
    texts = (files("workings_resources") / "rehearsal.txt").read_text(encoding="utf-8").splitlines()
    return [Labelled(str(number), split(text), ()) for number, text in enumerate(texts)]


class _Tuner:
    """So that it forgets little, the head goes on practising its own readings of other problems."""

    def __init__(
        self, head: TwoEncoderParser, lender: TwoEncoderParser, own: Sequence[Correction], others: Sequence[Labelled]
    ) -> None:
        self._before, self._corrections = head, own
        known = head.vocabulary
        outputs = list(dict.fromkeys([*known.outputs, *outputs_of([each.problem for each in own])]))
        self._vocabulary = Vocabulary(known.features, outputs, known.pieces.scores)
        borrowed = Remembering(lender.backbone) if lender.backbone else None
        self._model = TwoEncoderParser(head.config, self._vocabulary, borrowed)
        start_from(self._model, head)
        self._model.eval()
        self._others = sorted(others, key=lambda each: each.sentences[-1].end)

    def run(self) -> Iterator[float]:
        yield 0.02
        read = zip(self._others, predictions(self._model, self._others), strict=True)
        self._others = [replace(problem, forms=tuple(forms)) for problem, forms in read]
        rehearsed = [self._examples(each) for n, each in enumerate(self._others) if n % _KEPT_BACK_ONE_IN]
        corrected = [self._examples(each.problem) for each in self._corrections]
        steps = max(_LEAST_STEPS, _PASSES * len(corrected) // _CORRECTED)
        chance, optimizer = random.Random(1), torch.optim.Adam(self._model.parameters(), _RATE)
        torch.manual_seed(1)
        for step in range(steps):
            yield 0.3 + 0.6 * step / steps
            optimizer.param_groups[0]["lr"] = _RATE * min(1.0, (step + 1) / 5, 2 * (1 - step / steps))
            chosen = chance.sample(corrected, min(_CORRECTED, len(corrected)))
            chosen += chance.sample(rehearsed, min(_REHEARSED, len(rehearsed)))
            optimizer.zero_grad()
            self._model.losses(collate([each for own in chosen for each in own], CPU)).mean().backward()
            torch.nn.utils.clip_grad_norm_(self._model.parameters(), 1.0)
            optimizer.step()

    def _examples(self, problem: Labelled) -> list[Example]:
        encoder = Encoder(problem.sentences, self._vocabulary, self._model.config)
        return [with_target(encoder.sentence(n), forms, self._vocabulary) for n, forms in enumerate(problem.forms)]

    def finished(self) -> TwoEncoderParser:
        self._model.backbone = self._before.backbone  # an exam head has none to save
        return self._model

    def effect(self, after: TwoEncoderParser) -> dict[str, int]:
        """The other problems counted here took no part in the training."""
        kept_back = self._others[::_KEPT_BACK_ONE_IN]
        read = zip(kept_back, predictions(after, kept_back), strict=True)
        return {
            "corrections": sum(len(each.corrected) for each in self._corrections),
            "right_before": self._right(self._before),
            "right_after": self._right(after),
            "others": len(kept_back),
            "others_unchanged": sum(tuple(forms) == problem.forms for problem, forms in read),
        }

    def _right(self, model: TwoEncoderParser) -> int:
        read = zip(self._corrections, predictions(model, [each.problem for each in self._corrections]), strict=True)
        return sum(
            as_a_set(forms[n]) == as_a_set(each.problem.forms[n]) for each, forms in read for n in each.corrected
        )


def read_corrections(path: Path) -> Iterator[Correction]:
    """One whose text is no longer cut as it was is left out."""
    for row in read_records(path):
        with suppress(FormError, NotationError):
            problem = label_sentences(row["id"], asked_sentences(row["text"]), row["forms"])
            yield Correction(problem, row.get("corrected", range(len(problem.forms))))


def _print(message: dict[str, Any]) -> None:
    print(json.dumps(message), flush=True)


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("model", "corrections", "out"):
        parser.add_argument(name, type=Path)
    options = parser.parse_args(arguments)
    use_one_core()
    try:
        corrections = list(read_corrections(options.corrections))
        if not corrections:
            raise ValueError(_("There are no corrections to learn from."))
        _print({"effect": tune(options.model, corrections, options.out, _print)})
    except (OSError, ValueError, KeyError) as error:
        _print({"error": str(error)})
        return 1
    return 0


if __name__ == "__main__":
    raise SystemExit(main())
