"""Word documents: their paragraphs, tables, text boxes and equations."""

import re
import zipfile
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import fromstring

from workings.worksheets import tables
from workings.worksheets.scripts import scripted
from workings.worksheets.sheet import PICTURE, Paragraph
from workings.worksheets.word_equations import latex
from workings.worksheets.word_numbering import Numbering
from workings.worksheets.word_xml import child, name, setting

_SKIPPED = {"del", "moveFrom", "pPr", "rPr", "Fallback", "txbxContent"}
_CHARACTERS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_LEAST_SHIFT = 4
_PICTURES = {"object", "blip", "imagedata", "chart"}
_SYMBOL_FONT = dict(zip("-+=<>£³¹´¸±×°¥Öpqab", "−+=<>≤≥≠×÷±·°∞√πθαβ", strict=True))


def paragraphs(archive: zipfile.ZipFile, body: str) -> Iterator[Paragraph]:
    def part(path: str) -> Element:
        return fromstring(archive.read(path)) if path in archive.namelist() else Element("")

    return _blocks(part(body), Numbering(part("word/numbering.xml"), part("word/styles.xml")))


def _blocks(parent: Element, numbering: Numbering) -> Iterator[Paragraph]:
    for element in parent:
        if name(element) == "p":
            yield from _paragraph(element, numbering)
        if name(element) == "tbl":
            rows = [[_cell(cell, numbering) for cell in _within(row, "tc")] for row in _within(element, "tr")]
            yield from tables.embedded(rows)
        elif name(element) not in _SKIPPED or name(element) == "txbxContent":
            yield from _blocks(element, numbering)


def _within(parent: Element, wanted: str) -> Iterator[Element]:
    for element in parent:
        yield from [element] if name(element) == wanted else _within(element, wanted)


def _cell(cell: Element, numbering: Numbering) -> str:
    return "\n".join(each.text for each in _blocks(cell, numbering)).strip()


def _paragraph(paragraph: Element, numbering: Numbering) -> Iterator[Paragraph]:
    text = scripted(_runs(paragraph))
    if not text.strip() and child(paragraph, "pPr", "rPr", "del") is not None:
        return
    is_heading = bool(re.match(r"heading|title|subtitle", numbering.style_name(paragraph), re.IGNORECASE))
    for line in f"{numbering.next_label(paragraph)} {text}".strip().split("\n"):
        yield Paragraph(line, is_heading=is_heading)


def _runs(parent: Element, position: str = "") -> Iterator[tuple[str, str]]:
    for element in parent:
        kind = name(element)
        if kind == "oMath":
            yield _equation(element), ""
        elif kind in _PICTURES or (kind == "instrText" and (element.text or "").lstrip().lower().startswith("eq")):
            yield PICTURE, ""
        elif kind == "t":
            yield re.sub("[\uf020-\uf0ff]", lambda found: _symbol(ord(found[0])), element.text or ""), position
        elif kind == "sym":
            yield _symbol(int(setting(element, attribute="char"), 16)), position
        elif kind in _CHARACTERS:
            yield _CHARACTERS[kind], ""
        elif kind not in _SKIPPED and not _is_hidden(element):
            yield from _runs(element, _position(element))


def _position(run: Element) -> str:
    """Text can also be raised by hand, in half points. A little is only a nudge, to line it up with a formula."""
    shift = re.fullmatch(r"(-?)(\d{1,4})", setting(run, "rPr", "position"))
    by_hand = ("subscript" if shift[1] else "superscript") if shift and int(shift[2]) >= _LEAST_SHIFT else ""
    return setting(run, "rPr", "vertAlign") or by_hand


def _equation(element: Element) -> str:
    formula = latex(element).strip()
    return f"${formula}$" if formula else ""


def _is_hidden(run: Element) -> bool:
    return child(run, "rPr", "vanish") is not None and setting(run, "rPr", "vanish") not in ("0", "false")


def _symbol(code: int) -> str:
    character = chr(code & 0xFF)
    return character if character in " 0123456789()./" else _SYMBOL_FONT.get(character, PICTURE)
