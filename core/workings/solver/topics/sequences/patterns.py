"""A formula that gives each of some listed terms, where they are neither arithmetic nor geometric."""

from itertools import pairwise

import sympy as sp

from workings.notation.symbolic import from_sympy, to_sympy
from workings.notation.tree import Negative, Node, Operation
from workings.solver.steps.terms import ONE, factors, multiply, write
from workings.solver.topics.writing import times

_N = sp.Symbol("n")
_HIGHEST_DEGREE = 3


def pattern(listed: list[Node]) -> Node | None:
    """The signs, the numerators and the denominators may each have a rule of their own."""
    values = [to_sympy(each) for each in listed]
    if len(values) < 4 or not all(each.is_Rational for each in values):
        return None
    if (plain := _rule(values)) is not None:
        return write(plain)
    sides = zip(*map(factors, listed), strict=True)
    top, bottom = (_rule([abs(to_sympy(times(each))) for each in side]) for side in sides)
    sign = _sign(values)
    if top is None or bottom is None or sign is None:
        return None
    size = multiply([sign, write(top)])
    return size if bottom == 1 else Operation("/", size, write(bottom))


def _sign(values: list[sp.Expr]) -> Node | None:
    if all(a * b < 0 for a, b in pairwise(values)):
        return Operation("^", Negative(ONE), from_sympy(_N + 1 if values[0] > 0 else _N))
    return from_sympy(sp.sign(values[0])) if all(a * b > 0 for a, b in pairwise(values)) else None


def _rule(values: list[sp.Expr]) -> sp.Expr | None:
    """At least one term more than the rule needs must bear it out."""
    if all(values) and len({b / a for a, b in pairwise(values)}) == 1:
        ratio = values[1] / values[0]
        return ratio**_N if values[0] == ratio else values[0] * sp.Pow(ratio, _N - 1, evaluate=ratio == 1)
    polynomial = sp.expand(sp.interpolate(values, _N))
    is_borne_out = sp.degree(polynomial, _N) <= min(len(values) - 2, _HIGHEST_DEGREE)
    return polynomial if is_borne_out or polynomial == _N**_HIGHEST_DEGREE else None
