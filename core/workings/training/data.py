"""Assembles the problems to train on and those to hold out."""

import random
import zlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from tqdm import tqdm

from workings.evaluation.sentences import Labelled
from workings.logic.terms import FormError
from workings.notation.tokens import Kind, NotationError
from workings.training.families import Family, checked, draw, read_families
from workings.training.labels import read_labels

_HELD_OUT_ONE_IN = 12


@dataclass(frozen=True)
class Data:
    real: list[Labelled]
    generated: list[Labelled]
    held_out: list[Labelled]


def wording(problem: Labelled) -> str:
    """The words alone, so that a problem and its copy with other numbers fall on the same side."""
    return " ".join(token.key for each in problem.sentences for token in each.tokens if token.kind is Kind.WORD)


def real_problems(labels: Path, corpora: Path) -> tuple[list[Labelled], list[Labelled]]:
    """To train on, and to hold out: the labels of dev splits, and one wording in twelve of the rest."""
    training: list[Labelled] = []
    held_out: list[Labelled] = []
    for path in sorted(labels.glob("*.jsonl")):
        stored = list(read_labels(path, corpora))
        if stale := stored.count(None):
            tqdm.write(f"{path.name}: {stale} of {len(stored)} labels no longer fit their text and are left out")
        for problem in filter(None, stored):
            is_held = path.stem.endswith(".dev") or zlib.crc32(wording(problem).encode()) % _HELD_OUT_ONE_IN == 0
            (held_out if is_held else training).append(problem)
    seen = set(map(wording, training))
    return training, [problem for problem in held_out if wording(problem) not in seen]


def generated_problems(families: Sequence[Family], count: int, seed: int) -> Iterator[Labelled]:
    """A draw whose forms do not give its answer, say because a count came out negative, is dropped."""
    chance = random.Random(seed)
    chosen = chance.choices(families, [family.weight for family in families], k=count) if count else []
    for family in tqdm(chosen, desc="Generating", unit="problem", disable=None):
        with suppress(FormError, NotationError):
            yield checked(family, draw(family, chance))


def assemble(resources: Path, corpora: Path, generated: int, seed: int) -> Data:
    real, held_out = real_problems(resources / "labels", corpora)
    if not real or not held_out:
        raise FileNotFoundError(f"{resources / 'labels'} has too few labels to train on")
    return Data(real, list(generated_problems(read_families(resources / "families"), generated, seed)), held_out)
