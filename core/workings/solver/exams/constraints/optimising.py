"""The least or greatest value of a system's first row, and whether it is reached."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import mpmath as mp
import numpy as np
import sympy as sp

from workings.solver.exams.constraints.polishing import Polished, derivatives, judged, polished, refined
from workings.solver.exams.constraints.recognising import guessed, recognised
from workings.solver.exams.constraints.searching import along, are_solutions, held_rows, settle, solutions_at
from workings.solver.exams.constraints.system import Array, System
from workings.solver.exams.constraints.tape import WORKING_DIGITS, Need
from workings.solver.roots import Stuck

_CLIMBERS = 8
_GENERATIONS = 32
_STRIDES = np.array([6, 2, 0.7, 0.2, 0.03, 3, 1, 0.3, 2, 0.5])  # five down the slope, three onward, two at random
_BEYOND = np.array([0.01, 0.04, 0.12, 0.3, 1, 3])
_FARTHEST = 1e5


@dataclass(frozen=True)
class Extreme:
    value: sp.Expr  # may be infinite
    is_reached: bool
    is_sure: bool


def descended(system: System, points: Array, sign: int) -> Array:
    """Where a few climbers end, the best first. With a `sign` of -1 they go up."""
    ends = _climbed(system, points, sign)
    best = system.survey(ends[:1]).values[0, 0]
    beyond = solutions_at(system, best - sign * (0.5 + abs(best)) * _BEYOND)
    return _climbed(system, np.vstack([beyond, ends]), sign) if len(beyond) else ends


def _climbed(system: System, points: Array, sign: int) -> Array:
    order = np.argsort(sign * system.survey(points).values[:, 0])
    best = order[: _CLIMBERS // 2]
    points = points[np.unique([*best, *order[np.linspace(0, len(order) - 1, _CLIMBERS - 3).astype(int)[1:]]])]
    random, strides = np.random.default_rng(0), np.full(len(points), 0.3)
    earlier, before, idle = points, points, np.zeros(len(points))
    for _ in range(_GENERATIONS):
        moved, taken, gains = _generation(system, points, earlier, strides, sign, random)
        earlier, before, points = before, points, moved
        strides = np.where(gains > 0, np.minimum(taken, 1.5), strides / 12).clip(1e-9)
        idle = np.where(gains > 1e-10, 0, idle + 1)
        if (idle >= 3).all():
            break
    return points[np.argsort(sign * system.survey(points).values[:, 0])]


def _generation(
    system: System, points: Array, earlier: Array, strides: Array, sign: int, random: np.random.Generator
) -> tuple[Array, Array, Array]:
    """Each climber tries several steps along the solutions, and takes the best. Also gives its length and gain."""
    survey, (count, width), tries = system.survey(points), points.shape, len(_STRIDES)
    downhill, onward = -sign * survey.slopes[:, 0], (points - earlier) / system.units(points)
    ways = np.stack([*[downhill] * 5, *[onward] * 3, *random.normal(size=(2, count, width))], axis=2)
    ways = along(system, survey, ways).transpose(0, 2, 1)
    lengths = strides[:, None] * _STRIDES * random.uniform(0.7, 1.4, (count, tries))
    steps = ways / (np.linalg.norm(ways, axis=2, keepdims=True) + 1e-99) * lengths[..., None]
    parents = points.repeat(tries, axis=0)
    tried = system.moved(parents, steps.reshape(-1, width))
    if system.is_whole.any():
        jumps = random.choice([-1, 0, 1], tried.shape) * np.ceil(abs(parents) * random.random(tried.shape) ** 3 + 1e-9)
        tried = np.where(system.is_whole, parents + jumps, tried)
    inside = np.maximum(0.1 * survey.values, 3e-6 * survey.norms * system.rows(Need.POSITIVE))
    tried = settle(system, tried, steps=6, inside=inside.repeat(tries, axis=0))
    found = system.survey(tried)
    good = are_solutions(system, tried, found, margin=2e-6, slack=1e-12) & (system.remoteness(tried) < _FARTHEST)
    heights = np.where(good, sign * found.values[:, 0], np.inf).reshape(count, tries)
    chosen, now = (np.arange(count), heights.argmin(1)), sign * survey.values[:, 0]
    gains = np.maximum(now - heights[chosen], 0) / (1 + abs(now))
    return np.where(gains[:, None] > 0, tried.reshape(count, tries, width)[chosen], points), lengths[chosen], gains


def extreme(system: System, ends: Array, sign: int, typical: float) -> Extreme:
    """`ends` are from `descended`, and `typical` is the size of an ordinary value."""
    heights = system.survey(ends).values[:, 0]
    rough, tied = float(heights[0]), ends[abs(heights - heights[0]) < 1e-5 * (1 + abs(heights[0]))]
    is_huge = -sign * rough > (30 if _clearance(system, ends[0]) < 2e-5 else 100) * (1 + typical)
    found = []
    for point in sorted(tied, key=lambda each: -_clearance(system, each))[:2]:
        if (summit := summit_near(system, point, sign)) and (exact := recognised(summit.values[0], 20)) is not None:
            found.append(Extreme(exact, summit.is_inside, is_sure=True))
            if summit.is_inside:
                break
    if found and not (is_huge and system.is_whole.any()):
        return found[-1]
    if is_huge:
        return Extreme(-sign * sp.oo, is_reached=False, is_sure=True)
    is_reached = max(_clearance(system, each) for each in tied) > 2e-3
    exact, luck = min(map(guessed, (rough, *_limits(system, ends[0]))), key=lambda guess: guess[1])
    if luck < 0.02 and sign * (float(exact) - rough) < 1e-4 * (1 + abs(rough)):
        return Extreme(exact, is_reached, is_sure=luck < 1e-3)
    # At an edge, rounding errors can carry the best climber too far.
    exact, luck = min(map(guessed, heights[abs(heights - rough) < 5e-3 * (1 + abs(rough))]), key=lambda guess: guess[1])
    if is_reached or luck > 2e-3:
        raise Stuck("the extreme is no number that I know")
    return Extreme(exact, is_reached=False, is_sure=False)


def _limits(system: System, point: Array) -> list[float]:
    """What the value tends to at the nearest edge, by Aitken's rule from three points ever further from it."""
    survey = system.survey(point[None])
    distances = np.where(system.rows(Need.POSITIVE, Need.NOT_ZERO), abs(survey.distances[0]), np.inf)
    if distances.min() > 1e-3:
        return []
    row = int(distances.argmin())
    points = settle(system, point[None].repeat(3, 0), {row: survey.values[0, row] * np.array([1, 3, 9])}, steps=15)
    near, middle, far = system.survey(points).values[:, 0]
    limit = near - (middle - near) ** 2 / (far - 2 * middle + near)
    return [float(limit)] if abs(limit - near) < 1e-2 * (1 + abs(near)) else []


def _clearance(system: System, point: Array) -> float:
    """How far a point is from being degenerate."""
    distances = system.survey(point[None]).distances[0, system.rows(Need.POSITIVE, Need.NOT_ZERO)]
    return float(abs(distances).min(initial=1 / (1 + system.remoteness(point))))


def summit_near(system: System, point: Array, sign: int) -> Polished | None:
    """The extreme that a climber has all but reached, to many digits."""
    survey = system.survey(point[None])
    rough, distances = survey.values[0, 0], abs(survey.distances[0])
    edges = ~system.rows(Need.ZERO, Need.NOTHING)
    near = (tuple(np.flatnonzero(edges & (distances < reach))) for reach in (1e-3, 1e-5, -1))
    for rows in dict.fromkeys(near):
        pins = dict.fromkeys(map(int, rows), 0)
        summit = _stationary(system, point, pins) or (polished(system, point, pins) if pins else None)
        if (
            summit
            and -1e-7 < sign * (rough - summit.values[0]) / (1 + abs(rough)) < 1e-2
            and _is_allowed(system, summit)
        ):
            return summit
    return None


def _is_allowed(system: System, summit: Polished) -> bool:
    values = np.array(summit.values, dtype=float)
    return bool((values[system.rows(Need.POSITIVE, Need.NOT_NEGATIVE)] > -1e-15).all())


def _stationary(system: System, start: Array, pins: dict[int, int]) -> Polished | None:
    """Solves Lagrange's equations, in which the first row's gradient is a combination of those of the rows held."""
    rows, width = [0, *np.flatnonzero(held_rows(system, pins))], len(start)
    survey, units = system.survey(start[None]), system.units(start) * ~system.is_whole
    weights = 1 / np.maximum(survey.norms[0, rows], 1e-12)
    weights[0] = 1 / (survey.norms[0, 0] + abs(survey.values[0, 0]) + 1e-3)
    slopes = survey.slopes[0, rows] * weights[:, None]
    state = np.concatenate([start, -np.linalg.pinv(slopes[1:].T, rcond=1e-7) @ slopes[0]])
    scales = np.concatenate([units, np.ones(len(rows) - 1)])
    for _ in range(12):
        missed, jacobian = _lagrange(system, state, rows, weights, units)
        if not np.isfinite(jacobian).all():
            return None
        if abs(missed).max() < 1e-12:
            break
        state = state - scales * (np.linalg.pinv(jacobian, rcond=1e-8) @ missed)
    if abs(missed).max() > 1e-9 or (abs(state[:width] - start) > 0.3 * system.units(start)).any():
        return None

    def held(point: Sequence[Any]) -> list[Any]:
        values = system.precisely(point)
        return [values[row] * weight for row, weight in zip(rows, weights, strict=True)]

    def misses(at: Sequence[Any]) -> list[Any]:
        return [
            *(mp.fdot([1, *at[width:]], each) for each in derivatives(held, at[:width], units)),
            *held(at[:width])[1:],
        ]

    with mp.workdps(WORKING_DIGITS):
        try:
            found = refined(misses, jacobian, state, scales)
            return judged(system, found[:width], survey.norms[0]) if found else None
        except ZeroDivisionError:
            return None


def _lagrange(system: System, state: Array, rows: list[Any], weights: Array, units: Array) -> tuple[Array, Array]:
    """The misses and Jacobian of Lagrange's equations, at a point followed by its multipliers."""
    width, nudge = len(units), 1e-5
    points = state[:width] + np.vstack([np.zeros(width), nudge * np.diag(units), -nudge * np.diag(units)])
    survey = system.survey(points)
    slopes = survey.slopes[:, rows] * weights[:, None] * (units / system.units(points))[:, None, :]
    gradients = np.concatenate([[1], state[width:]]) @ slopes
    hessian = (gradients[1 : width + 1] - gradients[width + 1 :]) / (2 * nudge)
    jacobian = np.block([[hessian.T, slopes[0, 1:].T], [slopes[0, 1:], np.zeros((len(rows) - 1,) * 2)]])
    return np.concatenate([gradients[0], (survey.values[0, rows] * weights)[1:]]), jacobian
