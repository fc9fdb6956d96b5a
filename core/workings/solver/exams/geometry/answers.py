"""Points, equations and angles as answers, and the equation of a locus."""

from dataclasses import replace
from functools import partial
from typing import Any

import sympy as sp

from workings.logic.exams import geometry as g
from workings.notation.symbolic import to_sympy
from workings.notation.tree import Call, Listing, Node, Relation, equation
from workings.solver.exams.constraints.hooks import means, presents
from workings.solver.exams.constraints.ranges import SAMPLES
from workings.solver.exams.constraints.scene import Scene
from workings.solver.exams.constraints.searching import solutions
from workings.solver.exams.constraints.system import System
from workings.solver.exams.constraints.tracing import locus
from workings.solver.exams.constraints.values import Asked
from workings.solver.exams.exam import Value
from workings.solver.exams.geometry.angles import Angle, Inclination
from workings.solver.exams.geometry.equations import curve_of
from workings.solver.exams.geometry.incidence import as_curve, as_point
from workings.solver.exams.geometry.naming import keep_apart
from workings.solver.exams.geometry.shapes import (
    ANYWHERE,
    POWERS,
    ZERO,
    Central,
    Circle,
    Curve,
    Limit,
    Line,
    Parabola,
    Part,
    X,
    Y,
    put,
    unit,
)
from workings.solver.exams.geometry.survey import survey
from workings.solver.exams.geometry.vectors import Point, Vector
from workings.solver.exams.geometry.writing import written
from workings.solver.roots import Stuck

Numbers = tuple[sp.Expr, ...]


@means(g.EQUATION)
def _equation_of(scene: Scene, value: Any) -> Any:
    """That of a moving point is the equation of its locus."""
    if isinstance(value, Point):
        return _locus(scene, value)
    return value if isinstance(value, Part) else as_curve(scene, value)


@means(g.LOCUS)
def _locus(scene: Scene, value: Any) -> Any:
    """A triangle or a slope leaves out single points, which the equation does not show."""
    point, facts = as_point(scene, value), survey(scene.exam)
    is_written = any(isinstance(each, Call) and each.function in ("triangle", "slope") for each in facts.nodes)
    if is_written or facts.predicates & {g.TRIANGLE_ON, g.SLOPE_OF}:
        scene.doubt()
    keep_apart(scene)
    coefficients = locus(scene, point.x, point.y)
    curve = curve_of(scene, _form(coefficients), ZERO)
    return _branch_traced(scene, point, curve) if isinstance(curve, Central) and not curve.is_ellipse else curve


def _form(coefficients: Numbers) -> sp.Expr:
    return sum(each * X**i * Y**j for each, (i, j) in zip(coefficients, POWERS, strict=True))


def _branch_traced(scene: Scene, point: Point, hyperbola: Central) -> Central | Part:
    side = unit(is_upright=bool(hyperbola.up > 0)).dot(ANYWHERE - hyperbola.center)
    system = System(scene, [put(side, point)])
    signs = set(system.survey(solutions(system, SAMPLES)).values[:, 0] > 0)
    return Part(hyperbola, ((side, ">" if signs.pop() else "<"),)) if len(signs) == 1 else hyperbola


@presents
def _answer(scene: Scene, value: Any) -> Any:
    match value:
        case Vector(x, y):
            return Asked((x, y), lambda parts: Value(sp.Tuple(*parts), written(Vector(*parts))))
        case Angle():
            return Asked((value.cosine,), lambda parts: _angle(sp.acos(parts[0]), scene.exam.uses_degrees))
        case Inclination(line):
            return Asked((line.a, line.b), partial(_inclination, scene.exam.uses_degrees), proportional=True)
        case Line(a, b, c):
            return Asked((a, b, c), _line, proportional=True)
        case Circle(center, radius):
            return Asked(
                (center.x, center.y, radius**2), lambda parts: _curve(Circle(Point(*parts[:2]), sp.sqrt(parts[2])))
            )
        case Central(center, across, up, is_ellipse):
            return Asked(
                (center.x, center.y, across, up),
                lambda parts: _curve(Central(Point(*parts[:2]), parts[2], parts[3], is_ellipse)),
            )
        case Parabola(vertex, width, is_upright):
            parts = (vertex.x, vertex.y, width, sp.Integer(is_upright))
            return Asked(parts, lambda parts: _curve(Parabola(Point(*parts[:2]), parts[2], is_upright)))
        case Curve(coefficients=coefficients) if coefficients:
            return Asked(coefficients, _general, proportional=True)
        case Part(curve, limits) if not any(limit.free_symbols - {X, Y} for limit, _operator in limits):
            whole = _answer(scene, curve)
            return replace(whole, write=lambda parts: _within(whole.write(parts), limits))
        case Curve() | Part():
            raise Stuck("cannot write the equation of this curve")
    return NotImplemented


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


def _within(whole: Value, limits: tuple[Limit, ...]) -> Value:
    conditions = [Relation((operator,), (written(limit), written(ZERO))) for limit, operator in limits]  # type: ignore[arg-type]
    return Value(sp.And(whole.exact, *map(to_sympy, conditions)), Listing((whole.shown, *conditions)))


def _line(parts: Numbers) -> Value:
    """y = 2x, x = −1 or y = √3x + 1, but 2x − 3y + 5 = 0."""
    if 0 in parts or not all(each.is_Rational for each in parts):
        return _curve(Line(*parts))
    return _general((ZERO, ZERO, ZERO, *parts))


def _general(parts: Numbers) -> Value:
    scale = sp.ilcm(*(each.as_numer_denom()[1] if each.is_Rational else 1 for each in parts))
    form = _form(tuple(each * scale for each in parts))
    return _as_value(equation(written(form), written(ZERO)))
