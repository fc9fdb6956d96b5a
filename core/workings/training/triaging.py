"""Fits `Triage`: the texts that each head was trained on are its examples."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

import torch
from torch import nn

from workings.evaluation.labelled import Labelled
from workings.logic import predicates as p
from workings.notation.sentences import split
from workings.notation.tokens import NotationError, Sentence
from workings.parser.triage import Triage, clues
from workings.training.families import draw, read_families
from workings.training.labels import read_corpus, read_records

_FROM_EACH_CORPUS = 2500
_FROM_FAMILIES = 9000
_LEAST_SEEN = 3
_SHRINKAGE = 0.3
_HOMEWORK_WEIGHT = 3.0  # where both heads know a wording, it stays with the first
Text = Sequence[Sentence]


def homework_texts(resources: Path, corpora: Path, seed: int) -> Iterator[Text]:
    """Those that the first head was taught to decline are left out."""
    chance = random.Random(seed)
    texts: list[str] = []
    for path in sorted((resources / "labels").glob("*.train.jsonl")):
        rows = read_corpus(corpora, path.stem)
        ids = [each["id"] for each in read_records(path) if p.OTHER.name not in "".join(each["forms"])]
        texts += [rows[name]["text"] for name in chance.sample(ids, min(len(ids), _FROM_EACH_CORPUS))]
    families = read_families(resources / "families")
    chosen = chance.choices(families, [each.weight for each in families], k=_FROM_FAMILIES) if families else []
    drafts = (draw(family, chance) for family in chosen)
    texts += [draft.text for draft in drafts if p.OTHER.name not in "".join(draft.forms)]
    for text in texts:
        with suppress(NotationError):
            yield split(text)


def fit_triage(exams: Sequence[Labelled], homework: Sequence[Text]) -> Triage:
    """Logistic regression, with the weights drawn towards zero."""
    seen = [sorted(clues(text)) for text in (*(each.sentences for each in exams), *homework)]
    counts = Counter(clue for own in seen for clue in own)
    ids = {clue: n for n, clue in enumerate(sorted(each for each, count in counts.items() if count >= _LEAST_SEEN))}
    rows = [[ids[clue] for clue in own if clue in ids] for own in seen]
    flat = torch.tensor([each for row in rows for each in row])
    starts = torch.tensor([0, *map(len, rows[:-1])]).cumsum(0)
    wanted = (torch.arange(len(rows)) < len(exams)).float()
    weights = torch.zeros(len(ids), 1, requires_grad=True)
    optimizer = torch.optim.LBFGS([weights], max_iter=150, line_search_fn="strong_wolfe")

    def loss() -> torch.Tensor:
        optimizer.zero_grad()
        odds = nn.functional.embedding_bag(flat, weights, starts, mode="sum")[:, 0]
        each = nn.functional.binary_cross_entropy_with_logits(odds, wanted, reduction="none")
        total = (each * torch.where(wanted > 0, 1.0, _HOMEWORK_WEIGHT)).sum() + _SHRINKAGE * weights.square().sum() / 2
        total.backward()
        return total

    optimizer.step(loss)
    fitted = zip(ids, weights[:, 0].tolist(), strict=True)
    return Triage({clue: round(weight, 2) for clue, weight in fitted if abs(weight) >= 0.03})
