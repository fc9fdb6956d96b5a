"""Problems with forms for each sentence, and their files. A stored label holds offsets, never corpus text."""

import json
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from workings.evaluation.labelled import Labelled as Labelled
from workings.logic.canonical import canonical
from workings.logic.printer import show
from workings.logic.reader import read_forms, resolver
from workings.logic.terms import FormError, Pointer
from workings.notation.sentences import split
from workings.notation.tokens import FORMULAS, Kind, NotationError, Sentence, Token
from workings.notation.tree import Letter

FORMAT = 1
Row = dict[str, Any]  # one line of a corpus


def formulas(sentence: Sentence) -> list[Token]:
    return [token for token in sentence.tokens if token.kind in FORMULAS and not isinstance(token.tree, Letter)]


def label(name: str, text: str, written: Sequence[str]) -> Labelled:
    """`written` has the forms of each sentence as text.

    F1 may stand for the sentence's first formula and N1 for its first number; B1 is the last formula before it.
    """
    return label_sentences(name, split(text), written)


def label_sentences(name: str, sentences: tuple[Sentence, ...], written: Sequence[str]) -> Labelled:
    if len(sentences) != len(written):
        raise FormError(f"there are {len(sentences)} sentences, but forms for {len(written)}")
    forms = [
        canonical(read_forms(_with_offsets(each, sentences[: n + 1]), resolver(sentences[: n + 1])))
        for n, each in enumerate(written)
    ]
    return Labelled(name, sentences, tuple(forms))


def _with_offsets(written: str, sentences: Sequence[Sentence]) -> str:
    *earlier, sentence = sentences
    tokens = {
        "F": formulas(sentence),
        "N": [token for token in sentence.tokens if token.kind is Kind.NUMBER],
        "B": [token for each in earlier for token in formulas(each)][::-1],
    }

    def offsets(match: re.Match[str]) -> str:
        if int(match[2]) > len(tokens[match[1]]):
            raise FormError(f"the sentence has no {match[0]}")
        token = tokens[match[1]][int(match[2]) - 1]
        return f"@{token.start}:{token.end}"

    return re.sub(r"\b([FNB])([1-9])\b", offsets, written)


def _place(pointer: Pointer) -> str:
    token = pointer.token
    return f"@{token.start}:{token.end}" if token.end > token.start else token.key


def read_corpus(corpora: Path, name: str) -> dict[str, Row]:
    """`name` is a corpus and a split, as in `draw1k.train`."""
    corpus, part = name.split(".")
    if part not in ("train", "dev"):
        raise ValueError("only train and dev splits are labelled")
    with (corpora / corpus / f"{part}.jsonl").open(encoding="utf-8") as lines:
        return {row["id"]: row for row in map(json.loads, lines)}


def record(problem: Labelled) -> Row:
    spans = [[sentence.start, sentence.end] for sentence in problem.sentences]
    return {"id": problem.id, "spans": spans, "forms": [show(forms, _place) for forms in problem.forms]}


def write_records(path: Path, records: Iterable[Row], labelled_by: str) -> None:
    lines = [{"format": FORMAT, "labelled_by": labelled_by}, *sorted(records, key=lambda each: each["id"])]
    path.write_text("".join(json.dumps(line, separators=(",", ":")) + "\n" for line in lines), encoding="utf-8")


def read_records(path: Path) -> list[Row]:
    header, *records = map(json.loads, path.read_text(encoding="utf-8").splitlines())
    if header.get("format") != FORMAT:
        raise ValueError(f"{path.name} is in label format {header.get('format')}, not {FORMAT}")
    return records


def restored(stored: Row, text: str) -> Labelled | None:
    """None for a label that no longer fits the way its text is cut."""
    try:
        problem = label(stored["id"], text, stored["forms"])
    except (FormError, NotationError):
        return None
    return problem if [[each.start, each.end] for each in problem.sentences] == stored["spans"] else None
