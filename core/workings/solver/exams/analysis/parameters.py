"""The values of a parameter that meet conditions: the answer can change only at a critical value."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import combinations, pairwise

import sympy as sp

from workings.solver.derivation import Step
from workings.solver.exams.analysis import cutting
from workings.solver.exams.analysis.cutting import REACH, Region, Span, edges, is_near, is_wavy, marks, slope
from workings.solver.exams.analysis.naming import branches, candidates, cores, name, recognised, tidy
from workings.solver.exams.analysis.numeric import Env, X, gap, is_always_zero, is_true, value
from workings.solver.exams.analysis.profiles import limit
from workings.solver.roots import Stuck

_MOST_CRITICAL = 700


@dataclass(frozen=True)
class Condition:
    test: Callable[[Env], bool]
    symbols: frozenset[sp.Symbol]
    watched: tuple[sp.Expr, ...]  # its truth changes only where the pattern of these formulas' zeros does
    equations: tuple[sp.Expr, ...] = ()  # each is 0 if it holds
    claim: sp.Basic | None = None  # the whole condition, where it is a plain comparison of parameters
    steps: Callable[[], list[Step]] = list


def condition(test: Callable[[Env], bool], *watched: sp.Expr, equations: Sequence[sp.Expr] = ()) -> Condition:
    symbols = frozenset(each for formula in watched for each in formula.free_symbols) - {X}
    return Condition(test, symbols, watched, tuple(each for each in equations if not is_always_zero(each)))


def plainly(claim: sp.Basic) -> Condition:
    equations = [gap(claim)] if isinstance(claim, sp.Eq) else []
    if equations and is_always_zero(equations[0]):
        return plainly(sp.true)
    return replace(condition(lambda env: bool(is_true(claim, env)), *edges(claim), equations=equations), claim=claim)


class Critical:
    """The critical values of one parameter, each named only if it is needed."""

    def __init__(self, letter: sp.Symbol, watched: Sequence[sp.Expr]) -> None:
        self.watched = watched
        self._names: dict[float, Callable[[], sp.Expr]] = {}
        self.repeats = False
        formulas = list(dict.fromkeys(each for formula in watched for each in (*edges(formula), formula)))
        for each in dict.fromkeys(_collisions(formulas, letter)):
            self._add_zeros(each.xreplace({letter: X}))
        for each in formulas:
            for level in levels(each, letter):
                self._add_turning_values(level)
        self.values = cutting.distinct(self._names)
        if len(self.values) > _MOST_CRITICAL:
            raise Stuck

    def _add_zeros(self, formula: sp.Expr) -> None:
        self.repeats |= is_wavy(formula)
        for at in marks(formula, {}):
            self._names.setdefault(at, lambda at=at: name(at, (formula,), {}))  # type: ignore[misc]

    def _add_turning_values(self, level: sp.Expr) -> None:
        """Where the parameter equals `level`, the number of solutions changes at that curve's turns and limits."""
        stops = [at for each in edges(level) for at in marks(each, {})]
        for at in marks(slope(level), {}):
            if math.isfinite(height := float(value(level, {X: at}))):
                self._names.setdefault(
                    height,
                    lambda at=at: tidy(level.xreplace({X: name(at, (slope(level),), {})})),  # type: ignore[misc]
                )
        for at in [each for each in stops if abs(each) < 4] if is_wavy(level) else [-math.inf, *stops, math.inf]:
            for side in (-1, 1):
                self._add_limit(level, at, side)

    def _add_limit(self, level: sp.Expr, at: float, side: int) -> None:
        near, nearer = (value(level, {X: -side / d if math.isinf(at) else at + side * d}) for d in (1e-2, 2e-3))
        if at * side == math.inf or not abs(near - nearer) < 0.1 * max(1, abs(near)):
            return
        with suppress(Stuck):
            if (found := limit(level, name(at, edges(level), {}), side, {})).is_finite:
                self._names.setdefault(float(found), lambda: found)

    def exact(self, at: float) -> sp.Expr:
        if math.isinf(at):
            return name(at, (), {})
        names = (found() for near, found in self._names.items() if is_near(near, at))
        return next((each for each in names if not each.has(sp.Float)), None) or recognised(at)

    def named(self, span: Span) -> Span:
        return replace(span, low=self.exact(span.low), high=self.exact(span.high))


def _collisions(formulas: list[sp.Expr], letter: sp.Symbol) -> Iterator[sp.Expr]:
    """Formulas in the parameter that vanish where two zeros meet, or where a term drops out."""
    yield from (each for each in formulas if not each.has(X))
    moving = [each for each in formulas if each.has(X)]
    places = list(dict.fromkeys(candidates(each for formula in moving for each in (formula, slope(formula)))))
    yield from (each for place in places for each in edges(place))
    smooth = list(dict.fromkeys(each for formula in moving for each in branches(formula)))
    jumps = [a - b for each in moving if each.has(sp.Piecewise) for a, b in combinations(branches(each), 2)]
    met = (each.xreplace({X: place}) for each in (*smooth, *jumps) for place in places)
    yield from (each for each in met if each.has(letter) and not each.has(sp.zoo, sp.nan) and not is_always_zero(each))
    for core in (each for formula in moving if formula.has(letter) for each in cores(formula)):
        sizes: dict[sp.Expr, sp.Expr] = {}
        for term in sp.Add.make_args(sp.expand(core)):
            size, rest = term.as_independent(X, as_Add=False)
            sizes[rest] = sizes.get(rest, 0) + size
        yield from (each for each in sizes.values() if each.has(letter))


def levels(formula: sp.Expr, letter: sp.Symbol) -> Iterator[sp.Expr]:
    """The parameter in terms of x, where the formula is 0."""
    for core in cores(formula) if formula.has(letter) and formula.has(X) else ():
        rate = core.diff(letter)
        if core.has(X) and rate != 0 and not rate.has(letter):
            yield sp.signsimp(-core.xreplace({letter: sp.S.Zero}) / rate)


@dataclass(frozen=True)
class Allowed:
    found: Region  # in floating point
    critical: Critical

    @property
    def exact(self) -> Region:
        return replace(self.found, spans=tuple(map(self.critical.named, self.found.spans)))


def allowed(letter: sp.Symbol, conditions: Sequence[Condition]) -> Allowed:
    ordered = sorted(conditions, key=lambda each: (each.claim is None, not each.equations))
    equations = [equation for each in ordered for equation in each.equations]
    critical = Critical(letter, [formula for each in ordered for formula in each.watched])

    def passes(at: float) -> bool:
        env = {letter: at}
        return all(is_true(sp.Eq(each, 0, evaluate=False), env) for each in equations) and all(
            each.test(env) for each in ordered
        )

    edge = REACH if critical.repeats else math.inf
    cells = cutting.between([each for each in critical.values if abs(each) < edge])
    if critical.repeats and len(cells) > 1:
        cells = [each for each in cells if -edge < each.low and each.high < edge] if _is_dense(cells) else cells
    verdicts = {each: passes(each.low if each.is_point else each.inside()) for each in cells}
    _confirm({each: ok for each, ok in verdicts.items() if not each.is_point}, passes)
    spans = cutting.joined(each for each, ok in verdicts.items() if ok)
    return Allowed(cutting.region(spans, (-edge / 2, edge / 2)), critical)


def _is_dense(cells: list[Span]) -> bool:
    return bool(cells[0].high < -REACH / 2 and cells[-1].low > REACH / 2)


def _confirm(verdicts: dict[Span, bool], passes: Callable[[float], bool]) -> None:
    """A critical value that was missed shows as a cell that is not the same all through."""
    cells = list(verdicts)
    changes = [each for pair in pairwise(cells) if verdicts[pair[0]] != verdicts[pair[1]] for each in pair]
    for cell in cells if len(cells) <= 8 else dict.fromkeys([*changes[:12], cells[0], cells[-1]]):
        if any(passes(at) != verdicts[cell] for at in near_ends(cell)):
            raise Stuck


def near_ends(cell: Span) -> tuple[float, float]:
    margin, middle = 0.0314 * min(cell.high - cell.low, 1), cell.inside()
    return (
        cell.low + margin if math.isfinite(cell.low) else middle - 7.3,
        cell.high - margin if math.isfinite(cell.high) else middle + 7.3,
    )
