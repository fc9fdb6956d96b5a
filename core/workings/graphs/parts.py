"""Curves and marks, from trees and exact numbers."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
import sympy as sp

from workings.graphs.graph import Curve, Mark, Role
from workings.graphs.values import NoGraph, values
from workings.notation.printer import pretty
from workings.notation.symbolic import from_sympy, to_sympy
from workings.notation.tokens import NotationError
from workings.notation.tree import Call, Letter, Node, Operation, Relation, equation, letters, substitute, walk

X, Y = sp.symbols("x y")
_LONGEST_NUMBER = 14
_WAVES = ("sin", "cos", "tan", "sec", "csc", "cot")


def is_real(value: Any) -> bool:
    if not isinstance(value, sp.Expr) or value.is_Matrix or not value.is_number:
        return False
    number = value.evalf(20, chop=True)
    return bool(number.is_Number and number.is_finite and abs(number) < 1e100)


def written(value: sp.Expr) -> str:
    """Exactly if that is short, and else after ≈."""
    try:
        exact = "" if value.has(sp.Float, sp.CRootOf) else pretty(from_sympy(value))
    except NotationError:
        exact = ""
    return exact if 0 < len(exact) <= _LONGEST_NUMBER else f"≈{float(value):.4g}".replace("-", "−")


def mark(x: Any, y: Any, role: Role = Role.GIVEN, wording: str = "{0}", is_open: bool = False) -> Mark:
    """The coordinates go into the slot of `wording`."""
    x, y = sp.S(x), sp.S(y)
    if not (is_real(x) and is_real(y)):
        raise NoGraph
    return Mark(float(x), float(y), wording.format(f"({written(x)}, {written(y)})"), role, is_open)


def in_xy(tree: Node, names: Sequence[str]) -> Node:
    """With x and y for these letters. Raises NoGraph unless it then has values."""
    if not set(letters(tree)) <= set(names):
        raise NoGraph
    renamed = substitute(tree, dict(zip(names, (Letter("x"), Letter("y")), strict=False)))
    values(renamed, 0, 0)
    return renamed


def curve_of(line: Relation, names: Sequence[str] = ("x", "y"), role: Role = Role.GIVEN, wording: str = "{0}") -> Curve:
    left, right = (in_xy(side, names) for side in line.sides)
    label = wording.format(pretty(line))
    for alone, other in ((left, right), (right, left)):
        if alone == Letter("y") and "y" not in letters(other):
            return Curve(label, other, role)
    return Curve(label, Operation("-", left, right), role, is_implicit=True)


def form_of(curve: Curve) -> sp.Expr:
    """What is 0 on the curve."""
    return to_sympy(curve.formula) - (0 if curve.is_implicit else Y)


def guide(left: sp.Expr, right: sp.Expr, wording: str) -> Curve:
    return curve_of(equation(tree_of(left), tree_of(right)), role=Role.GUIDE, wording=wording)


def tree_of(value: sp.Expr) -> Node:
    return from_sympy(value.xreplace({each: sp.Rational(f"{float(each):.12g}") for each in value.atoms(sp.Float)}))


def lies_on(point: Mark, curve: Curve) -> bool:
    """To within rounding, which may also put a point just outside the domain that it ends."""
    nudges = np.array([0, -1e-12, 1e-12])
    x, y = np.meshgrid(point.x + nudges * max(1, abs(point.x)), point.y + nudges * max(1, abs(point.y)))
    misses = values(curve.formula, x, y) - (0 if curve.is_implicit else y)
    return bool((np.abs(misses) <= 1e-5 * (1 + abs(point.x) + abs(point.y))).any())


def distinct(marks: Iterable[Mark]) -> tuple[Mark, ...]:
    """The first at each place, answers before all."""
    found: dict[tuple[float, float], Mark] = {}
    for each in sorted(marks, key=lambda each: each.role is not Role.ANSWER):
        found.setdefault((round(each.x, 7), round(each.y, 7)), each)
    return tuple(found.values())


def has_waves(tree: Node) -> bool:
    """Whether its axis is best counted in multiples of π."""
    angles = [each.arguments[0] for each in walk(tree) if isinstance(each, Call) and each.function in _WAVES]
    return any(letters(each) and not pretty(each).lstrip("(−0123456789").startswith("π") for each in angles)
