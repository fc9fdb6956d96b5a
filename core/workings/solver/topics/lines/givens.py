"""The points, slopes and equations that a problem gives, in whichever way it gives them."""

from dataclasses import dataclass, field

import sympy as sp

from workings.logic.topics import lines as said
from workings.notation.symbolic import to_sympy
from workings.notation.tree import Call, Letter, Node, Relation, equation, letters, walk
from workings.solver.problem import Problem
from workings.solver.roots import Stuck
from workings.solver.steps.terms import ZERO, bare
from workings.solver.topics.functions.definitions import X, Y, applied, facts_of
from workings.solver.topics.functions.findings import point, told


@dataclass
class Givens:
    points: list[Call] = field(default_factory=list)
    slopes: list[Node] = field(default_factory=list)
    radii: list[Node] = field(default_factory=list)
    curves: list[Relation] = field(default_factory=list)
    across: Letter = X  # the letter of the horizontal axis

    def take(self, line: Relation) -> None:
        if line.operators != ("=",):
            raise Stuck
        left, right = line.sides
        call = applied(left)
        if call and isinstance(call[1], Letter):
            self.across = call[1]
            self.curves.append(equation(Y, right))
        elif call:
            self.points.append(point(call[1], right))
        elif points_in(right):
            self.points += points_in(right)
        elif left in (Letter("m"), Letter("b"), Letter("r")) and not letters(right):
            self._take_number(letters(left)[0], right)
        else:
            self.curves.append(line)

    def _take_number(self, name: str, value: Node) -> None:
        if name == "b":
            self.points.append(point(ZERO, value))
        else:
            (self.slopes if name == "m" else self.radii).append(value)


def points_in(tree: Node) -> list[Call]:
    return [each for each in walk(tree) if isinstance(each, Call) and each.function == "point"]


def givens_of(problem: Problem) -> Givens:
    found = Givens()
    for line in facts_of(problem):
        found.take(line)
    for tree in told(problem, said.POINT):
        _take_points(found, tree)
    found.points += [point(ZERO, ZERO)] * len(problem.told(said.ORIGIN))
    found.points += [
        (points_in(each) or [point(_value(each), ZERO)])[0] for each in told(problem, said.HAS_X_INTERCEPT)
    ]
    found.points += [
        (points_in(each) or [point(ZERO, _value(each))])[0] for each in told(problem, said.HAS_Y_INTERCEPT)
    ]
    found.slopes += map(_value, told(problem, said.HAS_SLOPE))
    found.radii += map(_value, told(problem, said.HAS_RADIUS))
    found.curves += [equation(Y, ZERO)] * len(problem.told(said.X_AXIS))
    found.curves += [equation(X, ZERO)] * len(problem.told(said.Y_AXIS))
    return found


def _take_points(found: Givens, tree: Node) -> None:
    """A formula may list a slope along with its points."""
    if not points_in(tree):
        raise Stuck
    found.points += points_in(tree)
    for each in walk(tree):
        if isinstance(each, Relation) and not points_in(each):
            found.take(each)


def _value(tree: Node) -> Node:
    return tree.sides[-1] if isinstance(tree, Relation) else bare(tree)


def coefficients(line: Node, across: Letter = X) -> tuple[sp.Expr, sp.Expr, sp.Expr]:
    """A, B and C of Ax + By = C."""
    x, y = sp.Symbol(across.name), sp.Symbol("y")
    if not isinstance(line, Relation):
        raise Stuck
    difference = sp.expand(to_sympy(line.sides[0]) - to_sympy(line.sides[1]))
    a, b = difference.diff(x), difference.diff(y)
    c = sp.expand(a * x + b * y - difference)
    if not all(each.is_number for each in (a, b, c)) or a == b == 0:
        raise Stuck
    return a, b, c


def across_in(line: Node) -> Letter:
    return Letter(next((each for each in letters(line) if each != "y"), "x"))
