"""What AB, a point's coordinates and arithmetic with vectors mean, and what it is for two figures to be equal."""

from collections.abc import Iterator
from functools import reduce
from itertools import combinations, groupby, product
from typing import Any

from workings.logic import predicates as p
from workings.logic.exams import general
from workings.logic.exams import geometry as g
from workings.logic.terms import FormError, Term
from workings.notation.tree import Call, Letter, Node, Number, Operation, Relation
from workings.solver.exams.constraints.hooks import calls, means, operates, reads, relates, states
from workings.solver.exams.constraints.scene import Scene
from workings.solver.exams.constraints.values import Impossible, members
from workings.solver.exams.geometry.incidence import as_curve, as_line, as_point, coincide, equate, lies_on, nonzero
from workings.solver.exams.geometry.lines import parallel, perpendicular
from workings.solver.exams.geometry.rules import Geometry
from workings.solver.exams.geometry.shapes import X_AXIS, Y_AXIS, Circle, Coefficients, Curve, Line, Part, Span, Stretch
from workings.solver.exams.geometry.survey import is_a, parts, survey
from workings.solver.exams.geometry.triangles import polygon
from workings.solver.exams.geometry.vectors import Point, Vector, tidy
from workings.solver.roots import Stuck

_FIGURES = Vector | Curve | Part | Span


def factors(node: Node) -> Iterator[Node | None]:
    """With None where a times sign is written."""
    if isinstance(node, Operation) and node.operator in ("·", "*"):
        yield from factors(node.left)
        yield from (None,) * (node.operator == "*")
        yield from factors(node.right)
    else:
        yield node


def _letter_of(node: Node | None) -> Node | None:
    return node.left if isinstance(node, Operation) and node.operator == "^" else node


def _is_point(scene: Scene, node: Node | None) -> bool:
    letter = _letter_of(node)
    return isinstance(letter, Letter) and letter.name[0].isupper() and letter.name not in survey(scene.exam).numbers


@reads
def _juxtaposed(scene: Scene, node: Node) -> Any:
    """2AB² is read as 2·A·B², and means 2(AB)²."""
    if not isinstance(node, Operation) or node.operator not in ("·", "*"):
        return NotImplemented
    runs = [(are_points, list(run)) for are_points, run in groupby(factors(node), lambda each: _is_point(scene, each))]
    if not any(are_points and len(run) > 1 for are_points, run in runs):
        return NotImplemented
    values = [
        value
        for are_points, run in runs
        for value in (_figures(scene, run) if are_points else map(scene.evaluate, filter(None, run)))
    ]
    return reduce(lambda left, right: scene.operate("*", left, right), values)


def _figures(scene: Scene, run: list[Any]) -> Iterator[Any]:
    points = [as_point(scene, scene.evaluate(_letter_of(each) or each)) for each in run]
    if len(run) > 2 and len(set(run)) == len(run) and all(isinstance(each, Letter) for each in run):
        yield polygon(scene, *points)
        return
    if len(run) % 2 or not all(isinstance(each, Letter) for each in run[::2]):
        raise FormError("these letters name no segment")
    for at in range(0, len(run), 2):
        span, last = Span(*points[at : at + 2]), run[at + 1]
        yield scene.operate("^", span, scene.evaluate(last.right)) if isinstance(last, Operation) else span


@calls("point")
def _point(scene: Scene, *values: Any) -> Any:
    return Point(*map(scene.number, values)) if len(values) == 2 else NotImplemented


@means(g.ARROW)
def _arrow(scene: Scene, start: Any, end: Any) -> Vector:
    return as_point(scene, end) - as_point(scene, start)


calls("vector")(lambda scene, *values: _arrow(scene, *values) if len(values) == 2 else NotImplemented)


@operates
def _arithmetic(scene: Scene, operator: str, left: Any, right: Any) -> Any:
    if isinstance(left, Vector) and isinstance(right, Vector):
        if operator == "*":
            return tidy(left.dot(right))
        if operator in "+-":
            return left + right if operator == "+" else left - right
    elif isinstance(right, Vector) and operator == "*":
        return right * scene.number(left)
    elif isinstance(left, Vector) and operator in "*/":
        return left * (scene.number(right) if operator == "*" else 1 / scene.number(right))
    elif isinstance(left, Vector) and operator == "^" and right == 2:
        return left.square
    return NotImplemented


@states
def _right_angle(scene: Scene, node: Node) -> Any:
    """Among curves, a product of 0 speaks of a right angle, even if the arrows over PA·PB are left off."""
    match node:
        case Relation(("=",), (product_of_two, Number("0"))) if survey(scene.exam).has_coordinates:
            found = list(factors(product_of_two))
            if len(found) == 5 and all(_is_point(scene, each) for each in (*found[:2], *found[3:])):
                return perpendicular(scene, *_figures(scene, found[:2]), *_figures(scene, found[3:]))
            if len(found) == 3 and all(map(_is_arrow, found[::2])):
                for arrow in filter(None, found):
                    nonzero(scene, scene.evaluate(arrow))
    return NotImplemented


def _is_arrow(node: Node | None) -> bool:
    return isinstance(node, Call) and node.function == "vector" and len(node.arguments) == 2


@states
def _with_an_axis(scene: Scene, node: Node) -> Any:
    """In "AB ⊥ x-axis", the formula ends at the x."""
    match node:
        case Relation(("⊥" | "∥" as operator,), (line, Letter("x" | "y" as axis))):
            return scene.relate(operator, scene.evaluate(line), X_AXIS if axis == "x" else Y_AXIS)
    return NotImplemented


@means(general.NOT, raw=True)
def _differs(scene: Scene, claim: Term) -> Any:
    """That P is not a vertex means that it is none of them."""
    if not is_a(claim, p.EQUALS) or scene.names.is_supposing:
        return NotImplemented
    firsts, seconds = (members(scene.value(each)) for each in parts(claim))
    if not all(isinstance(each, Vector | Line) for each in (*firsts, *seconds)):
        return NotImplemented
    for one, other in product(firsts, seconds):
        scene.relate("!=", one, other)
    return None


@relates
def _relation(scene: Scene, operator: str, left: Any, right: Any) -> Any:
    if not isinstance(left, _FIGURES) or not isinstance(right, _FIGURES):
        return _zero_vector(scene, operator, left, right)
    if operator in ("⊥", "∥"):
        return (perpendicular if operator == "⊥" else parallel)(scene, left, right)
    if operator == "∈":
        return lies_on(scene, as_point(scene, left), right)
    if type(left) is type(right) is Span or operator not in ("=", "!="):
        return NotImplemented
    if isinstance(left, Vector) or isinstance(right, Vector):
        one, other = as_point(scene, left), as_point(scene, right)
        why = Geometry.SAME_VECTOR if Vector in (type(left), type(right)) else Geometry.SAME_POINT
        return coincide(scene, one, other, why) if operator == "=" else scene.require((one - other).square, ">", 0)
    if operator == "=":
        return _same_figure(scene, left, right)
    u, v = as_line(scene, left), as_line(scene, right)
    return scene.require(u.normal.cross(v.normal) ** 2 + (u.normal * v.c - v.normal * u.c).square, ">", 0)


def _zero_vector(scene: Scene, operator: str, left: Any, right: Any) -> Any:
    vector, zero = (left, right) if isinstance(left, Vector) else (right, left)
    if operator != "=" or not isinstance(vector, Vector) or zero != 0:
        return NotImplemented
    return coincide(scene, vector, Vector(zero, zero), Geometry.SAME_VECTOR)


def _same_figure(scene: Scene, left: Any, right: Any) -> Any:
    if isinstance(left, Span) and isinstance(right, Span):
        if isinstance(left, Stretch) and isinstance(right, Stretch):
            return NotImplemented
        ends = (right.start, right.end) if scene.choose(2) == 0 else (right.end, right.start)
        coincide(scene, left.start, ends[0])
        return coincide(scene, left.end, ends[1])
    if isinstance(left, Span) or isinstance(right, Span):
        span, line = (left, right) if isinstance(left, Span) else (right, left)
        nonzero(scene, span.arrow)
        lies_on(scene, span.start, line)
        return lies_on(scene, span.end, line)
    one, other = as_curve(scene, left), as_curve(scene, right)
    if isinstance(one, Circle) and isinstance(other, Circle):
        coincide(scene, one.center, other.center)
        return equate(scene, one.radius, other.radius, Geometry.SAME_CURVE)
    if not one.coefficients or not other.coefficients:
        raise Stuck("cannot compare these curves")
    if isinstance(one, Line) != isinstance(other, Line):
        raise Impossible
    why = Geometry.SAME_LINE if isinstance(one, Line) else Geometry.SAME_CURVE
    return _in_proportion(scene, one.coefficients, other.coefficients, why)


def _in_proportion(scene: Scene, first: Coefficients, second: Coefficients, why: Geometry) -> None:
    pairs = [pair for pair in zip(first, second, strict=True) if pair != (0, 0)]
    merits = {pair: sum(bool(each.is_number and each != 0) for each in pair) for pair in reversed(pairs)}
    u, v = pivot = max(merits, key=lambda pair: merits[pair])
    if merits[pivot] == 2:
        for one, other in pairs:
            equate(scene, -one / u, -other / v, why)
        return
    for (u, v), (one, other) in [(pivot, each) for each in pairs] if merits[pivot] else combinations(pairs, 2):
        equate(scene, one * v, other * u, why)
