"""How a function runs: where it rises and falls, and the values that it reaches."""

import math
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

import numpy as np
import sympy as sp

from workings.solver.exams.analysis.cutting import Region, Span, cut, edges, joined, region, slope, united
from workings.solver.exams.analysis.naming import name, tidy
from workings.solver.exams.analysis.numeric import Env, X, is_true, sign, value
from workings.solver.roots import Stuck

_SLACK = 1e-5  # a value beside a point stands for the limit there


@dataclass(frozen=True)
class Function:
    body: sp.Expr
    where: sp.Basic = sp.true  # its domain
    stretch: sp.Basic = sp.true  # the interval that a clause speaks of

    @property
    def inputs(self) -> sp.Basic:
        return sp.And(self.where, self.stretch)

    @property
    def symbols(self) -> set[sp.Symbol]:
        return set(self.body.free_symbols | self.inputs.free_symbols) - {X}

    @property
    def watched(self) -> tuple[sp.Expr, ...]:
        return (*edges(self.inputs), *edges(self.body), slope(self.body))

    def at(self, place: sp.Expr) -> sp.Expr:
        return self.body.xreplace({X: place})


class Profile:
    """A function whose parameters have values. Between two of its points it runs one way."""

    def __init__(self, function: Function, env: Env) -> None:
        self.function, self.env = function, env
        cells, self._trusted = cut(function.inputs, env, *function.watched)
        trials = {**env, X: np.array([each.low if each.is_point else each.inside() for each in cells])}
        rows = zip(cells, value(function.body, trials), sign(slope(function.body), trials), strict=True)
        defined = [row for row in rows if not math.isnan(row[1])]
        self.heights = {cell.low: float(height) for cell, height, _ in defined if cell.is_point}
        self.ways = {cell: float(way) for cell, _, way in defined if not cell.is_point}
        self.cells = [cell for cell, _, _ in defined]

    @cached_property
    def ends(self) -> dict[Span, tuple[float, float]]:
        """The values just inside each open cell."""
        places = np.array([[_beside(each.low, 1), _beside(each.high, -1)] for each in self.ways]).reshape(-1, 2)
        found = value(self.function.body, {**self.env, X: places})
        for nearer in (300, 30):  # ∞ − ∞ is undefined
            found = np.where(
                np.isnan(found), value(self.function.body, {**self.env, X: places.clip(-nearer, nearer)}), found
            )
        for row, (cell, way) in zip(found, self.ways.items(), strict=True):
            if way == 0:
                row[:] = value(self.function.body, {**self.env, X: cell.inside()})
        return {cell: (float(low), float(high)) for cell, (low, high) in zip(self.ways, found, strict=True)}

    def _values(self, cell: Span) -> tuple[float, float]:
        return (self.heights[cell.low],) * 2 if cell.is_point else self.ends[cell]

    def _carries_on(self, first: Span, second: Span, way: int) -> bool:
        last, following = self._values(first)[1], self._values(second)[0]
        return way * (following - last) >= -_SLACK * max(1, min(abs(last), abs(following)))

    def runs(self, way: int) -> bool:
        """1 for increasing throughout, −1 for decreasing."""
        if not self.ways or any(each != way for each in self.ways.values()):
            return False
        return all(self._carries_on(*pair, way) for pair in pairwise(self.cells))

    def running(self, way: int) -> Region:
        cells = [each for each, own in self.ways.items() if own == way]
        for first, point, second in self._triples():
            is_smooth = self._carries_on(first, point, way) and self._carries_on(point, second, way)
            if self.ways[first] == self.ways[second] == way and is_smooth:
                cells.append(point)
        spans = joined(sorted(cells, key=lambda each: (each.low, each.high)))
        return replace(region(spans, self._trusted), is_listed=True)

    def _triples(self) -> list[tuple[Span, Span, Span]]:
        triples = zip(self.cells, self.cells[1:], self.cells[2:], strict=False)
        return [(a, b, c) for a, b, c in triples if b.is_point and a.high == b.low == c.low]

    def turns(self, *ways: int) -> Region:
        """1 for the local maximum points, −1 for the minimum points."""
        found = [
            point
            for first, point, second in self._triples()
            for way in ways
            if self.ways[first] == way == -self.ways[second]
            and self._carries_on(first, point, way)
            and self._carries_on(point, second, -way)
        ]
        return region(found, self._trusted)

    def best(self, way: int) -> Region:
        """Where it is greatest (1) or least (−1). Empty if it only comes ever closer."""
        flat = {cell: self.ends[cell][0] for cell, own in self.ways.items() if own == 0}
        reached = {Span(at, at, True, True): height for at, height in self.heights.items()} | flat
        top = max((way * each for each in reached.values()), default=math.nan)
        scale = max(1, abs(top))
        if any(way * each > top + _SLACK * scale for pair in self.ends.values() for each in pair):
            if any(region(self.cells, self._trusted).goes_on):
                raise Stuck
            return Region(())
        cells = (each for each in self.cells if each in reached and way * reached[each] >= top - 1e-10 * scale)
        found = region(joined(cells), self._trusted)
        if any(found.goes_on) and not any(self._trusted[0] < each.low < self._trusted[1] for each in found.spans):
            raise Stuck  # a wave that keeps growing
        return found

    def height(self, cell: Span) -> sp.Expr:
        """The exact value at a point, or on a cell where it is constant."""
        if not cell.is_point:
            return tidy(self._piece(cell.inside()).xreplace({X: sp.Rational(cell.inside())}))
        return tidy(self._piece(cell.low).xreplace({X: self.place(cell.low)}))

    def place(self, at: float) -> sp.Expr:
        return name(at, self.function.watched, self.env)

    def _piece(self, at: float) -> sp.Expr:
        return piece(self.function.body, {**self.env, X: at})

    def outputs(self) -> Region:
        """The range, with exact ends."""
        cells = self.cells
        if any(region(cells, self._trusted).goes_on):
            if not (self.best(1).spans and self.best(-1).spans):
                raise Stuck
            cells = [each for each in cells if self._trusted[0] / 2 < each.low <= each.high < self._trusted[1] / 2]
        exact: dict[float, sp.Expr] = {}
        spans = []
        for cell in cells:
            is_flat = cell.is_point or self.ways[cell] == 0
            ends = [self.height(cell)] * 2 if is_flat else [self._limit(cell, side) for side in (1, -1)]
            numbers = [float(value(each, self.env)) for each in ends]
            exact |= zip(numbers, ends, strict=True)
            spans.append(Span(min(numbers), max(numbers), is_flat, is_flat))
        if any(map(math.isnan, exact)):
            raise Stuck
        return united(spans, exact)

    def _limit(self, cell: Span, side: int) -> sp.Expr:
        at, formula = cell.low if side == 1 else cell.high, self._piece(cell.inside())
        if math.isfinite(at) and math.isfinite(value(formula, {**self.env, X: at})):
            return tidy(formula.xreplace({X: self.place(at)}))
        return limit(formula, self.place(at), side, self.env)


def piece(formula: sp.Expr, env: Env) -> sp.Expr:
    """The smooth formula that applies there."""
    chosen = formula.replace(
        lambda part: isinstance(part, sp.Piecewise),
        lambda part: next((own for own, when in part.args if is_true(when, env)), sp.nan),
    )
    return chosen.replace(sp.Abs, lambda inner: -inner if sign(inner, env) < 0 else inner)


def _beside(at: float, side: int) -> float:
    return at + side * 1e-9 * max(1, abs(at)) if math.isfinite(at) else math.copysign(1e7, at)


def limit(formula: sp.Expr, place: sp.Expr, side: int, env: Env) -> sp.Expr:
    """From the right if `side` is 1. The parameters' values decide whether it is infinite."""
    far = sp.Dummy(positive=True)
    moved = formula.xreplace({X: -side * far if place.is_infinite else place + side / far})
    found = sp.limit(moved.xreplace({each: sp.Rational(f"{at:.9g}") for each, at in env.items()}), far, sp.oo)
    if env and found.is_finite:
        found = sp.limit(moved, far, sp.oo)
    if found.has(sp.AccumBounds, sp.Limit, sp.I, sp.zoo, sp.nan):
        raise Stuck
    return found
