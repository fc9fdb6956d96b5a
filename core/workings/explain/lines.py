"""An explanation as it is shown. This module is light enough for the window to import."""

from __future__ import annotations

from dataclasses import dataclass

# The kinds of line that no rule of the solver writes
GIVEN, LETTER, FACT, QUESTION, CONCLUSION = "given", "letter", "fact", "question", "conclusion"


@dataclass(frozen=True)
class Line:
    text: str  # plain words, with no markup
    latex: str = ""  # the mathematics after the step, if any
    substeps: tuple[Line, ...] = ()
    written: str = ""  # the same mathematics as plain text; a table takes several lines
    marked_latex: str = ""  # `latex` with what the step changed in colour; empty when nothing is marked
    kind: str = ""  # one of those above, or the name of a rule, such as Move.DISTRIBUTE; empty for a remark


@dataclass(frozen=True)
class Explanation:
    steps: tuple[Line, ...]
    answers: tuple[str, ...]  # SymPy syntax, in the form and rounding asked for
    values: tuple[str, ...]  # SymPy syntax: every unknown that was solved for
    answer_text: str  # a sentence
    answer_latex: str  # typeset beside the sentence when plain text would not do; often empty
