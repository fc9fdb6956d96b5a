"""Tangent lines, and curves that touch."""

from typing import Any

from workings.logic.exams import geometry as g
from workings.logic.terms import FormError
from workings.solver.exams.constraints.hooks import means
from workings.solver.exams.constraints.scene import Scene
from workings.solver.exams.constraints.values import Several, members
from workings.solver.exams.geometry.incidence import (
    as_curve,
    as_point,
    curves_through,
    equate,
    free_point,
    introduced,
    is_known_on,
    keep_within,
    lies_on,
    limits_of,
    nonzero,
    record,
    size,
)
from workings.solver.exams.geometry.lines import distance_to_line, foot
from workings.solver.exams.geometry.meeting import secant, two_points
from workings.solver.exams.geometry.rules import Geometry
from workings.solver.exams.geometry.shapes import AXES, ZERO, Circle, Curve, Either, Line, line_through
from workings.solver.exams.geometry.vectors import ORIGIN, Point, tidy
from workings.solver.exams.geometry.writing import say
from workings.solver.roots import Stuck


def _contacts(scene: Scene) -> dict[frozenset[Curve], Point]:
    return scene.once("contacts", dict)


def _touch(scene: Scene, first: Any, second: Any) -> Point:
    """Requires that they touch, and gives the point."""
    one, other = as_curve(scene, first), as_curve(scene, second)
    pair = frozenset((one, other))
    point = _contacts(scene).get(pair) or _contact(scene, *((other, one) if isinstance(other, Line) else (one, other)))
    if not scene.names.is_supposing:
        _contacts(scene)[pair] = record(scene, point, one, other)
    keep_within(scene, point, first, second)
    return point


def _contact(scene: Scene, one: Curve, other: Curve) -> Point:
    if isinstance(other, Line):
        raise FormError("two lines do not touch")
    if isinstance(one, Circle) and isinstance(other, Circle):
        return _circles_touch(scene, one, other, is_inside=bool(scene.choose(2)))
    if isinstance(one, Line) and one.anchor and other in curves_through(scene, one.anchor):
        equate(scene, one.direction.dot(other.normal_at(one.anchor)), ZERO, Geometry.SAME_TANGENT)
        return one.anchor
    if isinstance(one, Line) and isinstance(other, Circle):
        equate(scene, distance_to_line(other.center, one), other.radius, Geometry.LINE_TOUCHES_CIRCLE)
        return foot(other.center, one)
    if isinstance(one, Line) and other.coefficients:
        cut = secant(scene, one, other)
        scene.require(cut.a, "!=", 0)
        equate(scene, cut.discriminant, ZERO, Geometry.ONE_POINT)
        return cut.at(-cut.b / (2 * cut.a))
    if scene.names.is_supposing:
        raise Stuck("cannot deny that these curves touch")
    point = introduced(scene, "T", free_point(scene))
    lies_on(scene, point, one)
    lies_on(scene, point, other)
    equate(scene, one.normal_at(point).cross(other.normal_at(point)), ZERO, Geometry.SAME_TANGENT)
    return point


def _circles_touch(scene: Scene, one: Circle, other: Circle, is_inside: bool) -> Point:
    between = nonzero(scene, other.center - one.center)
    reach = one.radius - other.radius if is_inside else one.radius + other.radius
    why = Geometry.TOUCH_INSIDE if is_inside else Geometry.TOUCH_OUTSIDE
    equate(scene, between.length, size(reach) if is_inside else reach, why)
    return one.center + between * (one.radius / reach)


@means(g.TOUCHES, whole=True)
def _touches(scene: Scene, first: Any, second: Any) -> None:
    """A circle that touches the axes touches both."""
    firsts, seconds = (
        (scene.one_of(each),) if isinstance(each, Either) and each != AXES else members(each)
        for each in (first, second)
    )
    for one in firsts:
        for other in seconds:
            _touch(scene, one, other)


def _teach_touching(is_inside: bool) -> None:
    @means(g.TOUCHES_INSIDE if is_inside else g.TOUCHES_OUTSIDE)
    def touch(scene: Scene, first: Any, second: Any) -> None:
        one, other = as_curve(scene, first), as_curve(scene, second)
        if isinstance(one, Circle) and isinstance(other, Circle):
            _contacts(scene)[frozenset((one, other))] = _circles_touch(scene, one, other, is_inside)
        else:
            _touch(scene, first, second)


_teach_touching(is_inside=True)
_teach_touching(is_inside=False)


@means(g.TOUCH_POINT, whole=True)
def _touch_point(scene: Scene, first: Any, second: Any) -> Any:
    points = tuple(_touch(scene, one, other) for one in members(first) for other in members(second))
    is_free = any(isinstance(each, Several) and each.interchangeable for each in (first, second))
    return points[0] if len(points) == 1 else Either(points, is_free)


def _tangent(scene: Scene, point: Point, curve: Curve) -> Line:
    line = line_through(point, nonzero(scene, curve.normal_at(point)).turned)
    _contacts(scene)[frozenset((line, curve))] = record(scene, point, line)
    return line


@means(g.TANGENT_AT)
def _tangent_at(scene: Scene, where: Any, shape: Any) -> Line:
    point = as_point(scene, where)
    lies_on(scene, point, shape)
    line = _tangent(scene, point, as_curve(scene, shape))
    say(scene, Geometry.TANGENT_AT, line)
    return line


@means(g.TANGENT_FROM)
def _tangents_from(scene: Scene, where: Any, shape: Any) -> Any:
    """They touch where the polar of the point meets the conic."""
    point, curve = as_point(scene, where), as_curve(scene, shape)
    if is_known_on(scene, point, curve):
        return _tangent_at(scene, point, shape)
    if not curve.coefficients or limits_of(shape) or isinstance(curve, Line):
        raise Stuck("cannot draw tangents to this curve")
    normal = curve.normal_at(point)
    constant = tidy(curve.normal_at(ORIGIN).dot(point) + 2 * curve.coefficients[-1])
    polar = Line(tidy(normal.x), tidy(normal.y), constant)
    say(scene, Geometry.CHORD_OF_CONTACT, polar)
    contacts = two_points(scene, polar, curve)
    lines = tuple(_tangent(scene, each, curve) for each in contacts.items)
    record(scene, point, *lines)
    return Either(lines, contacts.interchangeable)
