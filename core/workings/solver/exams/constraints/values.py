"""What the engine knows of values. A number is a SymPy expression in real unknowns; the rest are the subjects' own."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import sympy as sp

from workings.logic.terms import FormError
from workings.solver.exams.exam import Value


@dataclass(frozen=True)
class Several:
    """Both foci, or the points where two curves meet."""

    items: tuple[Any, ...]
    interchangeable: bool = False  # swapping them changes nothing, so names are handed out in one order only


@dataclass(frozen=True)
class Asked:
    """A value as the real numbers that pin it down. `write` is given their exact values."""

    parts: tuple[sp.Expr, ...]
    write: Callable[[tuple[sp.Expr, ...]], Value]
    proportional: bool = False  # only ratios matter, as in an equation; the first part that is not 0 is made 1


class Impossible(Exception):
    """The choices made so far contradict the facts."""


def number(value: Any) -> sp.Expr:
    if isinstance(value, int):
        return sp.Integer(value)
    if not isinstance(value, sp.Expr):
        raise FormError(f"a {type(value).__name__} is not a number")
    return value


def absolute(value: sp.Expr) -> sp.Expr:
    """SymPy's own Abs takes milliseconds to find that it cannot simplify."""
    return sp.Abs(value, evaluate=bool(value.is_number or value.is_Symbol))


def members(value: Any) -> tuple[Any, ...]:
    return value.items if isinstance(value, Several) else (value,)
