"""The answer key as a PDF. It runs on the typesetting thread."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QEventLoop

from workings.languages import _
from workings.worksheets.key import Entry
from workings_app.paper import INDENT, PAPER, Pages, look
from workings_app.typesetting import Run, draw, typeset_preview


@dataclass(frozen=True)
class TypesetEntry:
    entry: Entry
    problem: tuple[Run, ...]
    formula: Run | None = None


def typeset_entry(entry: Entry) -> TypesetEntry:
    """A formula is added only where the answer in words has had to flatten it."""
    is_tall = r"\begin" in entry.answer_latex or any(sign in entry.answer for sign in (")/", "/(", "√("))
    drawing = draw(entry.answer_latex, inline=True) if is_tall and entry.answer_latex else None
    problem = typeset_preview(entry.problem.text).runs or (Run(entry.problem.text),)
    return TypesetEntry(entry, problem, Run("", drawing) if drawing else None)


def as_pdf(name: str, entries: Sequence[TypesetEntry]) -> bytes:
    QEventLoop()  # gives this thread a dispatcher, without which the layout's timers print warnings
    pages = Pages()
    pages.write([Run(_("Answer key: {0}").format(name))], look(size=20, is_bold=True))
    if unsure := sum(each.entry.verdict != "sure" for each in entries):
        warning = _("Marked for you to check by hand: {0} of {1}.").format(unsure, len(entries))
        pages.write([Run(warning)], look(PAPER.doubt), gap=4)
    section = ""
    for each in entries:
        if each.entry.problem.section != section:
            section = each.entry.problem.section
            pages.write([Run(section)], look(PAPER.accent, size=15, is_bold=True), gap=18)
        _add(pages, each)
    return pages.as_pdf()


def _add(pages: Pages, typeset: TypesetEntry) -> None:
    entry = typeset.entry
    pages.write([Run(f"{entry.problem.label}\t"), *typeset.problem], look(), gap=12, indent=INDENT, hangs=True)
    runs = [Run(_stated(entry)), *([Run("     "), typeset.formula] if typeset.formula else [])]
    pages.write(runs, look(PAPER.good if entry.verdict == "sure" else PAPER.doubt, is_bold=True), 3, INDENT)
    if entry.note:
        pages.write([Run(entry.note)], look(PAPER.muted, size=12), 3, INDENT)


def _stated(entry: Entry) -> str:
    """The warning shares the answer's line, so that no page break can part them."""
    if entry.verdict == "not_sure":
        return _("Not sure: {0}").format(entry.answer)
    return entry.answer if entry.verdict == "sure" else _("Not solved")
