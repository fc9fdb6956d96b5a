"""Fits the weights of `confidence` on dev problems, and reports how well it holds on problems left out of the fit.

python -m workings.training.calibrating MODEL CORPORA RESOURCES OUT.json [--exams]
"""

import argparse
import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice, pairwise
from pathlib import Path

import numpy as np

from workings.evaluation.attempts import attempts, is_published, result
from workings.training.data import real_problems
from workings.training.labels import Row, read_corpus
from workings.training.loading import loaded_model
from workings.training.parallel import chunks, gathered, given_up_after
from workings.tutoring.confidence import Signals, chance, signals

_DEV = ("openstax_symbolic", "openstax_word", "draw1k", "math23k", "hmwp", "gsm8k")  # Dolphin18K's key is too noisy
_EXAM_DEV = ("conic10k", "gaokao")
_WITHOUT_DEV = ("mawps", "dmath", "alg514", "dolphin1878")  # their held-out labels stand in
_MOST_OF_ONE = 600
_SHRINKAGE = 1.0
_FOLDS = 5
_BANDS = (0, 0.3, 0.5, 0.7, 0.8, 0.9, 0.95, 1.01)


@dataclass(frozen=True)
class Case:
    kind: str
    signals: Signals
    is_right: bool


def fit(cases: Sequence[Case]) -> dict[str, float]:
    """Logistic regression by Newton's method, with the weights drawn towards zero."""
    names = list(cases[0].signals)
    inputs = np.array([[case.signals[name] for name in names] for case in cases])
    wanted, weights = np.array([case.is_right for case in cases], float), np.zeros(len(names))
    for _ in range(25):
        odds = 0.5 + 0.5 * np.tanh(inputs @ weights / 2)
        curvature = (inputs.T * odds * (1 - odds)) @ inputs + _SHRINKAGE * np.eye(len(names))
        weights += np.linalg.solve(curvature, inputs.T @ (wanted - odds) - _SHRINKAGE * weights)
    return dict(zip(names, weights.round(3).tolist(), strict=True))


def reliability(cases: Sequence[Case]) -> list[str]:
    """For each band of confidence, the share that was right, each case being scored by a fit that left it out."""
    fits = [fit([case for n, case in enumerate(cases) if n % _FOLDS != fold]) for fold in range(_FOLDS)]
    scored = np.array([(chance(case.signals, fits[n % _FOLDS]), case.is_right) for n, case in enumerate(cases)])
    bands = ((low, scored[(low <= scored[:, 0]) & (scored[:, 0] < high)]) for low, high in pairwise(_BANDS))
    line = "from {:.2f}: {} results, mean confidence {:.2f}, right {:.2f}"
    return [line.format(low, len(own), *own.mean(0)) for low, own in bands if len(own)]


def _cases(model: Path, exam_head: bool, rows: Sequence[Row]) -> list[Case]:
    cases = []
    for attempt in attempts(loaded_model(model, exam_head), rows):
        with given_up_after(10):
            if settled := result(judgement := attempt.judged()):
                own = signals(attempt.sentences, attempt.parsed.sentences, judgement)
                cases.append(Case(judgement.chosen.kind, own, is_published(settled, attempt.row)))
    return cases


def dev_rows(corpora: Path, resources: Path) -> list[Row]:
    held_out = {each.id for each in real_problems(resources / "labels", corpora)[1]}
    rows = [row for name in _DEV for row in islice(read_corpus(corpora, f"{name}.dev").values(), _MOST_OF_ONE)]
    rows += [
        row for name in _WITHOUT_DEV for row in read_corpus(corpora, f"{name}.train").values() if row["id"] in held_out
    ]
    rows += map(json.loads, (resources / "dev" / "stories.jsonl").read_text(encoding="utf-8").splitlines())
    return [row for row in rows if "answers" in row]


def exam_rows(corpora: Path) -> list[Row]:
    return [row for name in _EXAM_DEV for row in read_corpus(corpora, f"{name}.dev").values() if "answers" in row]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("model", "corpora", "resources", "out"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--exams", action="store_true", help="fit the exam head's weights, and keep the others")
    options = parser.parse_args()
    rows = exam_rows(options.corpora) if options.exams else dev_rows(options.corpora, options.resources)
    cases = list(gathered(partial(_cases, options.model, options.exams), chunks(rows, 64), "Solving"))
    kinds = ("exam",) if options.exams else ("exercise", "story")
    by_kind = {name: [case for case in cases if case.kind == name] for name in kinds}
    for name, own in by_kind.items():
        print(name, *reliability(own), sep="\n  ")
    weights = json.loads(options.out.read_text(encoding="utf-8"))["weights"] if options.out.exists() else {}
    weights |= {name: fit(own) for name, own in by_kind.items()}
    options.out.write_text(json.dumps({"format": 1, "weights": weights}, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
