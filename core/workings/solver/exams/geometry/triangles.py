"""Triangles on three points: their kinds, centers and circles."""

from typing import Any

import sympy as sp

from workings.logic.exams import geometry as g
from workings.logic.terms import FormError
from workings.solver.exams.constraints.hooks import calls, means
from workings.solver.exams.constraints.scene import Scene
from workings.solver.exams.geometry.incidence import as_point, equate, record, size
from workings.solver.exams.geometry.measures import distance, signed_area
from workings.solver.exams.geometry.rules import Geometry
from workings.solver.exams.geometry.shapes import ZERO, Central, Circle, Polygon
from workings.solver.exams.geometry.vectors import ORIGIN, Point, tidy
from workings.solver.exams.geometry.writing import say


@calls("triangle")
@means(g.TRIANGLE_ON)
def polygon(scene: Scene, *values: Any) -> Polygon:
    made = Polygon(tuple(as_point(scene, each) for each in values))
    scene.require(signed_area(made), "!=", 0)
    return made


def _corners(value: Any) -> tuple[Point, ...]:
    if not isinstance(value, Polygon) or len(value.corners) != 3:
        raise FormError(f"a {type(value).__name__} is not a triangle")
    return value.corners


def _from_apex(scene: Scene, value: Any) -> tuple[Point, ...]:
    corners, at = _corners(value), scene.choose(3)
    return (*corners[at:], *corners[:at])


@means(g.IS_EQUILATERAL)
def _equilateral(scene: Scene, value: Any) -> None:
    if isinstance(value, Central) and not value.is_ellipse:
        return equate(scene, value.across, -value.up, Geometry.EQUAL_SIDES)
    a, b, c = _corners(value)
    equate(scene, (a - b).square, (a - c).square, Geometry.EQUAL_SIDES)
    return equate(scene, (a - b).square, (b - c).square, Geometry.EQUAL_SIDES)


@means(g.IS_ISOSCELES)
def _isosceles(scene: Scene, value: Any) -> None:
    apex, b, c = _from_apex(scene, value)
    equate(scene, (b - apex).square, (c - apex).square, Geometry.EQUAL_SIDES)


@means(g.IS_RIGHT)
def _right(scene: Scene, value: Any) -> None:
    apex, b, c = _from_apex(scene, value)
    equate(scene, (b - apex).dot(c - apex), ZERO, Geometry.RIGHT_ANGLE)


def _told(scene: Scene, why: Geometry, point: Point) -> Point:
    say(scene, why, found := Point(tidy(point.x), tidy(point.y)))
    return found


@means(g.CENTROID)
def _centroid(scene: Scene, value: Any) -> Point:
    return _told(scene, Geometry.CENTROID, sum(_corners(value), ORIGIN) * sp.Rational(1, 3))


def _circumcenter(value: Any) -> Point:
    a, b, c = _corners(value)
    u, v = b - a, c - a
    return a + (v * u.square - u * v.square).turned * (-1 / (2 * u.cross(v)))


@means(g.CIRCUMCIRCLE)
def _circumcircle(scene: Scene, value: Any) -> Circle:
    center = _told(scene, Geometry.CIRCUMCENTER, _circumcenter(value))
    circle = Circle(center, (value.corners[0] - center).length)
    for corner in value.corners:
        record(scene, corner, circle)
    return circle


@means(g.ORTHOCENTER)
def _orthocenter(scene: Scene, value: Any) -> Point:
    return _told(scene, Geometry.ORTHOCENTER, sum(_corners(value), _circumcenter(value) * -2))


@means(g.INCIRCLE)
def _incircle(scene: Scene, value: Any) -> Circle:
    a, b, c = corners = _corners(value)
    sides = distance(scene, b, c), distance(scene, c, a), distance(scene, a, b)
    weighted = sum((corner * side for corner, side in zip(corners, sides, strict=True)), ORIGIN)
    center = _told(scene, Geometry.INCENTER, weighted * (1 / sum(sides)))
    return Circle(center, 2 * size(signed_area(value)) / sum(sides))
