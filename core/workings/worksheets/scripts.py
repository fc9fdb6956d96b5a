"""Raised and lowered text, which would otherwise turn 10² into 102."""

import re
from collections.abc import Iterable
from itertools import groupby

_SIGNS = {"superscript": "^", "subscript": "_"}
_ORDINARY = re.compile(r"st|nd|rd|th|[°′'″]+|")


def scripted(runs: Iterable[tuple[str, str | None]]) -> str:
    """Each run is a text and its position: superscript, subscript, or anything else."""
    groups = groupby((run for run in runs if run[0]), key=lambda run: _SIGNS.get(run[1] or "", ""))
    return "".join(_marked("".join(text for text, _ in group), sign) for sign, group in groups)


def _marked(text: str, sign: str) -> str:
    core = text.strip()
    if not sign or _ORDINARY.fullmatch(core):
        return text
    return f"{sign}{{{core}}}{text[len(text.rstrip()) :]}"
