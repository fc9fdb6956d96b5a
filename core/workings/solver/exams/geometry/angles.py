"""Angles, inclinations and quadrants, which are compared by their cosines and signs where that is possible."""

from dataclasses import dataclass
from typing import Any

import sympy as sp

from workings.logic.exams import geometry as g
from workings.solver.exams.constraints.hooks import calls, means, measures, relates
from workings.solver.exams.constraints.scene import Scene
from workings.solver.exams.constraints.values import Impossible
from workings.solver.exams.geometry.incidence import as_line, as_point, equate, nonzero, size
from workings.solver.exams.geometry.rules import Geometry
from workings.solver.exams.geometry.shapes import ZERO, Line
from workings.solver.exams.geometry.vectors import Vector, tidy
from workings.solver.exams.geometry.writing import label

_QUADRANTS = ((">", ">"), ("<", ">"), ("<", "<"), (">", "<"))


@dataclass(frozen=True)
class Angle:
    """Between 0 and π."""

    first: Vector
    second: Vector

    @property
    def cosine(self) -> sp.Expr:
        return tidy(self.first.dot(self.second) / (self.first.length * self.second.length))

    @property
    def height(self) -> sp.Expr:
        return size(tidy(self.first.cross(self.second)))


@dataclass(frozen=True)
class Inclination:
    line: Line


def angle_between(scene: Scene, first: Vector, second: Vector) -> Angle:
    return Angle(nonzero(scene, first), nonzero(scene, second))


@means(g.ANGLE_AT)
def _angle_at(scene: Scene, *values: Any) -> Angle:
    one, corner, other = (as_point(scene, each) for each in values)
    return angle_between(scene, one - corner, other - corner)


calls("angle")(lambda scene, *values: _angle_at(scene, *values) if len(values) == 3 else NotImplemented)
means(g.INCLINATION)(lambda scene, value: Inclination(as_line(scene, value)))


@calls("cos")
def _cosine(scene: Scene, value: Any) -> Any:
    return value.cosine if isinstance(value, Angle) else NotImplemented


@calls("sin")
def _sine(scene: Scene, value: Any) -> Any:
    """A sine is asked of the angle of a triangle, so its arms are not in line."""
    if not isinstance(value, Angle):
        return NotImplemented
    scene.require(value.first.cross(value.second), "!=", 0)
    return value.height / (value.first.length * value.second.length)


@calls("tan")
def _tangent(scene: Scene, value: Any) -> Any:
    if isinstance(value, Inclination):
        return -value.line.a / value.line.b
    return value.height / value.first.dot(value.second) if isinstance(value, Angle) else NotImplemented


@measures
def _radians(scene: Scene, value: Any) -> Any:
    if isinstance(value, Angle):
        return sp.acos(value.cosine)
    if not isinstance(value, Inclination):
        return NotImplemented
    line = value.line
    if line.a == 0 or (not line.a.is_number and scene.choose(2)):
        scene.equal(line.a, 0)
        return ZERO
    return sp.pi / 2 + sp.atan(tidy(line.b / line.a))


@relates
def _has_size(scene: Scene, operator: str, left: Any, right: Any) -> Any:
    angle, other = (left, right) if isinstance(left, Angle | Inclination) else (right, left)
    if operator != "=":
        return NotImplemented
    if isinstance(angle, Angle) and isinstance(other, Angle):
        return equate(scene, angle.cosine, other.cosine, Geometry.ANGLE)
    if not isinstance(angle, Angle | Inclination) or not isinstance(other, sp.Expr):
        return NotImplemented
    scene.require(other, ">=", 0)
    scene.require(other, "<" if isinstance(angle, Inclination) else "<=", sp.pi)
    if other.is_Symbol:
        scene.ranges.setdefault(other, (0, 3.1))
    if isinstance(angle, Inclination):
        return equate(scene, angle.line.normal.dot(Vector(sp.cos(other), sp.sin(other))), ZERO, Geometry.INCLINATION)
    if other == sp.pi / 2:
        return equate(scene, angle.first.dot(angle.second), ZERO, Geometry.RIGHT_ANGLE)
    return equate(scene, angle.cosine, sp.cos(other), Geometry.ANGLE)


@dataclass(frozen=True)
class Quadrant:
    point: Vector


@means(g.QUADRANT_OF)
def _quadrant(scene: Scene, value: Any) -> Quadrant:
    return Quadrant(as_point(scene, value))


def _place(scene: Scene, quadrant: Quadrant, number: int) -> sp.Expr:
    point = as_point(scene, quadrant.point)
    for coordinate, operator in zip((point.x, point.y), _QUADRANTS[number - 1], strict=True):
        scene.require(coordinate, operator, 0, Geometry.QUADRANT, label(scene, point), sp.Integer(number))
    return sp.Integer(number)


@measures
def _which_quadrant(scene: Scene, value: Any) -> Any:
    return _place(scene, value, 1 + scene.choose(4)) if isinstance(value, Quadrant) else NotImplemented


@relates
def _in_quadrant(scene: Scene, operator: str, left: Any, right: Any) -> Any:
    quadrant, number = (left, right) if isinstance(left, Quadrant) else (right, left)
    if operator != "=" or not isinstance(quadrant, Quadrant) or not isinstance(number, sp.Integer):
        return NotImplemented
    if not 1 <= number <= 4:
        raise Impossible
    _place(scene, quadrant, int(number))
    return None
