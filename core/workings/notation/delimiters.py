"""Finds the stretches of LaTeX in a text, and tells their dollar signs from money."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from workings.notation.names import SPELLED

_OPENING = re.compile(r"\\\$|\\\\|\$\$|\$|\\\(|\\\[|(?=\\begin\{)")
_CLOSING = {
    "$": re.compile(r"(?<!\\)\$"),
    "$$": re.compile(r"\$\$"),
    "\\(": re.compile(r"\\\)"),
    "\\[": re.compile(r"\\\]"),
    "": re.compile(r"(?<=\\end\{cases\})|(?<=\\end\{array\})|(?<=\\end\{(?:aligned|[bpv]matrix)\})"),
}
_COMMAND = re.compile(r"\\(?:text\w*|mathrm|begin|end)\{[^{}]*\}|\\[A-Za-z]+")
_PROSE_WORD = re.compile(rf"(?<!\S)(?!(?:{'|'.join(SPELLED)})\b)[A-Za-z]{{2,}}(?![\w^(])|[\u4e00-\u9fff]")


@dataclass(frozen=True)
class Region:
    """`start` and `end` take in the delimiters; `inner_start` and `inner_end` do not."""

    start: int
    inner_start: int
    inner_end: int
    end: int


def latex_regions(text: str) -> Iterator[Region]:
    at = 0
    while opening := _OPENING.search(text, at):
        at = max(opening.end(), opening.start() + 1)
        closing = _CLOSING[opening[0]].search(text, at) if opening[0] in _CLOSING else None
        if closing and not (opening[0] == "$" and _is_money(text, opening.start(), closing.start())):
            yield Region(opening.start(), opening.end(), closing.start(), closing.end())
            at = closing.end()


def _is_money(text: str, opening: int, closing: int) -> bool:
    inside, after = text[opening + 1 : closing], text[closing + 1 : closing + 4]
    has_prose = bool(_PROSE_WORD.search(_COMMAND.sub("#", inside)))
    if text[opening - 1 : opening].isdigit() and (has_prose or inside[0] in " ,."):  # 5$ and 10$
        return True
    if not re.match(r"\s*-?\.?\d", inside):
        return has_prose and bool(inside[0].isspace() or inside[-1].isspace() or re.match(r"\d", after))
    if _COMMAND.search(inside) or "^" in inside:
        return has_prose and inside[-1].isspace()
    if re.match(r"\.?\d", after):
        return True
    if inside[-1].isspace():
        return has_prose or not inside[0].isspace() or bool(re.match(r" ?\.?\d", after))
    return has_prose and not re.search(r"[=+<>]", inside)
