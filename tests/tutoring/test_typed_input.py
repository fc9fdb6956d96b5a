"""The traps of text as students type and paste it, with the shipped model."""

import json
from contextlib import closing
from pathlib import Path

import pytest

from workings.evaluation.matching import is_right
from workings.tutoring.tutor import Tutor

ROWS = list(map(json.loads, Path(__file__).with_name("typed_input.jsonl").read_text(encoding="utf-8").splitlines()))


@pytest.fixture(scope="module")
def tutor():
    with closing(Tutor("cpu")) as tutor:
        yield tutor


@pytest.mark.parametrize("row", ROWS, ids=[ascii(row["text"][:30]) for row in ROWS])
def test_the_right_value(tutor, row):
    solution = tutor.solve(row["text"])
    assert is_right(solution.status, solution.answers, solution.values, row), solution.answers
