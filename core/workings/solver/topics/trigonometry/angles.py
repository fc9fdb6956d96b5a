"""Degrees and radians, coterminal angles and reference angles."""

import sympy as sp

from workings.languages import _
from workings.notation.symbolic import to_sympy
from workings.notation.tree import Call, Constant, Listing, Node, Number, Operation, children, letters, walk
from workings.solver.derivation import Step
from workings.solver.expressions import same_value
from workings.solver.problem import Problem
from workings.solver.roots import Stuck
from workings.solver.steps.checks import checks, is_sound
from workings.solver.steps.terms import bracketed, write
from workings.solver.steps.tidying import end_of
from workings.solver.topics.functions.definitions import facts_of
from workings.solver.topics.functions.findings import Finding, only
from workings.solver.topics.trigonometry.inert import has_degrees
from workings.solver.topics.trigonometry.rules import TrigRule as R
from workings.solver.topics.trigonometry.values import angle_like, degrees_of, quadrant, reference
from workings.solver.topics.writing import remark

_PI, _STRAIGHT = Constant("pi"), Call("degrees", (Number("180"),))
_MOST_RADIANS = 7  # a larger bare number is a number of degrees


def _given(problem: Problem) -> Node:
    goal = problem.questions[0].goal
    angle = only(goal.trees if goal else ())
    if letters(angle) or not isinstance(to_sympy(angle), sp.Expr):
        raise Stuck
    return angle


def _in_degrees(number: Node) -> Node:
    return number if has_degrees(number) else angle_like(to_sympy(number), _STRAIGHT)


def with_unit(angle: Node) -> tuple[Node, bool]:
    """The angle, and whether its unit is sure. In prose, the sign of 30° is no part of the number."""
    if has_degrees(angle) or _PI in walk(angle) or letters(angle) or not to_sympy(angle):
        return angle, True
    return (_in_degrees(angle), True) if abs(to_sympy(angle)) > _MOST_RADIANS else (angle, False)


def _finding(meaning: str, steps: list[Step], start: Node, is_sure: bool = True) -> Finding:
    result = end_of([each for each in steps if not isinstance(each.after, Listing)], start)
    value = degrees_of(result) if has_degrees(result) else to_sympy(result)
    return Finding(meaning, [(value, result)], is_sure and all(map(is_sound, steps)), steps.copy)


def in_radians(problem: Problem) -> Finding:
    angle = _in_degrees(_given(problem))
    if _PI in walk(angle):
        raise Stuck
    product = Operation("*", angle, Operation("/", _PI, _STRAIGHT))
    steps = [Step(R.TO_RADIANS, angle, product), Step(R.EXACT_FORM, product, write(to_sympy(angle)))]
    return _finding(_("the angle in radians"), steps, angle)


def in_degrees(problem: Problem) -> Finding:
    angle = _given(problem)
    if has_degrees(angle):
        raise Stuck
    product = Operation("*", bracketed(angle), Operation("/", _STRAIGHT, _PI))
    steps = [Step(R.TO_DEGREES, angle, product), Step(R.EXACT_FORM, product, angle_like(degrees_of(angle), _STRAIGHT))]
    return _finding(_("the angle in degrees"), steps, angle)


def _within_a_turn(angle: Node) -> list[Step]:
    turns = sp.floor(degrees_of(angle) / 360)
    if not turns:
        return []
    moved = Operation("-" if turns > 0 else "+", angle, angle_like(360 * abs(turns), angle))
    result = angle_like(degrees_of(angle) - 360 * turns, angle)
    return [Step(R.WHOLE_TURNS, angle, moved, angle_like(sp.Integer(360), angle)), Step(R.ANGLE, moved, result)]


def coterminal(problem: Problem) -> Finding:
    angle, is_sure = with_unit(_given(problem))
    steps = _within_a_turn(angle) or [remark(R.WITHIN_A_TURN, angle)]
    for line in facts_of(problem):
        if [degrees_of(each) for each in line.sides if not letters(each)] != [0, 360]:
            raise Stuck
    return _finding(_("the coterminal angle"), steps, angle, is_sure)


def reference_angle(problem: Problem) -> Finding:
    angle, is_sure = with_unit(_given(problem))
    steps = _within_a_turn(angle)
    start = end_of(steps, angle)
    size = degrees_of(start)
    axis = 180 * sp.floor(size / 180 + sp.S.Half)
    result = angle_like(reference(size), angle)
    if size <= 90 or size % 90 == 0:
        return _finding(_("the reference angle"), [*steps, Step(R.ALREADY_ACUTE, start, result)], angle, is_sure)
    ends = (angle_like(axis, angle), bracketed(start))
    gap = Operation("-", *(ends if axis > size else ends[::-1]))
    steps += [Step(R.TO_THE_AXIS, start, gap, quadrant(size)), Step(R.ANGLE, gap, result)]
    return _finding(_("the reference angle"), steps, angle, is_sure)


@checks(R.WHOLE_TURNS)
def _is_coterminal(step: Step) -> bool:
    return bool(sp.expand((to_sympy(step.before) - to_sympy(step.after)) / (2 * sp.pi)).is_Integer)


@checks(R.WITHIN_A_TURN)
def _is_within_a_turn(step: Step) -> bool:
    return bool(0 <= to_sympy(children(step.before)[0]) < 2 * sp.pi)


@checks(R.TO_THE_AXIS, R.ALREADY_ACUTE)
def _is_the_reference_angle(step: Step) -> bool:
    old, new = to_sympy(step.before), to_sympy(step.after)
    return bool(0 <= new <= sp.pi / 2) and same_value(sp.cos(old) ** 2 + 1, sp.cos(new) ** 2 + 1)
