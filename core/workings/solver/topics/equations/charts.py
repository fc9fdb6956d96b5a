"""The steps of a sign chart."""

import math

import sympy as sp

from workings.languages import _
from workings.notation.tree import Call, Letter, Listing, Negative, Node, Operation, Relation, Text
from workings.solver.derivation import Move, Step
from workings.solver.steps.sides import difference, with_sides
from workings.solver.steps.terms import ZERO, add_up, bare, factors, has_decimals, holds, same_form, terms, write
from workings.solver.steps.tidying import end_of
from workings.solver.topics.equations.exercise import Setting
from workings.solver.topics.equations.finding import divisors
from workings.solver.topics.equations.masking import kernels
from workings.solver.topics.equations.radicals import opposite
from workings.solver.topics.equations.rules import Solving
from workings.solver.topics.equations.sampling import function
from workings.solver.topics.equations.sets import critical_points, solution_set, stretches
from workings.solver.topics.equations.writing import as_inequalities, as_intervals, root_line


def chart(line: Relation, setting: Setting) -> list[Step]:
    x, decimals = setting.unknown, has_decimals(line)
    steps = _compared_with_zero(line, x)
    ready = end_of(steps, line)
    assert isinstance(ready, Relation)
    points = critical_points(line, setting)[0]
    listed = Listing(tuple(root_line(x, each, decimals) for each in points))
    start = Listing((line,))
    steps.append(
        Step(Solving.CRITICAL_POINTS, ready, listed) if points else Step(Solving.NO_CRITICAL_POINTS, ready, ready)
    )
    steps.append(Step(Solving.SIGN_CHART, start, _table(ready.sides[0], points, x, decimals)))
    found = as_inequalities(solution_set(line, setting)[0], x, decimals)
    return [*steps, Step(Solving.READ_CHART, start, found, ready)]


def _compared_with_zero(line: Relation, x: str) -> list[Step]:
    """x/(x − 1) > 2 becomes x/(x − 1) − 2 > 0, and then −(x − 2)/(x − 1) > 0."""
    gap, is_polynomial = difference(line), not kernels(line, x) and not divisors(line, x)
    steps: list[Step] = []

    def rewrite(rule: Solving | Move, left: Node) -> None:
        steps.append(Step(rule, end_of(steps, line), with_sides(line, [left, ZERO])))

    left = line.sides[0]
    if line.sides[1] != ZERO:
        moved = [opposite(each) if not holds(each, x) else Negative(each) for each in terms(line.sides[1])]
        left = write(sp.expand(gap), has_decimals(line)) if is_polynomial else add_up([left, *moved])
        rewrite(Solving.COMPARE_WITH_ZERO, left)
    if kernels(line, x):
        return steps
    top, bottom = (sp.factor(each) for each in sp.together(gap).as_numer_denom())
    product = write(top / bottom) if is_polynomial else Operation("/", write(top), write(bottom))
    is_split = len(_factors(product, x)) > len(_factors(left, x)) or (top.is_Pow and len(terms(left)) > 1)
    if not is_polynomial and len(terms(left)) > 1 and bottom != 1:
        rewrite(Solving.ONE_FRACTION, product)
    elif is_split and not same_form(left, product):
        rewrite(Move.FACTOR, product)
    return steps


def _factors(expression: Node, x: str) -> list[Node]:
    return list(dict.fromkeys(bare(each) for side in factors(expression) for each in side if holds(each, x)))


def _table(expression: Node, points: list[sp.Expr], x: str, decimals: bool) -> Node:
    """A column for each interval on which the expression is defined, and a row for each factor."""
    columns = [each for each in stretches(points) if not math.isnan(function(expression)({x: float(each[1])}))]
    parts = _factors(expression, x)
    rows = [(Text(_("interval")), *(as_intervals(each, decimals) for each, _trial in columns))]
    rows.append((Letter(x), *(write(trial, decimals=True) for _each, trial in columns)))
    for part in [*parts, expression] if len(parts) > 1 else [expression]:
        rows.append((part, *(sign(function(part)({x: float(trial)})) for _each, trial in columns)))
    return Call("table", tuple(Call("row", each) for each in rows))


def sign(value: float) -> Node:
    return Text("+" if value > 0 else "−" if value < 0 else "0")
