"""What must not hang the window or the command line. After each, the next problem solves."""

import json
import os
import random
import subprocess
import sys
import zipfile
from contextlib import closing

import pytest

from workings.notation.sentences import split
from workings.storage.store import Store
from workings_app.teacher.form_editor import FormEditor
from workings_app.typesetting import draw
from workings_app.widgets.bounded_edit import MOST_PASTED
from workings_app.window import MainWindow

PATIENCE_MS = 120_000
ENDLESS = "x^7 y + y^6 z + z^5 = 11, y^7 z + z^6 x + x^5 = 13, z^7 x + x^6 y + y^5 = 17"
NOVEL = "It was a dark night, and the 3 sisters had not come home. " * 40_000
JUNK = random.Random(1).randbytes(600).decode("latin-1")
HOSTILE = {
    "tower": ("9^9^9^9", "4000 digits"),
    "factorial": ("100000000!", "is 1000"),
    "brackets": ("(" * 5000, "3000 characters"),
    "nest": ("(" * 400 + "1+1" + ")" * 400, "100 terms"),
    "novel": (NOVEL, "3000 characters"),
    "junk": (JUNK, ""),
}


def paste(qapp, box, text):
    qapp.clipboard().setText(text)
    box.selectAll()
    box.paste()
    qapp.clipboard().clear()  # Qt can crash at exit if the clipboard still holds what Python made


@pytest.mark.parametrize("name", HOSTILE)
def test_the_window_refuses_and_goes_on(qapp, window, solve, name):
    text, named = HOSTILE[name]
    paste(qapp, window.problem.box, text)
    assert 0 < len(window.problem.text) <= MOST_PASTED
    solution = solve(window, window.problem.text)
    assert not solution.answers and solution.message and named in solution.message
    assert solve(window, "2x = 8").answers == ("4",)


def test_a_batch_refuses_and_goes_on():
    texts = [*(text for text, _ in HOSTILE.values()), "\ud800", "2x = 8"]
    lines = b"".join(json.dumps({"text": text}).encode() + b"\n" for text in texts)
    done = subprocess.run(
        [sys.executable, "-m", "workings_app", "batch", "-"],
        input=b"\xff\0\n" + lines,
        capture_output=True,
        timeout=120,
    )
    junk, *refused, last = map(json.loads, done.stdout.splitlines())
    assert (done.returncode, junk["status"], last["answers"]) == (0, "invalid", ["4"])
    for record, (_, named) in zip(refused, [*HOSTILE.values(), ("", "")], strict=True):
        assert not record["answers"] and named in record["message"] and "went wrong" not in record["message"]


def test_the_preview_names_the_limit(qapp, qtbot, window):
    paste(qapp, window.problem.box, NOVEL)
    qtbot.waitUntil(lambda: "3000 characters" in window.problem.preview.complaint.text(), timeout=PATIENCE_MS)


@pytest.mark.parametrize(("depth", "is_drawn"), [(4, True), (40, False)])
def test_a_deep_formula_is_shown_as_text(depth, is_drawn):
    assert (draw(r"\frac{1}{" * depth + "2" + "}" * depth) is not None) == is_drawn


@pytest.mark.parametrize(("kind", "text"), [("_solver", ENDLESS), ("_reader", "Bo has 5 figs. He eats 2.")])
@pytest.mark.skipif(os.name != "posix", reason="needs a process to be held still")
def test_a_worker_that_is_killed_at_work(qtbot, window, tutor, solve, kind, text):
    import signal

    solve(window, "Solve 3x = 6")
    process = getattr(tutor, kind)._process
    process.send_signal(signal.SIGSTOP)
    with qtbot.waitSignal(window.background.answered, timeout=PATIENCE_MS) as answered:
        window.problem.enter(text)
        qtbot.waitUntil(tutor._busy.locked)
        qtbot.wait(500)
        process.kill()
    assert "ended unexpectedly" in answered.args[0].solution.message
    assert solve(window, "Solve 2x = 8").answers == ("4",)


def test_a_zip_bomb_is_refused(qtbot, window, solve, tmp_path):
    with zipfile.ZipFile(tmp_path / "bomb.docx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("word/document.xml", bytes(60_000_000))
    window.file_dropped.emit(tmp_path / "bomb.docx")
    qtbot.waitUntil(lambda: "50 MB" in window.banner.words.text(), timeout=PATIENCE_MS)
    assert solve(window, "2x = 8").answers == ("4",)


@pytest.mark.parametrize(
    "work", ["x = 9^9^9^9\nx = 100000000!\n" + "(" * 2000, "1\n" * 100_000, JUNK], ids=["numbers", "lines", "junk"]
)
def test_hostile_work_is_never_right(qapp, qtbot, window, solve, work):
    solve(window, "2x = 8")
    paste(qapp, window.check.editor, work)
    with qtbot.waitSignal(window._checking.succeeded, timeout=PATIENCE_MS) as checked:
        window.check.button.click()
    verdicts = [line.verdict for line in checked.args[0].lines]
    assert set(verdicts) == {"undecided"} and len(verdicts) <= 61


def test_slow_checking_gives_way_to_the_next_problem(qtbot, window, tutor, solve):
    solve(window, "2x = 8")
    process = tutor._solver._process
    window._check(lambda tutor: tutor.run("time:sleep", 5))
    qtbot.waitUntil(tutor._busy.locked)
    qtbot.wait(100)
    assert solve(window, "3x = 6").answers == ("2",)
    assert process.poll() is not None


@pytest.mark.parametrize("text", [NOVEL, JUNK, "(" * 5000, "5 = " + "5+" * 900 + "5"], ids=range(4))
def test_the_form_editor_says_what_is_wrong(qapp, show, text):
    editor = show(FormEditor())
    editor.begin(split("Bo has 5 figs."), ())
    paste(qapp, editor, text)
    assert editor.forms is None and editor.error


def test_a_full_disk_is_reported_and_the_answer_still_shown(window, store, solve):
    with store._database.reading() as connection:
        connection.execute("PRAGMA max_page_count = 1")  # no more than it has
    for number in range(3):
        assert solve(window, f"x = {number} + 1" + " " * 2900).answers == (str(number + 1),)
    assert "disk is full" in window.banner.words.text()


def test_a_data_folder_that_cannot_be_written_is_reported(show, tutor, solve, tmp_path):
    (tmp_path / "file").touch()
    with closing(Store(tmp_path / "file" / "data")) as store:
        window = MainWindow(tutor, store)
        window.shares_tutor = True
        assert solve(show(window), "2x = 8").answers == ("4",)
        assert "cannot write" in window.banner.words.text()
        window.close()
