"""Whether two written expressions are equal, judged by their values and without any algebra."""

import random
from collections.abc import Collection, Iterator, Mapping
from itertools import islice
from typing import Any

from mpmath import MPContext

from workings.notation.tree import Call, Constant, Group, Letter, Listing, Negative, Node, Number, Operation, letters
from workings.notation.tree import walk as parts_of
from workings.solver.derivation import Step
from workings.solver.steps.checks import checks
from workings.solver.topics.expressions.rules import Rewrite

_MP = MPContext()
_MP.dps = 80
_NOISE, _TOLERANCE = _MP.mpf("1e-65"), _MP.mpf("1e-40")
_LARGEST_EXPONENT = 10**9
_POINTS, _AGREEMENTS = 24, 3
_CONSTANTS = {"pi": +_MP.pi, "e": +_MP.e, "i": _MP.mpc(0, 1)}
FUNCTIONS = ("sqrt", "root", "abs", "log", "ln")

Value = Any  # an mpmath number, real or complex
Point = Mapping[str, Value]


def agree(a: Node, b: Node, positive: Collection[str] = ()) -> bool:
    """At seeded points, wherever both are defined. Too few such points make the answer no."""
    names = sorted(letters(Listing((a, b))))
    agreements = 0
    for point in _points(names, positive):
        try:
            left, right = _value(a, point), _value(b, point)
        except ArithmeticError:
            continue
        if abs(left - right) > _TOLERANCE * max(abs(left), abs(right)):
            return False
        agreements += 1
    return agreements >= (_AGREEMENTS if names else 1)


def is_defined(node: Node) -> bool:
    """Whether it has a value at enough points to be compared."""
    names = sorted(letters(node))
    defined = (point for point in _points(names, ()) if _has_value(node, point))
    return any(True for _ in islice(defined, _AGREEMENTS - 1 if names else 0, None))


def _has_value(node: Node, point: Point) -> bool:
    try:
        _value(node, point)
    except ArithmeticError:
        return False
    return True


@checks(*Rewrite)
def _keeps_the_value(step: Step) -> bool:
    conditional = (Rewrite.TAKE_ROOT_OF_POSITIVE, Rewrite.POWER_OF_POSITIVE, Rewrite.DROP_BARS)
    return agree(step.before, step.after, letters(step.operand) if step.operand and step.move in conditional else ())


def _points(names: list[str], positive: Collection[str]) -> Iterator[Point]:
    """Small and large; all positive, all negative, and of mixed signs."""
    draw = random.Random(0)
    for n in range(_POINTS if names else 1):
        signs = ((1,), (1,), (-1,), (1, -1))[n % 4]
        sizes = {name: _MP.mpf(draw.randint(101, 990) * 12 ** (n % 3)) / 997 for name in names}
        yield {name: size if name in positive else size * draw.choice(signs) for name, size in sizes.items()}


def _value(node: Node, point: Point) -> Value:
    match node:
        case Number(digits):
            return _MP.mpf(digits)
        case Letter(name):
            return point[name]
        case Constant(name) if name in _CONSTANTS:
            return _CONSTANTS[name]
        case Group(inner):
            return _value(inner, point)
        case Negative(operand):
            return -_value(operand, point)
        case Operation(operator, left, right):
            return _operate(operator, _value(left, point), _value(right, point), node)
        case Call(function, arguments) if function in FUNCTIONS:
            return _apply(function, [_value(each, point) for each in arguments], node)
    raise ArithmeticError


def _operate(operator: str, left: Value, right: Value, node: Node) -> Value:
    if operator in "+-":
        total = left + right if operator == "+" else left - right
        return total if abs(total) > _NOISE * abs(left) else _MP.zero
    if operator == "^":
        return _power(left, right, node)
    return left / right if operator in "/÷" else left * right


def _apply(function: str, values: list[Value], node: Node) -> Value:
    if function == "abs":
        return abs(values[0])
    if function in ("sqrt", "root"):
        return _power(values[0], 1 / values[1] if function == "root" else _MP.mpf(0.5), node)
    if any(each.imag or each.real <= 0 for each in values):
        raise ArithmeticError
    logarithm = _MP.ln(values[0]) if abs(values[0] - 1) > _NOISE else _MP.zero
    return logarithm if function == "ln" else logarithm / _MP.ln(values[1] if values[1:] else 10)


def _power(base: Value, exponent: Value, node: Node) -> Value:
    """Odd roots are real. The square root of a negative is imaginary only where it has no letters."""
    if abs(exponent) > _LARGEST_EXPONENT or (base == 0 and exponent.real <= 0):
        raise ArithmeticError
    if base.imag or exponent.imag or base.real >= 0:
        return base ** (int(exponent.real) if _MP.isint(exponent) else exponent)
    for index in (*range(1, 100, 2), 2):
        top = _MP.nint(exponent.real * index)
        if abs(exponent.real * index - top) < _TOLERANCE:
            if index == 2 and any(isinstance(each, Letter) for each in parts_of(node)):
                break
            return (_CONSTANTS["i"] if index == 2 else -_MP.one) ** int(top % 4) * (-base.real) ** exponent.real
    raise ArithmeticError
