"""Vectors that are named by a small letter. Those with no coordinates get some, on axes chosen to suit them."""

from functools import lru_cache, partial
from typing import Any

import sympy as sp

from workings.logic.exams import algebra as a
from workings.logic.exams import geometry
from workings.logic.terms import FormError
from workings.notation.symbolic import from_sympy
from workings.notation.tree import Call, Letter, Node, Number, Operation, equation, letters
from workings.solver.exams.algebra.looking import calls_in, equations, named_by
from workings.solver.exams.algebra.rules import Algebra
from workings.solver.exams.constraints.hooks import calls, means, prepares, reads
from workings.solver.exams.constraints.scene import Scene
from workings.solver.exams.constraints.values import members
from workings.solver.exams.exam import Exam
from workings.solver.exams.geometry.angles import Angle, angle_between
from workings.solver.exams.geometry.vectors import Vector
from workings.solver.roots import Stuck


@lru_cache(maxsize=8)
def _vector_names(exam: Exam) -> frozenset[str]:
    marked = (each.arguments for each in calls_in(exam, "vector"))
    names = {each[0].name for each in marked if len(each) == 1 and isinstance(each[0], Letter)}
    names |= named_by(exam, a.IS_VECTOR, a.IS_UNIT)
    names |= {left.name for left, right in equations(exam) if isinstance(left, Letter) and _is_pair(right)}
    return frozenset(name for name in names if name[0].islower())


def _is_pair(node: Node) -> bool:
    return isinstance(node, Call) and node.function == "point"


def _name(node: Node) -> str | None:
    match node:
        case Letter(name) | Call("vector", (Letter(name),)):
            return name
    return None


@prepares
def _introduce(scene: Scene) -> None:
    names = _vector_names(scene.exam)
    needs: dict[str, set[str]] = {}
    for left, right in equations(scene.exam):
        used = set(letters(right)).union(*(needs.get(each, ()) for each in letters(right)))
        if (name := _name(left)) and name in names - needs.keys() - used:
            needs[name] = used
            scene.define(name, partial(_as_written, scene, right))
    for name in names - needs.keys():
        scene.default(name, partial(_free, scene, name))


def _as_written(scene: Scene, node: Node) -> Vector:
    return _vector(scene.evaluate(node))


def _vector(value: Any) -> Vector:
    if not isinstance(value, Vector):
        raise FormError("this is not a vector")
    return Vector(value.x, value.y)


def _free(scene: Scene, name: str) -> Vector:
    """Turning the plane changes no length or angle, so the first may lie along the x-axis."""
    made: list[str] = scene.once("free vectors", list)
    made.append(name)
    is_fixed = calls_in(scene.exam, "point") or any(len(each.arguments) > 1 for each in calls_in(scene.exam, "vector"))
    is_along_axis = len(made) == 1 and not is_fixed
    x = scene.unknown(f"x_{len(made)}")
    vector = Vector(x, sp.S.Zero if is_along_axis else scene.unknown(f"y_{len(made)}"))
    if len(made) <= 2 and not is_fixed:
        scene.require(x if is_along_axis else vector.y, ">=", 0)
    rule = Algebra.CHOOSE_AXES if is_along_axis else Algebra.VECTOR_COORDINATES
    scene.note(rule, equation(Call("vector", (Letter(name),)), _pair(vector)))
    return vector


def _pair(vector: Vector) -> Node:
    return Call("point", (from_sympy(vector.x), from_sympy(vector.y)))


@reads
def _read(scene: Scene, node: Node) -> Any:
    names = _vector_names(scene.exam)
    match node:
        case Call("vector", (Letter(name),)) if name in names:
            return scene.named(name)
        case Call("vector", (Number("0"),)):
            return Vector(sp.S.Zero, sp.S.Zero)
        case Operation("+" | "-" | "*" | "·" | "^") | Call("abs", (_,)) if names.intersection(letters(node)):
            return _calculated(scene, node)
    return NotImplemented


def _calculated(scene: Scene, node: Operation | Call) -> Any:
    """As the engine would, but with a step for each sum, dot product and length."""
    if isinstance(node, Call):
        inner = scene.evaluate(node.arguments[0])
        return _noted(scene, Algebra.VECTOR_LENGTH, node, inner.length) if isinstance(inner, Vector) else NotImplemented
    left, right = scene.evaluate(node.left), scene.evaluate(node.right)
    if isinstance(left, Vector) and node.operator == "^" and right == 2:
        return _noted(scene, Algebra.DOT_PRODUCT, node, left.square)
    if not (isinstance(left, Vector) and isinstance(right, Vector)):
        return NotImplemented
    if node.operator in "*·":
        return _noted(scene, Algebra.DOT_PRODUCT, node, sp.expand(left.dot(right)))
    if node.operator == "^":
        raise FormError("a vector is no exponent")
    total = _vector(left + right if node.operator == "+" else left - right)
    scene.note(Algebra.COMBINE_VECTORS, equation(node, _pair(total)))
    return total


def _noted(scene: Scene, rule: Algebra, node: Node, value: sp.Expr) -> sp.Expr:
    scene.note(rule, equation(node, from_sympy(value)))
    return value


@means(a.IS_VECTOR)
def _is_vector(scene: Scene, value: Any) -> None:
    _vector(value)


@means(a.IS_UNIT)
def _is_unit(scene: Scene, value: Any) -> None:
    scene.equal(_vector(value).square, 1, Algebra.UNIT_LENGTH)


@means(a.ANGLE_BETWEEN, whole=True)
def _angle_between(scene: Scene, pair: Any) -> Angle:
    if len(members(pair)) != 2:
        raise FormError("an angle lies between two vectors")
    return _angle(scene, *members(pair))


@calls("between")
def _angle(scene: Scene, one: Any, other: Any) -> Angle:
    if not (isinstance(one, Vector) and isinstance(other, Vector)):
        raise Stuck("only the angle between two vectors is known")
    angle = angle_between(scene, one, other)
    scene.note(Algebra.VECTOR_ANGLE, equation(Call("cos", (Letter("theta"),)), from_sympy(angle.cosine)))
    return angle


@means(geometry.PROJECTION)
def _projection(scene: Scene, vector: Any, direction: Any) -> Any:
    """The signed length, as Chinese textbooks have it."""
    if type(vector) is not Vector or type(direction) is not Vector:
        return NotImplemented
    return vector.dot(direction) / direction.length
