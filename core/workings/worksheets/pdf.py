"""The text layer of a PDF. It has only signs and their places, from which `pdf_layout` recovers the formulas."""

import math
import re
import unicodedata
from collections.abc import Iterator
from contextlib import closing
from ctypes import c_double
from typing import Any

import pypdfium2
from pypdfium2 import raw

from workings.languages import _
from workings.worksheets.pdf_layout import Box, Glyph, lines
from workings.worksheets.sheet import MOST_PAGES, PICTURE, Paragraph, WorksheetError, check_length

_THICKEST_BAR = 2.5  # points
_SMALLEST_PICTURE = 6
_PAGE_NUMBER = re.compile(r"[-– ]*(?:(?i:page) |第 ?)?\d+ ?页?(?: ?(?:of|/|[,，(（]? ?共) ?\d+ ?页?[)）]?)?[-– ]*")
_MARGIN = 0.1  # of the page's height
_SHAPES = (raw.FPDF_PAGEOBJ_PATH, raw.FPDF_PAGEOBJ_IMAGE, raw.FPDF_PAGEOBJ_FORM)


def paragraphs(data: bytes) -> Iterator[Paragraph]:
    with closing(_opened(data)) as document:
        if len(document) > MOST_PAGES:
            message = _("It has more than {0} pages, the limit for a worksheet. Split it into smaller files.")
            raise WorksheetError(message.format(MOST_PAGES))
        pages = [_page(page, number) for number, page in enumerate(document, 1)]
    if all(each.flaw or not each.text.strip(PICTURE) for page in pages for each in page):
        raise WorksheetError(_("It has no text layer, so it is probably a scan. Open the original document instead."))
    for page in pages:
        yield from page


def _opened(data: bytes) -> Any:
    try:
        return pypdfium2.PdfDocument(data)
    except pypdfium2.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise WorksheetError(_("It is locked with a password. Save a copy without one.")) from error
        raise


def _page(page: Any, number: int) -> list[Paragraph]:
    glyphs = list(_glyphs(page.get_textpage()))
    shapes = [(each.type, Box(*each.get_bounds())) for each in page.get_objects(_SHAPES, max_depth=1)]
    if not glyphs:
        flaw = _("This page has no text layer, so it is probably a scan.")
        return [Paragraph(_("Page {0}").format(number), is_row=True, flaw=flaw)] if shapes else []
    width, height = page.get_size()
    bars = [box for kind, box in shapes if kind == raw.FPDF_PAGEOBJ_PATH and box.height < _THICKEST_BAR < box.width]
    figures = [box for _kind, box in shapes if _is_figure(box, glyphs)]
    return [
        Paragraph(text, is_aside=abs(level / height - 0.5) > 0.5 - _MARGIN and bool(_PAGE_NUMBER.fullmatch(text)))
        for text, level in lines(glyphs, bars, figures, width)
    ]


def _is_figure(box: Box, glyphs: list[Glyph]) -> bool:
    """A frame or a background has text inside it. A root sign that is drawn as a path has only a little."""
    if min(box.width, box.height) < _SMALLEST_PICTURE:
        return False
    inside = [each for each in glyphs if box.left <= each.middle <= box.right and box.bottom <= each.level <= box.top]
    return not inside or box.height < 2 * inside[0].size > box.width - sum(each.right - each.left for each in inside)


def _glyphs(text: Any) -> Iterator[Glyph]:
    check_length(text.count_chars())
    x, y, matrix, is_spaced = c_double(), c_double(), raw.FS_MATRIX(), False
    for at in range(text.count_chars()):
        character = _character(text, at)
        if character.isspace() or not character:
            is_spaced = is_spaced or (bool(character) and not raw.FPDFText_IsGenerated(text, at))
            continue
        raw.FPDFText_GetCharOrigin(text, at, x, y)
        raw.FPDFText_GetMatrix(text, at, matrix)
        size = abs(raw.FPDFText_GetFontSize(text, at)) * math.hypot(matrix.c, matrix.d)
        yield Glyph(character, x.value, text.get_charbox(at, loose=True)[2], y.value, size, is_spaced)
        is_spaced = False


def _character(text: Any, at: int) -> str:
    """A styled letter such as 𝑥 comes in two halves."""
    code = raw.FPDFText_GetUnicode(text, at)
    if raw.FPDFText_IsHyphen(text, at):
        return "-"
    if 0xDC00 <= code <= 0xDFFF:
        return ""
    if 0xD800 <= code <= 0xDBFF:
        code = 0x10000 + (code - 0xD800 << 10) + (raw.FPDFText_GetUnicode(text, at + 1) & 0x3FF)
    character = chr(code)
    if not character.isspace() and (character == "\ufffd" or unicodedata.category(character) in ("Cc", "Co", "Cn")):
        return PICTURE
    is_styled = code > 0xFFFF or 0x2E80 <= code <= 0x2FDF  # some fonts give the radical ⼀ for the word 一
    return unicodedata.normalize("NFKC", character) if is_styled else character
