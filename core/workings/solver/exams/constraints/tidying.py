"""Equations as a student would write them down."""

import sympy as sp

from workings.solver.exams.constraints.conditions import Condition
from workings.solver.exams.constraints.recognising import recognised
from workings.solver.exams.constraints.tape import precise

_LONGEST_SHOWN = 70  # a longer formula explains nothing
_LONGEST_TIDIED = 160


def _size(expression: sp.Basic, limit: int) -> int:
    """Its number of nodes, counted no further than `limit`, since shared parts can make a tree huge."""
    return sum(1 for _ in zip(range(limit + 1), sp.preorder_traversal(expression), strict=False))


def is_short(expression: sp.Basic) -> bool:
    return _size(expression, _LONGEST_SHOWN) <= _LONGEST_SHOWN


def _length(*expressions: sp.Basic) -> int:
    return sum(_size(each, 10 * _LONGEST_TIDIED) for each in expressions)


def tidied(expression: sp.Expr) -> sp.Expr:
    """The shortest of a few ways to write it."""
    if expression.is_Atom or _length(expression) > _LONGEST_TIDIED:
        return expression
    if expression.is_number:
        found = recognised(precise(expression)) if expression.is_real else None
        return expression if found is None else found
    if any(each.exp.is_Number and abs(each.exp) > 6 for each in expression.atoms(sp.Pow)):
        return expression
    inner = expression.func(*map(tidied, expression.args)) if expression.is_Pow or expression.is_Mul else expression
    expanded = sp.expand(inner, power_exp=False, log=False)
    return min((inner, expanded, sp.factor_terms(expanded)), key=_length)


def tidied_sides(condition: Condition) -> tuple[sp.Expr, sp.Expr]:
    """Each side stays as it is meant, unless the equation is much shorter with its fractions cleared."""
    sides = tidied(condition.left), tidied(condition.right)
    if sides[0].is_number and condition.operator == "=":
        sides = sides[::-1]
    if condition.operator != "=" or not 24 < _length(*sides) <= _LONGEST_TIDIED:
        return sides
    cleared = tidied(sp.together(sides[0] - sides[1]).as_numer_denom()[0]).as_content_primitive()[1]
    return (cleared, sp.S.Zero) if cleared.free_symbols and 1.5 * _length(cleared) < _length(*sides) else sides
