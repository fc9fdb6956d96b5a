"""An explanation as it is shown. This module is light enough for the window to import."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Line:
    text: str  # plain words, with no markup
    latex: str = ""  # the mathematics after the step, if any
    substeps: tuple[Line, ...] = ()
    written: str = ""  # the same mathematics as plain text; a table takes several lines
    marked_latex: str = ""  # `latex` with what the step changed in colour; empty when nothing is marked


@dataclass(frozen=True)
class Explanation:
    steps: tuple[Line, ...]
    answers: tuple[str, ...]  # SymPy syntax, in the form and rounding asked for
    values: tuple[str, ...]  # SymPy syntax: every unknown that was solved for
    answer_text: str  # a sentence
    answer_latex: str  # typeset beside the sentence when plain text would not do; often empty
