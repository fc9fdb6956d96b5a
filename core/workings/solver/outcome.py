"""What solving a problem comes to, apart from the steps."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum, auto

import sympy as sp

from workings.notation.tree import Node, Relation
from workings.solver.derivation import Step
from workings.solver.problem import Domain, Question

Assignment = dict[sp.Symbol, sp.Expr]


class Verdict(Enum):
    SOLVED = auto()  # "every number" is solved too, with the real line as its answer
    NO_SOLUTION = auto()
    OPEN = auto()  # the facts do not settle the question
    STUCK = auto()  # beyond the solver


@dataclass(frozen=True)
class Rejection:
    """A solution of the equations that the problem does not allow."""

    solution: Assignment
    reason: Domain | Relation  # the domain or the condition that it breaks


@dataclass(frozen=True)
class Answer:
    question: Question
    value: sp.Basic  # exact: a number, an expression, a set, or a tuple for a bare system
    case: int = 0  # which of the problem's solutions it belongs to
    shown: Node | None = field(default=None, kw_only=True)  # how it is written, where the form matters: 3.4 × 10⁵
    record: str = field(default="", kw_only=True)  # likewise in SymPy syntax, where str(value) would lose the form


@dataclass(frozen=True)
class Outcome:
    verdict: Verdict
    answers: tuple[Answer, ...] = ()
    solutions: tuple[Assignment, ...] = ()
    rejected: tuple[Rejection, ...] = ()
    checked: bool = field(default=False, kw_only=True)  # the answers passed a check against the problem as stated
    # Its sentence is the answer, where that is not "the … is …": the limit does not exist; the lines are parallel.
    conclusion: Step | None = field(default=None, kw_only=True)
    parts: tuple[Outcome, ...] = field(default=(), kw_only=True)  # where each question was solved apart
