"""LaTeX becomes vector drawings. This is slow and ziamath is not thread-safe, so it all runs on one job runner."""

import logging
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import lru_cache

from workings.explain.lines import Line
from workings.notation.preview import preview
from workings.notation.tokens import NotationError
from workings.notation.tree import Span
from workings.tutoring.solution import SentenceReading, Solution
from workings.tutoring.tutor import MOST_CHARACTERS
from workings_app.theme import THEME

_log = logging.getLogger(__name__)
_MARGIN = 1.0
# ziamath spaces a sign like a subtraction, "( − 11)", unless it is set as a letter.
_MINUS_SIGN = re.compile(r"\\text\{[^}]*\}|(^|[(\[{=<>,&]|\\(?:leq?|geq?|neq?|approx|quad|\\))\s*-\s*")


@dataclass(frozen=True)
class Drawing:
    svg: bytes
    width: float
    height: float
    descent: float  # how much of the height is below the baseline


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


def typeset_preview(text: str) -> Preview:
    if len(text) > MOST_CHARACTERS:  # the tutor will refuse it, and drawing it would hold up that message
        return Preview()
    try:
        return Preview(_runs(text))
    except NotationError as error:
        return Preview(complaint=str(error), place=error.span)


def typeset_solution(solution: Solution) -> TypesetSolution:
    sentences = tuple(map(_typeset_sentence, solution.sentences))
    sources = filter(None, (solution.answer_latex, *_latex_of(solution.steps)))
    return TypesetSolution(solution, sentences, {latex: Run(latex, draw(latex)) for latex in sources})


@lru_cache(maxsize=256)
def draw(latex: str, inline: bool = False) -> Drawing | None:
    """None where ziamath cannot draw it; the text is then shown as it is."""
    import ziamath  # a quarter of a second, which the window's first appearance must not wait for

    if any(unicodedata.east_asian_width(character) in "WF" for character in latex):
        return None  # its font has no Chinese
    ziamath.config.svg2 = False  # Qt draws no SVG 2 glyphs
    size = THEME.inline_formula_size if inline else THEME.formula_size
    try:
        picture = ziamath.Latex(_with_tight_signs(latex), size=size, color=THEME.ink, margin=_MARGIN)
        svg = picture.svg().encode()
    except Exception:  # ziamath and the parsers under it share no error class
        _log.warning("Could not typeset %r", latex, exc_info=True)
        return None
    width, height = picture.getsize()
    return Drawing(svg, width + 2 * _MARGIN, height + 2 * _MARGIN, _MARGIN - picture.getyofst())


def _with_tight_signs(latex: str) -> str:
    """Words are matched too, only so that they are passed over."""
    return _MINUS_SIGN.sub(lambda found: found[0] if found[1] is None else found[1] + r"\mathrm{−}", latex)


def _typeset_sentence(reading: SentenceReading) -> TypesetSentence:
    runs = typeset_preview(reading.text).runs or (Run(reading.text),)
    matches = SequenceMatcher(None, reading.text, "".join(run.text for run in runs), autojunk=False)
    indices = {
        reading.span[0] + written + step: shown + step
        for written, shown, length in matches.get_matching_blocks()
        for step in range(length)
    }
    return TypesetSentence(reading, runs, indices)


def _runs(text: str) -> tuple[Run, ...]:
    return tuple(Run(part.text, draw(part.latex, inline=True) if part.latex else None) for part in preview(text))


def _latex_of(lines: Iterable[Line]) -> Iterator[str]:
    for line in lines:
        yield line.latex
        yield from _latex_of(line.substeps)
