"""A scene's conditions as rows of numbers, with their gradients, at many points at once."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import sympy as sp
from numpy.typing import NDArray

from workings.solver.exams.constraints.conditions import Condition
from workings.solver.exams.constraints.scene import Scene
from workings.solver.exams.constraints.tape import Need, Tape

Array = NDArray[Any]
Pins = dict[int, Any]  # rows that are held at a value, or at a value for each point

_NEEDS = {"=": Need.ZERO, "!=": Need.NOT_ZERO, "<": Need.POSITIVE, ">": Need.POSITIVE}
_NUDGE = 1e-60


@dataclass(frozen=True)
class Survey:
    values: Array  # (points, rows)
    slopes: Array  # (points, rows, unknowns), for a step of one unit of `System.units`
    norms: Array  # (points, rows): a value divided by its norm is about how far the point is from making it 0

    @property
    def distances(self) -> Array:
        return self.values / self.norms


class System:
    """The first rows are the watched expressions; the conditions follow."""

    def __init__(self, scene: Scene, watched: Sequence[sp.Expr], further: Sequence[Condition] = ()) -> None:
        self.watched = watched
        conditions = (*scene.conditions, *further)
        rows = [(each, Need.NOTHING) for each in watched]
        rows += dict.fromkeys((each.gap, _NEEDS.get(each.operator, Need.NOT_NEGATIVE)) for each in conditions)
        self.equations = [expression for expression, need in rows if need is Need.ZERO]
        used = set().union(*(expression.free_symbols for expression, _need in rows))
        self.unknowns = [each for each in scene.unknowns if each in used] or [sp.Dummy()]
        self.is_whole = np.array([each in scene.integers for each in self.unknowns])
        self.is_positive = np.array([bool(x.is_positive) or (x, Need.POSITIVE) in rows for x in self.unknowns])
        self.ranges = [scene.ranges.get(each) for each in self.unknowns]
        self.tape = Tape(self.unknowns, scene.integers)
        for expression, _need in rows:
            self.tape.slot(expression)
        rows += [(each, need) for (_slot, need), each in self.tape.guards.items() if (each, need) not in rows]
        self.slots = [self.tape.slot(expression) for expression, _need in rows]
        self._needs = {kind: np.array([need is kind for _expression, need in rows], dtype=bool) for kind in Need}
        terms = [sp.Add.make_args(expression) for expression, _need in rows]
        self._terms = [self.tape.slot(term) for each in terms for term in each]
        self._firsts = np.cumsum([0, *map(len, terms)])[:-1]

    def rows(self, *needs: Need) -> Array:
        """A mask."""
        return np.logical_or.reduce([self._needs[need] for need in needs])

    def units(self, points: Array) -> Array:
        """Steps are relative, so that large and small values are found alike."""
        return np.where(self.is_positive, points, np.sqrt(1 + points**2))

    def remoteness(self, points: Array) -> Array:
        return np.where(self.is_positive, np.maximum(points, 1 / abs(points)), abs(points)).max(-1)

    def moved(self, points: Array, steps: Array) -> Array:
        """A positive unknown stays positive."""
        slowed = np.where(self.is_positive & (steps < -0.5), -0.25 / np.minimum(steps, -0.5) - 1, steps)
        return points + slowed * self.units(points)

    def survey(self, points: Array, relaxed: bool = False) -> Survey:
        """Unless `relaxed`, whole numbers are held still."""
        count, width = points.shape
        inputs = np.zeros((width, width, count), complex)  # (unknown, direction, point)
        inputs.real = points.T[:, None, :]
        inputs.imag[range(width), range(width)] = (self.units(points) * _NUDGE * (relaxed | ~self.is_whole)).T
        results = self.tape.run(list(inputs))
        rows, terms = np.empty((len(self.slots), width, count), complex), np.empty((len(self._terms), count))
        for at, slot in enumerate(self.slots):
            rows[at] = results[slot]
        for at, slot in enumerate(self._terms):
            terms[at] = results[slot][0].real if results[slot].ndim else results[slot].real
        slopes = rows.imag.transpose(2, 0, 1) / _NUDGE
        sizes = np.add.reduceat(abs(terms), self._firsts).T  # a gradient far below these is rounding error
        return Survey(rows[:, 0].real.T, slopes, np.sqrt((slopes**2).sum(2)) + 1e-4 * sizes + 1e-200)

    def precisely(self, point: Sequence[Any]) -> list[Any]:
        results = self.tape.run(point, precisely=True)
        return [results[slot] for slot in self.slots]
