"""A story's last step where only a whole number will do: 19.6 buses are 20 buses."""

import sympy as sp

from workings.notation.symbolic import to_sympy
from workings.notation.tree import Call, Node, Number, Relation
from workings.solver.derivation import Move, Step
from workings.solver.steps.checks import checks
from workings.solver.steps.terms import bare, decimal_digits, write

_MOVES = {"ceil": Move.ROUND_UP, "floor": Move.ROUND_DOWN}


def unrounded(expression: Node) -> tuple[Node, Move | None]:
    """What is rounded, and which way; an expression that is not rounded as a whole comes back as it is."""
    if isinstance(expression, Call) and expression.function in _MOVES:
        return bare(expression.arguments[0]), _MOVES[expression.function]
    return expression, None


def rounding(number: Node, move: Move | None) -> list[Step]:
    value = to_sympy(number)
    if move is None or not value.is_number or value.is_Integer:
        return []
    whole = sp.ceiling(value) if move is Move.ROUND_UP else sp.floor(value)
    return [Step(move, number, write(whole), _with_decimal(number, value))]


def _with_decimal(number: Node, value: sp.Expr) -> Node:
    if isinstance(number, Number) or value < 0:
        return number
    if value.is_Rational and (digits := decimal_digits(value)):
        return Relation(("=",), (number, Number(digits)))
    return Relation(("≈",), (number, Number(f"{float(value):.2f}")))


@checks(Move.ROUND_UP, Move.ROUND_DOWN)
def _is_the_next_whole_number(step: Step) -> bool:
    before, after = to_sympy(step.before), to_sympy(step.after)
    gap = after - before if step.move is Move.ROUND_UP else before - after
    return bool(after.is_Integer and 0 <= gap < 1)
