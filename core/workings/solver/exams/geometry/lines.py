"""Slopes, parallels and perpendiculars, and the points and lines that they construct."""

from dataclasses import replace
from typing import Any

import sympy as sp

from workings.logic.exams import general
from workings.logic.exams import geometry as g
from workings.logic.terms import FormError, Term
from workings.notation.tree import Letter
from workings.solver.exams.constraints.hooks import calls, means
from workings.solver.exams.constraints.scene import Scene
from workings.solver.exams.constraints.values import Several, members
from workings.solver.exams.geometry.equations import curve_of
from workings.solver.exams.geometry.incidence import (
    as_curve,
    as_line,
    as_point,
    as_span,
    equate,
    is_known_on,
    lies_on,
    limits_of,
    record,
    size,
)
from workings.solver.exams.geometry.meeting import crossing
from workings.solver.exams.geometry.rules import Geometry
from workings.solver.exams.geometry.shapes import (
    ANYWHERE,
    AXES,
    X_AXIS,
    Y_AXIS,
    ZERO,
    Circle,
    Either,
    Line,
    Span,
    Stretch,
    line_through,
)
from workings.solver.exams.geometry.survey import ends_of, is_geometric, name_of, survey
from workings.solver.exams.geometry.vectors import ORIGIN, Point, Vector, midpoint, tidy
from workings.solver.exams.geometry.writing import chain, say
from workings.solver.roots import Stuck

means(g.AXIS_X)(lambda scene: X_AXIS)
means(g.AXIS_Y)(lambda scene: Y_AXIS)
means(g.AXES)(lambda scene: AXES)
means(g.THE_ORIGIN)(lambda scene: ORIGIN)
means(g.JOIN)(lambda scene, start, end: Span(as_point(scene, start), as_point(scene, end)))
means(g.SEGMENT, whole=True)(lambda scene, span: replace(as_span(span), is_bounded=True))


@means(g.ENDPOINT)
def _endpoints(scene: Scene, value: Any) -> Several:
    """A fact about "the ends of AB" is about both, but one about "the end of the minor axis" needs only one."""
    span = as_span(value)
    return (Either if isinstance(span, Stretch) else Several)((span.start, span.end))


@means(g.ON, whole=True)
def _on(scene: Scene, points: Any, shapes: Any) -> None:
    """Both foci lie on an axis, but a line through "the focus" needs only one."""
    if scene.names.is_supposing and Either in (type(points), type(shapes)):
        forms = (as_curve(scene, it).form(as_point(scene, each)) for it in members(shapes) for each in members(points))
        return scene.equal(sp.Mul(*forms), 0)
    for shape in (scene.one_of(shapes),) if isinstance(shapes, Either) else members(shapes):
        for point in _meant(scene, points, shape):
            lies_on(scene, as_point(scene, point), shape)
    return None


def _meant(scene: Scene, points: Any, shape: Any) -> tuple[Any, ...]:
    if not isinstance(points, Either) or (shape in AXES.items and len(points.items) == 2):
        return members(points)
    known = [each for each in points.items if is_known_on(scene, as_point(scene, each), as_curve(scene, shape))]
    return (scene.one_of(Several(tuple(known)) if known else points),)


@means(general.IN, raw=True)
def _is_among(scene: Scene, some: Term, many: Term) -> Any:
    """A and B are vertices of the ellipse."""
    if not is_geometric(many) or not isinstance(found := scene.value(many), Several):
        return NotImplemented
    return scene.relate("=", scene.value(some), Several(found.items))


def direction(scene: Scene, value: Any) -> Vector:
    return value if isinstance(value, Vector) else as_line(scene, value).direction


def _pairs(scene: Scene, first: Any, second: Any) -> list[tuple[Any, Any]]:
    firsts, seconds = ((scene.one_of(each),) if isinstance(each, Either) else members(each) for each in (first, second))
    return [(one, other) for one in firsts for other in seconds]


@means(g.IS_PERPENDICULAR, whole=True)
def perpendicular(scene: Scene, first: Any, second: Any) -> None:
    if isinstance(first, Either) and first == second:
        first, second = first.items[:2]
    for one, other in _pairs(scene, first, second):
        if frozenset((_unbounded(one), _unbounded(other))) not in _right_angles(scene):
            equate(scene, direction(scene, one).dot(direction(scene, other)), ZERO, Geometry.PERPENDICULAR)


def _unbounded(value: Any) -> Any:
    return frozenset((value.start, value.end)) if isinstance(value, Span) else value


def _right_angles(scene: Scene) -> set[frozenset[Any]]:
    """The pairs of lines that were made perpendicular."""
    return scene.once("right angles", set)


@means(g.IS_PARALLEL, whole=True)
def parallel(scene: Scene, first: Any, second: Any) -> None:
    """Parallel lines are not one line."""
    for one, other in _pairs(scene, first, second):
        equate(scene, direction(scene, one).cross(direction(scene, other)), ZERO, Geometry.PARALLEL)
        if not isinstance(one, Vector) and not isinstance(other, Vector):
            u, v = as_line(scene, one), as_line(scene, other)
            scene.require((u.normal * v.c - v.normal * u.c).square, ">", 0)


@means(g.SLOPE_OF)
def slope(scene: Scene, value: Any) -> sp.Expr:
    line = as_line(scene, value)
    scene.require(line.b, "!=", 0)
    found = tidy(-line.a / line.b)
    if isinstance(value, Span) or (found.is_number and line.anchor is None):
        say(scene, Geometry.SLOPE, chain(Letter("k"), found))
    return found


@calls("slope")
def _written_slope(scene: Scene, *values: Any) -> sp.Expr:
    return slope(scene, values[0] if len(values) == 1 else Span(*(as_point(scene, each) for each in values)))


@means(g.INTERCEPT_ON)
def _intercept(scene: Scene, value: Any, axis: Any) -> sp.Expr:
    if axis not in AXES.items:
        raise FormError("an intercept is on an axis")
    point = crossing(scene, as_line(scene, value), axis)
    return point.x if axis == X_AXIS else point.y


@means(g.MIDPOINT_OF, whole=True)
def _midpoint(scene: Scene, value: Any) -> Point:
    span = as_span(value)
    say(scene, Geometry.MIDPOINT, point := midpoint(span.start, span.end))
    return point


@means(g.PERPENDICULAR_BISECTOR, whole=True)
def _bisector(scene: Scene, value: Any) -> Line:
    return line_through(_midpoint(scene, value), as_line(scene, as_span(value)).normal)


def distance_to_line(point: Point, line: Line) -> sp.Expr:
    return tidy(size(line.form(point)) / line.normal.length)


def foot(point: Point, line: Line) -> Point:
    if line.a == 0 or line.b == 0:
        return Point(point.x, -line.c / line.b) if line.a == 0 else Point(-line.c / line.a, point.y)
    found = point + line.normal * (-line.form(point) / line.normal.square)
    return Point(tidy(found.x), tidy(found.y))


@means(g.PROJECTION, whole=True)
def projection(scene: Scene, value: Any, onto: Any) -> Any:
    if isinstance(value, Several) and not isinstance(value, Either):
        return Several(tuple(projection(scene, each, onto) for each in value.items))
    point, line = as_point(scene, value), as_line(scene, onto)
    say(scene, Geometry.FOOT, found := record(scene, foot(point, line), line))
    _right_angles(scene).add(frozenset((frozenset((point, found)), _unbounded(onto))))
    return found


def _dropped(scene: Scene, first: Term, second: Term) -> tuple[str, Term] | None:
    """For Foot(PA, l) = A, the P and the l."""
    names = {name_of(each) for each in survey(scene.exam).equals(g.FOOT(first, second))} - {None}
    for span, other in ((first, second), (second, first)):
        ends = ends_of(span)
        starts = [each for each in ends if each not in names]
        if len(ends) == 2 and len(starts) == 1 and starts[0] and names.isdisjoint(ends_of(other)):
            return starts[0], other
    return None


@means(g.FOOT, raw=True)
def _foot(scene: Scene, first: Term, second: Term) -> Any:
    if dropped := _dropped(scene, first, second):
        return projection(scene, scene.named(dropped[0]), scene.value(dropped[1]))
    one, other = (scene.one_of(scene.value(each)) for each in (first, second))
    perpendicular(scene, one, other)
    return crossing(scene, as_line(scene, one), as_line(scene, other))


def _mirrored(point: Point, mirror: Point | Line) -> Point:
    middle = mirror if isinstance(mirror, Point) else foot(point, mirror)
    return middle + (middle - point)


@means(g.REFLECTION)
def _reflection(scene: Scene, value: Any, about: Any) -> Any:
    mirror = about if isinstance(about, Point) else as_line(scene, about)
    if limits_of(value):
        raise Stuck("cannot reflect a part of a curve")
    if isinstance(value, Point):
        image: Any = _mirrored(value, mirror)
    elif isinstance(curve := as_curve(scene, value), Circle):
        image = Circle(_mirrored(curve.center, mirror), curve.radius)
    else:
        image = curve_of(scene, curve.form(_mirrored(ANYWHERE, mirror)), ZERO)
    say(scene, Geometry.REFLECTION, image)
    return image
