import json
import subprocess
import sys

import torch

STORY = "Two numbers have a sum of 31. Their difference is 7. Find the numbers."
KEYS = "id status sure confidence message seconds answers values answer_text sentences steps other_readings methods"


def workings(*arguments, stdin=None):
    command = [sys.executable, "-m", "workings_app", *map(str, arguments)]
    done = subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8", timeout=120)
    assert "Traceback" not in done.stderr
    return done


def test_solve_shows_forms_attention_on_the_earlier_sentence_and_the_answer():
    lines = workings("solve", STORY, "--attention").stdout.splitlines()
    assert "    Equals(Difference(numbers), 7)" in lines
    assert any(line.split()[:1] == ["numbers"] and "earlier: numbers" in line for line in lines)
    assert "12" in lines[-1] and "19" in lines[-1]


def test_solve_reads_standard_input_and_falls_back_from_a_missing_gpu():
    done = workings("solve", "-", "--json", "--device", "cuda", stdin=STORY)
    record = json.loads(done.stdout)
    assert list(record) == KEYS.split()
    assert sorted(record["answers"]) == ["12", "19"]
    assert "attention" not in record["sentences"][0]
    assert ("the CPU is used instead" in done.stderr) != torch.cuda.is_available()


def test_unreadable_input_is_marked_under_the_text():
    done = workings("solve", "2x + 3) = 7")
    text, mark = done.stdout.splitlines()[-2:]
    assert done.returncode == 1
    assert text[mark.index("^")] == ")"


def test_batch_gives_every_line_a_record(tmp_path):
    lines = [
        '{"id": 1, "text": "2x = 8"}',
        "not json",
        '{"id": "b"}',
        "",
        '{"id": "c", "text": "2 +"}',
        '{"id": "d", "text": "7 - 2"}',
    ]
    (tmp_path / "problems.jsonl").write_text("\n".join(lines), encoding="utf-8-sig")
    records = map(json.loads, workings("batch", tmp_path / "problems.jsonl").stdout.splitlines())
    assert [(each["id"], each["status"], each["answers"]) for each in records] == [
        (1, "solved", ["4"]),
        (None, "invalid", []),
        ("b", "invalid", []),
        ("c", "invalid", []),
        ("d", "solved", ["5"]),
    ]


def test_a_listed_method_can_be_asked_for():
    done = workings("solve", "x^2 - 6x + 5 = 0", "--method", "QuadraticFormula")
    assert "Use the quadratic formula with a = 1, b = −6 and c = 5." in done.stdout
    assert done.stdout.splitlines()[-1].endswith("CompletingTheSquare, QuadraticFormula (used)")
    assert done.stderr == ""


def test_another_notation_is_listed_and_a_method_that_does_not_fit_is_reported():
    done = workings("solve", "1/2x = 4", "--method", "Elimination")
    assert done.stdout.splitlines()[-1] == "Did you mean 1/(2x) = 4?"
    assert "Elimination is not among the methods" in done.stderr


def test_a_missing_file_is_named(tmp_path):
    done = workings("batch", tmp_path / "absent.jsonl")
    assert done.returncode == 2
    assert "absent.jsonl" in done.stderr
