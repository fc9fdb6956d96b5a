"""Derivatives of any order and at a place, by the rules or by the definition, and tangent lines."""

from dataclasses import replace

import sympy as sp

from workings.notation.symbolic import from_sympy, to_sympy
from workings.notation.tree import Call, Letter, Listing, Node, Operation, equation, letters
from workings.solver.derivation import Move, Step
from workings.solver.roots import Stuck
from workings.solver.steps.terms import ZERO, bracketed, fill, multiply
from workings.solver.topics.calculus.breaks import value_at
from workings.solver.topics.calculus.derivatives import differentiate
from workings.solver.topics.calculus.limits import limit
from workings.solver.topics.calculus.rules import Differentiating as D
from workings.solver.topics.calculus.rules import Filling, Limiting
from workings.solver.topics.calculus.writing import derivative, ending, over, spare_letter, tidy
from workings.solver.topics.stepwise import Result, Working

_HIGHEST_ORDER = 10


def derived(body: Node, letter: Letter, order: int, at: Node | None, by_definition: bool) -> Working:
    if order > _HIGHEST_ORDER or (at and not value_at(body, letter, at)):
        raise Stuck
    steps: list[Step] = []
    line, is_certain = body, True
    for _ in range(order):
        steps += [Step(D.AGAIN, line, derivative(line, letter))] * bool(steps)
        own = _by_definition(line, letter) if by_definition else Working(differentiate(line, letter), [])
        steps, is_certain = [*steps, *own.steps], is_certain and own.is_certain
        line = (own.results and own.results[0].shown) or steps[-1].after
    if at and at != letter:
        steps += _filled_in(Filling.PLACE, line, letter, at)
        line = steps[-1].after
    return Working(steps, [Result(to_sympy(line), line)], is_certain=is_certain)


def _filled_in(rule: Filling | D, line: Node, letter: Letter, at: Node) -> list[Step]:
    """Where the formula for a derivative has no value, the derivative may still have one."""
    filled = value_at(line, letter, at)
    if not filled:
        raise Stuck
    start = Listing((line,)) if rule is D.HEIGHT else line
    return [Step(rule, start, filled, equation(letter, at)), *ending(filled, tidy(to_sympy(filled)))]


def _by_definition(body: Node, letter: Letter) -> Working:
    h = spare_letter(Listing((body, letter)), "hkt")
    moved = fill(body, {letter.name: Operation("+", letter, h)})
    line = Call("limit", (over(Operation("-", moved, bracketed(body)), h), h, ZERO))
    own = limit(line)
    if not own.results:
        raise Stuck
    is_circular = any(each.move is Limiting.LHOPITAL for each in own.steps)
    rest = [Step(Move.COMPUTED, line, line)] if is_circular else own.steps
    return replace(own, steps=[Step(D.DEFINITION, derivative(body, letter), line), *rest])


def tangent(body: Node, letter: Letter, at: Node, by_definition: bool) -> Working:
    """The place may be a point, which must then be on the curve."""
    across, *given = at.arguments if isinstance(at, Call) and at.function == "point" else (at,)
    slope = derived(body, letter, 1, across, by_definition)
    height = _filled_in(D.HEIGHT, body, letter, across)
    up, steepness, y = height[-1].after, slope.steps[-1].after, spare_letter(Listing((body, letter)), "yz")
    if letter.name in letters(across) or any(to_sympy(each) != to_sympy(up) for each in given):
        raise Stuck
    line = equation(Operation("-", y, up), multiply([steepness, Operation("-", letter, across)]))
    right = sp.expand(to_sympy(up) + to_sympy(line.sides[1]))
    solved = equation(y, from_sympy(right))
    steps = [
        *slope.steps,
        *height,
        Step(D.POINT_SLOPE, Listing((up,)), line, Listing((letter, y, across, up, steepness))),
        Step(Move.ISOLATE, line, solved, y),
    ]
    return Working(steps, [Result(sp.Eq(to_sympy(y), right), solved)], is_certain=slope.is_certain)
