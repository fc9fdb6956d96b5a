"""LaTeX becomes vector drawings. This is slow and ziamath is not thread-safe, so it all runs on one job runner."""

import logging
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import lru_cache

from workings.explain.lines import Line
from workings.notation.latex import MARK
from workings.notation.preview import preview
from workings.notation.printer import pretty
from workings.notation.reader import read
from workings.notation.tokens import NotationError
from workings.notation.tree import Span
from workings.tutoring.solution import SentenceReading, Solution
from workings.tutoring.tutor import check_length
from workings_app.curves import has_curve
from workings_app.theme import LIGHT, Theme
from workings_app.typesetting_chinese import with_characters, with_stand_ins
from workings_app.typesetting_cost import Patience, is_too_intricate

_log = logging.getLogger(__name__)
_MARGIN = 1.0
_PREVIEW_SECONDS, _SOLUTION_SECONDS = 2.0, 5.0  # what is left by then is shown as plain text
_SIZE, _INLINE_SIZE = 20, 18
_COLUMN_BREAK = re.compile(r"(?<!\\mid) & (?!\\mid)")
# ziamath spaces a sign like a subtraction, "( − 11)", unless it is set as a letter.
_MINUS_SIGN = re.compile(
    r"\\text\{[^}]*\}|(^|[(\[{=<>,&:]|\\(?:leq?|geq?|neq?|approx|quad|to|left\||[\\ ;])|\{\}\})\s*-\s*"
)


@dataclass(frozen=True)
class Drawing:
    svg: bytes
    width: float
    height: float
    descent: float  # how much of the height is below the baseline

    def coloured(self, theme: Theme) -> bytes:
        """It is drawn once, in the light theme's colours."""
        svg = self.svg.replace(LIGHT.ink.encode(), theme.ink.encode())
        return svg.replace(LIGHT.changed.encode(), theme.changed.encode())


@dataclass(frozen=True)
class Run:
    """A stretch of text, and the drawing that is shown in its place if it has one."""

    text: str
    drawing: Drawing | None = None


@dataclass(frozen=True)
class Preview:
    runs: tuple[Run, ...] = ()
    complaint: str = ""
    place: Span | None = None  # what the complaint is about


@dataclass(frozen=True)
class TypesetSentence:
    reading: SentenceReading
    runs: tuple[Run, ...]
    indices: Mapping[int, int]  # from the problem's text to the runs' text, which has no dollar signs or other markup

    def characters(self, span: Span) -> list[int]:
        """Where a span of the problem is in the runs' text; nowhere, if it belongs to another sentence."""
        return [self.indices[offset] for offset in range(*span) if offset in self.indices]


@dataclass(frozen=True)
class TypesetSolution:
    solution: Solution
    sentences: tuple[TypesetSentence, ...]
    formulas: Mapping[str, Run]  # by their LaTeX
    problem: tuple[Run, ...] = ()
    has_only_graph: bool = False

    def formula(self, line: Line) -> Run:
        return self.formulas[line.marked_latex or line.latex]

    def sentence_at(self, place: Span) -> TypesetSentence | None:
        """The shortest, because a sentence of part (b) reaches from the shared stem across part (a)."""
        around = [each for each in self.sentences if each.reading.span[0] <= place[0] < each.reading.span[1]]
        whole = [each for each in around if place[1] <= each.reading.span[1]]
        return min(whole or around, key=lambda each: len(each.reading.text), default=None)

    def written_at(self, place: Span) -> str:
        if (sentence := self.sentence_at(place)) is None:
            return ""
        start = sentence.reading.span[0]
        return sentence.reading.text[place[0] - start : place[1] - start]


def typeset_preview(text: str) -> Preview:
    try:
        check_length(text)
        return Preview(_runs(text))
    except NotationError as error:
        return Preview(complaint=str(error), place=error.span)


def typeset_solution(solution: Solution, problem: str = "") -> TypesetSolution:
    patience = Patience(_SOLUTION_SECONDS)
    sentences = tuple(map(_typeset_sentence, solution.sentences))
    lines = [line for line in (Line("", solution.answer_latex), *_with_substeps(solution.steps)) if line.latex]
    written = {line.latex: line.written for line in lines if line.written}
    formulas = dict(_formula(line, written.get(line.latex) or _in_plain_text(line.latex), patience) for line in lines)
    has_only_graph = solution.status == "unsolved" and has_curve(problem)
    return TypesetSolution(solution, sentences, formulas, typeset_preview(problem).runs, has_only_graph)


@lru_cache(maxsize=256)
def draw(latex: str, inline: bool = False) -> Drawing | None:
    """None where ziamath cannot draw it; the text is then shown as it is."""
    import ziamath  # a quarter of a second, which the window's first appearance must not wait for

    if any(unicodedata.east_asian_width(character) in "WF" for character in with_stand_ins(latex)):
        return None  # its font has no Chinese
    if is_too_intricate(latex):
        return None
    ziamath.config.svg2 = False  # Qt draws no SVG 2 glyphs
    size = _INLINE_SIZE if inline else _SIZE
    try:
        picture = ziamath.Latex(with_stand_ins(_styled(latex)), size=size, color=LIGHT.ink, margin=_MARGIN)
        # In a PDF, Qt outlines even a shape that has no stroke, which would make every formula bold.
        svg = (
            with_characters(picture.svg(), latex, LIGHT.ink).replace("<svg ", '<svg stroke-width="0.001" ', 1).encode()
        )
    except Exception:  # ziamath and the parsers under it share no error class
        _log.warning("Could not typeset %r", latex, exc_info=True)
        return None
    width, height = picture.getsize()
    return Drawing(svg, width + 2 * _MARGIN, height + 2 * _MARGIN, _MARGIN - picture.getyofst())


def _formula(line: Line, written: str, patience: Patience) -> tuple[str, Run]:
    source = line.marked_latex or line.latex
    return source, Run(written, draw(source) if patience else None)


def _in_plain_text(latex: str) -> str:
    """What a screen reader says, and what is copied."""
    try:
        return pretty(read(latex))
    except NotationError:
        return latex


def _styled(latex: str) -> str:
    """ziamath sets columns so close that the entries of a matrix run together, and leaves no room around a union."""
    spaced = _COLUMN_BREAK.sub(r" \\; & \\; ", latex).replace(r" \cup ", r" \; \cup \; ")
    return _with_tight_signs(spaced).replace(MARK, rf"\textcolor{{{LIGHT.changed}}}")


def _with_tight_signs(latex: str) -> str:
    """Words are matched too, only so that they are passed over."""
    return _MINUS_SIGN.sub(lambda found: found[0] if found[1] is None else found[1] + r"\mathrm{−}", latex)


def _typeset_sentence(reading: SentenceReading) -> TypesetSentence:
    runs = typeset_preview(reading.text).runs or (Run(reading.text),)
    matches = SequenceMatcher(None, reading.text, "".join(run.text for run in runs), autojunk=False)
    runs, kept = _with_single_spaces(runs)
    indices = {
        reading.span[0] + written + step: kept[shown + step]
        for written, shown, length in matches.get_matching_blocks()
        for step in range(length)
        if shown + step in kept
    }
    return TypesetSentence(reading, runs, indices)


def _with_single_spaces(runs: tuple[Run, ...]) -> tuple[tuple[Run, ...], dict[int, int]]:
    """A sentence has blanks where other parts stood. Also gives the new index of each character that is kept."""
    text = "".join(run.text for run in runs)
    spare = {at for blank in re.finditer(r"\s+", text) for at in range(blank.start() + 1, blank.end())}
    kept = {old: new for new, old in enumerate(at for at in range(len(text)) if at not in spare)}
    spaced, start, tidied = re.sub(r"\s", " ", text), 0, []
    for run in runs:
        own = range(start, start := start + len(run.text))
        shown = "".join(spaced[at] for at in own if at in kept)
        parts_formulas = shown == " " and "\n" in run.text  # or "y = 12" and "x = 1" would read as "y = 12 x = 1"
        tidied.append(Run("\n" if parts_formulas else shown, run.drawing))
    return tuple(tidied), kept


def _runs(text: str) -> tuple[Run, ...]:
    parts, patience = preview(text), Patience(_PREVIEW_SECONDS)
    return tuple(Run(part.text, draw(part.latex, inline=True) if part.latex and patience else None) for part in parts)


def _with_substeps(lines: Iterable[Line]) -> Iterator[Line]:
    for line in lines:
        yield line
        yield from _with_substeps(line.substeps)
