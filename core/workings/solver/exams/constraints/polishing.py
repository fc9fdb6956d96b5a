"""Takes a solution in floats to many digits."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import mpmath as mp
import numpy as np

from workings.solver.exams.constraints.effort import carry_on
from workings.solver.exams.constraints.searching import held_rows
from workings.solver.exams.constraints.system import Array, Pins, System
from workings.solver.exams.constraints.tape import WORKING_DIGITS, Need

DIGITS = 40  # that a polished value is trusted to

Misses = Callable[[Sequence[Any]], list[Any]]


@dataclass(frozen=True)
class Polished:
    point: list[Any]
    values: list[Any]  # of every row
    is_inside: bool  # no inequality is broken, and nothing is degenerate


def polished(system: System, point: Array, pins: Pins | None = None) -> Polished | None:
    """None if there is no true solution near by."""
    pins = pins or {}
    survey, rows = system.survey(point[None]), np.flatnonzero(held_rows(system, pins)).tolist()
    norms, units = survey.norms[0], system.units(point) * ~system.is_whole
    weights = 1 / np.maximum(norms, 1e-12)

    def misses(at: Sequence[Any]) -> list[Any]:
        values = system.precisely(at)
        return [(values[row] - pins.get(row, 0)) * weights[row] for row in rows]

    with mp.workdps(WORKING_DIGITS):
        try:
            found = refined(misses, (survey.slopes[0] * weights[:, None])[rows], point, units)
            found = found or _at_multiple_root(misses, point, units)
            return judged(system, found, norms) if found else None
        except ZeroDivisionError:
            return None


def judged(system: System, point: list[Any], norms: Array) -> Polished:
    values = system.precisely(point)
    distances = np.array(values, dtype=float) / norms
    is_inside = (
        (distances[system.rows(Need.POSITIVE)] > 1e-10).all()
        and (abs(distances[system.rows(Need.NOT_ZERO)]) > 1e-10).all()
        and (distances[system.rows(Need.NOT_NEGATIVE)] > -1e-18).all()
        and (np.array(point, dtype=float)[system.is_positive] > 1e-10).all()
    )
    return Polished(point, values, bool(is_inside))


def refined(misses: Misses, slopes: Array, start: Array, units: Array) -> list[Any] | None:
    """Precise misses and one Jacobian in floats gain several digits a step, at a simple root."""
    point, last = [mp.mpf(float(each)) for each in start], np.inf
    if not len(slopes):
        return point
    if not np.isfinite(slopes).all():
        return None
    inverse = np.linalg.pinv(slopes, rcond=1e-8)
    for _ in range(24):
        missed = np.array(misses(point), dtype=float)
        error = abs(missed).max()
        if error < 10.0 ** -(DIGITS + 14):
            return point
        if not error < 0.05 * last:
            return None
        point, last = [x - float(step) for x, step in zip(point, units * (inverse @ missed), strict=True)], error
    return None


def _at_multiple_root(misses: Misses, start: Array, units: Array) -> list[Any] | None:
    """At a root of multiplicity m, each Newton step is 1 − 1/m of the last; so m steps in one land on it."""
    point, last = mp.matrix(start.tolist()), None
    for _ in range(30):
        carry_on()
        missed = mp.matrix(misses(list(point)))
        error = mp.norm(missed)
        if error < mp.mpf(10) ** -(2 * DIGITS + 10):
            return list(point)
        slopes = mp.matrix(derivatives(misses, list(point), units)).T
        step = mp.lu_solve(slopes.T * slopes + (error**1.4 / 100) * mp.eye(len(point)), slopes.T * missed)
        length = mp.norm(step)
        if length > 0.01 or length < error / 1000:
            return None
        ratio = length / last if last else 0
        multiple = next((m for m in (2, 3, 4) if abs(ratio - (1 - 1 / m)) < 0.03), 1)
        point -= multiple * mp.matrix([each * float(unit) for each, unit in zip(step, units, strict=True)])
        last = length if multiple == 1 else None
    return None


def derivatives(function: Misses, point: Sequence[Any], units: Array) -> list[list[Any]]:
    """A list for each unknown."""
    nudge, base = mp.mpf(10) ** -(WORKING_DIGITS // 2), function(point)
    nudged = ([*point[:at], point[at] + nudge * float(unit), *point[at + 1 :]] for at, unit in enumerate(units))
    return [[(new - old) / nudge for new, old in zip(function(each), base, strict=True)] for each in nudged]
