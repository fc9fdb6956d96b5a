import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from workings.logic.printer import show
from workings.logic.reader import read_forms, resolver
from workings.notation.layout import parts
from workings.storage.database import StorageError
from workings.training.labels import read_records, restored
from workings.tutoring.corrections import applying, correction
from workings.tutoring.corrections_file import export, imported


def corrected(text, written):
    """A correction of the last sentence of the last part."""
    sentences = parts(text)[-1].sentences
    forms = [*[()] * (len(sentences) - 1), read_forms(written, resolver(sentences))]
    return correction(sentences, forms, len(sentences) - 1)


def reused(corrections, text):
    return next((show(forms) for _, forms in applying(corrections, parts(text)[-1].sentences)), None)


FIGS = ("Bo has 9 figs. Al has 5 fewer.", "Equals(Amount(Al figs), Amount(Bo figs) - 5)")
TWINS = ("A number is 6 more than 6 times itself.", "Equals(Value(number), 6 * Value(number) + 6)")
SQUARE = ("The square of a number is 2 more than it.", "Equals(Value(number) ^ 2, Value(number) + 2)")
BAGS = ("A bag holds 6. A bag holds 7. Then 5 are over.", "Equals(Whole, 7 * Amount(bag) + 5)")
ACID = ("Mix a 20% acid with a 50% acid. How much of the weaker is there?", "Find(Amount(20% acid))")


@pytest.mark.parametrize(
    ("made", "text", "expected"),
    [
        (FIGS, FIGS[0], FIGS[1]),
        (FIGS, "Bo picked 30 figs today. Al has twelve fewer.", "Equals(Amount(Al figs), Amount(Bo figs) - 12)"),
        (FIGS, "Bo has 9 figs. Al has 5% fewer.", None),
        (FIGS, "Bo has 9 figs. Al has 5 more.", None),
        (FIGS, "Cy has 9 figs. Al has 5 fewer.", None),
        (TWINS, "A number is 7 more than 7 times itself.", "Equals(Value(number), 7 * Value(number) + 7)"),
        (TWINS, "A number is 8 more than 5 times itself.", None),  # which 6 was which?
        (SQUARE, SQUARE[0], SQUARE[1]),
        (SQUARE, "The square of a number is 6 more than it.", None),  # the exponent must not become 6
        (ACID, "Mix a 15% acid with a 20% acid. How much of the weaker is there?", "Find(Amount(15% acid))"),
        (ACID, "Take 20% acid and 5% acid. How much of the weaker is there?", None),
        (BAGS, "A bag holds 8. A bag holds 5. Then 9 are over.", "Equals(Whole, 5 * Amount(bag) + 9)"),
        (("Two numbers add up to 9.", "Equals(Sum(numbers), 9)"), "Three numbers add up to 9.", None),
        (("Undo 2x + 1 = 7.", "Holds({2x+1=7}); Find(x)"), "Undo 5x + 2 = 12.", "Holds({5x + 2 = 12}); Find(x)"),
        (("Undo 2x + 1 = 7.", "Holds({2x+1=7}); Find(x)"), "Undo 2x - 1 = 7.", None),
        (("小红有5个苹果。", "Equals(Amount(苹果), 5)"), "小红有18个苹果。", "Equals(Amount(苹果), 18)"),
        (("3. Tidy up: (a) 2x + x (b) 4y + y", "Find({4y+y})"), "Tidy up: (a) x (b) 7y + y", "Find({7y + y})"),
    ],
)
def test_a_correction_is_reused_only_where_it_is_clear_how(made, text, expected):
    assert reused([corrected(*made)], text) == expected


@settings(derandomize=True, max_examples=25, deadline=None)
@given(st.integers(0, 999), st.integers(0, 999))
def test_each_number_keeps_its_role(more, times):
    made = corrected("Bo has 7 more than 8 times his age.", "Equals(Amount(Bo), 8 * Age(Bo) + 7)")
    text = f"Bo has {more} more than {times} times his age."
    assert reused([made], text) == f"Equals(Amount(Bo), {times} * Age(Bo) + {more})"


def test_the_correction_of_this_very_problem_goes_before_a_later_one():
    later = corrected("Bo has 1 fig. Al has 2 fewer.", "Equals(Amount(Al), 2)")
    assert reused([later, corrected(*FIGS)], FIGS[0]) == FIGS[1]


def test_a_correction_outlives_a_change_in_how_text_is_cut():
    made = corrected(*FIGS)
    other_tokens = replace(made, forms=("", made.forms[1].replace("@15:17", "@15:21")))
    assert other_tokens != made
    assert reused([other_tokens], "Bo has 9 figs. Al has 6 fewer.") == FIGS[1].replace("5", "6")
    other_sentences = replace(made, text="Bo has 9 figs  Al has 5 fewer.")
    assert reused([other_sentences], FIGS[0]) == FIGS[1]


def test_an_export_is_a_training_file_and_imports_as_it_was(tmp_path):
    made = [corrected(*FIGS), corrected("小红有5个苹果。", "Equals(Amount(苹果), 5)")]
    path = export(made, tmp_path / "out.jsonl")
    assert json.loads(path.read_text(encoding="utf-8").split("\n")[0]) == {"format": 1, "labelled_by": "teacher"}
    row = read_records(path)[1]
    assert (row["corrected"], show(restored(row, row["text"]).forms[1])) == ([1], FIGS[1])
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        copy = tmp_path / encoding
        copy.write_text(path.read_text(encoding="utf-8") + "\n", encoding=encoding, newline="\r\n")
        assert (imported(copy).corrections, imported(copy).skipped) == (tuple(reversed(made)), ())


def test_an_import_names_the_lines_that_it_cannot_use(tmp_path):
    good = {"text": "Bo has 9 figs.", "spans": [[0, 14]], "forms": ["Equals(Amount(figs), 9)"]}
    bad = [[], {"text": 3}, good | {"forms": ["Oops("]}, good | {"corrected": [4]}, good | {"spans": [[0, 3]]}]
    path = tmp_path / "in.jsonl"
    path.write_text("\n".join([*map(json.dumps, [{"format": 1}, good, *bad]), "{"]))
    found = imported(path)
    assert (reused(found.corrections, "Bo has 2 figs."), found.skipped) == (
        "Equals(Amount(figs), 2)",
        (3, 4, 5, 6, 7, 8),
    )


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"", "not a file of"), (b"a,b\n1,2", "not a file of"), (b'{"format": 2}', "newer"), (b"\xd0\xcf\x11", "UTF-8")],
)
def test_a_file_of_no_use_is_refused_with_its_cause(tmp_path, content, cause):
    (tmp_path / "in").write_bytes(content)
    with pytest.raises(StorageError, match=cause):
        imported(tmp_path / "in")
