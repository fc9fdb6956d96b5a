"""Lines of text from signs on a page: powers are small and raised, and fractions and roots have a bar."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from workings.worksheets import cues
from workings.worksheets.scripts import scripted
from workings.worksheets.sheet import PICTURE

_AXIS = 0.28  # the height of a fraction's bar; this and other bare lengths are in font sizes
_SCRIPT = 0.87  # anything smaller than this may be one
_ATOM = "0123456789."


@dataclass(frozen=True)
class Box:
    left: float
    bottom: float
    right: float
    top: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.top - self.bottom


@dataclass(frozen=True)
class Glyph:
    text: str
    left: float
    right: float
    level: float  # of the baseline, upwards
    size: float
    is_spaced: bool = False

    @property
    def middle(self) -> float:
        return (self.left + self.right) / 2


def lines(glyphs: list[Glyph], bars: list[Box], figures: list[Box], width: float) -> Iterator[tuple[str, float]]:
    """Each line and its level, in the order in which they were written. A wide gap is an empty line."""
    for bar in sorted(bars, key=lambda bar: bar.width):
        glyphs = _with_bar(glyphs, bar)
    rows = _rows(glyphs)
    marked = {_nearest(rows, figure) for figure in figures}
    edge = max(0.8 * width, *(row[-1].right for row in rows))
    text = ""
    for at, (row, below) in enumerate(pairwise([*rows, []])):
        text += _written(row) + (PICTURE if at in marked else "")
        is_close = bool(below) and 0 < row[0].level - below[0].level < 1.9 * row[0].size
        if is_close and row[-1].right > edge - 4 * row[0].size and cues.runs_on(text, _written(below)):
            text += cues.joint(text, below[0].text)
            continue
        yield text, row[0].level
        if not is_close:
            yield "", row[0].level
        text = ""


def _with_bar(glyphs: list[Glyph], bar: Box) -> list[Glyph]:
    level = (bar.top + bar.bottom) / 2
    across = [each for each in glyphs if bar.left < each.middle < bar.right]
    above = _hugging([each for each in across if each.level > level], bar, 1.1)
    below = _hugging([each for each in across if each.level < level], bar, 1.5)
    if not below or max(_reach(above), _reach(below)) < bar.width - 1.2 * below[0].size:
        return glyphs  # an underline, a blank or a rule
    size, before = below[0].size, glyphs[max(glyphs.index((above or below)[0]) - 1, 0)]
    if root := _root(glyphs, below, bar):
        return _with_root(glyphs, root, below, bar)
    if not above:
        return _replaced(glyphs, below, replace(below[0], text=PICTURE + _written(below)), bar)
    text = f"{_bracketed(_written(above))}/{_bracketed(_written(below))}"
    is_mixed = before.text in _ATOM[:-1] and 0 < bar.left - before.middle < size and "(" not in text
    fraction = Glyph(f" {text}" if is_mixed else f"({text})", bar.left, bar.right, level - _AXIS * size, size)
    if abs(before.level + _AXIS * before.size - level) < 0.15 * before.size:  # small, but no power
        fraction = replace(fraction, level=before.level, size=before.size)
    return _replaced(glyphs, above + below, replace(fraction, is_spaced=above[0].is_spaced), bar)


def _hugging(side: list[Glyph], bar: Box, within: float) -> list[Glyph]:
    """The top and the bottom of a fraction are centred on its bar."""
    nearest = min(side, key=lambda each: abs(each.level - bar.top), default=None)
    if nearest is None or abs(nearest.level - bar.top) > within * nearest.size:
        return []
    row = [each for each in side if abs(each.level - nearest.level) < 0.75 * nearest.size]
    left, right = min(each.left for each in row), max(each.right for each in row)
    return row if abs(left + right - bar.left - bar.right) < 0.7 * row[0].size else []


def _reach(row: list[Glyph]) -> float:
    return max(each.right for each in row) - min(each.left for each in row) if row else 0


def _root(glyphs: list[Glyph], below: list[Glyph], bar: Box) -> Glyph | None:
    at = glyphs.index(below[0])
    signs = (each for each in glyphs[max(at - 3, 0) : at + len(below) + 1] if each.text == "√")
    return next((each for each in signs if abs(each.right - bar.left) < 0.4 * each.size), None)


def _with_root(glyphs: list[Glyph], root: Glyph, below: list[Glyph], bar: Box) -> list[Glyph]:
    """The 3 of a cube root sits in the crook of the sign."""
    small = [each for each in glyphs if each.size < _SCRIPT * root.size and 0 < each.level - below[0].level < root.size]
    degree = [each for each in small if root.left < each.middle < root.right]
    text = f" root({_written(below)}, {_written(degree)})" if degree else f"√({_written(below)})"
    return _replaced(glyphs, [root, *degree, *below], replace(below[0], text=text, left=root.left), bar)


def _replaced(glyphs: list[Glyph], parts: list[Glyph], whole: Glyph, bar: Box) -> list[Glyph]:
    gone, at = set(parts), min(map(glyphs.index, parts))
    return [*glyphs[:at], replace(whole, right=bar.right), *(each for each in glyphs[at:] if each not in gone)]


def _bracketed(text: str) -> str:
    return f"({text})" if text.strip(_ATOM) else text


def _rows(glyphs: list[Glyph]) -> list[list[Glyph]]:
    rows: list[list[Glyph]] = []
    for glyph in glyphs:
        if rows and abs(glyph.level - rows[-1][0].level) < 0.75 * max(glyph.size, rows[-1][0].size):
            rows[-1].append(glyph)
        else:
            rows.append([glyph])
    return [sorted(row, key=lambda glyph: glyph.left) for row in rows]


def _nearest(rows: list[list[Glyph]], figure: Box) -> int | None:
    """The line that a figure stands in, or else the one above it."""
    over = [at for at, row in enumerate(rows) if row[0].level > figure.bottom - 2 and row[0].left < figure.right]
    beside = [at for at in over if rows[at][0].level < figure.top]
    return beside[0] if beside else min(over, key=lambda at: rows[at][0].level, default=None)


def _written(row: Sequence[Glyph]) -> str:
    runs: list[tuple[str, str]] = []
    base, end = row[0], row[0].left
    for glyph in row:
        rise, gap = (glyph.level - base.level) / base.size, (glyph.left - end) / base.size
        position = ""
        if glyph.size < _SCRIPT * base.size and abs(rise) > 0.08 and gap < 1:
            position = "superscript" if rise > 0 else "subscript"
        else:
            base = glyph
            runs.append(("\t" if gap > 2 else " " if gap > 0.2 or (glyph.is_spaced and runs) else "", ""))
        runs.append((glyph.text, position))
        end = max(end, glyph.right)
    return scripted(runs)
