"""Angles that are known by their sine, cosine or tangent, their quadrant or their terminal side."""

from dataclasses import dataclass
from math import tau
from typing import Any

import sympy as sp
from sympy.functions.elementary.trigonometric import TrigonometricFunction

from workings.logic.exams import algebra as a
from workings.logic.exams import general, geometry
from workings.logic.terms import Pointer, Term
from workings.notation.symbolic import from_sympy, to_sympy
from workings.notation.tokens import NotationError
from workings.notation.tree import Call, Node, Operation, Relation, equation, letters
from workings.solver.derivation import Step
from workings.solver.exams.algebra.looking import calls_in, tree_of, uses_of
from workings.solver.exams.algebra.ratios import RATIOS, Direction
from workings.solver.exams.algebra.rules import Algebra
from workings.solver.exams.constraints.hooks import finishes, means, measures, names, prepares, presents
from workings.solver.exams.constraints.scene import Scene
from workings.solver.exams.constraints.values import Asked, members
from workings.solver.exams.constraints.writing import stated
from workings.solver.exams.exam import Exam, Value
from workings.solver.exams.geometry.angles import Quadrant
from workings.solver.exams.geometry.vectors import Point, Vector
from workings.solver.roots import Stuck


@dataclass(frozen=True)
class Angle:
    """As an answer it is in degrees, if the problem's angles are."""

    radians: sp.Expr


@measures
def _size(scene: Scene, value: Any) -> Any:
    return value.radians if isinstance(value, Angle) else NotImplemented


@presents
def _present(scene: Scene, value: Any) -> Any:
    return as_answer(scene.exam, value.radians) if isinstance(value, Angle) else NotImplemented


def as_answer(exam: Exam, radians: sp.Expr) -> Asked:
    def write(half_turns: tuple[sp.Expr, ...]) -> Value:
        if exam.uses_degrees:
            return Value(180 * half_turns[0], Call("degrees", (from_sympy(180 * half_turns[0]),)))
        return Value(sp.pi * half_turns[0], from_sympy(sp.pi * half_turns[0]))

    return Asked((radians / sp.pi,), write)


@prepares
def _recall_formulas(scene: Scene) -> None:
    if a.IS_TRIANGLE not in scene.exam.predicates:
        for call in dict.fromkeys(calls_in(scene.exam, *RATIOS)):
            if step := _expansion(call):
                scene.show(step)


def _expansion(call: Call) -> Step | None:
    """sin 2α and cos(α + π/4), in terms of α."""
    try:
        angle = to_sympy(call.arguments[0])
    except (NotationError, KeyError):
        return None
    is_double = angle.is_Mul and angle.args[0] == 2 and (angle / 2).is_Symbol
    is_sum = angle.is_Add and len(angle.args) == 2 and all(it.is_number or (it**2).is_Pow for it in angle.args)
    if not angle.free_symbols or not (is_double or is_sum):
        return None
    expanded = sp.expand_trig(to_sympy(call))
    if call.function == "tan" and is_sum:  # SymPy would bring in cotangents
        one, other = map(sp.tan, angle.args)
        expanded = expanded if sp.zoo in (one, other) else (one + other) / (1 - one * other)
    line = equation(call, from_sympy(expanded))
    return stated(Algebra.DOUBLE_ANGLE if is_double else Algebra.ANGLE_SUM, line)


def _angle_names(exam: Exam) -> set[str]:
    return {name for call in calls_in(exam, *RATIOS) for name in letters(call)}


@names
def _angle(scene: Scene, key: str) -> Any:
    """It is no point, although it may have a quadrant."""
    return scene.unknown(key) if key.islower() and key in _angle_names(scene.exam) else NotImplemented


@finishes
def _search_two_turns(scene: Scene) -> None:
    """Two, since half of the angle may be asked about."""
    angles = _angle_names(scene.exam)
    for unknown in scene.unknowns:
        if unknown.name in angles and unknown not in scene.ranges:
            scene.ranges[unknown] = (-tau, tau)
            if _is_asked(scene, unknown) and not _is_confined(scene, unknown):
                scene.doubt()  # there are more answers in every other turn


def _has_bare(value: Any, angle: sp.Symbol) -> bool:
    """α + 1 has, and sin α has not."""
    if not isinstance(value, sp.Expr) or isinstance(value, TrigonometricFunction) or not value.has(angle):
        return False
    return value == angle or any(_has_bare(each, angle) for each in value.args)


def _is_asked(scene: Scene, angle: sp.Symbol) -> bool:
    return any(_has_bare(each, angle) for each in members(scene.value(scene.exam.asked)))


def _is_confined(scene: Scene, angle: sp.Symbol) -> bool:
    """A bound on one side, such as α > 0, is enough only for an extreme."""
    match [each for each in scene.conditions if each.operator != "!=" and _has_bare(each.gap, angle)]:
        case []:
            return False
        case [only] if only.operator != "=" and only.gap.diff(angle).is_number:
            return scene.goal in (general.MIN_OF, general.MAX_OF, general.RANGE_OF)
    return True


def _on_unit_circle(scene: Scene, angle: Any) -> Point:
    if isinstance(angle, Direction):
        return Point(angle.cosine, angle.sine)
    return Point(sp.cos(scene.number(angle)), sp.sin(scene.number(angle)))


@means(a.IS_ACUTE, raw=True)
def _is_acute(scene: Scene, term: Term) -> Any:
    return _between(scene, term, sp.S.Zero)


@means(a.IS_OBTUSE, raw=True)
def _is_obtuse(scene: Scene, term: Term) -> Any:
    return _between(scene, term, sp.pi / 2)


def _between(scene: Scene, term: Term, low: sp.Expr) -> Any:
    match tree_of(term):
        case Call("triangle") | Operation("·", Operation("·"), _):
            return NotImplemented
        case None if isinstance(term, Pointer):
            return NotImplemented
    for value in members(scene.value(term)):
        if isinstance(value, Direction):
            value.keep_between(scene, low, low + sp.pi / 2)
            continue
        scene.require(low, "<", angle := scene.number(value))
        scene.require(angle, "<", low + sp.pi / 2)
        if angle.is_Symbol:
            scene.ranges[angle] = (float(low), float(low + sp.pi / 2))
    return None


@means(geometry.QUADRANT_OF)
def _quadrant(scene: Scene, value: Any) -> Any:
    is_angle = isinstance(value, Direction | Angle | sp.Expr)
    return Quadrant(_on_unit_circle(scene, value)) if is_angle else NotImplemented


@means(geometry.ON, raw=True)
def _on(scene: Scene, item: Term, place: Term) -> Any:
    for side in uses_of(scene.exam, a.TERMINAL_SIDE):
        if side in (item, place):
            unit = _on_unit_circle(scene, scene.value(side.arguments[0]))
            if side == item:
                return _along(scene, unit, tree_of(place))
            return _through(scene, unit, scene.value(item))
    return NotImplemented


def _through(scene: Scene, unit: Point, point: Any) -> None:
    if not isinstance(point, Vector):
        raise Stuck("only a point lies on a terminal side")
    scene.equal(unit.x, point.x / point.length, Algebra.TERMINAL_SIDE)
    scene.equal(unit.y, point.y / point.length, Algebra.TERMINAL_SIDE)


def _along(scene: Scene, unit: Point, line: Node | None) -> None:
    if not isinstance(line, Relation) or line.operators != ("=",):
        raise Stuck("the terminal side lies on no line that is written out")
    sides = (scene.evaluate(each, x=unit.x, y=unit.y) for each in line.sides)
    scene.equal(*sides, Algebra.TERMINAL_LINE)
