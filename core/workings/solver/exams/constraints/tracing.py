"""The line or conic that a moving point traces, fitted to some of its positions."""

from collections.abc import Sequence
from typing import Any

import mpmath as mp
import numpy as np
import sympy as sp

from workings.solver.exams.constraints.conditions import Reason
from workings.solver.exams.constraints.polishing import polished
from workings.solver.exams.constraints.ranges import SAMPLES, are_taken, degenerate_values
from workings.solver.exams.constraints.recognising import recognised
from workings.solver.exams.constraints.scene import Scene
from workings.solver.exams.constraints.searching import groups, solutions
from workings.solver.exams.constraints.system import Array, System
from workings.solver.exams.constraints.tape import WORKING_DIGITS
from workings.solver.exams.constraints.values import Impossible
from workings.solver.roots import Stuck

_IN_SIGHT = 200


def _monomials(x: Any, y: Any) -> list[Any]:
    return [x * x, x * y, y * y, x, y, x * 0 + 1]


def locus(scene: Scene, x: sp.Expr, y: sp.Expr) -> tuple[sp.Expr, ...]:
    """The exact coefficients of x², xy, y², x, y and 1, under the conditions required so far.

    If the point traces only a part of that curve, or may miss single points of it, the scene is doubted.
    """
    place = [sp.S(x), sp.S(y)]
    system = System(scene, [*place, *System(scene, place).unknowns])
    points = solutions(system, SAMPLES)
    if not len(points):
        raise Impossible
    points = points[[group[0] for group in groups(system.survey(points).values[:, :2], 1e-2)]]
    places = system.survey(points).values[:, :2]
    rough = _fitted(places)
    coefficients = _exact(system, points[abs(places).max(1) < 1e3], rough)
    is_whole = are_taken(system, points, _further_places(places, rough)).all() and not _may_have_holes(system, points)
    if not is_whole:
        scene.doubt()
    curve = sp.Add(*(a * b for a, b in zip(coefficients, _monomials(*sp.symbols("x y")), strict=True)))
    scene.note(Reason.TRACE if is_whole else Reason.TRACE_PART, sp.Eq(curve.as_numer_denom()[0], 0, evaluate=False))
    return coefficients


def _may_have_holes(system: System, points: Array) -> bool:
    """Whether the figure degenerates, or an unknown runs off, while the point stays in sight."""
    return any((abs(places) < _IN_SIGHT).all(1).any() for places in degenerate_values(system, points[:12], 2))


def _fitted(places: Array) -> Array:
    rows = np.array(_monomials(*places.T)).T
    for skipped in (3, 0) if len(places) >= 8 else ():
        part = rows[:, skipped:]
        _left, sizes, axes = np.linalg.svd(part / np.linalg.norm(part, axis=1, keepdims=True), full_matrices=False)
        if sizes[-1] < 1e-7 and sizes[-2] > 1e-5:
            return np.concatenate([np.zeros(skipped), axes[-1]])
    raise Stuck("the point traces no line or conic")


def _exact(system: System, points: Array, rough: Array) -> tuple[sp.Expr, ...]:
    pivot, *others = np.flatnonzero(abs(rough) > 1e-6).tolist()
    found = [polished(system, point) for point in points[: len(others) + 1]]
    exact: list[Any] = [sp.Integer(int(at == pivot)) for at in range(6)]
    with mp.workdps(WORKING_DIGITS):
        rows = [_monomials(*each.values[:2]) for each in found if each]
        for at, value in zip(others, _solved(rows, pivot, others), strict=True):
            exact[at] = recognised(value, 32)
    if None in exact:
        raise Stuck("the curve's coefficients are no numbers that I know")
    return tuple(exact)


def _solved(rows: Sequence[Sequence[Any]], pivot: int, others: Sequence[int]) -> list[Any]:
    if len(rows) <= len(others):
        raise Stuck("too few positions can be confirmed")
    if not others:
        return []
    try:
        return list(mp.lu_solve([[row[at] for at in others] for row in rows], [-row[pivot] for row in rows]))
    except (ZeroDivisionError, ValueError):
        raise Stuck("the positions do not fix the curve") from None


def _further_places(places: Array, curve: Array) -> Array:
    """Points spread over the whole curve: where it is met again by lines through one of its points."""
    a, b, c, d, e, _constant = curve
    x, y = start = places[abs(places).max(1).argmin()]
    if not curve[:3].any():
        return start + np.outer([-9.1, -2.3, 1.7, 8.9], [-e, d]) / np.hypot(d, e)
    u, v = np.cos(angles := np.linspace(0.2, 3.0, 8)), np.sin(angles)
    lengths = -((2 * a * x + b * y + d) * u + (b * x + 2 * c * y + e) * v) / (a * u * u + b * u * v + c * v * v)
    return (start + lengths[:, None] * np.array([u, v]).T)[abs(lengths) < 40]
