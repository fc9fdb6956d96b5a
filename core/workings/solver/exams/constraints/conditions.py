"""What a scene gathers: conditions on the unknowns, and remarks for the worked solution."""

from dataclasses import dataclass
from enum import auto
from typing import TypeAlias

import sympy as sp

from workings.notation.tree import Node
from workings.solver.derivation import Rule

About: TypeAlias = Node | sp.Basic | str  # fills a slot of the rule's sentence

OPPOSITES = {"=": "!=", "!=": "=", "<": ">=", "<=": ">", ">": "<=", ">=": "<"}


class Reason(Rule):
    GIVEN = auto()
    SOLVE_FOR = auto()
    PUT = auto()
    PUT_IN_ASKED = auto()
    PUT_AND_SOLVE = auto()
    ELIMINATE = auto()
    NUMERICALLY = auto()
    EXTREME = auto()
    SOLVE_TOGETHER = auto()
    ANOTHER_CASE = auto()
    COUNT = auto()
    EVALUATE = auto()
    SAME_THROUGHOUT = auto()
    LEAST = auto()
    GREATEST = auto()
    RANGE = auto()
    FIT = auto()
    TRACE = auto()
    TRACE_PART = auto()
    CONCLUDE = auto()


@dataclass(frozen=True)
class Condition:
    left: sp.Expr
    operator: str
    right: sp.Expr
    why: Rule | None = None
    about: tuple[About, ...] = ()

    @property
    def gap(self) -> sp.Expr:
        """What is 0, positive, not negative or not 0."""
        return self.right - self.left if "<" in self.operator else self.left - self.right


@dataclass(frozen=True)
class Remark:
    why: Rule
    line: About
    about: tuple[About, ...] = ()
