import re
import sys
import zlib

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtWidgets import QFileDialog

from workings.explain.lines import Line
from workings.tutoring.solution import Solution
from workings_app.printing import as_pdf
from workings_app.transcript import Transcript
from workings_app.typesetting import typeset_solution


def transcript(problem, *steps, sure=True):
    return Transcript(problem, typeset_solution(Solution("solved", sure, message="Why.", steps=steps), problem))


def drawing_commands(pdf):
    streams = re.findall(rb"stream\r?\n(x.*?)endstream", pdf, re.DOTALL)
    return b"".join(each for each in map(zlib.decompress, streams) if b" cm\n" in each)


def test_copying_as_text_and_as_latex(qapp, window, solve, press):
    solve(window, "2x = 1")
    press("Ctrl+Shift+C")
    assert qapp.clipboard().text().splitlines() == [
        "2x = 1",
        "",
        "1. Start with the equation.",
        "     2x = 1",
        "2. Divide both sides by 2.",
        "     x = 1/2",
        "3. x = 1/2.",
    ]
    press("Ctrl+Shift+L")
    assert "  \\item Divide both sides by 2.\n    \\[ x = \\frac{1}{2} \\]" in qapp.clipboard().text()
    assert window.status.news.text() == "Copied as LaTeX."


@pytest.mark.parametrize(
    ("text", "latex"),
    [
        ("Tom pays $8 & 5% more, #1.", r"Tom pays \$8 \& 5\% more, \#1."),
        (r"Read \input{notes} now", r"Read \textbackslash{}input\{notes\} now"),
        ("Solve x²=4", r"Solve \(x^{2} = 4\)"),
    ],
)
def test_latex_has_no_command_of_the_students(text, latex):
    assert transcript(text).as_latex() == latex + "\n"


def test_a_guess_keeps_its_warning(themed):
    guess, sure = transcript("Half of it", sure=False), transcript("Half of it")
    assert "Not sure: this is a best guess. Why." in guess.as_text() and "Not sure" in guess.as_latex()
    assert drawing_commands(as_pdf(guess)).count(b" Tj") > drawing_commands(as_pdf(sure)).count(b" Tj") + 20


def test_markup_is_printed_as_it_was_typed(themed):
    text = "<h1>big</h1><!--gone-->"
    glyphs = drawing_commands(as_pdf(Transcript(text, typeset_solution(Solution("solved", True, steps=(Line(text),))))))
    assert glyphs.count(b" Tj") >= 2 * len(text)


def test_a_long_solution_takes_several_pages(themed):
    pdf = as_pdf(transcript("Add", *[Line("Add.", r"\frac{1}{2} + x")] * 40))
    assert 2 <= len(re.findall(rb"/Type /Page\b", pdf)) <= 5


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the print dialog is the system's own")
def test_printing(window, solve, tmp_path):
    def print_to_a_file():
        dialog = window.findChild(QPrintDialog)
        dialog.printer().setOutputFileName(str(tmp_path / "printed.pdf"))
        dialog.done(QPrintDialog.DialogCode.Accepted)

    solve(window, "2x = 1")
    QTimer.singleShot(0, print_to_a_file)
    window.exporter.print.trigger()
    assert drawing_commands((tmp_path / "printed.pdf").read_bytes()).count(b" Tj") > 40


def test_a_pdf_is_saved_in_black_on_white_or_the_cause_is_named(qtbot, open_window, solve, press, tmp_path):
    window = open_window(show_all_steps=True, theme="contrast")
    solve(window, "2x = 1")
    press("Ctrl+S")
    dialog = window.findChild(QFileDialog)
    dialog.fileSelected.emit(str(tmp_path / "missing" / "a.pdf"))
    assert window.banner.isVisible() and "No such file" in window.banner.words.text()
    dialog.fileSelected.emit(str(tmp_path / "a.pdf"))
    dialog.close()
    commands = drawing_commands((tmp_path / "a.pdf").read_bytes())
    assert b" Tj" in commands and b"1 1 1 scn" not in commands
