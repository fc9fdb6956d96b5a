"""A transcript on paper or in a PDF. Text is inserted as text, and never read as markup."""

from collections.abc import Iterable
from dataclasses import replace

from PySide6.QtCore import QBuffer, QLocale, QMarginsF
from PySide6.QtGui import (
    QColor,
    QFont,
    QPagedPaintDevice,
    QPageLayout,
    QPageSize,
    QPdfWriter,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextOption,
)

from workings_app.theme import LIGHT
from workings_app.transcript import Transcript
from workings_app.typesetting import Run
from workings_app.widgets.formulas import FormulaPainter

_PAPER = replace(LIGHT, zoom=0.85)  # whatever the window's theme
_MARGINS = QMarginsF(18, 18, 18, 18)  # millimetres
_INDENT = 30


class _Sheet:
    def __init__(self) -> None:
        self.document = QTextDocument()
        font = QFont()
        font.setPixelSize(14)
        self.document.setDefaultFont(font)
        self._painter = FormulaPainter(self.document, _PAPER, smallest_scale=0)  # paper does not scroll
        self._cursor = QTextCursor(self.document)

    def write(self, runs: Iterable[Run], gap: int, colour: str = _PAPER.ink, indent: int = 0, hang: int = 0) -> None:
        block, look = QTextBlockFormat(), QTextCharFormat()
        block.setTopMargin(gap)
        block.setLeftMargin(indent)
        block.setTextIndent(-hang)
        block.setTabPositions([QTextOption.Tab(_INDENT, QTextOption.TabType.LeftTab)])
        look.setForeground(QColor(colour))
        if not self.document.isEmpty():
            self._cursor.insertBlock(block)
        for run in runs:
            if run.drawing:
                self._painter.insert(self._cursor, run.drawing)
            else:
                self._cursor.insertText(run.text, look)


def print_transcript(transcript: Transcript, device: QPagedPaintDevice) -> None:
    device.setPageMargins(_MARGINS, QPageLayout.Unit.Millimeter)
    sheet = _Sheet()
    sheet.document.setPageSize(device.pageLayout().paintRectPixels(96).size())
    sheet.write(transcript.typeset.problem or (Run(transcript.problem),), gap=0)
    if transcript.caveat:
        sheet.write([Run(transcript.caveat)], gap=12, colour=_PAPER.doubt)
    for number, line in enumerate(transcript.steps, 1):
        sheet.write([Run(f"{number}.\t{line.text}")], gap=24 if number == 1 else 10, indent=_INDENT, hang=_INDENT)
        if line.latex:
            sheet.write([transcript.typeset.formula(line)], gap=4, indent=_INDENT)
    sheet.document.print_(device)


def as_pdf(transcript: Transcript) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    is_american = QLocale.system().measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.Letter if is_american else QPageSize.PageSizeId.A4))
    writer.setCreator("Workings")
    print_transcript(transcript, writer)
    return bytes(buffer.data().data())
