"""Where the graph of an equation or a function meets the axes."""

import sympy as sp

from workings.languages import _
from workings.logic.topics import functions
from workings.logic.topics import lines as said
from workings.notation.symbolic import to_sympy
from workings.notation.tree import Letter, Listing, Node, Relation, children, equation, letters, substitute
from workings.solver.derivation import Step
from workings.solver.expressions import same_value
from workings.solver.problem import Problem
from workings.solver.roots import Stuck, plainest, solution_set, with_real_roots
from workings.solver.steps.checks import checks
from workings.solver.steps.terms import ZERO, has_decimals, write_as_one_fraction
from workings.solver.topics.functions.definitions import Y, is_real, subject
from workings.solver.topics.functions.findings import Finding, deduced, filled, point, worked_out
from workings.solver.topics.lines.equations import line_equation
from workings.solver.topics.lines.givens import across_in, givens_of
from workings.solver.topics.lines.rules import LineRule as R
from workings.solver.topics.topic import asked, solved
from workings.solver.topics.writing import remark

_NONE = {said.INTERCEPTS: R.NO_INTERCEPTS, said.X_INTERCEPT: R.NO_X_INTERCEPT, said.Y_INTERCEPT: R.NO_Y_INTERCEPT}


def _curve(problem: Problem) -> tuple[Node, list[Step]]:
    if problem.told(functions.FUNCTION):
        return equation(Y, subject(problem).body), []
    givens = givens_of(problem)
    if len(givens.curves) == 1 and not givens.points and not givens.slopes:
        if problem.told(said.PARALLEL) or problem.told(said.PERPENDICULAR):
            raise Stuck
        return givens.curves[0], []
    steps = line_equation(problem).steps()
    return steps[-1].after, steps


def intercepts(problem: Problem) -> Finding:
    (curve, before), goal = _curve(problem), asked(problem)
    across = across_in(curve)
    if set(letters(curve)) - {across.name, "y"} or goal is None:
        raise Stuck
    axes = [(across, Y)] * (goal != said.Y_INTERCEPT) + [(Y, across)] * (goal != said.X_INTERCEPT)
    found = {free: _crossings(curve, free, zero, across) for free, zero in axes}
    points = list(dict.fromkeys(each for own in found.values() for each in own))

    def steps() -> list[Step]:
        return before + [step for free, zero in axes for step in _steps(curve, free, zero, found[free])]

    if not points:
        return Finding("", [], True, steps, remark(_NONE[goal], curve))
    names = {
        said.INTERCEPTS: (_("the intercept"), _("the intercepts")),
        said.X_INTERCEPT: (_("the x-intercept"), _("the x-intercepts")),
        said.Y_INTERCEPT: (_("the y-intercept"), _("the y-intercepts")),
    }
    checked = all(_is_on(curve, each) for each in points)
    return Finding(names[goal][len(points) > 1], [(to_sympy(each), each) for each in points], checked, steps)


def _on_axis(curve: Node, zero: Letter) -> Relation:
    return equation(*(filled(side, {zero.name: ZERO}) for side in children(curve)))


def _crossings(curve: Node, free: Letter, zero: Letter, across: Letter) -> list[Node]:
    values = _roots(_on_axis(curve, zero), free)
    return [point(each, ZERO) if free == across else point(ZERO, each) for each in values]


def _roots(line: Node, free: Letter) -> list[Node]:
    sides = children(line)
    if any(not letters(side) and not is_real(side) for side in sides):
        return []
    left, right = map(to_sympy, sides)
    roots = solution_set(sp.Eq(with_real_roots(left - right), 0), sp.Symbol(free.name))
    if not roots.is_empty and not isinstance(roots, sp.FiniteSet):
        raise Stuck
    values = [write_as_one_fraction(plainest(each), has_decimals(line)) for each in sorted(roots)]
    return [each for each in values if all(is_real(substitute(side, {free.name: each})) for side in sides)]


def _steps(curve: Node, free: Letter, zero: Letter, points: list[Node]) -> list[Step]:
    line = _on_axis(curve, zero)
    steps = [deduced(R.ON_X_AXIS if zero == Y else R.ON_Y_AXIS, [curve, zero], line)]
    if line.sides[0] == free and not letters(line.sides[1]):
        steps += worked_out(free, line.sides[1], children(points[0])[free == Y]) if points else []
    elif letters(line):
        steps += solved(line)[1]
    if not points:
        return [*steps, remark(R.MISSES_AXIS, line)]
    return [*steps, deduced(R.AS_POINTS, [curve], Listing(tuple(points)) if points[1:] else points[0])]


def _is_on(curve: Node, where: Node) -> bool:
    values = dict(zip((across_in(curve).name, "y"), children(where), strict=True))
    left, right = (to_sympy(substitute(side, values)) for side in children(curve))
    return same_value(left + 1, right + 1)


@checks(R.ON_X_AXIS, R.ON_Y_AXIS)
def _sets_it_to_zero(step: Step) -> bool:
    curve, zero = children(step.before)
    expected = [to_sympy(substitute(side, {letters(zero)[0]: ZERO})) for side in children(curve)]
    return (zero == Y) == (step.move is R.ON_X_AXIS) and expected == [to_sympy(each) for each in children(step.after)]


@checks(R.MISSES_AXIS)
def _has_no_real_root(step: Step) -> bool:
    (line,) = children(step.before)
    free = Letter(min(letters(line), default="x"))
    return not _roots(line, free)


@checks(R.AS_POINTS)
def _are_on_it(step: Step) -> bool:
    points = step.after.items if isinstance(step.after, Listing) else (step.after,)
    return all(_is_on(children(step.before)[0], each) and 0 in to_sympy(each) for each in points)
