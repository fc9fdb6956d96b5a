"""Paragraphs and formulas on pages. Text is inserted as text, and never read as markup."""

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
from workings_app.typesetting import Run
from workings_app.widgets.formulas import FormulaPainter

PAPER = replace(LIGHT, zoom=0.85)  # whatever the window's theme
INDENT = 40
_MARGINS = QMarginsF(18, 16, 18, 16)  # millimetres


def look(colour: str = PAPER.ink, size: int = 14, is_bold: bool = False) -> QTextCharFormat:
    font, chosen = QFont(), QTextCharFormat()
    font.setPixelSize(size)
    font.setBold(is_bold)
    chosen.setFont(font)
    chosen.setForeground(QColor(colour))
    return chosen


class Pages:
    """Written once, and then printed once."""

    def __init__(self) -> None:
        self._document = QTextDocument()
        self._painter = FormulaPainter(self._document, PAPER, smallest_scale=0)  # paper does not scroll
        self._cursor = QTextCursor(self._document)
        self._cursor.beginEditBlock()

    def write(
        self, runs: Iterable[Run], style: QTextCharFormat, gap: int = 0, indent: int = 0, hangs: bool = False
    ) -> None:
        block = QTextBlockFormat()
        block.setTopMargin(gap)
        block.setLeftMargin(indent)
        block.setTextIndent(-indent if hangs else 0)
        block.setTabPositions([QTextOption.Tab(INDENT, QTextOption.TabType.LeftTab)])
        if self._cursor.position():
            self._cursor.insertBlock(block)
        for run in runs:
            if run.drawing:
                self._painter.insert(self._cursor, run.drawing)
            else:
                self._cursor.insertText(run.text.replace("\n", "\N{LINE SEPARATOR}"), style)

    def print_on(self, device: QPagedPaintDevice) -> None:
        self._cursor.endEditBlock()
        device.setPageMargins(_MARGINS, QPageLayout.Unit.Millimeter)
        self._document.setPageSize(device.pageLayout().paintRectPixels(96).size())
        self._document.print_(device)

    def as_pdf(self) -> bytes:
        buffer = QBuffer()
        buffer.open(QBuffer.OpenModeFlag.WriteOnly)
        writer = QPdfWriter(buffer)
        is_american = QLocale.system().measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem
        writer.setPageSize(QPageSize(QPageSize.PageSizeId.Letter if is_american else QPageSize.PageSizeId.A4))
        writer.setCreator("Workings")
        self.print_on(writer)
        return bytes(buffer.data().data())
