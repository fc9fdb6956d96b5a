"""Which head should read a text: a logistic regression on its words and on the outlines of its formulas."""

import json
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from workings.notation.tokens import FORMULAS, Kind, Sentence
from workings.parser.outlines import outline

FORMAT = 1
_FILE = "triage.json"


def clues(sentences: Sequence[Sentence]) -> set[str]:
    tokens = [token for sentence in sentences for token in sentence.tokens]
    words = {token.key for token in tokens if token.kind is Kind.WORD}
    return {"", *words, *(each for token in tokens if token.kind in FORMULAS for each in outline(token))}


@dataclass(frozen=True)
class Triage:
    weights: Mapping[str, float]

    def chance(self, sentences: Sequence[Sentence]) -> float:
        """That it is an exam problem."""
        return 0.5 + 0.5 * math.tanh(sum(self.weights.get(each, 0.0) for each in clues(sentences)) / 2)

    def save(self, folder: Path) -> None:
        text = json.dumps({"format": FORMAT, "weights": self.weights}, ensure_ascii=False)
        (folder / _FILE).write_text(text + "\n", encoding="utf-8")


def load_triage(folder: Path) -> Triage:
    stored = json.loads((folder / _FILE).read_text(encoding="utf-8"))
    if stored["format"] != FORMAT:
        raise ValueError(f"{_FILE} has format {stored['format']}")
    return Triage(stored["weights"])
