"""Cuts the number line where a formula can change its sign, so that one test settles each piece."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise
from typing import Any

import numpy as np
import sympy as sp
from sympy.core.relational import Relational

from workings.solver.exams.analysis.numeric import Env, Numbers, X, gap, is_true, sign, value
from workings.solver.roots import Stuck

Window = tuple[float, float]

REACH = 40.0  # how far an endless pattern is followed
_WIDEST = 1000.0
_FAR = 20 * 1.12 ** np.arange(1, 120)
_LINE = np.concatenate([np.linspace(-20, 20, 801) + 0.0137, _FAR, -_FAR])
_CLOSE = np.concatenate([10 ** -np.arange(1, 11, 0.34), -(10 ** -np.arange(1, 11, 0.34))])
_SHARES = np.linspace(0, 1, 33)
_OFF_CENTER = math.sqrt(2) / 3
_MOST_DERIVATIVES = 6


@dataclass(frozen=True)
class Span:
    """An interval or a point. Its ends are floats at first, and exact once they have been named."""

    low: Any
    high: Any
    has_low: bool = False
    has_high: bool = False

    @property
    def is_point(self) -> bool:
        return bool(self.low == self.high)

    def inside(self, share: float = _OFF_CENTER) -> float:
        """An irrational number in it, not far from 0."""
        if self.high - self.low <= 1.5:
            return float(self.low + share * (self.high - self.low))
        return float(min(max(share, self.low + share), self.high - share))

    def holds(self, at: float) -> bool:
        if is_near(at, self.low) or is_near(at, self.high):
            return self.has_low if is_near(at, self.low) else self.has_high
        return bool(self.low < at < self.high)


@dataclass(frozen=True)
class Region:
    spans: tuple[Span, ...]
    goes_on: tuple[bool, bool] = (False, False)  # whether a pattern continues to the left, and to the right
    is_listed: bool = False  # intervals of increase are listed, since the function need not increase on their union

    @property
    def is_discrete(self) -> bool:
        return all(each.is_point for each in self.spans)

    @property
    def size(self) -> float:
        return len(self.spans) if self.is_discrete and not any(self.goes_on) else math.inf

    def holds(self, at: float) -> bool:
        return any(each.holds(at) for each in self.spans)


def is_near(first: float, second: float) -> bool:
    return math.isclose(first, second, rel_tol=2e-8, abs_tol=1e-12)


@lru_cache(maxsize=2048)
def slope(expr: sp.Expr) -> sp.Expr:
    """The derivative, away from corners."""
    sizes = {each: sp.Dummy(real=True) for each in expr.atoms(sp.sign)}
    plain = expr.xreplace(sizes)
    if outer := next((each for each in sp.preorder_traversal(plain) if isinstance(each, sp.Abs) and each.has(X)), None):
        side = sp.Dummy(real=True)
        found = slope(plain.xreplace({outer: side * outer.args[0]}))
        found = found.xreplace({side: sp.sign(outer.args[0], evaluate=False)})
    else:
        found = plain.diff(X)
    return found.xreplace({stand_in: each for each, stand_in in sizes.items()})


@lru_cache(maxsize=2048)
def edges(expr: sp.Basic) -> tuple[sp.Expr, ...]:
    """The formulas at whose zeros it may stop, jump or turn a corner. For a claim, those of its comparisons too."""
    found = []
    for part in sp.preorder_traversal(expr):
        if isinstance(part, Relational):
            found.append(gap(part))
        elif isinstance(part, sp.log | sp.Abs | sp.sign):
            found.append(part.args[0])
        elif isinstance(part, sp.tan | sp.cot):
            found.append((sp.cos if isinstance(part, sp.tan) else sp.sin)(part.args[0]))
        elif part.is_Pow and not (part.exp.is_Integer and part.exp > 0):
            found.append(part.base)
    return tuple(each for each in dict.fromkeys(found) if each.free_symbols)


@lru_cache(maxsize=2048)
def is_wavy(expr: sp.Basic) -> bool:
    return any(each.has(X) for each in expr.atoms(sp.sin, sp.cos, sp.tan, sp.cot))


def marks(expr: sp.Expr, env: Env, window: Window = (-REACH, REACH)) -> list[float]:
    """Its zeros and those of its edges, in order. Only a wave is confined to the window."""
    if not expr.has(X):
        return []
    stops = distinct(at for each in edges(expr) for at in marks(each, env, window))
    grid = _grid(stops, window if is_wavy(expr) else None)
    for each in _separators(expr):
        grid = np.union1d(grid, _crossings(each, env, grid, []))
    turns = _crossings(slope(expr), env, grid, stops)
    touches = turns[sign(expr, {**env, X: turns}) == 0]
    return distinct([*stops, *touches, *_crossings(expr, env, np.union1d(grid, turns), stops)])


@lru_cache(maxsize=2048)
def _separators(expr: sp.Expr) -> tuple[sp.Expr, ...]:
    """Derivatives of its polynomial factors, highest first. The zeros of each part those of the next, however close."""
    if expr.is_polynomial(X):
        last = slope(expr)
    else:
        last = sp.Mul(*(each for each in sp.Mul.make_args(expr.as_numer_denom()[0]) if each.is_polynomial(X)))
    found: list[sp.Expr] = []
    while len(found) < _MOST_DERIVATIVES and (last := slope(last)).has(X):
        found.append(last)
    return tuple(reversed(found))


def distinct(places: Iterable[float]) -> list[float]:
    found: list[float] = []
    for at in sorted(map(float, places)):
        if not found or not is_near(at, found[-1]):
            found.append(at)
    return found


def _grid(stops: list[float], window: Window | None) -> Numbers:
    if window is None:
        base = _LINE
    else:
        low, high = window
        base = np.linspace(low - 0.0137, high + 0.0171, max(600, round(40 * (high - low))))
    close = (at + _CLOSE[np.abs(_CLOSE) > 1e-6 * abs(at)] for at in (stops if window else [0.0, *stops]))
    return np.unique(np.concatenate([base, *close]))


def _crossings(expr: sp.Expr, env: Env, grid: Numbers, stops: list[float]) -> Numbers:
    signs = sign(expr, {**env, X: grid})
    grid, signs = grid[np.abs(signs) == 1], signs[np.abs(signs) == 1]
    stretch: Numbers = np.searchsorted(stops, grid)
    at = np.flatnonzero((signs[:-1] != signs[1:]) & (stretch[:-1] == stretch[1:]))
    if not at.size:
        return grid[at]
    low, high, rows = grid[at], grid[at + 1], np.arange(len(at))
    for _ in range(10):
        trials = low[:, None] + (high - low)[:, None] * _SHARES
        has_crossed = value(expr, {**env, X: trials}) * signs[at, None] <= 0
        has_crossed[:, 0], has_crossed[:, -1] = False, True
        first = has_crossed.argmax(axis=1)
        low, high = trials[rows, first - 1], trials[rows, first]
    return _snapped(expr, env, high)


def _snapped(expr: sp.Expr, env: Env, roots: Numbers) -> Numbers:
    """Rounding blurs a multiple root, which is put back on the round number beside it."""
    for unit in (math.pi, 1.0):
        rounded = np.round(roots / unit * 120) * unit / 120
        roots = np.where((np.abs(rounded - roots) < 1e-3) & (sign(expr, {**env, X: rounded}) == 0), rounded, roots)
    return roots


def between(places: Sequence[float]) -> list[Span]:
    """The points, and the open intervals that they leave."""
    cells = []
    for low, high in pairwise([-math.inf, *places, math.inf]):
        cells += [Span(low, high), Span(high, high, True, True)]
    return cells[:-1]


def joined(cells: Iterable[Span]) -> tuple[Span, ...]:
    found: list[Span] = []
    for cell in cells:
        if found and found[-1].high == cell.low and (found[-1].has_high or cell.has_low):
            found[-1] = replace(found[-1], high=cell.high, has_high=cell.has_high)
        else:
            found.append(cell)
    return tuple(found)


def united(spans: Sequence[Span], exact: Mapping[float, sp.Expr]) -> Region:
    """The union of spans that may overlap. `exact` names each of their ends."""
    rough, cells = Region(tuple(spans)), between(distinct(filter(math.isfinite, exact)))
    found = joined(each for each in cells if rough.holds(each.low if each.is_point else each.inside()))
    return Region(tuple(Span(exact[s.low], exact[s.high], s.has_low, s.has_high) for s in found))


def cut(where: sp.Basic, env: Env, *formulas: sp.Expr) -> tuple[list[Span], Window]:
    """The cells in which a claim holds, also cut at the formulas' marks, and the stretch that shows all of them."""
    watched = [*edges(where), *formulas]
    plain = [at for each in watched if not is_wavy(each) for at in marks(each, env)]
    window, trusted = _window(where, env, plain) if any(map(is_wavy, watched)) else ((-math.inf, math.inf),) * 2
    cells = between(distinct([*plain, *(at for each in watched if is_wavy(each) for at in marks(each, env, window))]))
    trials = [each.low if each.is_point else _within(each, window).inside() for each in cells]
    return [each for each, ok in zip(cells, is_true(where, {**env, X: np.array(trials)}), strict=True) if ok], trusted


def _within(cell: Span, window: Window) -> Span:
    low, high = max(cell.low, window[0]), min(cell.high, window[1])
    return Span(low, high) if low < high else cell


def _window(where: sp.Basic, env: Env, plain: list[float]) -> tuple[Window, Window]:
    bounds = truth(sp.And(*(each for each in sp.And.make_args(where) if not is_wavy(each))), env).spans
    low, high = (bounds[0].low, bounds[-1].high) if bounds else (0.0, 0.0)
    first, last = min([0, *plain]) - REACH / 2, max([0, *plain]) + REACH / 2
    window = (low if low > -math.inf else first - REACH / 2, high if high < math.inf else last + REACH / 2)
    if window[1] - window[0] > _WIDEST:
        raise Stuck
    return window, (first if low == -math.inf else -math.inf, last if high == math.inf else math.inf)


def region(spans: Sequence[Span], trusted: Window) -> Region:
    ends = [at for each in spans for at in (each.low, each.high) if math.isfinite(at)]
    return Region(tuple(spans), (any(at < trusted[0] for at in ends), any(at > trusted[1] for at in ends)))


def truth(claim: sp.Basic, env: Env) -> Region:
    cells, trusted = cut(claim, env)
    return region(joined(cells), trusted)
