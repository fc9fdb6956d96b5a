"""Each step is judged from what it shows, by sampling, without the search that found it."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import sympy as sp

from workings.notation.tree import Listing, Node, Number, Relation, children, letters, walk
from workings.solver.derivation import Alternatives, Step
from workings.solver.exams.analysis.cutting import edges
from workings.solver.exams.analysis.givens import Givens
from workings.solver.exams.analysis.naming import candidates
from workings.solver.exams.analysis.numeric import Numbers, X, generic, is_true, sign, value
from workings.solver.exams.analysis.quantifiers import is_equivalent
from workings.solver.exams.analysis.rules import Analysis
from workings.solver.exams.analysis.scope import Scope
from workings.solver.exams.analysis.sets import members
from workings.solver.roots import Stuck
from workings.solver.steps.checks import checks

_SAMPLES = np.union1d(np.arange(-1200, 1200) / 80 + 0.00317, np.arange(-36, 37) / 2)
_NUDGE = 1e-5


@dataclass(frozen=True)
class _Shown:
    """A step's line and parts. Letters for which it gives no value get an arbitrary one."""

    line: Node
    parts: tuple[Node, ...]
    scope: Scope
    given: dict[sp.Symbol, float]

    def env(self, at: Numbers) -> dict[sp.Symbol, Numbers]:
        names = letters(Listing((self.line, *self.parts)))
        return {**generic({sp.Symbol(each, real=True) for each in names}), **self.given, X: at}

    def values(self, node: Node, at: Numbers = 0.0) -> Numbers:
        return value(self.scope.number(node), self.env(at))

    def truths(self, claim: sp.Basic, at: Numbers) -> Numbers:
        return is_true(claim, self.env(at))

    def samples(self, *claims: sp.Basic) -> Numbers:
        """With the claims' own ends, and points close to them."""
        ends = [float(value(each, self.env(0.0))) for claim in claims for each in candidates(edges(claim))]
        near = [at + step for at in ends if np.isfinite(at) for step in (0, -1e-3, 1e-3)]
        return np.union1d(_SAMPLES, near)

    def outputs(self) -> Numbers:
        """Of the first part, where the second holds."""
        inputs = self.scope.claim(self.parts[1])
        places = self.samples(inputs)
        found = self.values(self.parts[0], places[self.truths(inputs, places)])
        return found[np.isfinite(found)]

    def slopes(self, node: Node, at: Numbers) -> Numbers:
        return (self.values(node, at + _NUDGE) - self.values(node, at - _NUDGE)) / (2 * _NUDGE)


def _judges(*rules: Analysis) -> Callable[[Callable[[_Shown, Analysis], Numbers]], None]:
    def register(judge: Callable[[_Shown, Analysis], Numbers]) -> None:
        @checks(*rules)
        def check(step: Step) -> bool:
            assert step.operand and isinstance(step.move, Analysis)
            *parts, context = children(step.operand)
            variable, *samples = children(context)
            scope = Scope(Givens(letters(variable)[0]), {})
            given = {scope.number(name): float(scope.number(at)) for name, at in map(children, samples)}
            try:
                with np.errstate(all="ignore"):
                    return bool(judge(_Shown(step.after, tuple(parts), scope, given), step.move))
            except Stuck:
                return False

    return register


def _agree(first: Numbers, second: Numbers, tolerance: float = 1e-8) -> bool:
    """Two undefined values prove nothing."""
    both = np.isfinite(first) & np.isfinite(second)
    return bool(np.any(both) and np.all(np.isclose(first, second, rtol=tolerance, atol=tolerance) | ~both))


@_judges(Analysis.SOLVE, Analysis.WORK_OUT_SET)
def _is_the_set(shown: _Shown, _rule: Analysis) -> bool:
    claim, found = shown.scope.claim(shown.parts[-1]), members(shown.scope, shown.line)
    if _is_rounded(shown.line):  # a root that has no formula
        near = (float(each) * np.array([0.999, 1.001]) for each in candidates(edges(found)))
        return all(any(_has_a_zero(shown, each, ends) for each in edges(claim)) for ends in near)
    places = shown.samples(found, claim)
    return bool(np.all(shown.truths(claim, places) == shown.truths(found, places)))


def _has_a_zero(shown: _Shown, formula: sp.Expr, ends: Numbers) -> bool:
    first, second = sign(formula, shown.env(ends))
    return bool(first != second or abs(value(formula, shown.env(ends.mean()))) < 1e-5)


@_judges(Analysis.REQUIREMENTS)
def _is_defined_there(shown: _Shown, _rule: Analysis) -> bool:
    places = _SAMPLES[shown.truths(shown.scope.claim(shown.line), _SAMPLES)]
    return not np.any(np.isnan(shown.values(shown.parts[0], places)))


@_judges(Analysis.DIFFERENTIATE)
def _is_the_derivative(shown: _Shown, _rule: Analysis) -> bool:
    places = np.linspace(-5.317, 5.711, 23)
    return _agree(shown.slopes(shown.parts[0], places), shown.values(shown.line, places), 1e-3)


@_judges(Analysis.RISES, Analysis.FALLS)
def _runs_one_way(shown: _Shown, rule: Analysis) -> bool:
    intervals = shown.line.items if isinstance(shown.line, Listing) else (shown.line,)
    inside = sp.Or(*(members(shown.scope, each) for each in intervals))
    places = _SAMPLES[np.all([shown.truths(inside, _SAMPLES + step) for step in (-2e-3, 0, 2e-3)], axis=0)]
    return not np.any(shown.slopes(shown.parts[0], places) * (1 if rule is Analysis.RISES else -1) < -1e-6)


@_judges(Analysis.TURNS)
def _turns(shown: _Shown, _rule: Analysis) -> bool:
    places = np.array([shown.values(each) for each in children(shown.line)])
    return bool(np.all(shown.slopes(shown.parts[0], places - 0.01) * shown.slopes(shown.parts[0], places + 0.01) < 0))


@_judges(Analysis.SUBSTITUTE)
def _is_the_value(shown: _Shown, _rule: Analysis) -> bool:
    found = shown.line.sides[-1] if isinstance(shown.line, Relation) else shown.line
    return _agree(shown.values(shown.parts[0], shown.values(shown.parts[1])), shown.values(found))


@_judges(Analysis.LEAST, Analysis.GREATEST)
def _is_the_extreme(shown: _Shown, rule: Analysis) -> bool:
    way = 1 if rule is Analysis.GREATEST else -1
    best, claimed = np.max(way * shown.outputs(), initial=-np.inf), way * shown.values(shown.line)
    return bool((-1e-3 if _is_rounded(shown.line) else -1e-9) <= (claimed - best) / max(1, abs(claimed)) < 0.02)


@_judges(Analysis.RANGE)
def _is_the_range(shown: _Shown, _rule: Analysis) -> bool:
    outputs, found = shown.outputs(), members(shown.scope, shown.line)
    is_within = np.any([shown.truths(found, outputs + step) for step in (0, 1e-9, -1e-9)], axis=0)
    return bool(outputs.size and np.all(is_within))


@_judges(Analysis.ONE_WAVE)
def _is_the_same(shown: _Shown, _rule: Analysis) -> bool:
    return _agree(shown.values(shown.parts[0], _SAMPLES), shown.values(shown.line, _SAMPLES))


@_judges(Analysis.PERIOD)
def _is_a_period(shown: _Shown, _rule: Analysis) -> bool:
    moved = _SAMPLES + shown.values(shown.line)
    return _agree(shown.values(shown.parts[0], _SAMPLES), shown.values(shown.parts[0], moved), 1e-6)


@_judges(Analysis.TANGENT)
def _is_tangent(shown: _Shown, _rule: Analysis) -> bool:
    curve, line, at = shown.parts[0], children(shown.line)[1], shown.values(shown.parts[1])
    is_through = _agree(shown.values(curve, at), shown.values(line, at))
    return is_through and _agree(shown.slopes(curve, at), shown.slopes(line, at), 1e-5)


@_judges(Analysis.COUNT)
def _is_the_count(shown: _Shown, _rule: Analysis) -> bool:
    return bool(shown.values(shown.line) == len(set(children(shown.parts[0]))))


@_judges(Analysis.COUNT_SUBSETS)
def _counts_subsets(shown: _Shown, _rule: Analysis) -> bool:
    size, left_out = map(shown.values, shown.parts)
    return bool(shown.values(shown.line) == max(2**size - left_out, 0))


@_judges(Analysis.SEPARATE)
def _is_separated(shown: _Shown, _rule: Analysis) -> bool:
    assert isinstance(shown.line, Relation)
    claim, inputs = map(shown.scope.claim, shown.parts)
    letter, level = map(shown.scope.number, shown.line.sides)
    sign_ = shown.line.operators[0]
    return is_equivalent(claim, sp.Rel(letter, level, "==" if sign_ == "=" else sign_, evaluate=False), inputs)


@_judges(Analysis.SOLVE_FOR_LETTERS)
def _solves(shown: _Shown, _rule: Analysis) -> bool:
    for option in children(shown.line) if isinstance(shown.line, Alternatives) else (shown.line,):
        lines = children(option) if isinstance(option, Listing) else (option,)
        given = {shown.scope.number(name): float(shown.values(at)) for name, at in map(children, lines)}
        own = _Shown(shown.line, shown.parts, shown.scope, given)
        tolerance = 1e-2 if _is_rounded(option) else 1e-8
        if not all(abs(own.values(each)) < tolerance for each in children(shown.parts[0])):
            return False
    return True


def _is_rounded(node: Node) -> bool:
    return any(isinstance(each, Number) and "." in each.digits for each in walk(node))
