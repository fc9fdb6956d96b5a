"""Limits: SymPy finds the value on each side, and the steps take the simplest way there."""

from dataclasses import replace

import sympy as sp

from workings.notation.symbolic import from_sympy, to_sympy
from workings.notation.tree import Call, Constant, Listing, Node, Operation, equation, walk
from workings.solver.derivation import Move, Step
from workings.solver.roots import Stuck
from workings.solver.steps.terms import bare, multiply
from workings.solver.steps.tidying import NoSteps
from workings.solver.topics.calculus.approach import Approach
from workings.solver.topics.calculus.breaks import resolved, value_at
from workings.solver.topics.calculus.indeterminate import lhopital, transformed
from workings.solver.topics.calculus.numeric import is_defined_near, tends_to
from workings.solver.topics.calculus.rules import Limiting as L
from workings.solver.topics.calculus.writing import calls, ending, tidy
from workings.solver.topics.stepwise import Result, Working
from workings.solver.topics.writing import remark

_MOST_ROUNDS = 8


def limit(line: Call, prefers_lhopital: bool = False) -> Working:
    near = Approach.of(line)
    sides = [side for side in near.sides if is_defined_near(to_sympy(_formula(near, side)), near.x, near.place, side)]
    if not sides:
        raise Stuck
    if len(sides) < len(near.sides):  # books differ on whether this counts as a limit
        own = _same_both_ways(replace(near, sides=tuple(sides)), prefers_lhopital)
        return replace(own, steps=[Step(L.ONLY_SIDE, line, own.steps[0].before), *own.steps], is_certain=False)
    if len({(_formula(near, side), _value(near, side)) for side in sides}) == 1 or _is_direct(near):
        return _same_both_ways(near, prefers_lhopital)
    return _side_by_side(near, prefers_lhopital)


def _formula(near: Approach, side: int) -> Node:
    return resolved(near.body, near.letter, near.place, side)


def _value(near: Approach, side: int) -> sp.Expr:
    return replace(near, sides=(side,)).limit_of(to_sympy(_formula(near, side)))


def _is_direct(near: Approach) -> bool:
    is_unbroken = not near.place.is_infinite and not calls(near.body, "piecewise", "floor", "ceil")
    return is_unbroken and value_at(near.body, near.letter, near.target) is not None


def _side_by_side(near: Approach, prefers_lhopital: bool) -> Working:
    steps: list[Step] = []
    halves = [_same_both_ways(replace(near, sides=(side,)), prefers_lhopital) for side in near.sides]
    for rule, half in zip((L.LEFT, L.RIGHT), halves, strict=True):
        steps += [Step(rule, near.line if rule is L.LEFT else Listing((near.line,)), half.steps[0].before), *half.steps]
        if not half.results:
            return replace(half, steps=steps)
    left, right = (half.results[0] for half in halves)
    found, is_certain = Listing((from_sympy(left.value), from_sympy(right.value))), all(h.is_certain for h in halves)
    if left.value == right.value:
        return Working([*steps, Step(L.SIDES_AGREE, found, found.items[0], found)], [left], is_certain=is_certain)
    return Working(steps, [], conclusion=remark(L.SIDES_DIFFER, *found.items), is_certain=is_certain)


def _same_both_ways(near: Approach, prefers_lhopital: bool) -> Working:
    formula, value = _formula(near, near.sides[0]), _value(near, near.sides[0])
    if isinstance(value, sp.AccumBounds):
        is_sequence = near.letter.name in ("n", "k")  # sin(πn) settles if n is whole
        swings = Step(L.OSCILLATES, near.line, near.line)
        return Working([swings], [], conclusion=remark(L.NO_LIMIT, near.line), is_certain=not is_sequence)
    if value.has(sp.Limit, sp.AccumBounds, sp.I, sp.sign, sp.nan, sp.zoo):
        raise Stuck
    value = value if value.is_infinite else tidy(value)
    is_right = all(tends_to(to_sympy(_formula(near, side)), near.x, near.place, side, value) for side in near.sides)
    try:
        if formula == near.body or _is_direct(near):
            steps = _steps(near, value, prefers_lhopital, _MOST_ROUNDS)
        else:
            steps = [Step(L.PIECE, near.line, near.to(formula).line, near.target)]
            steps += _steps(near.to(formula), value, prefers_lhopital, _MOST_ROUNDS)
    except NoSteps:
        return Working(
            [Step(Move.COMPUTED, near.line, near.line)], [Result(value, from_sympy(value))], is_certain=is_right
        )
    return Working(steps, [Result(value, steps[-1].after)], is_certain=is_right)


def _steps(near: Approach, value: sp.Expr, prefers_lhopital: bool, rounds: int) -> list[Step]:
    if near.letter not in walk(near.body):
        return [Step(L.CONSTANT, near.line, near.body), *ending(near.body, value)]
    if _is_direct(near) and (filled := value_at(near.body, near.letter, near.target)):
        return [Step(L.SUBSTITUTE, near.line, filled, equation(near.letter, near.target)), *ending(filled, value)]
    if not rounds:
        raise NoSteps
    if steps := (prefers_lhopital and lhopital(near)) or transformed(near):
        return steps + _steps(Approach.of(steps[-1].after), value, prefers_lhopital, rounds - 1)
    match near.body:
        case Operation("^", base, exponent) if near.is_indeterminate(to_sympy(near.body), shallow=True):
            logarithm = near.to(multiply([bare(exponent), Call("ln", (bare(base),))]))
            steps = _steps(logarithm, logarithm.limit_of(to_sympy(logarithm.body)), prefers_lhopital, rounds - 1)
            power = Operation("^", Constant("e"), steps[-1].after)
            raised = Step(L.EXPONENTIATE, steps[-1].after, from_sympy(value), power)
            return [Step(L.LOGARITHM, near.line, logarithm.line), *steps, raised]
    return [_evident(near, value)]


def _evident(near: Approach, value: sp.Expr) -> Step:
    """The last step, where the form of the body shows its limit."""
    body, result = to_sympy(near.body), from_sympy(value)
    waves = [each for each in body.atoms(sp.sin, sp.cos) if isinstance(near.limit_of(each), sp.AccumBounds)]
    if waves and value == 0 and len(waves) == 1 and not (body / waves[0]).has(waves[0]):
        return Step(L.SQUEEZE, near.line, result, from_sympy(waves[0]))
    top, bottom = sp.fraction(body)
    if value.is_infinite and near.limit_of(bottom) == 0 and near.limit_of(top).is_nonzero:
        return Step(L.UNBOUNDED, near.line, result, from_sympy(near.limit_of(top)))
    if waves or near.is_indeterminate(body):
        raise NoSteps
    is_algebraic = near.place.is_infinite and not body.atoms(sp.Function) and body.has(sp.Add) and value.is_finite
    operand = Listing((near.letter, near.target))
    return Step(L.VANISH if is_algebraic else L.TENDS, near.line, result, operand)
