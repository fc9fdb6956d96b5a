"""A text as prose and formulas to typeset, so that the student sees how it is being read."""

from dataclasses import dataclass

from workings.notation.delimiters import latex_regions
from workings.notation.latex import latex
from workings.notation.scanner import unify
from workings.notation.tokenizer import tokenize
from workings.notation.tokens import Kind, Token
from workings.notation.tree import Call, Operation, walk


@dataclass(frozen=True)
class Segment:
    """Prose has no `latex`."""

    text: str
    latex: str = ""


def preview(text: str) -> tuple[Segment, ...]:
    tokens = tokenize(text)
    hidden = _markup(text, tokens)
    segments: list[Segment] = []
    at = 0
    for token in tokens:
        if token.tree is not None and _is_typeset(token):
            segments += [_prose(text, at, token.start, hidden), Segment(token.text, latex(token.tree))]
            at = token.end
    segments.append(_prose(text, at, len(text), hidden))
    return tuple(segment for segment in segments if segment.text)


def _is_typeset(token: Token) -> bool:
    """Formulas and fractions are; numbers in words or plain digits read better as they were written."""
    if token.kind is Kind.WORD:
        return False
    if token.kind is not Kind.NUMBER or "\\" in token.text or "{" in token.text:
        return True
    parts = walk(token.tree) if token.tree and not any(map(str.isalpha, token.text)) else ()
    return any(isinstance(part, Operation) or (isinstance(part, Call) and part.function == "mixed") for part in parts)


def _markup(text: str, tokens: list[Token]) -> set[int]:
    """The places of dollar signs and of LaTeX that belongs to no token."""
    inside = {at for region in latex_regions(unify(text)) for at in range(region.start, region.end) if text[at] != " "}
    inside.difference_update(at for token in tokens for at in range(token.start, token.end))
    return inside | {token.start for token in tokens if token.text in ("\\$", "\\%")}


def _prose(text: str, start: int, end: int, hidden: set[int]) -> Segment:
    return Segment("".join(text[at] for at in range(start, end) if at not in hidden))
