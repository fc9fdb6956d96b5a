"""All the values that a system's first row takes, as intervals."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import sympy as sp

from workings.solver.exams.constraints.conditions import Condition
from workings.solver.exams.constraints.optimising import Extreme, descended, extreme
from workings.solver.exams.constraints.recognising import guessed
from workings.solver.exams.constraints.scene import Scene
from workings.solver.exams.constraints.searching import groups, settle, solutions, solutions_at, solutions_from
from workings.solver.exams.constraints.system import Array, System
from workings.solver.exams.constraints.tape import Need

SAMPLES = 64
_PROBES = 5
_TRIES = 10


@dataclass(frozen=True)
class Span:
    low: Extreme
    high: Extreme
    holes: tuple[sp.Expr, ...] = ()

    @property
    def values(self) -> sp.Set:
        whole = sp.Interval(self.low.value, self.high.value, not self.low.is_reached, not self.high.is_reached)
        return whole - sp.FiniteSet(*self.holes)


def typical_size(system: System, points: Array) -> float:
    return float(np.median(abs(system.survey(points).values[:, 0])))


def spans(scene: Scene, quantity: sp.Expr, further: Sequence[Condition] = ()) -> list[Span]:
    system = System(scene, [quantity, *System(scene, [quantity], further).unknowns], further)
    points = solutions(system, SAMPLES)
    if not len(points):
        return []
    typical = typical_size(system, points)
    points = np.vstack([points, solutions_at(system, np.tan(np.linspace(-1.5, 1.49, 16)) * (0.5 + typical))])
    lowest, highest = descended(system, points, 1), descended(system, points, -1)
    known = np.vstack([points, lowest, highest])
    if len(further) < 4 and (gap := _gap(system, known)) is not None:
        sides = (Condition(quantity, sign, sp.Rational(gap)) for sign in ("<=", ">="))
        return [span for side in sides for span in spans(scene, quantity, (*further, side))]
    low, high = extreme(system, lowest, 1, typical), extreme(system, highest, -1, typical)
    inner = [each for each in _suspects(system, points) if low.value < each < high.value]
    missed = ~are_taken(system, known, np.array(inner, dtype=float)[:, None])
    return [Span(low, high, tuple(each for each, is_missed in zip(inner, missed, strict=True) if is_missed))]


def are_taken(system: System, known: Array, levels: Array) -> Array:
    """Whether the first rows take each set of `levels`, searching from the nearest solutions and some others."""
    if not len(levels):
        return np.zeros(0, dtype=bool)
    values = system.survey(known).values[:, : levels.shape[1]]
    order = np.argsort(abs(values[None] - levels[:, None]).sum(2), axis=1)
    chosen = order[:, (np.linspace(0, 1, _TRIES) ** 2 * (len(known) - 1)).astype(int)]
    pins = dict(enumerate(levels.repeat(_TRIES, axis=0).T))
    ends, good = solutions_from(system, known[chosen.ravel()], pins, 30)
    return np.asarray((good & (system.remoteness(ends) < 1e6)).reshape(-1, _TRIES).any(1))


def _gap(system: System, known: Array) -> float | None:
    """A value that is not taken, although values on both sides of it are."""
    angles = np.sort(np.arctan(system.survey(known).values[:, 0] / 2))
    widths = np.diff(angles)
    widest = [at for at in np.argsort(-widths)[:_PROBES] if widths[at] > 1e-3]
    levels = 2 * np.tan(angles[widest] + 0.47 * widths[widest])
    missed = levels[~are_taken(system, known, levels[:, None])]
    return next((float(level) for level in missed if not len(solutions_at(system, np.full(2, level)))), None)


def _suspects(system: System, points: Array) -> list[sp.Expr]:
    """The values at which something is degenerate or endless, and which may therefore be left out."""
    found = {sp.S.Zero}
    for values in degenerate_values(system, points[:12], 1):
        alike = groups(values[np.isfinite(values[:, 0])], 1e-3)
        guesses = [guessed(values[each[0], 0]) for each in alike] if len(alike) <= 4 else []
        found |= {exact for exact, luck in guesses if luck < 5e-3}
    return sorted(found)


def degenerate_values(system: System, points: Array, width: int) -> Iterator[Array]:
    """The first `width` rows, at each limit that the points can be led to. The next rows must be the unknowns."""
    limits = [(int(row), np.zeros(len(points))) for row in np.flatnonzero(system.rows(Need.NOT_ZERO, Need.POSITIVE))]
    limits += [(width + at, 1e6 * np.sign(column)) for at, column in enumerate(points.T) if not system.ranges[at]]
    for row, levels in limits:
        survey = system.survey(settle(system, points, {row: levels}, steps=16))
        is_there = abs(survey.values[:, row] - levels) < 1e-3 * survey.norms[:, row]
        yield survey.values[is_there & (abs(survey.distances[:, system.rows(Need.ZERO)]) < 1e-3).all(1), :width]
