"""Lengths, distances, areas and perimeters."""

from itertools import pairwise
from typing import Any

import sympy as sp

from workings.logic.exams import geometry as g
from workings.logic.terms import FormError, Term
from workings.notation.tree import Call, Letter, Node, Operation
from workings.solver.exams.constraints.hooks import calls, means, measures
from workings.solver.exams.constraints.scene import Scene
from workings.solver.exams.constraints.values import Several, members
from workings.solver.exams.geometry.conics import focal_radius, frame_of
from workings.solver.exams.geometry.incidence import (
    as_curve,
    as_line,
    as_point,
    curves_through,
    equate,
    is_known_on,
    limits_of,
    size,
)
from workings.solver.exams.geometry.lines import distance_to_line
from workings.solver.exams.geometry.meeting import chord, cut_lengths, line_and_curve
from workings.solver.exams.geometry.rules import Geometry
from workings.solver.exams.geometry.shapes import ZERO, Central, Circle, Line, Parabola, Polygon, Span, Stretch
from workings.solver.exams.geometry.survey import is_a, parts, survey
from workings.solver.exams.geometry.vectors import ORIGIN, Point, Vector, tidy
from workings.solver.exams.geometry.writing import chain, joined, say
from workings.solver.roots import Stuck

means(g.X_OF)(lambda scene, value: as_point(scene, value).x)
means(g.Y_OF)(lambda scene, value: as_point(scene, value).y)


def distance(scene: Scene, one: Point, other: Point) -> sp.Expr:
    return scene.once(("distance", frozenset((one, other))), lambda: _distance(scene, one, other))


def _shown(scene: Scene, one: Point, other: Point) -> Node:
    name = joined(scene, one, other)
    return Call("abs", (name,)) if name else Letter("d")


def _distance(scene: Scene, one: Point, other: Point) -> sp.Expr:
    gap = other - one
    for way in () if gap.square.is_number else (_to_focus, _across_curve):
        for ends in ((one, other), (other, one)):
            if (length := way(scene, *ends)) is not None:
                return length
    length = size(tidy(gap.x + gap.y)) if 0 in (gap.x, gap.y) else gap.length
    say(scene, Geometry.DISTANCE, chain(_shown(scene, one, other), length))
    return length


def _to_focus(scene: Scene, point: Point, focus: Point) -> sp.Expr | None:
    for curve in curves_through(scene, point):
        if (radius := focal_radius(scene, curve, point, focus)) is not None:
            why = Geometry.PARABOLA_DEFINITION if isinstance(curve, Parabola) else Geometry.FOCAL_RADIUS
            say(scene, why, chain(_shown(scene, point, focus), radius))
            if isinstance(curve, Central):
                _recall_definition(scene, curve, point, focus)
            return radius
    return None


def _recall_definition(scene: Scene, conic: Central, point: Point, focus: Point) -> None:
    """Once the distances to both foci have come up."""
    seen: list[Point] = scene.once(("focal radii", conic, point), list)
    seen.append(focus)
    if len(seen) == 2 and all(joined(scene, point, each) for each in seen):
        both = Operation("+" if conic.is_ellipse else "-", *(_shown(scene, point, each) for each in seen))
        why = Geometry.ELLIPSE_DEFINITION if conic.is_ellipse else Geometry.HYPERBOLA_DEFINITION
        say(scene, why, chain(both if conic.is_ellipse else Call("abs", (both,)), 2 * frame_of(scene, conic).a))


def _across_curve(scene: Scene, one: Point, other: Point) -> sp.Expr | None:
    """The length of a chord, by the plainest formula that applies."""
    shared = [each for each in curves_through(scene, one) if each in curves_through(scene, other)]
    line = next((each for each in shared if isinstance(each, Line)), None)
    if line is None or frozenset((one, other)) not in cut_lengths(scene):
        return None
    for curve in shared:
        if isinstance(curve, Circle):
            return _chord_of_circle(scene, line, curve, _shown(scene, one, other))
        if isinstance(curve, Parabola) and is_known_on(scene, curve.focus, line):
            length = distance(scene, one, curve.focus) + distance(scene, other, curve.focus)
            say(scene, Geometry.FOCAL_CHORD, chain(_shown(scene, one, other), length))
            return length
    say(
        scene,
        Geometry.CHORD_FORMULA,
        chain(_shown(scene, one, other), length := cut_lengths(scene)[frozenset((one, other))]),
    )
    return length


def _chord_of_circle(scene: Scene, line: Line, circle: Circle, shown: Node) -> sp.Expr:
    square = tidy(circle.radius**2 - _gap(scene, as_circle(scene, circle).center, line) ** 2)
    scene.require(square, ">", 0)
    say(scene, Geometry.CHORD_OF_CIRCLE, chain(shown, 2 * sp.sqrt(square)))
    return 2 * sp.sqrt(square)


@means(g.CHORD, raw=True)
def _chord(scene: Scene, first: Term, second: Term) -> Any:
    """Where only its length is wanted, a chord of a circle needs no ends."""
    term, shapes = g.CHORD(first, second), (scene.value(first), scene.value(second))
    uses = [each for each in survey(scene.exam).terms if term in parts(each)]
    is_plain = all(isinstance(each, Line | Circle) for each in shapes) and all(is_a(each, g.LENGTH_OF) for each in uses)
    match line_and_curve(scene, *shapes) if is_plain else None:
        case (line, Circle() as circle):
            return _chord_of_circle(scene, line, circle, Letter("L"))
    return chord(scene, *shapes)


@measures
def _length(scene: Scene, value: Any) -> Any:
    if isinstance(value, Stretch) and 0 in (value.arrow.x, value.arrow.y):
        return size(value.arrow.x + value.arrow.y)
    return distance(scene, value.start, value.end) if isinstance(value, Span) else NotImplemented


@means(g.LENGTH_OF)
def _length_of(scene: Scene, value: Any) -> sp.Expr:
    return value.length if isinstance(value, Vector) else scene.number(value)


@calls("abs")
def _absolute(scene: Scene, value: Any) -> Any:
    return _length_of(scene, value) if isinstance(value, Vector | Span) else NotImplemented


@means(g.DISTANCE_BETWEEN, whole=True)
def _distance_between(scene: Scene, first: Any, second: Any) -> Any:
    pairs = [(one, other) for one in members(first) for other in members(second) if one != other or first != second]
    found = tuple(dict.fromkeys(_gap(scene, *pair) for pair in pairs or [(first, second)]))
    return found[0] if len(found) == 1 else Several(found)


def _gap(scene: Scene, first: Any, second: Any) -> sp.Expr:
    if limits_of(first) or limits_of(second):
        raise Stuck("the nearest point of a segment or a ray may be its end")
    one, other = (
        as_point(scene, each) if isinstance(each, Vector | Circle) else as_line(scene, each) for each in (first, second)
    )
    if isinstance(one, Point) and isinstance(other, Point):
        return distance(scene, one, other)
    if isinstance(one, Line) and isinstance(other, Line):
        equate(scene, one.normal.cross(other.normal), ZERO, Geometry.PARALLEL)
        one = one.anchor or ORIGIN + one.normal * (-one.c / one.normal.square)
    point, line = (one, other) if isinstance(one, Point) else (other, one)
    assert isinstance(point, Point) and isinstance(line, Line)
    say(scene, Geometry.DISTANCE_TO_LINE, chain(Letter("d"), found := distance_to_line(point, line)))
    return found


def as_circle(scene: Scene, value: Any) -> Circle:
    if not isinstance(circle := as_curve(scene, value), Circle):
        raise FormError(f"a {type(circle).__name__} is not a circle")
    if isinstance(value, Circle):
        say(scene, Geometry.CENTER_AND_RADIUS, circle.center, chain(Letter("r"), circle.radius))
    return circle


means(g.RADIUS_OF)(lambda scene, value: as_circle(scene, value).radius)
means(g.DIAMETER_OF)(lambda scene, value: 2 * as_circle(scene, value).radius)


@means(g.CENTER_OF)
def _center(scene: Scene, value: Any) -> Point:
    if isinstance(value, Polygon):
        return sum(value.corners, ORIGIN) * sp.Rational(1, len(value.corners))
    curve = as_curve(scene, value)
    return curve.center if isinstance(curve, Central) else as_circle(scene, value).center


def signed_area(polygon: Polygon) -> sp.Expr:
    """A quadrilateral's is half the cross product of its diagonals."""
    first, *others = polygon.corners
    if len(others) == 3:
        return tidy((others[1] - first).cross(others[2] - others[0]) / 2)
    return tidy(sum((one - first).cross(other - first) for one, other in pairwise(others)) / 2)


@calls("area")
@means(g.AREA_OF)
def area(scene: Scene, value: Any) -> sp.Expr:
    if isinstance(value, Polygon):
        _keep_simple(scene, value)
        say(scene, Geometry.AREA, chain(Letter("S"), found := size(signed_area(value))))
        return found
    if isinstance(value, Central) and value.is_ellipse:
        return sp.pi * frame_of(scene, value).a * frame_of(scene, value).b
    if not isinstance(value, Circle):
        raise FormError(f"a {type(value).__name__} has no area")
    return sp.pi * as_circle(scene, value).radius ** 2


def _keep_simple(scene: Scene, polygon: Polygon) -> None:
    """The opposite sides of a quadrilateral do not cross, so one of its diagonals has a corner on either side."""
    if len(polygon.corners) == 4:
        a, b, c, d = polygon.corners
        sides = (c - a).cross(b - a) * (c - a).cross(d - a), (d - b).cross(a - b) * (d - b).cross(c - b)
        scene.require(sp.Min(*sides, evaluate=False), "<", 0)


@means(g.PERIMETER_OF)
def perimeter(scene: Scene, value: Any) -> sp.Expr:
    if isinstance(value, Polygon):
        _keep_simple(scene, value)
        return sum(distance(scene, edge.start, edge.end) for edge in value.edges)
    return 2 * sp.pi * as_circle(scene, value).radius
