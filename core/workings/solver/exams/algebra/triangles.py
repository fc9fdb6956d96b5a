"""A triangle that is known by its sides and angles. Only those that the problem mentions become unknowns."""

from dataclasses import dataclass, replace
from functools import lru_cache, partial
from math import pi
from typing import Any

import sympy as sp

from workings.logic.exams import algebra as a
from workings.logic.exams import geometry as geo
from workings.logic.exams import solids
from workings.logic.terms import Apply, FormError, Pointer, Predicate, Term
from workings.notation.tree import Call, Letter, Node, Operation, Relation, children
from workings.solver.exams.algebra.angles import Angle, as_answer
from workings.solver.exams.algebra.looking import calls_in, nodes, tree_of, uses_of
from workings.solver.exams.algebra.rules import Algebra
from workings.solver.exams.constraints.hooks import (
    finishes,
    means,
    measures,
    operates,
    prepares,
    presents,
    reads,
    relates,
)
from workings.solver.exams.constraints.scene import Scene
from workings.solver.exams.exam import Exam
from workings.solver.exams.geometry.incidence import as_point
from workings.solver.exams.geometry.shapes import Span
from workings.solver.exams.geometry.vectors import Point

_OF_CURVES = {geo.ELLIPSE, geo.HYPERBOLA, geo.PARABOLA, geo.EQUATION_OF, geo.AXIS_X, geo.AXIS_Y, geo.IS_ORIGIN}
_ELSEWHERE = _OF_CURVES | {each for each in vars(solids).values() if isinstance(each, Predicate)}
_MEASURES = ("S", "R")  # an area and a radius, not points
Corners = tuple[str, ...]


@dataclass(frozen=True)
class Vertex(Point):
    """A letter such as A stands for a point in AD, and for an angle in sin A."""

    letter: str = ""


class Triangle:
    def __init__(self, scene: Scene, corners: Corners) -> None:
        self.scene, self.corners = scene, corners
        self.sides: dict[str, sp.Expr] = {}  # by the corner opposite
        self.angles: dict[str, sp.Expr] = {}

    def others(self, corner: str) -> list[str]:
        return [each for each in self.corners if each != corner]

    def side(self, corner: str) -> sp.Expr:
        if corner not in self.sides:
            self.sides[corner] = self.scene.unknown(corner.lower(), positive=True)
        return self.sides[corner]

    def angle(self, corner: str) -> sp.Expr:
        if corner not in self.angles:
            self.angles[corner] = self.scene.unknown(corner, near=(0, pi))
        return self.angles[corner]

    @property
    def known_corner(self) -> str:
        """One whose angle the problem mentions, if there is one."""
        mentioned = (each.name for each in _angle_letters(self.scene.exam) if each.name in self.corners)
        return next(iter(self.angles), next(mentioned, self.corners[0]))

    @property
    def area(self) -> sp.Expr:
        corner = self.known_corner
        area = sp.Mul(*map(self.side, self.others(corner))) * sp.sin(self.angle(corner)) / 2
        self.scene.note(Algebra.TRIANGLE_AREA, sp.Eq(sp.Symbol("S"), area, evaluate=False))
        return area

    @property
    def perimeter(self) -> sp.Expr:
        return sp.Add(*map(self.side, self.corners))

    def vertex(self, corner: str) -> Vertex:
        first, second, third = self.corners
        if corner == first:
            return Vertex(sp.S.Zero, sp.S.Zero, corner)
        if corner == second:
            return Vertex(self.side(third), sp.S.Zero, corner)
        return Vertex(
            self.side(second) * sp.cos(self.angle(first)), self.side(second) * sp.sin(self.angle(first)), corner
        )

    def require_laws(self) -> None:
        scene = self.scene
        if self.sides and len(self.angles) <= 1:
            corner = self.known_corner
            one, other = map(self.side, self.others(corner))
            right = one**2 + other**2 - 2 * one * other * sp.cos(self.angle(corner))
            scene.equal(self.side(corner) ** 2, right, Algebra.COSINE_RULE)
        else:
            scene.equal(sp.Add(*map(self.angle, self.corners)), sp.pi, Algebra.ANGLES_OF_TRIANGLE)
            ratios = [side / sp.sin(self.angles[corner]) for corner, side in self.sides.items()]
            for ratio in ratios[1:]:
                scene.equal(ratios[0], ratio, Algebra.SINE_RULE)
        for angle in self.angles.values():
            scene.require(angle, ">", 0)
            scene.require(angle, "<", sp.pi)


def _capitals(node: Node | None) -> Corners:
    """The letters of △ABC, ∠ABC, ABC or AB."""
    match node:
        case Letter(name) if name[0].isupper():
            return (name,)
        case Operation("·") | Call("triangle" | "angle") if all(parts := list(map(_capitals, children(node)))):
            return tuple(name for part in parts for name in part)
    return ()


def _angle_letters(exam: Exam) -> list[Letter]:
    sides = (side for each in nodes(exam) if isinstance(each, Relation) for side in each.sides)
    inner = (each.arguments[len(each.arguments) // 2] for each in calls_in(exam, "sin", "cos", "tan", "angle"))
    return [each for each in (*inner, *sides) if isinstance(each, Letter)]


@lru_cache(maxsize=8)
def _corners(exam: Exam) -> Corners:
    """Empty if there is no such triangle, as when it is placed by coordinates."""
    is_named = exam.predicates & {a.IS_TRIANGLE, a.SIDES_OPPOSITE} or calls_in(exam, "triangle")
    has_axes = Letter("y") in nodes(exam) and not calls_in(exam, "vector")
    if not is_named or has_axes or exam.predicates & _ELSEWHERE:
        return ()
    placed = (each for each in nodes(exam) if isinstance(each, Relation) and each.operators == ("=",))
    if any(_is_placed(*each.sides) for each in placed):
        return ()
    named = (*(tree_of(each.arguments[0]) for each in uses_of(exam, a.IS_TRIANGLE)), *calls_in(exam, "triangle"))
    return next((found for found in map(_capitals, named) if len(set(found)) == 3), ("A", "B", "C"))


def _is_placed(name: Node, place: Node) -> bool:
    is_point = _capitals(name) or (isinstance(name, Call) and len(name.arguments) == 2)
    return bool(is_point) and isinstance(place, Call) and place.function == "point"


@lru_cache(maxsize=8)
def _has_points(exam: Exam, corners: Corners) -> bool:
    others = {name for node in nodes(exam) for name in _capitals(node)} - {*corners, *_MEASURES}
    of_lines = {geo.IS_PERPENDICULAR, geo.MIDPOINT_OF, geo.DISTANCE_BETWEEN, geo.CENTROID}
    is_square = any(isinstance(each, Relation) and "⊥" in each.operators for each in nodes(exam))
    return bool(others or is_square or exam.predicates & of_lines or any(map(_capitals, _vector_ends(exam))))


def _vector_ends(exam: Exam) -> list[Node]:
    return [each.arguments[0] for each in calls_in(exam, "vector")]


def _triangle(scene: Scene) -> Triangle | None:
    return scene.once("triangle", lambda: Triangle(scene, corners) if (corners := _corners(scene.exam)) else None)


@prepares
def _introduce(scene: Scene) -> None:
    if not (triangle := _triangle(scene)):
        return
    has_points = _has_points(scene.exam, triangle.corners)
    for corner in triangle.corners:
        scene.define(corner, partial(triangle.vertex, corner) if has_points else partial(_angle, triangle, corner))
        if Call("vector", (Letter(corner.lower()),)) not in nodes(scene.exam):
            scene.define(corner.lower(), partial(triangle.side, corner))


def _angle(triangle: Triangle, corner: str) -> Angle:
    return Angle(triangle.angle(corner))


@finishes
def _require_laws(scene: Scene) -> None:
    if triangle := _triangle(scene):
        triangle.require_laws()


@reads
def _read(scene: Scene, node: Node) -> Any:
    if not (triangle := _triangle(scene)):
        return NotImplemented
    if isinstance(node, Call) and node.function == "area" and _is_it(triangle, node.arguments[0]):
        return triangle.area
    if isinstance(node, Call) and node.function == "segment":
        return _segment(triangle, tuple(name for each in node.arguments for name in _capitals(each)))
    if isinstance(node, Call) and node.function == "angle" and set(names := _capitals(node)) <= set(triangle.corners):
        return _angle(triangle, names[len(names) // 2]) if names else NotImplemented
    return NotImplemented if (paired := _with_segment(node)) == node else scene.evaluate(paired)


def _with_segment(node: Node) -> Node:
    """2AB² is read as (2·A)·B², and means 2(AB)²."""
    if not isinstance(node, Operation) or node.operator != "·" or len(_capitals(node)) == 3:
        return node
    product = node.left if isinstance(node.left, Operation) and node.left.operator in "·*" else None
    power = node.right if isinstance(node.right, Operation) and node.right.operator == "^" else None
    ends = (product.right if product else node.left, power.left if power else node.right)
    if not all(isinstance(each, Letter) and _capitals(each) and each.name not in _MEASURES for each in ends):
        return node
    segment: Node = replace(power, left=Call("segment", ends)) if power else Call("segment", ends)
    return replace(product, right=segment) if product else segment


def _segment(triangle: Triangle, names: Corners) -> sp.Expr | Span:
    if _has_points(triangle.scene.exam, triangle.corners):
        return Span(*(as_point(triangle.scene, triangle.scene.named(name)) for name in names))
    if len(opposite := set(triangle.corners) - set(names)) != 1:
        raise FormError("these letters name no side")
    return triangle.side(opposite.pop())


def _is_it(triangle: Triangle, node: Node | None) -> bool:
    return sorted(_capitals(node)) == sorted(triangle.corners)


def _named(scene: Scene, term: Term) -> Triangle | None:
    """The triangle, if the term is its letters or a word."""
    triangle = _triangle(scene)
    return (
        triangle
        if triangle and isinstance(term, Pointer) and (not tree_of(term) or _is_it(triangle, tree_of(term)))
        else None
    )


@measures
def _as_angle(scene: Scene, value: Any) -> Any:
    triangle = _triangle(scene)
    return triangle.angle(value.letter) if triangle and isinstance(value, Vertex) and value.letter else NotImplemented


@presents
def _present(scene: Scene, value: Any) -> Any:
    angle = _as_angle(scene, value)
    return angle if angle is NotImplemented else as_answer(scene.exam, angle)


def _as_numbers(scene: Scene, *values: Any) -> list[sp.Expr] | None:
    is_angle = [isinstance(each, Vertex) and bool(each.letter) for each in values]
    are_numbers = all(flag or isinstance(each, sp.Expr | Angle) for flag, each in zip(is_angle, values, strict=True))
    return list(map(scene.number, values)) if any(is_angle) and are_numbers else None


@operates
def _operate(scene: Scene, operator: str, left: Any, right: Any) -> Any:
    if any(isinstance(one, Vertex) and type(other) is Point for one, other in ((left, right), (right, left))):
        raise FormError("a corner and a point cannot be calculated with")
    return scene.operate(operator, *numbers) if (numbers := _as_numbers(scene, left, right)) else NotImplemented


@relates
def _relate(scene: Scene, operator: str, left: Any, right: Any) -> Any:
    return scene.relate(operator, *numbers) if (numbers := _as_numbers(scene, left, right)) else NotImplemented


@means(a.IS_TRIANGLE, a.SIDES_OPPOSITE, raw=True)
def _is_triangle(scene: Scene, *named: Term) -> None:
    """Three points that are placed some other way must not be in line."""
    if not _triangle(scene) and named and len(names := _capitals(tree_of(named[0]))) == 3:
        first, second, third = map(scene.named, names)
        scene.require((second - first).cross(third - first), "!=", 0)


@means(geo.AREA_OF, raw=True)
def _area(scene: Scene, term: Term) -> Any:
    return triangle.area if (triangle := _named(scene, term)) else NotImplemented


@means(geo.PERIMETER_OF, raw=True)
def _perimeter(scene: Scene, term: Term) -> Any:
    return triangle.perimeter if (triangle := _named(scene, term)) else NotImplemented


@means(geo.LENGTH_OF)
def _length(scene: Scene, value: Any) -> Any:
    return value if _triangle(scene) and isinstance(value, sp.Expr) else NotImplemented


@means(a.HEIGHT_ON)
def _height(scene: Scene, side: Any) -> Any:
    return 2 * triangle.area / scene.number(side) if (triangle := _triangle(scene)) else NotImplemented


@means(geo.RADIUS_OF, raw=True)
def _of_circle(scene: Scene, circle: Term) -> Any:
    is_circle = isinstance(circle, Apply) and circle.predicate in (geo.CIRCUMCIRCLE, geo.INCIRCLE)
    if not (is_circle and isinstance(circle, Apply) and (triangle := _named(scene, circle.arguments[0]))):
        return NotImplemented
    if circle.predicate == geo.INCIRCLE:
        return 2 * triangle.area / triangle.perimeter
    radius = triangle.side(triangle.known_corner) / (2 * sp.sin(triangle.angle(triangle.known_corner)))
    scene.note(Algebra.CIRCUMRADIUS, sp.Eq(sp.Symbol("R"), radius, evaluate=False))
    return radius


def _teach_shape(predicate: Any) -> None:
    @means(predicate, raw=True)
    def require(scene: Scene, term: Term) -> Any:
        if not (triangle := _named(scene, term)):
            return NotImplemented
        for_all, sign = _SHAPES[predicate]
        for corner in triangle.corners if for_all else (triangle.corners[scene.choose(3)],):
            one, other = map(triangle.side, triangle.others(corner))
            if sign:
                scene.require(one**2 + other**2, sign, triangle.side(corner) ** 2, Algebra.KIND_OF_ANGLE, corner)
            else:
                scene.equal(one, other)
        return None


# Whether it is so at every corner, and how the squares of the sides there compare with the third; or they are equal.
_SHAPES = {
    **{a.IS_ACUTE: (True, ">"), a.IS_OBTUSE: (False, "<"), geo.IS_RIGHT: (False, "=")},
    **{geo.IS_EQUILATERAL: (True, ""), geo.IS_ISOSCELES: (False, "")},
}
for _shape in _SHAPES:
    _teach_shape(_shape)
