"""Which points lie on which curves, and the conditions that everything else is built from."""

from typing import Any

import sympy as sp

from workings.logic.terms import FormError
from workings.solver.derivation import Rule
from workings.solver.exams.constraints.conditions import About
from workings.solver.exams.constraints.scene import Scene
from workings.solver.exams.constraints.values import Impossible, Several, absolute
from workings.solver.exams.geometry.rules import Geometry
from workings.solver.exams.geometry.shapes import ANYWHERE, Circle, Curve, Limit, Line, Part, Span, line_through, put
from workings.solver.exams.geometry.vectors import Point, Vector
from workings.solver.exams.geometry.writing import chain as chained
from workings.solver.exams.geometry.writing import is_short, joined, label, name_for, say


def equate(scene: Scene, left: Any, right: Any, why: Rule | None, *about: About) -> None:
    """It spares the engine a search for what the signs rule out, such as c = −2, and says nothing twice."""
    gap = left - right
    if not scene.names.is_supposing and not gap.is_number:
        if _is_plain(gap) and (gap.is_positive or gap.is_negative):
            raise Impossible
        said: set[sp.Expr] = scene.once("equated", set)
        if gap in said or -gap in said:
            return
        said.add(gap)
    scene.equal(left, right, why, *about)


def _is_plain(value: sp.Expr) -> bool:
    return len(sp.Add.make_args(value)) < 4 and is_short(value) and all(each.is_positive for each in value.free_symbols)


def size(value: sp.Expr) -> sp.Expr:
    """The absolute value, written alike for a number and its opposite."""
    if _is_plain(value) and (value.is_positive or value.is_negative):
        return value if value.is_positive else -value
    return absolute(-value if value.could_extract_minus_sign() else value)


def nonzero(scene: Scene, vector: Vector) -> Vector:
    """What an object needs in order to exist, so it holds even where a claim about the object is denied."""
    if not any(each.is_number and abs(complex(each)) > 1e-9 for each in (vector.x, vector.y)):
        either = frozenset((vector, Vector(-vector.x, -vector.y)))
        scene.once(("nonzero", either), lambda: scene.require(vector.square, ">", 0))
    return vector


def coincide(scene: Scene, one: Vector, other: Vector, why: Rule = Geometry.SAME_POINT) -> None:
    equate(scene, one.x, other.x, why)
    equate(scene, one.y, other.y, why)


def curves_through(scene: Scene, point: Point) -> list[Curve]:
    known: dict[Point, list[Curve]] = scene.once("incidence", dict)
    return known.setdefault(point, [])


def record(scene: Scene, point: Point, *curves: Curve) -> Point:
    """The point lies on them by the way it was made."""
    curves_through(scene, point).extend(curves)
    return point


def is_known_on(scene: Scene, point: Point, curve: Curve) -> bool:
    if curve in curves_through(scene, point) or (isinstance(curve, Line) and curve.anchor == point):
        return True
    return bool(curve.form(point) == 0)


def free_point(scene: Scene, name: str = "") -> Point:
    suffix = "_" + (name.replace("_", "") if name[:1].isupper() and name.isascii() else "0")
    return Point(scene.unknown("x" + suffix), scene.unknown("y" + suffix))


def introduced(scene: Scene, key: str, point: Point) -> Point:
    say(scene, Geometry.NAME_POINT, chained(key, point) if key.isascii() else point)
    return point


def as_point(scene: Scene, value: Any) -> Point:
    """A circle lends its name to its center."""
    if isinstance(value, Several):
        return as_point(scene, scene.one_of(value))
    if isinstance(value, Circle):
        return value.center
    if not isinstance(value, Vector):
        raise FormError(f"a {type(value).__name__} is not a point")
    return Point(value.x, value.y)


def as_span(value: Any) -> Span:
    if isinstance(value, Several) and len(value.items) == 2 and all(isinstance(each, Point) for each in value.items):
        return Span(*value.items)
    if not isinstance(value, Span):
        raise FormError(f"a {type(value).__name__} is not a segment")
    return value


def as_curve(scene: Scene, value: Any) -> Curve:
    """The whole curve, of which the value may be a part."""
    if isinstance(value, Several):
        return as_curve(scene, scene.one_of(value))
    if isinstance(value, Part):
        return value.curve
    if isinstance(value, Span):
        return scene.once(("line", frozenset((value.start, value.end))), lambda: _line_of(scene, value))
    if not isinstance(value, Curve):
        raise FormError(f"a {type(value).__name__} is not a curve")
    return value


def _line_of(scene: Scene, span: Span) -> Curve:
    nonzero(scene, span.arrow)
    shared = (each for each in curves_through(scene, span.start) if each in curves_through(scene, span.end))
    if line := next((each for each in shared if isinstance(each, Line)), None):
        return line
    anchor = min(span.start, span.end, key=lambda each: len(each.x.free_symbols | each.y.free_symbols))
    line = line_through(anchor, span.arrow)
    record(scene, span.start, line)
    record(scene, span.end, line)
    return line


def as_line(scene: Scene, value: Any) -> Line:
    if not isinstance(line := as_curve(scene, value), Line):
        raise FormError(f"a {type(line).__name__} is not a line")
    return line


def limits_of(value: Any) -> tuple[Limit, ...]:
    if isinstance(value, Span) and value.is_bounded:
        return (((ANYWHERE - value.start).dot(ANYWHERE - value.end), "<="),)
    return value.limits if isinstance(value, Part) else ()


def keep_within(scene: Scene, point: Point, *shapes: Any) -> None:
    for shape in shapes:
        for limit, operator in limits_of(shape):
            scene.require(put(limit, point), operator, 0, Geometry.LIES_WITHIN, label(scene, point))


def lies_on(scene: Scene, point: Point, shape: Any) -> None:
    curve = as_curve(scene, shape)
    if not is_known_on(scene, point, curve):
        known_as = shape if name_for(scene, shape) else curve
        ends = joined(scene, shape.start, shape.end) if isinstance(shape, Span) else None
        equate(scene, *curve.sides(point), Geometry.LIES_ON, label(scene, point), ends or label(scene, known_as))
    if not scene.names.is_supposing:
        record(scene, point, curve)
    keep_within(scene, point, shape)
