"""Points, equations and measures as the steps and the answers write them."""

from dataclasses import replace
from functools import lru_cache
from itertools import count
from typing import Any

import sympy as sp

from workings.notation.symbolic import from_sympy
from workings.notation.tokens import NotationError
from workings.notation.tree import Call, Letter, Listing, Negative, Node, Operation, Relation, Text, equation
from workings.solver.derivation import Rule
from workings.solver.exams.constraints import tidying
from workings.solver.exams.constraints.conditions import Remark
from workings.solver.exams.constraints.scene import Scene
from workings.solver.exams.geometry.shapes import ANYWHERE, Central, Circle, Curve, Line, Parabola, X, Y
from workings.solver.exams.geometry.vectors import Point, Vector, tidy


@lru_cache(maxsize=512)
def written(value: Any) -> Node:
    """A tuple is a list of lines."""
    if isinstance(value, Node):
        return value
    if isinstance(value, Vector):
        return Call("point", (written(tidy(value.x)), written(tidy(value.y))))
    if isinstance(value, Curve):
        return _equation(value)
    if isinstance(value, tuple):
        return Listing(tuple(map(written, value)))
    if isinstance(value, str):
        return Letter(value) if value.isascii() else Text(value)
    return from_sympy(value)


def chain(*sides: Any) -> Node | None:
    """a = b = c, without repeats. None if it is too long to show."""
    if not all(map(is_short, sides)):
        return None
    try:
        nodes = tuple(dict.fromkeys(map(written, sides)))
    except NotationError:
        return None
    return Relation(tuple("=" for _ in nodes[1:]), nodes) if len(nodes) > 1 else nodes[0]


def say(scene: Scene, why: Rule, *lines: Any) -> None:
    """A step that requires nothing. It is said once, and not at all if it is too long."""
    nodes = [chain(each) for each in lines]
    if shown := [each for each in nodes if each] if all(nodes) else []:
        line = shown[0] if len(shown) == 1 else Listing(tuple(shown))
        scene.once((why, line), lambda: scene.note(why, line))


def is_short(value: Any) -> bool:
    if isinstance(value, Vector):
        return is_short(value.x) and is_short(value.y)
    if isinstance(value, Curve):
        return is_short(value.form(ANYWHERE))
    if isinstance(value, sp.Basic):
        return tidying.is_short(value)
    return value is not None


def name_for(scene: Scene, value: Any) -> str | None:
    named = scene.names.values.items()
    return next((key for key, each in named if type(each) is type(value) and each == value), None)


def label(scene: Scene, value: Point | Curve) -> Node:
    """Its name if it has one, and else its coordinates or its equation."""
    key = name_for(scene, value)
    return written(key.partition("#")[0]) if key and key.isascii() else chain(value) or Text("…")


def joined(scene: Scene, one: Point, other: Point) -> Node | None:
    """AB, if the points have letters."""
    labels = label(scene, one), label(scene, other)
    if not all(isinstance(each, Letter) and each.name[0].isupper() for each in labels):
        return None
    return Operation("·", *labels)


def rename(scene: Scene, key: str, point: Point) -> bool:
    """Puts the name before the coordinates in the step that found the point, if there is one."""
    place, named = chain(point), chain(key, point)
    for at, each in enumerate(scene.story):
        if isinstance(each, Remark) and named:
            told: Any = each.line
            lines = told.items if isinstance(told, Listing) else (told,)
            if place in lines or named in lines:
                new = tuple(named if line == place else written(line) for line in lines)
                scene.story[at] = replace(each, line=Listing(new) if len(new) > 1 else new[0])
                return True
    return False


def polynomial(letter: sp.Expr, *coefficients: sp.Expr) -> Node:
    """In falling powers, each coefficient in front: (√3/3)x + 1."""
    total: Node | None = None
    for power, coefficient in zip(count(len(coefficients) - 1, -1), coefficients, strict=False):
        if coefficient != 0:
            is_negative = coefficient.could_extract_minus_sign()
            term = _term(-coefficient if is_negative else coefficient, letter**power)
            first = Negative(term) if is_negative else term
            total = Operation("-" if is_negative else "+", total, term) if total else first
    return total or written(sp.S.Zero)


def _term(coefficient: sp.Expr, power: sp.Expr) -> Node:
    return (
        written(coefficient * power)
        if 1 in (coefficient, power)
        else Operation("·", written(coefficient), written(power))
    )


def _equation(curve: Curve) -> Node:
    match curve:
        case Line(a, b, c) if b.is_number and b != 0:
            return equation(written(Y), polynomial(X, tidy(-a / b), tidy(-c / b)))
        case Line(a, b, c) if a.is_number and a != 0:
            return equation(written(X), polynomial(Y, tidy(-b / a), tidy(-c / a)))
        case Circle(center, radius):
            return equation(Operation("+", *_squares(center)), written(tidy(radius**2)))
        case Central():
            return equation(_standard_side(curve), written(sp.S.One))
        case Parabola(vertex, width, is_upright):
            offset = curve.axis.dot(ANYWHERE - vertex)
            right = sp.Mul(width, offset, evaluate=not offset.is_Add or width == 1)
            return equation(_squares(vertex)[0 if is_upright else 1], written(right))
    return equation(*map(written, curve.sides(ANYWHERE)))


def _squares(center: Point) -> tuple[Node, Node]:
    return written((X - center.x) ** 2), written((Y - center.y) ** 2)


def _standard_side(conic: Central) -> Node:
    (x, y), across, up = _squares(conic.center), conic.across, conic.up
    if not conic.is_ellipse and up.could_extract_minus_sign():
        return Operation("-", _over(x, across), _over(y, -up))
    if not conic.is_ellipse and across.could_extract_minus_sign():
        return Operation("-", _over(y, up), _over(x, -across))
    return Operation("+", _over(x, across), _over(y, up))


def _over(top: Node, bottom: sp.Expr) -> Node:
    if bottom.is_Rational and bottom.p == 1:
        return top if bottom == 1 else Operation("·", written(1 / bottom), top)
    return Operation("/", top, written(bottom))
