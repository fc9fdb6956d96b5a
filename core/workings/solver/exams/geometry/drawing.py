"""The general point, line, circle or conic that fits what the facts say of a name."""

from collections.abc import Iterator

import sympy as sp

from workings.logic import predicates as p
from workings.logic.exams import geometry as g
from workings.logic.terms import Predicate, Term
from workings.solver.exams.constraints.naming import key_of
from workings.solver.exams.constraints.scene import Scene
from workings.solver.exams.constraints.values import Several, members
from workings.solver.exams.geometry.incidence import as_line, as_point, as_span, free_point, introduced, record
from workings.solver.exams.geometry.lines import direction
from workings.solver.exams.geometry.meeting import chord
from workings.solver.exams.geometry.placing import place
from workings.solver.exams.geometry.rules import Geometry
from workings.solver.exams.geometry.shapes import (
    ONE,
    ZERO,
    Central,
    Circle,
    Curve,
    Either,
    Line,
    Parabola,
    Stretch,
    line_through,
)
from workings.solver.exams.geometry.survey import is_a, listed, parts, survey
from workings.solver.exams.geometry.vectors import ORIGIN, Point, Vector, midpoint
from workings.solver.exams.geometry.writing import say

_HALF_TURN = (0.0, 3.14)


def free_points(scene: Scene) -> set[Point]:
    return scene.once("free points", set)


def named_point(scene: Scene, key: str) -> Point:
    hosts = [curve for point, curve in survey(scene.exam).facts(g.ON) if key in listed(point)]
    suffix = key.replace("_", "") if key[0].isupper() and key.isascii() else "0"
    if any(is_a(each, g.AXIS_X) for each in hosts):
        point = Point(scene.unknown(f"x_{suffix}"), ZERO)
    elif any(is_a(each, g.AXIS_Y) for each in hosts):
        point = Point(ZERO, scene.unknown(f"y_{suffix}"))
    else:
        point = free_point(scene, key)
    free_points(scene).add(point)
    return introduced(scene, key, point)


def free_curve(scene: Scene, key: str, kind: Predicate) -> Curve:
    if kind == g.IS_LINE:
        return _line(scene, key)
    if kind == g.IS_CIRCLE:
        return _circle(scene, key)
    if kind == g.IS_CONIC:
        kind = (g.ELLIPSE, g.HYPERBOLA, g.PARABOLA)[scene.choose(3)]
    is_upright = bool(scene.choose(2))
    middle, why = place(scene, key, is_parabola=kind == g.PARABOLA)
    if kind == g.PARABOLA:
        width = (2, -2)[scene.choose(2)] * scene.unknown("p", positive=True)
        curve: Curve = Parabola(middle, width, is_upright)
    else:
        curve = _central(scene, middle, kind == g.ELLIPSE, is_upright)
    say(scene, why, curve)
    return curve


def _central(scene: Scene, center: Point, is_ellipse: bool, is_upright: bool) -> Central:
    a, b = (scene.unknown(each, positive=True) for each in "ab")
    main, other = a**2, b**2 if is_ellipse else -(b**2)
    if is_ellipse:
        scene.require(a, ">", b)
    return Central(center, *((other, main) if is_upright else (main, other)), is_ellipse, is_upright)


def _circle(scene: Scene, key: str) -> Circle:
    facts = survey(scene.exam)
    for span, name in facts.facts(g.IS_DIAMETER):
        if key_of(name) == key and not facts.needs(span, key):
            ends = as_span(scene.value(span))
            circle = Circle(midpoint(ends.start, ends.end), ends.arrow.length / 2)
            record(scene, ends.start, circle)
            record(scene, ends.end, circle)
            return circle
    said_center, said_radius = (facts.property_of(key, each) for each in (g.CENTER_OF, g.RADIUS_OF))
    if said_center:
        center = as_point(scene, scene.value(said_center))
    else:
        center = ORIGIN if key == "O" and facts.has_coordinates else free_point(scene, key)
    radius = scene.number(scene.value(said_radius)) if said_radius else scene.unknown("r", positive=True)
    if not radius.is_positive:
        scene.require(radius, ">", 0)
    say(scene, Geometry.ASSUME_FORM, circle := Circle(center, radius))
    return circle


def _line(scene: Scene, key: str) -> Line:
    """Through a point that is said to be on it, in a direction that is said of it, as far as there are such."""
    anchors = _anchors(scene, key)
    anchor = next(anchors, None)
    way = _said_direction(scene, key)
    if anchor and not way and (other := next((each for each in anchors if each != anchor), None)):
        return as_line(scene, Stretch(anchor, other))
    way = way or _free_direction(scene, key)
    if anchor:
        line = line_through(anchor, way)
        record(scene, anchor, line)
    else:
        line = Line(way.y, -way.x, scene.unknown("n"))
    say(scene, Geometry.NAME_LINE if line.a.is_number or line.b.is_number else Geometry.LINE_BY_ANGLE, line)
    return line


def _anchors(scene: Scene, key: str) -> Iterator[Point]:
    """The fixed points come first."""
    facts = survey(scene.exam)
    terms = [point for point, line in facts.facts(g.ON) if key_of(line) == key and not facts.needs(point, key)]
    for term in sorted(terms, key=lambda each: bool((name := key_of(each)) and not facts.definitions(name))):
        value = scene.value(term)
        yield from (as_point(scene, each) for each in ((value,) if isinstance(value, Either) else members(value)))


def _said_direction(scene: Scene, key: str) -> Vector | None:
    facts = survey(scene.exam)
    if (slope := facts.property_of(key, g.SLOPE_OF)) and not isinstance(value := scene.value(slope), Several):
        return Vector(ONE, scene.number(value))
    if inclination := facts.property_of(key, g.INCLINATION):
        angle = scene.number(scene.value(inclination))
        has_slope = angle.is_number and sp.cos(angle) != 0
        return Vector(ONE, sp.tan(angle)) if has_slope else Vector(sp.cos(angle), sp.sin(angle))
    for relation in (g.IS_PERPENDICULAR, g.IS_PARALLEL):
        for one, other in facts.both_ways(relation):
            is_usable = key_of(one) == key and not facts.needs(other, key) and not _is_undrawn(scene, other)
            if is_usable and not isinstance(value := scene.value(other), Several):
                along = direction(scene, value)
                return along.turned if relation == g.IS_PERPENDICULAR else along
    return None


def _is_undrawn(scene: Scene, term: Term) -> bool:
    """Of two general lines at right angles, the first to be drawn is the free one."""
    key = key_of(term)
    facts = survey(scene.exam)
    return bool(key and key not in scene.names.values and not facts.definitions(key) and not facts.equation_of(key))


def _free_direction(scene: Scene, key: str) -> Vector:
    """A line that cuts y² = 2px twice is not horizontal, so it is x = my + n. One with a slope is not vertical."""
    facts = survey(scene.exam)
    if any(is_a(each, g.SLOPE_OF) and key_of(parts(each)[0]) == key for each in facts.terms):
        return Vector(ONE, scene.unknown("k"))
    for curve in _cut_twice(scene, key):
        if isinstance(shape := scene.value(curve), Parabola):
            return Vector(ONE, scene.unknown("k")) if shape.is_upright else Vector(scene.unknown("m"), ONE)
    angle = scene.unknown("theta", near=_HALF_TURN)
    return Vector(sp.cos(angle), sp.sin(angle))


def _cut_twice(scene: Scene, key: str) -> Iterator[Term]:
    facts = survey(scene.exam)
    pairs = [parts(each) for each in facts.terms if is_a(each, g.CHORD)] + facts.facts(g.IS_CHORD)
    pairs += [
        parts(one) for one, other in facts.both_ways(p.EQUALS) if is_a(one, g.INTERSECTION) and len(listed(other)) == 2
    ]
    for pair in pairs:
        for one, other in (pair, pair[::-1]):
            if key_of(one) == key and not facts.needs(other, key):
                yield other


def free_chord(scene: Scene, key: str, curve: Term) -> Stretch:
    return chord(scene, _line(scene, key), scene.value(curve))
