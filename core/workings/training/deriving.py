"""Labels more problems with a trained parser, keeping only readings that rebuild the published equation.

python -m workings.training.deriving MODEL CORPORA LABELS NAME [NAME ...]
"""

import argparse
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path

from workings.evaluation.labelled import Labelled
from workings.logic import predicates as p
from workings.logic.canonical import canonical
from workings.logic.terms import CONSTANTS, FormError, Forms, copied_keys
from workings.notation.sentences import split
from workings.notation.tokens import NotationError, Sentence
from workings.parser.parser import parse
from workings.parser.parses import Parse
from workings.training.data import DERIVED, unlabelled_rows
from workings.training.labels import Row, read_records, record, write_records
from workings.training.loading import loaded_model
from workings.training.parallel import chunks, gathered, given_up_after
from workings.training.verifying import verify
from workings.training.wholes import whole_forms
from workings.tutoring.candidates import Candidates

_MOST_LISTED, _MOST_SOLVED = 150, 12
_LEAST_LIKELY = -9.0  # in log probability; below it, a right answer is too often an accident
_MOST_TOKENS = 120
_SMALL = {each.key for each in CONSTANTS}


def derived(row: Row, sentences: Sequence[Sentence], parses: Sequence[Parse]) -> Labelled | None:
    """The likeliest reading that uses every number of the published equation, asks a question and gets the answer."""
    try:
        needed = copied_keys(whole_forms(sentences, row.get("equations", ()))) - _SMALL
    except (FormError, NotationError):
        return None
    candidates = Candidates(sentences, parses)
    likely = (ranks for odds, ranks in islice(candidates.likeliest_first(), _MOST_LISTED) if odds > _LEAST_LIKELY)
    read = (tuple(canonical(each.forms) for each in candidates.readings(ranks)) for ranks in likely)
    for forms in islice((each for each in read if _is_complete(each, needed)), _MOST_SOLVED):
        with given_up_after(0.5), suppress(Exception):  # the solver may be handed anything here
            verify(problem := Labelled(row["id"], tuple(sentences), forms), row["answers"])
            return problem
    return None


def _is_complete(forms: Sequence[Forms], needed: set[str]) -> bool:
    flat = [form for own in forms for form in own]
    return needed <= copied_keys(flat) and any(form.predicate == p.FIND for form in flat)


def _records(model: Path, named_rows: Sequence[tuple[str, Row]]) -> list[tuple[str, Row]]:
    problems = []
    for name, row in named_rows:
        with suppress(NotationError):
            sentences = split(row["text"])
            problems += [(name, row, sentences)] * (0 < sum(len(each.tokens) for each in sentences) <= _MOST_TOKENS)
    parsed = parse(loaded_model(model), [sentences for *_, sentences in problems], width=6) if problems else []
    found = (
        (name, derived(row, sentences, parses))
        for (name, row, sentences), parses in zip(problems, parsed, strict=True)
        if all(each.readings for each in parses)
    )
    return [(name, record(problem)) for name, problem in found if problem]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("model", "corpora", "labels"):
        parser.add_argument(name, type=Path)
    parser.add_argument("names", nargs="+", help="corpora whose train split has equations")
    options = parser.parse_args()
    labelled = {each["id"] for path in options.labels.glob("*.jsonl") for each in read_records(path)}
    rows = [(name, row) for name in options.names for row in unlabelled_rows(options.corpora, name, labelled)]
    found = list(gathered(partial(_records, options.model), chunks(rows, 48), "Deriving"))
    (options.labels / DERIVED).mkdir(exist_ok=True)
    for name in options.names:
        own = [each for corpus, each in found if corpus == name]
        write_records(options.labels / DERIVED / f"{name}.train.jsonl", own, "parser")
        print(f"{name}: {len(own)} of {sum(corpus == name for corpus, _ in rows)} unlabelled problems")


if __name__ == "__main__":
    main()
