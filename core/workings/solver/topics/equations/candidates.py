"""The last steps of an equation: each candidate is put to the original, and a false one is rejected with the reason."""

import math

import sympy as sp

from workings.notation.symbolic import to_sympy
from workings.notation.tree import Listing, Node, Relation, children
from workings.solver.derivation import Move, Step
from workings.solver.roots import is_real, is_zero
from workings.solver.steps.terms import bare, has_decimals
from workings.solver.topics.equations.exercise import Exercise
from workings.solver.topics.equations.finding import divisors
from workings.solver.topics.equations.masking import call, kernels
from workings.solver.topics.equations.rules import Solving
from workings.solver.topics.equations.sampling import function, test
from workings.solver.topics.equations.writing import decimal, either, number, value_of

# After these, or after clearing a denominator with the unknown in it, a teacher expects a check.
_WIDENING = (
    *(Solving.SQUARE_SIDES, Solving.RAISE_SIDES, Solving.COMBINE_LOGARITHMS, Solving.EQUATE_ARGUMENTS),
    *(Solving.RECIPROCAL_POWER, Solving.RECIPROCAL_POWER_BOTH_SIGNS),
)


def sifting(exercise: Exercise, ends: list[Relation], worked: list[Step]) -> tuple[list[Relation], list[Step]]:
    """The candidates that are left, and the steps that say why."""
    line, x = exercise.statement, exercise.setting.unknown
    faults = [rejection(exercise, each) for each in ends]
    kept = [each for each, fault in zip(ends, faults, strict=True) if not fault]
    steps = [each for each in faults if each]
    needs_check = steps or divisors(line, x) or any(each.move in _WIDENING for each in worked)
    if kept and needs_check and not any(value_of(each).has(sp.I) for each in kept):
        steps.append(Step(Solving.CONFIRM, Listing((line,)), either(kept)))
    return kept, steps


def rejection(exercise: Exercise, end: Relation) -> Step | None:
    line, x, named = exercise.statement, exercise.setting.unknown, Listing((end,))
    value = value_of(end).subs(sp.Symbol(exercise.setting.turns), 0)
    for bottom in divisors(line, x):
        if is_zero(to_sympy(bottom).subs(sp.Symbol(x), value)):
            return Step(Move.REJECT_UNDEFINED, named, named, bare(bottom))
    if not is_real(value):
        return None
    point = {x: float(value)}
    if kernels(line, x) and (part := _undefined(line, point)):
        return Step(
            Solving.REJECT_LOGARITHM if call(part, "log", "lg", "ln") else Solving.REJECT_PART, named, named, part
        )
    if kernels(line, x) and not test(line)(point):
        heights = (_height(each, point, has_decimals(line)) for each in children(line))
        return Step(Solving.REJECT_EXTRANEOUS, named, named, Listing((line, *heights)))
    broken = next((each for each in exercise.conditions if not test(each)(point)), None)
    return Step(Move.REJECT_CONDITION, named, named, broken) if broken else None


def _undefined(node: Node, point: dict[str, float]) -> Node | None:
    """The innermost part that has no real value."""
    inner = next(filter(None, (_undefined(each, point) for each in children(node))), None)
    return inner or (node if not isinstance(node, Relation) and math.isnan(function(node)(point)) else None)


def _height(side: Node, point: dict[str, float], decimals: bool) -> Node:
    size = function(side)(point)
    fraction = sp.Rational(size).limit_denominator(1000)
    return number(fraction, decimals) if math.isclose(fraction, size, rel_tol=1e-11) else decimal(sp.Float(size), 3)
