"""Points, equations and angles as answers, and the equation of a locus."""

from functools import partial
from typing import Any

import sympy as sp

from workings.logic.exams import general
from workings.logic.exams import geometry as g
from workings.notation.symbolic import to_sympy
from workings.notation.tree import Call, Node, equation
from workings.solver.exams.constraints.hooks import means, presents
from workings.solver.exams.constraints.scene import Scene
from workings.solver.exams.constraints.tracing import locus
from workings.solver.exams.constraints.values import Asked
from workings.solver.exams.exam import Value
from workings.solver.exams.geometry.angles import Angle, Inclination
from workings.solver.exams.geometry.equations import curve_of
from workings.solver.exams.geometry.incidence import as_curve, as_point
from workings.solver.exams.geometry.shapes import POWERS, ZERO, Central, Circle, Curve, Line, Parabola, Part, Span, X, Y
from workings.solver.exams.geometry.survey import survey
from workings.solver.exams.geometry.vectors import Point, Vector
from workings.solver.exams.geometry.writing import written
from workings.solver.roots import Stuck

Numbers = tuple[sp.Expr, ...]


@means(g.EQUATION)
def _equation_of(scene: Scene, value: Any) -> Any:
    """That of a moving point is the equation of its locus."""
    return (
        _locus(scene, value)
        if isinstance(value, Point)
        else as_curve(scene, value)
        if isinstance(value, Span)
        else value
    )


@means(g.LOCUS)
def _locus(scene: Scene, value: Any) -> Any:
    """A triangle or a slope leaves out single points, which the equation does not show."""
    point, facts = as_point(scene, value), survey(scene.exam)
    is_written = any(isinstance(each, Call) and each.function in ("triangle", "slope") for each in facts.nodes)
    if is_written or facts.predicates & {g.TRIANGLE_ON, g.SLOPE_OF}:
        scene.doubt()
    coefficients = locus(scene, point.x, point.y)
    return curve_of(scene, sum(each * X**i * Y**j for each, (i, j) in zip(coefficients, POWERS, strict=True)), ZERO)


@presents
def _answer(scene: Scene, value: Any) -> Any:
    match value:
        case Vector(x, y):
            return Asked((x, y), lambda parts: Value(sp.Tuple(*parts), written(Vector(*parts))))
        case Angle():
            return Asked((value.cosine,), lambda parts: _angle(sp.acos(parts[0]), _writes_degrees(scene)))
        case Inclination(line):
            return Asked((line.a, line.b), partial(_inclination, _writes_degrees(scene)), proportional=True)
        case Line(a, b, c):
            return Asked((a, b, c), _line, proportional=True)
        case Circle(center, radius):
            return Asked(
                (center.x, center.y, radius**2), lambda parts: _curve(Circle(Point(*parts[:2]), sp.sqrt(parts[2])))
            )
        case Central(center, across, up, is_ellipse):
            return Asked(
                (center.x, center.y, across, up),
                lambda parts: _curve(Central(Point(*parts[:2]), *parts[2:], is_ellipse)),
            )
        case Parabola(vertex, width, is_upright):
            parts = (vertex.x, vertex.y, width, sp.Integer(is_upright))
            return Asked(parts, lambda parts: _curve(Parabola(Point(*parts[:2]), parts[2], is_upright)))
        case Curve(coefficients=coefficients) if coefficients:
            return Asked(coefficients, _general, proportional=True)
        case Curve() | Part():
            raise Stuck("cannot write the equation of this curve")
    return NotImplemented


def _writes_degrees(scene: Scene) -> bool:
    facts = survey(scene.exam)
    written_so = any(isinstance(each, Call) and each.function == "degrees" for each in facts.nodes)
    return written_so or general.DEGREES in facts.predicates


def _angle(radians: sp.Expr, in_degrees: bool) -> Value:
    degrees = radians * 180 / sp.pi
    if in_degrees and degrees.is_Rational:
        return Value(degrees, Call("degrees", (written(degrees),)))
    return Value(radians, written(radians))


def _inclination(in_degrees: bool, normal: Numbers) -> Value:
    return _angle(ZERO if normal[0] == 0 else sp.pi / 2 + sp.atan(normal[1] / normal[0]), in_degrees)


def _as_value(shown: Node) -> Value:
    return Value(to_sympy(shown), shown)


def _curve(curve: Curve) -> Value:
    return _as_value(written(curve))


def _line(parts: Numbers) -> Value:
    """y = 2x, x = −1 or y = √3x + 1, but 2x − 3y + 5 = 0."""
    if 0 in parts or not all(each.is_Rational for each in parts):
        return _curve(Line(*parts))
    return _general((ZERO, ZERO, ZERO, *parts))


def _general(parts: Numbers) -> Value:
    scale = sp.ilcm(*(each.as_numer_denom()[1] if each.is_Rational else 1 for each in parts))
    form = sum(each * scale * X**i * Y**j for each, (i, j) in zip(parts, POWERS, strict=True))
    return _as_value(equation(written(form), written(ZERO)))
