import json
import re

import pytest

from workings.logic.predicates import PREDICATES
from workings.logic.terms import FormError
from workings.training.labelling import accepted
from workings.training.labels import label, read_corpus, read_records, record, restored, write_records
from workings.training.verifying import verify

AGES = "mine:1 | Age(Ingrid) = Age(Otto) + 4 | Age(Otto) = 9 | Find(Age(Ingrid))"


def write_labels(path, problems):
    write_records(path, map(record, problems), "model")


def read_labels(path, corpora):
    rows = read_corpus(corpora, path.stem)
    return [restored(each, rows[each["id"]]["text"]) for each in read_records(path)]


def drafted(corpora, *lines):
    (corpora / "draft.txt").write_text("\n".join(lines))
    return list(accepted([corpora / "draft.txt"], read_corpus(corpora, "mine.train")))


def test_only_labels_that_solve_to_the_known_answer_are_kept(corpora, capsys):
    kept = drafted(corpora, AGES, "mine:2 | Value(number) = 18 | Find(Value(number))")
    assert [each.id for each in kept] == ["mine:1"]
    assert "mine:2: the forms give [18]" in capsys.readouterr().out


def test_stored_labels_hold_no_text_and_read_back(corpora):
    kept, path = drafted(corpora, AGES), corpora / "mine.train.jsonl"
    write_labels(path, kept)
    assert "Ingrid" not in path.read_text()
    assert list(read_labels(path, corpora)) == kept


def test_a_label_whose_text_has_changed_is_left_out(corpora):
    write_labels(corpora / "mine.train.jsonl", drafted(corpora, AGES))
    corpus = corpora / "mine" / "train.jsonl"
    corpus.write_text(corpus.read_text().replace("Ingrid", "Al"))
    assert list(read_labels(corpora / "mine.train.jsonl", corpora)) == [None]


def test_test_splits_are_refused(corpora):
    with pytest.raises(ValueError, match="only train and dev"):
        read_corpus(corpora, "mine.test")


@pytest.mark.parametrize(
    ("known", "lists_unknowns", "passes"),
    [(["13"], False, True), (["13", "9"], True, True), (["13", "9"], False, False), (["14"], True, False)],
)
def test_verifying(known, lists_unknowns, passes):
    problem = label("", "Ingrid is 4 years older than Otto. Otto is 9. How old is she?", AGES.split("|")[1:])
    try:
        verify(problem, known, lists_unknowns)
    except FormError:
        assert not passes
    else:
        assert passes


def test_the_projects_labels_use_only_predicates_and_offsets(resources):
    files = list((resources / "labels").rglob("*.jsonl"))
    records = [json.loads(line) for path in files for line in path.read_text().splitlines()[1:]]
    assert len(records) >= 1000
    assert {word for each in records for word in re.findall(r"[^\W\d]+", " ".join(each["forms"]))} <= set(PREDICATES)
