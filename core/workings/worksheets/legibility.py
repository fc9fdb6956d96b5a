"""A problem for a table or a spreadsheet, where nothing is typeset."""

from workings.notation.preview import Segment, preview
from workings.notation.printer import pretty
from workings.notation.reader import read
from workings.notation.tokens import NotationError


def has_latex(text: str) -> bool:
    return any(sign in text for sign in "\\{$")


def legible(text: str) -> str:
    """“Solve $\\frac{x}{2}=x^{2}$” gives “Solve x/2 = x²”."""
    try:
        return "".join(map(_plain, preview(text)))
    except NotationError:
        return text


def _plain(segment: Segment) -> str:
    return pretty(read(segment.latex)) if segment.latex else segment.text
