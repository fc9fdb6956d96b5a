"""Finds solutions in floats, by damped Gauss–Newton steps from many seeded starts at once."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np
import sympy as sp

from workings.solver.exams.constraints.effort import carry_on
from workings.solver.exams.constraints.system import Array, Pins, Survey, System
from workings.solver.exams.constraints.tape import Need

MARGIN = 1e-5  # a point nearer than this to breaking a strict condition is degenerate
_LONGEST_STEP = 1.5
_SCALES = (0.6, 1.5, 1.5, 3, 3, 8, 30)
_HIGHEST_POWER = 12
_MOST_OPERATIONS = 60
_WHOLE_NUMBERS = np.arange(-12, 64)


def starts(system: System, count: int, seed: int = 0) -> Array:
    random = np.random.default_rng(seed)
    normal = random.normal(size=(count, len(system.unknowns)))
    points = np.where(system.is_positive, np.exp(0.8 * normal), 1.3 * normal) * np.resize(_SCALES, (count, 1))
    for at, bounds in enumerate(system.ranges):
        if bounds:
            drawn = random.uniform(*bounds, count)
            points[:, at] = abs(drawn) if system.is_positive[at] else drawn
    return points


def held_rows(system: System, pins: Pins) -> Array:
    held = system.rows(Need.ZERO)
    held[list(pins)] = True
    return held


def _targets(system: System, count: int, pins: Pins) -> Array:
    targets = np.zeros((count, len(system.slots)))
    for row, value in pins.items():
        targets[:, row] = value
    return targets


def settle(
    system: System,
    points: Array,
    pins: Pins | None = None,
    *,
    steps: int = 45,
    relaxed: bool = False,
    inside: Array | None = None,
    shunning: Array | None = None,
) -> Array:
    """Moves each point towards a solution. A broken inequality is mended to its value in `inside`, if given.

    The points marked in `shunning` are turned away from degenerate solutions, which can otherwise draw every start.
    """
    points, live = points.copy(), np.arange(len(points))
    held, targets = held_rows(system, pins or {}), _targets(system, len(points), pins or {})
    bounding = system.rows(Need.POSITIVE, Need.NOT_NEGATIVE) & ~held
    for _ in range(steps):
        if not len(live):
            break
        carry_on()
        survey = system.survey(points[live], relaxed)
        broken = bounding & (survey.distances < -1e-13)
        aims = np.where(broken, -0.5 * survey.values if inside is None else inside[live], targets[live])
        used = held | broken
        misses = np.where(used, (survey.values - aims) / survey.norms, 0)
        slopes = np.where(used[..., None], survey.slopes / survey.norms[..., None], 0)
        errors = abs(misses).max(1)
        going = (errors > 1e-15) & np.isfinite(errors + slopes.sum((1, 2)))
        live, errors = live[going], errors[going]
        moves = _newton(slopes[going], misses[going], errors)
        if shunning is not None:
            moves *= np.where(shunning[live], _deflation(system, survey, going, moves, held), 1)[:, None]
        lengths = abs(moves).max(1)
        points[live] = system.moved(points[live], moves / np.maximum(1, lengths / _LONGEST_STEP)[:, None])
        live = live[(lengths > 1e-12) & (lengths > 1e-3 * np.minimum(errors, 1))]
    return points


def _deflation(system: System, survey: Survey, going: Array, moves: Array, held: Array) -> Array:
    """The factor on each Newton step that comes of dividing the equations by what must not be 0."""
    rows = system.rows(Need.POSITIVE, Need.NOT_ZERO) & ~held
    changes = (survey.slopes[going][:, rows] @ moves[..., None])[..., 0] / survey.values[going][:, rows]
    nearness = 1 / (1 + (3 * survey.distances[going][:, rows]) ** 2)
    is_mending = system.rows(Need.POSITIVE)[rows] & (survey.values[going][:, rows] < 0)
    pull = np.where(is_mending, 0, 2 * changes * nearness).min(1, initial=0)
    return np.nan_to_num(1 / (1 + pull), nan=1).clip(-20, 20)


def _newton(slopes: Array, misses: Array, errors: Array) -> Array:
    across = slopes.transpose(0, 2, 1)
    damping = 1e-2 * np.minimum(errors, 1) ** 1.5 + 1e-13
    normal = across @ slopes + damping[:, None, None] * np.eye(slopes.shape[2])
    return -np.linalg.solve(normal, across @ misses[..., None])[..., 0]


def are_solutions(
    system: System,
    points: Array,
    survey: Survey,
    pins: Pins | None = None,
    *,
    margin: float = MARGIN,
    slack: float = 1e-9,
) -> Array:
    held = held_rows(system, pins or {})
    distances = (survey.values - _targets(system, len(points), pins or {})) / survey.norms
    # At a distance d from a degenerate solution, the equations may be out by as little as d².
    clearances = abs(distances[:, ~held & system.rows(Need.POSITIVE, Need.NOT_ZERO)]).min(1, initial=1, keepdims=True)
    faults = (
        ~np.isfinite(distances)
        | (held & (abs(distances) > np.minimum(slack, 1e-5 * clearances**2 + 1e-15)))
        | (~held & system.rows(Need.POSITIVE) & (distances < margin))
        | (~held & system.rows(Need.NOT_ZERO) & (abs(distances) < margin))
        | (~held & system.rows(Need.NOT_NEGATIVE) & (distances < -100 * slack))
    )
    return ~faults.any(1) & ((abs(points) < 1e11) & (~system.is_positive | (points > 1e-7))).all(1)


def solutions_from(system: System, points: Array, pins: Pins | None = None, steps: int = 45) -> tuple[Array, Array]:
    """Where each point ends up, and whether that is a solution."""
    points = settle(system, points, pins, steps=steps)
    return points, are_solutions(system, points, system.survey(points), pins)


def solutions(system: System, count: int = 40, seed: int = 0) -> Array:
    points = np.vstack([starts(system, count, seed), *_far_starts(system, seed)])
    if system.is_whole.any():
        points = np.vstack([settle(system, points, relaxed=True), _whole_starts(system, seed)])
        points = np.where(system.is_whole, np.maximum(points.round(), np.where(system.is_positive, 1, -np.inf)), points)
    points = settle(system, points, steps=25, shunning=np.arange(len(points)) % 2 == 1)
    points, good = solutions_from(system, points, steps=30)
    return points[good]


def solutions_at(system: System, levels: Array) -> Array:
    """Some at which the first row has one of these values. Plain starts can miss a narrow piece of the solutions."""
    points = starts(system, len(levels) * len(_SCALES), seed=1)
    points = np.where(system.is_whole, np.ceil(points), points)
    points, good = solutions_from(system, points, {0: levels.repeat(len(_SCALES))}, 25)
    return points[good & (system.remoteness(points) < 1e4)]


def _far_starts(system: System, seed: int) -> Iterator[Array]:
    """At the roots of each equation in one unknown that plain starts might not reach."""
    for equation in system.equations:
        for root in (each for each in rough_roots(equation) if abs(each) > max(_SCALES)):
            column = np.array([equation.has(each) for each in system.unknowns])
            if root > 0 or not system.is_positive[column].any():
                yield np.where(column, root, starts(system, len(_SCALES), seed))


@lru_cache(maxsize=256)
def rough_roots(expression: sp.Expr) -> tuple[float, ...]:
    """The real zeros of its numerator, if that is a polynomial of modest degree in one letter."""
    if len(expression.free_symbols) != 1 or sp.count_ops(expression) > _MOST_OPERATIONS:
        return ()
    powers = (abs(each.exp) for each in expression.atoms(sp.Pow) if each.exp.is_Integer)
    if max(powers, default=1) > _HIGHEST_POWER or not expression.is_rational_function():
        return ()
    top = sp.Poly(expression.as_numer_denom()[0], *expression.free_symbols)
    coefficients = np.array([complex(each) for each in top.all_coeffs()])
    roots = np.roots(coefficients) if np.isfinite(coefficients).all() else ()
    return tuple(float(each.real) for each in roots if abs(each.imag) <= 1e-4 * abs(each))


def _whole_starts(system: System, seed: int) -> Array:
    points = starts(system, 4 * len(_WHOLE_NUMBERS), seed + 1)
    if system.is_whole.sum() == 1:
        points[:, system.is_whole] = np.tile(_WHOLE_NUMBERS, 4)[:, None]
    else:
        points[:, system.is_whole] *= 2
    return points


def along(system: System, survey: Survey, directions: Array, pins: Pins | None = None) -> Array:
    """The part of each direction that keeps to the equations. Shapes are (points, unknowns, directions)."""
    slopes = (survey.slopes / survey.norms[..., None])[:, held_rows(system, pins or {})]
    if slopes.shape[1]:
        _left, sizes, axes = np.linalg.svd(slopes, full_matrices=False)
        axes = axes * (sizes > 1e-7)[..., None]
        directions = directions - axes.transpose(0, 2, 1) @ (axes @ directions)
    return directions


def varies(system: System, points: Array, row: int, pins: Pins | None = None) -> Array:
    """Whether a row's value changes among the solutions near each point.

    The gradient alone would not tell, since at a double root it points along a way that is not there.
    """
    survey = system.survey(points)
    ways = along(system, survey, survey.slopes[:, row, :, None], pins)[..., 0]
    rates, values = np.linalg.norm(ways, axis=1), survey.values[:, row]
    suspect = rates > 1e-6 * (survey.norms[:, row] + 1e-3)
    if not suspect.any():
        return suspect
    result = np.zeros(len(points), dtype=bool)
    for length in (0.02, -0.02):
        moved, good = solutions_from(system, system.moved(points, length * ways / (rates[:, None] + 1e-99)), pins, 30)
        change = abs(system.survey(moved).values[:, row] - values)
        result |= suspect & good & (change > 2e-4 * rates) & (change > 1e-7 * abs(values)) & (change < 0.1 * rates)
        if result.any():
            break
    return result


def groups(values: Array, tolerance: float = 1e-6) -> list[Array]:
    """The indices of the rows that are alike, the commonest first."""
    left, found = np.arange(len(values)), []
    while len(left):
        alike = (abs(values[left] - values[left[0]]) <= tolerance * (1e-1 + abs(values[left[0]]))).all(1)
        alike[0] = True
        found.append(left[alike])
        left = left[~alike]
    return sorted(found, key=len, reverse=True)
