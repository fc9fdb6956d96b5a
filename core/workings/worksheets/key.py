"""What became of each problem, and the answer key as CSV."""

import csv
import io
import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from workings.languages import N_, _
from workings.worksheets.sheet import Problem

Verdict = Literal["waiting", "sure", "not_sure", "unsolved"]
_VERDICTS = {"waiting": N_("Waiting"), "sure": N_("Sure"), "not_sure": N_("Not sure"), "unsolved": N_("Not solved")}
_MISREAD = re.compile(r"\s*[-=+@＝＋－＠]|[\d\s]+[-/:][\d\s/:-]+$")  # as a formula, a date or a time


@dataclass(frozen=True)
class Entry:
    problem: Problem
    verdict: Verdict = "waiting"
    answer: str = ""
    answer_latex: str = ""
    note: str = ""  # why it is not sure, or not solved
    legible: str = ""  # the problem without LaTeX

    @property
    def status(self) -> str:
        return _(_VERDICTS[self.verdict])

    @property
    def text(self) -> str:
        return self.legible or self.problem.text


def as_csv(entries: Iterable[Entry]) -> bytes:
    """With a byte order mark, without which Excel garbles Chinese."""
    file = io.StringIO()
    writer = csv.writer(file)
    writer.writerow([_("No."), _("Section"), _("Problem"), _("Answer"), _("Status"), _("Note")])
    for each in entries:
        cells = (each.problem.label, each.problem.section, each.text, each.answer, each.status, each.note)
        writer.writerow(["'" + cell if _MISREAD.match(cell) else cell for cell in cells])
    return file.getvalue().encode("utf-8-sig")
