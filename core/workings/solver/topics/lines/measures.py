"""Distance, midpoint and circles."""

import sympy as sp

from workings.languages import _
from workings.logic.topics import lines as said
from workings.notation.symbolic import to_sympy
from workings.notation.tree import Call, Group, Letter, Listing, Node, Operation, children, equation, letters
from workings.solver.derivation import Move, Step
from workings.solver.expressions import same_value
from workings.solver.problem import Problem
from workings.solver.roots import Stuck
from workings.solver.steps.arithmetic import calculate
from workings.solver.steps.checks import checks, is_sound
from workings.solver.steps.terms import TWO, add_up, has_decimals, same_form, write
from workings.solver.topics.functions.definitions import X, Y
from workings.solver.topics.functions.findings import Finding, deduced, only, point, told
from workings.solver.topics.lines.givens import givens_of, points_in
from workings.solver.topics.lines.rules import LineRule as R
from workings.solver.topics.writing import minus, remark

_RADIUS = Letter("r")


def _two_points(problem: Problem) -> tuple[Call, Call]:
    givens = givens_of(problem)
    if len(givens.points) != 2 or givens.curves or len({len(each.arguments) for each in givens.points}) > 1:
        raise Stuck
    return givens.points[0], givens.points[1]


def _squared(tree: Node) -> Node:
    return Operation("^", tree if isinstance(tree, Letter) else Group(tree), TWO)


def _distance_steps(first: Node, second: Node, name: Letter) -> list[Step]:
    squares = add_up(_squared(minus(b, a)) for a, b in zip(children(first), children(second), strict=True))
    total, decimals = sp.expand(to_sympy(squares)), has_decimals(squares)
    if letters(squares):
        raise Stuck
    lines = [equation(name, Call("sqrt", (each,))) for each in (squares, write(total, decimals))]
    steps = [
        deduced(R.DISTANCE_FORMULA, [first, second], lines[0]),
        Step(Move.CALCULATE, lines[0], lines[1], substeps=tuple(calculate(squares))),
    ]
    result = equation(name, write(sp.sqrt(total), decimals))
    is_done = same_form(result, lines[1]) or (decimals and not sp.sqrt(total).is_Rational)
    return steps if is_done else [*steps, Step(R.SIMPLIFY_ROOT, lines[1], result)]


def _last_value(steps: list[Step]) -> Node:
    return children(steps[-1].after)[1]


def distance(problem: Problem) -> Finding:
    steps = _distance_steps(*_two_points(problem), Letter("d"))
    result = _last_value(steps)
    return Finding(_("the distance"), [(to_sympy(result), result)], all(map(is_sound, steps)), steps.copy)


def _midpoint_steps(first: Node, second: Node) -> list[Step]:
    pairs = zip(children(first), children(second), strict=True)
    averages = point(*(Operation("/", Operation("+", a, b), TWO) for a, b in pairs))
    result = point(*(write(to_sympy(each), has_decimals(averages)) for each in averages.arguments))
    return [deduced(R.MIDPOINT_FORMULA, [first, second], averages), Step(R.COORDINATES, averages, result)]


def midpoint(problem: Problem) -> Finding:
    steps = _midpoint_steps(*_two_points(problem))
    result = steps[-1].after
    return Finding(_("the midpoint"), [(to_sympy(result), result)], all(map(is_sound, steps)), steps.copy)


def _circle(center: Node, square: Node) -> Node:
    decimals = has_decimals(center)
    shifts = zip((X, Y), to_sympy(center), strict=True)
    squares = (_squared(add_up([letter, write(-each, decimals)]) if each else letter) for letter, each in shifts)
    return equation(add_up(squares), square)


def circle(problem: Problem) -> Finding:
    """From the center and the radius or a point, or from the ends of a diameter."""
    givens = givens_of(problem)
    centers: list[Node] = [each for tree in told(problem, said.HAS_CENTER) for each in points_in(tree)]
    points: list[Node] = [*givens.points]
    steps: list[Step] = []
    if not centers and len(points) == 2 and problem.told(said.DIAMETER_ENDS):
        steps = _midpoint_steps(points[0], points.pop())
        centers = [steps[-1].after]
    elif not centers and problem.told(said.ORIGIN):
        centers = [points.pop()]
    center = only(centers)
    if givens.curves or len(points) + len(givens.radii) != 1 or len(children(center)) != 2:
        raise Stuck
    steps += _distance_steps(center, points[0], _RADIUS) if points else []
    radius = _last_value(steps) if points else givens.radii[0]
    if not to_sympy(radius).is_positive:
        raise Stuck
    line = _circle(center, write(sp.expand(to_sympy(radius) ** 2), has_decimals(radius)))
    steps.append(deduced(R.CIRCLE_FORMULA, [center, radius], line))
    return Finding(_("the equation of the circle"), [(to_sympy(line), line)], all(map(is_sound, steps)), steps.copy)


def center_and_radius(problem: Problem) -> Finding:
    curve = only(givens_of(problem).curves)
    x, y = sp.symbols("x y")
    left, right = map(to_sympy, children(curve))
    scale = sp.expand(left - right).coeff(x, 2)
    general = sp.expand((left - right) / scale)
    h, k = -general.coeff(x, 1) / 2, -general.coeff(y, 1) / 2
    square = sp.expand((x - h) ** 2 + (y - k) ** 2 - general)
    if not (square.is_number and h.is_number and k.is_number and square.is_positive):
        raise Stuck
    center, radius = point(write(h), write(k)), write(sp.sqrt(square))
    standard = _circle(center, write(square))
    steps = [] if same_form(curve, standard) else [Step(R.COMPLETE_SQUARES, curve, standard)]
    steps.append(deduced(R.READ_CIRCLE, [standard], Listing((center, equation(_RADIUS, radius)))))
    results = [(to_sympy(center), center), (sp.sqrt(square), radius)]
    return Finding("", results, all(map(is_sound, steps)), steps.copy, remark(R.CENTER_AND_RADIUS, center, radius))


@checks(R.DISTANCE_FORMULA)
def _is_the_distance(step: Step) -> bool:
    first, second = map(sp.Matrix, to_sympy(step.before))
    return same_value((first - second).norm(), to_sympy(children(step.after)[1]))


@checks(R.MIDPOINT_FORMULA)
def _is_halfway(step: Step) -> bool:
    first, second, middle = map(sp.Matrix, (*to_sympy(step.before), to_sympy(step.after)))
    return bool(((middle - first) - (second - middle)).expand().is_zero_matrix)


@checks(R.COORDINATES)
def _is_the_same_point(step: Step) -> bool:
    return all(map(same_value, to_sympy(step.before), to_sympy(step.after)))


@checks(R.CIRCLE_FORMULA, R.READ_CIRCLE)
def _is_that_circle(step: Step) -> bool:
    """Four points at the radius from the center satisfy the equation."""
    if step.move is R.CIRCLE_FORMULA:
        line, (center, radius) = step.after, children(step.before)
    else:
        (line,), center, radius = children(step.before), children(step.after)[0], children(children(step.after)[1])[1]
    (h, k), r, (left, right) = to_sympy(center), to_sympy(radius), map(to_sympy, children(line))
    around = ({"x": h + r * a, "y": k + r * b} for a, b in ((1, 0), (0, 1), (-1, 0), (0, -1)))
    return all(sp.expand((left - right).xreplace({sp.Symbol(n): v for n, v in each.items()})) == 0 for each in around)
