"""Lines evaluated as written, in floating point and without SymPy, to check what SymPy and the rules find."""

import math
import operator
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise

from workings.notation.tree import Call, Constant, Group, Letter, Negative, Node, Number, Operation, Relation, children
from workings.solver.derivation import Alternatives
from workings.solver.roots import Stuck

Point = Mapping[str, float]
Function = Callable[[Point], float]

_NOISE = 1e-12  # what is left when two equal quantities cancel, relative to their size


def _add(a: float, b: float) -> float:
    return 0.0 if abs(a + b) < _NOISE * abs(a) else a + b


def _power(base: float, exponent: float) -> float:
    """Odd roots of negative numbers are real."""
    if base < 0 and exponent != round(exponent):
        fraction = Fraction(exponent).limit_denominator(99)
        if fraction.denominator % 2 and math.isclose(fraction, exponent):
            return math.pow(-base, exponent) * (-1 if fraction.numerator % 2 else 1)
    result = math.pow(base, exponent)
    return math.nan if (base == 0) == (result != 0) else result  # 0⁰, or too small to tell from 0


def _sin(angle: float) -> float:
    return 0.0 if abs(value := math.sin(angle)) < _NOISE * abs(angle) else value


def _cos(angle: float) -> float:
    return 0.0 if abs(value := math.cos(angle)) < _NOISE * abs(angle) else value


def _log(value: float, base: float = 10) -> float:
    return math.log(1 if abs(value - 1) < _NOISE else value, base)


_CONSTANTS = {"pi": math.pi, "e": math.e, "infinity": math.inf}
_OPERATIONS: dict[str, Callable[..., float]] = {
    **{"+": _add, "-": lambda a, b: _add(a, -b), "^": _power},
    **{"*": operator.mul, "·": operator.mul, "/": operator.truediv, "÷": operator.truediv},
    **{"sqrt": math.sqrt, "root": lambda value, index: _power(value, 1 / index), "abs": abs},
    **{"log": _log, "lg": _log, "ln": lambda value: _log(value, math.e), "exp": lambda value: _power(math.e, value)},
    **{"sin": _sin, "cos": _cos, "tan": lambda angle: _sin(angle) / _cos(angle)},
    **{"csc": lambda angle: 1 / _sin(angle), "sec": lambda angle: 1 / _cos(angle)},
    **{"cot": lambda angle: _cos(angle) / _sin(angle), "degrees": math.radians},
    **{"arcsin": math.asin, "arccos": math.acos, "arctan": math.atan},
    **{"percent": lambda value: value / 100, "mixed": lambda whole, top, bottom: whole + top / bottom},
}
_COMPARISONS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "!=": operator.ne}


def can_evaluate(node: Node) -> bool:
    if isinstance(node, Call) and node.function not in _OPERATIONS:
        return False
    return all(map(can_evaluate, children(node)))


def _compiled(node: Node) -> Function:
    match node:
        case Number():
            number = float(node.value)
            return lambda point: number
        case Letter(name):
            return operator.itemgetter(name)
        case Constant(name) if name in _CONSTANTS:
            return lambda point: _CONSTANTS[name]
        case Group(inner):
            return _compiled(inner)
        case Negative(operand):
            return _applied(operator.neg, _compiled(operand))
        case Operation(key, _, _) | Call(key, _) if key in _OPERATIONS:
            return _applied(_OPERATIONS[key], *map(_compiled, children(node)))
    raise Stuck


def _applied(function: Callable[..., float], first: Function, *rest: Function) -> Function:
    if len(rest) == 1:
        second = rest[0]
        return lambda point: function(first(point), second(point))
    return lambda point: function(first(point), *(each(point) for each in rest))


@lru_cache(maxsize=512)
def function(node: Node) -> Function:
    """Its value is NaN where the expression is not a real number."""
    compiled = _compiled(node)

    def guarded(point: Point) -> float:
        try:
            return compiled(point)
        except (ValueError, ArithmeticError):
            return math.nan

    return guarded


def test(statement: Node, tolerance: float = 1e-9) -> Callable[[Point], bool]:
    """Of a relation, or of relations joined by "and" or "or". It is false where a side is undefined."""
    if not isinstance(statement, Relation):
        parts = [test(each, tolerance) for each in children(statement)]
        join = any if isinstance(statement, Alternatives) else all
        return lambda point: join(each(point) for each in parts)
    sides = [function(each) for each in statement.sides]

    def is_true(point: Point) -> bool:
        pairs = zip(statement.operators, pairwise(each(point) for each in sides), strict=True)
        return all(_compares(sign, left, right, tolerance) for sign, (left, right) in pairs)

    return is_true


def _compares(sign: str, left: float, right: float, tolerance: float) -> bool:
    if math.isnan(left) or math.isnan(right):
        return False
    gap = 0.0 if math.isclose(left, right, rel_tol=tolerance) else left - right
    return bool(_COMPARISONS.get(sign, operator.eq)(gap, 0))


def is_near(a: float, b: float) -> bool:
    return math.isclose(a, b, rel_tol=2e-5, abs_tol=1e-5)
