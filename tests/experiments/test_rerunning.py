import json
import subprocess
import sys

import pytest

from workings_app.cli import main


def arguments(corpora, folder, *others):
    return ["evaluate", "--papers", "dev", "--corpora", str(corpora), "--out", str(folder), *others]


def test_one_command_trains_scores_and_prints_and_a_second_changes_nothing(tiny_corpora, tmp_path, capsys):
    names = ["pointer", "problem-pointer", "not-pretrained", "similarity", "augmented", "beam", "gold"]
    given = arguments(tiny_corpora, tmp_path, "--minutes", "0.002", "--only", *names)
    program = "import sys; from workings_app.cli import main; sys.exit(main())"
    printed = subprocess.run([sys.executable, "-c", program, *given], capture_output=True, check=True).stdout.decode()
    rows = {line.split("`")[1]: line for line in reversed(printed.splitlines()) if line.startswith("| `")}
    assert set(rows) == set(names)
    assert "4 problems, 12 clauses, 3 of them leaning" in printed
    assert "| 63.64 |" in rows["pointer"] and "| 75.0 |" in rows["pointer"]  # one problem in four does not convert
    assert "| 100.0 (100.0–100.0) | 4.35 |" in rows["similarity"]
    assert "| A beam of 5 |" in printed and "| Augmentation |" not in printed
    runs = tmp_path / "0.002-minutes"
    assert json.loads((runs / "pointer" / "dev.json").read_text())["right"][-1] == [False] * 3
    assert not (runs / "beam" / "checkpoint.pt").exists()
    written = {each: each.stat().st_mtime_ns for each in runs.rglob("*")}
    assert main(given) == 0
    assert capsys.readouterr().out.splitlines() == printed.splitlines()
    assert {each: each.stat().st_mtime_ns for each in runs.rglob("*")} == written


@pytest.mark.parametrize(
    ("others", "message"),
    [(["--only", "gate"], "choose from sun, wong, seq2seq"), (["--minutes", "0"], "more than 0")],
)
def test_bad_options_are_named(others, message, tiny_corpora, tmp_path, capsys):
    assert main(arguments(tiny_corpora, tmp_path, *others)) == 2
    assert message in capsys.readouterr().err


def test_an_installed_program_says_that_it_lacks_the_command(tiny_corpora, tmp_path, capsys, monkeypatch):
    monkeypatch.setitem(sys.modules, "workings.experiments.commands", None)
    assert main(arguments(tiny_corpora, tmp_path)) == 2
    assert "needs a checkout" in capsys.readouterr().err
