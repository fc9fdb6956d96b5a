"""The problems that the exam head learns from: Conic10K, model-labelled exam rows, and the exam families."""

import random
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from workings.evaluation.labelled import Labelled
from workings.logic.exams.ordering import in_text_order
from workings.logic.terms import FormError
from workings.notation.layout import parts
from workings.notation.tokens import NotationError, Sentence
from workings.training.conic10k.converting import converted
from workings.training.data import Data
from workings.training.families import draw, read_families
from workings.training.labels import Row, label_sentences, read_corpus, read_records

EXAMS = "exams"  # the folder, among the labels and among the families
_SUNS_FIGURE_4 = "conic10k:train-1328"  # nearly word for word, and that example is a test of ours
_LABELS_REPEATED = 3  # there are few, and they alone show how real papers word the other subjects


def asked_sentences(text: str) -> tuple[Sentence, ...]:
    """Those of every part, without the options."""
    own = {each.start: each for part in parts(text) for each in part.sentences}
    return tuple(own[start] for start in sorted(own))


def exam_label(name: str, text: str, written: Sequence[str]) -> Labelled:
    problem = label_sentences(name, asked_sentences(text), written)
    return replace(problem, forms=tuple(map(in_text_order, problem.forms, problem.sentences)))


def conic_problems(rows: Sequence[Row]) -> Iterator[Labelled]:
    for row in rows:
        with suppress(FormError, NotationError):
            yield converted(row)


def labelled_problems(labels: Path, corpora: Path) -> Iterator[Labelled]:
    for path in sorted((labels / EXAMS).glob("*.jsonl")):
        rows = read_corpus(corpora, path.stem)
        for stored in read_records(path):
            with suppress(FormError, NotationError):
                yield exam_label(stored["id"], rows[stored["id"]]["text"], stored["forms"])


def drawn_problems(families: Path, count: int, seed: int) -> Iterator[Labelled]:
    """They are not solved, so that clauses can be combined freely: the parser learns wording, not mathematics."""
    own, chance = read_families(families / EXAMS), random.Random(seed)
    for family in chance.choices(own, [each.weight for each in own], k=count) if own else ():
        draft = draw(family, chance)
        with suppress(FormError, NotationError):
            yield exam_label(f"family:{family.name}", draft.text, draft.forms)


def assemble_exams(resources: Path, corpora: Path, generated: int, seed: int) -> Data:
    train, dev = (list(read_corpus(corpora, f"conic10k.{each}").values()) for each in ("train", "dev"))
    train = [row for row in train if row["id"] != _SUNS_FIGURE_4]
    real = [*conic_problems(train), *list(labelled_problems(resources / "labels", corpora)) * _LABELS_REPEATED]
    return Data(real, list(drawn_problems(resources / "families", generated, seed)), list(conic_problems(dev)))
