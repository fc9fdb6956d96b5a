"""Whether two values are the same. They are called different only on the evidence of a point where they differ."""

from enum import IntEnum
from functools import lru_cache

import sympy as sp

from workings.notation.symbolic import to_sympy
from workings.notation.tree import Call, Node, Number, Relation, walk
from workings.solver.expressions import same_value

_CONVERSIONS = (100, 1000, 60, 3600, 12, 3, 24, 7, 16, 10)
_COARSEST = 0.05  # the share of a value that rounding may take off, unless it was asked for
_SAMPLES = tuple(sp.Rational(each, 97) for each in (31, 143, 263, 1201))


class Agreement(IntEnum):
    DIFFERENT = 0
    UNKNOWN = 1
    CLOSE = 2  # as if something had been rounded on the way
    SAME = 3  # exactly, or rounded as written


@lru_cache(maxsize=1024)
def value_of(node: Node) -> sp.Basic:
    value = to_sympy(node)
    return value.doit() if value.has(sp.Derivative, sp.Integral, sp.Limit, sp.Sum) else value


def is_equation(node: Node) -> bool:
    return isinstance(node, Relation) and set(node.operators) == {"="}


def decimal_places(node: Node) -> int:
    """The most that any of its numbers has."""
    return max((len(each.digits.partition(".")[2]) for each in walk(node) if isinstance(each, Number)), default=0)


def agreement(first: sp.Basic, second: sp.Basic) -> Agreement:
    if first == second and not first.has(sp.nan, sp.zoo):
        return Agreement.SAME
    if isinstance(first, sp.Tuple | sp.MatrixBase) and type(first) is type(second):
        if len(first) != len(second):
            return Agreement.DIFFERENT
        return min(map(agreement, first, second))
    if not all(isinstance(each, sp.Expr) and not each.is_Matrix for each in (first, second)):
        return Agreement.UNKNOWN
    if (first - second).is_rational_function() and (gap := sp.cancel(first - second)).is_zero:
        return Agreement.SAME if gap == 0 else Agreement.UNKNOWN
    if _differ_somewhere(first, second):
        return Agreement.DIFFERENT
    return Agreement.SAME if same_value(first, second) else Agreement.UNKNOWN


def _differ_somewhere(first: sp.Expr, second: sp.Expr) -> bool:
    """Only positive points are tried, since books often take letters to be positive without saying so."""
    names = sorted(first.free_symbols | second.free_symbols, key=str)
    for sample in _SAMPLES if names else _SAMPLES[:1]:
        point = {name: sample + sp.Rational(place * place, 13) for place, name in enumerate(names)}
        a, b = first.xreplace(point), second.xreplace(point)
        if a.is_Rational and b.is_Rational:
            if a != b:
                return True
            continue
        a, b = a.evalf(30), b.evalf(30)
        is_known = all(each.is_number and each.is_finite for each in (a, b))
        is_allowed = not names or first.has(sp.I) or (a.is_real and b.is_real)
        if is_known and is_allowed and abs(a - b) > 1e-15 * (1 + abs(a)):
            return True
    return False


def written_agreement(exact: sp.Basic, written: Node, is_rough: bool = False, asked: int | None = None) -> Agreement:
    """Allows for rounding: in a decimal, or with `is_rough` in a whole number too."""
    value = value_of(written)
    found = agreement(exact, value)
    places = decimal_places(written)
    if found is not Agreement.DIFFERENT or not (places or is_rough):
        return found
    if isinstance(written, Call) and isinstance(exact, sp.Tuple) and len(exact) == len(written.arguments):
        return min(written_agreement(*pair, is_rough, asked) for pair in zip(exact, written.arguments, strict=True))
    if not (isinstance(exact, sp.Expr) and isinstance(value, sp.Expr)):
        return found
    if not (exact.is_number and value.is_number):
        return Agreement.UNKNOWN if places > 1 else found
    if not (exact.is_real and value.is_real):
        return Agreement.UNKNOWN
    return rounding(float(exact), float(value), written, asked)


def rounding(exact: float, value: float, written: Node, asked: int | None) -> Agreement:
    """2.5 written as 2.4 is a slip, but 2.449… written as 2.4 is not. `asked` is the fewest places that will do."""
    places, gap = decimal_places(written), abs(exact - value)
    if sum(isinstance(each, Number) for each in walk(written)) > 1:
        return Agreement.CLOSE if places > 1 and gap <= 0.02 * abs(exact) else Agreement.DIFFERENT
    places += 2 * (isinstance(written, Call) and written.function == "percent")
    if abs(exact - round(exact, places)) < 1e-12 * abs(exact):
        return Agreement.DIFFERENT
    if gap <= 0.5000001 * 10 ** -max(places, asked or 0) and (asked is not None or gap <= _COARSEST * abs(exact)):
        return Agreement.SAME
    return Agreement.CLOSE if gap <= max(10**-places, 0.01 * abs(exact)) else Agreement.DIFFERENT


def is_converted(first: sp.Basic, second: sp.Basic) -> bool:
    """Whether they could be one quantity in two units."""
    if not all(isinstance(each, sp.Expr) and each.is_number and each != 0 for each in (first, second)):
        return False
    return first / second in _CONVERSIONS or second / first in _CONVERSIONS
