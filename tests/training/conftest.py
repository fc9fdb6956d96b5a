import json
from pathlib import Path

import pytest

from workings.training.families import read_families


@pytest.fixture(scope="session")
def resources():
    return Path(__file__).parents[2] / "resources"


@pytest.fixture(scope="session")
def families(resources):
    return read_families(resources / "families")


@pytest.fixture
def corpora(tmp_path):
    rows = [
        {"id": "mine:1", "text": "Ingrid is 4 years older than Otto. Otto is 9. How old is she?", "answers": ["13"]},
        {"id": "mine:2", "text": "Twice a number is 18. Find it.", "answers": ["9"]},
    ]
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine" / "train.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    return tmp_path
