"""The answer key as a PDF. Text is inserted as text, and never read as markup. It runs on the typesetting thread."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from PySide6.QtCore import QBuffer, QEventLoop, QLocale, QMarginsF
from PySide6.QtGui import (
    QColor,
    QFont,
    QPageLayout,
    QPageSize,
    QPdfWriter,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextOption,
)

from workings.languages import _
from workings.worksheets.key import Entry
from workings_app.theme import LIGHT
from workings_app.typesetting import Run, draw, typeset_preview
from workings_app.widgets.formulas import FormulaPainter

_PAPER = replace(LIGHT, zoom=0.8)
_MARGINS = QMarginsF(18, 16, 18, 16)  # millimetres
_INDENT = 40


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
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    is_american = QLocale.system().measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.Letter if is_american else QPageSize.PageSizeId.A4))
    writer.setPageMargins(_MARGINS, QPageLayout.Unit.Millimeter)
    writer.setCreator("Workings")
    key = _Key(name, entries)
    key.document.setPageSize(writer.pageLayout().paintRectPixels(96).size())
    key.document.print_(writer)
    return bytes(buffer.data().data())


class _Key:
    def __init__(self, name: str, entries: Sequence[TypesetEntry]) -> None:
        self.document = QTextDocument()
        self._painter = FormulaPainter(self.document, _PAPER, smallest_scale=0)
        self._cursor = QTextCursor(self.document)
        self._cursor.beginEditBlock()
        self._write([Run(_("Answer key: {0}").format(name))], _look(size=20, is_bold=True))
        if unsure := sum(each.entry.verdict != "sure" for each in entries):
            warning = _("Marked for you to check by hand: {0} of {1}.").format(unsure, len(entries))
            self._write([Run(warning)], _look(_PAPER.doubt), gap=4)
        section = ""
        for each in entries:
            if each.entry.problem.section != section:
                section = each.entry.problem.section
                self._write([Run(section)], _look(_PAPER.accent, size=15, is_bold=True), gap=18)
            self._add(each)
        self._cursor.endEditBlock()

    def _add(self, typeset: TypesetEntry) -> None:
        entry = typeset.entry
        self._write([Run(f"{entry.problem.label}\t"), *typeset.problem], _look(), gap=12, indent=_INDENT, hangs=True)
        runs = [Run(_stated(entry)), *([Run("     "), typeset.formula] if typeset.formula else [])]
        self._write(runs, _look(_PAPER.good if entry.verdict == "sure" else _PAPER.doubt, is_bold=True), 3, _INDENT)
        if entry.note:
            self._write([Run(entry.note)], _look(_PAPER.muted, size=12), 3, _INDENT)

    def _write(
        self, runs: Iterable[Run], look: QTextCharFormat, gap: int = 0, indent: int = 0, hangs: bool = False
    ) -> None:
        block = QTextBlockFormat()
        block.setTopMargin(gap)
        block.setLeftMargin(indent)
        block.setTextIndent(-indent if hangs else 0)
        block.setTabPositions([QTextOption.Tab(_INDENT, QTextOption.TabType.LeftTab)])
        if self._cursor.position():
            self._cursor.insertBlock(block)
        for run in runs:
            if run.drawing:
                self._painter.insert(self._cursor, run.drawing)
            else:
                self._cursor.insertText(run.text.replace("\n", "\N{LINE SEPARATOR}"), look)


def _stated(entry: Entry) -> str:
    """The warning shares the answer's line, so that no page break can part them."""
    if entry.verdict == "not_sure":
        return _("Not sure: {0}").format(entry.answer)
    return entry.answer if entry.verdict == "sure" else _("Not solved")


def _look(colour: str = _PAPER.ink, size: int = 14, is_bold: bool = False) -> QTextCharFormat:
    font, look = QFont(), QTextCharFormat()
    font.setPixelSize(size)
    font.setBold(is_bold)
    look.setFont(font)
    look.setForeground(QColor(colour))
    return look
