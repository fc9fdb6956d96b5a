"""Assembles the problems to train on and those to hold out."""

import gc
import random
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache, partial
from pathlib import Path

from tqdm import tqdm

from workings.evaluation.labelled import Labelled
from workings.logic.terms import FormError
from workings.notation.sentences import split
from workings.notation.tokens import Kind, NotationError
from workings.training.families import Family, checked, draw, read_families
from workings.training.labels import Row, read_corpus, read_records, restored
from workings.training.parallel import chunks, gathered, given_up_after
from workings.training.wholes import whole_forms

DERIVED = "derived"  # the folder, among the labels, of those that a parser found
WITH_ARITHMETIC = ("math23k", "math23k_en", "mawps", "dmath", "gsm8k")
_HELD_OUT_ONE_IN = 24
_CHUNK = 500


@dataclass(frozen=True)
class Data:
    real: list[Labelled]
    generated: list[Labelled]
    held_out: list[Labelled]
    derived: list[Labelled] = field(default_factory=list)
    wholes: list[Labelled] = field(default_factory=list)  # with no forms for their sentences


def wording(problem: Labelled) -> str:
    """The words alone, so that a problem and its copy with other numbers fall on the same side."""
    return " ".join(token.key for each in problem.sentences for token in each.tokens if token.kind is Kind.WORD)


def _with_whole(problem: Labelled, row: Row) -> Labelled:
    with suppress(FormError, NotationError):
        return replace(problem, whole=whole_forms(problem.sentences, row.get("equations", ())))
    return problem


def _restored(pairs: Sequence[tuple[Row, Row]]) -> list[Labelled | None]:
    return [(problem := restored(stored, row["text"])) and _with_whole(problem, row) for stored, row in pairs]


def stored_problems(labels: Path, corpora: Path) -> Iterator[tuple[str, Labelled]]:
    """Each with the name of its split."""
    names: list[str] = []
    pairs: list[tuple[Row, Row]] = []
    for path in sorted(labels.glob("*.jsonl")):
        records, rows = read_records(path), read_corpus(corpora, path.stem)
        names += [path.stem] * len(records)
        pairs += [(each, rows[each["id"]]) for each in records]
    problems = list(gathered(_restored, chunks(pairs, _CHUNK), "Reading labels"))
    if stale := sum(each is None for each in problems):
        tqdm.write(f"{labels}: {stale} of {len(problems)} labels no longer fit their text and are left out")
    return ((name, problem) for name, problem in zip(names, problems, strict=True) if problem)


def real_problems(labels: Path, corpora: Path) -> tuple[list[Labelled], list[Labelled]]:
    """To train on, and to hold out: the labels of dev splits, and one wording in 24 of the rest."""
    training: list[Labelled] = []
    held_out: list[Labelled] = []
    for name, problem in stored_problems(labels, corpora):
        is_held = name.endswith(".dev") or zlib.crc32(wording(problem).encode()) % _HELD_OUT_ONE_IN == 0
        (held_out if is_held else training).append(problem)
    seen = set(map(wording, training))
    return training, [problem for problem in held_out if wording(problem) not in seen]


def generated_problems(families: Sequence[Family], count: int, seed: int) -> list[Labelled]:
    """A draw whose forms do not give its answer, say because a count came out negative, is dropped."""
    chance = random.Random(seed)
    problems = []
    for family in chance.choices(families, [family.weight for family in families], k=count) if count else []:
        with given_up_after(2), suppress(FormError, NotationError):
            problems.append(checked(family, draw(family, chance)))
    return problems


_families = cache(read_families)


def _generated(folder: Path, seed: int, numbers: Sequence[int]) -> list[Labelled]:
    return generated_problems(_families(folder), len(numbers), seed * 10**7 + numbers[0])


def _wholes(rows: Sequence[Row]) -> list[Labelled]:
    problems = []
    for row in rows:
        with suppress(NotationError):
            problems.append(_with_whole(Labelled(row["id"], split(row["text"]), ()), row))
    return [each for each in problems if each.whole]


def unlabelled_rows(corpora: Path, name: str, labelled: Iterable[str]) -> list[Row]:
    """None for a corpus that is not there."""
    if not (corpora / name / "train.jsonl").exists():
        return []
    taken = set(labelled)
    return [row for row in read_corpus(corpora, f"{name}.train").values() if row["id"] not in taken]


def assemble(resources: Path, corpora: Path, generated: int, seed: int) -> Data:
    gc.disable()  # millions of tokens arrive, and the collector would walk them again and again
    try:
        return _assembled(resources, corpora, generated, seed)
    finally:
        gc.freeze()
        gc.enable()


def _assembled(resources: Path, corpora: Path, generated: int, seed: int) -> Data:
    real, held_out = real_problems(resources / "labels", corpora)
    if not real or not held_out:
        raise FileNotFoundError(f"{resources / 'labels'} has too few labels to train on")
    labelled, kept_out = {each.id for each in (*real, *held_out)}, set(map(wording, held_out))
    derived = [each for _, each in stored_problems(resources / "labels" / DERIVED, corpora) if each.id not in labelled]
    labelled |= {each.id for each in derived}
    rows = [row for name in WITH_ARITHMETIC for row in unlabelled_rows(corpora, name, labelled)]
    wholes = gathered(_wholes, chunks(rows, _CHUNK), "Reading equations")
    drawn = gathered(partial(_generated, resources / "families", seed), chunks(range(generated), _CHUNK), "Generating")
    derived, unlabelled = ([each for each in own if wording(each) not in kept_out] for own in (derived, wholes))
    return Data(real, list(drawn), held_out, derived, unlabelled)
