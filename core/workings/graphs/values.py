"""The real values of a tree as it was written: x/x has none at 0. NaN stands for no value."""

from collections.abc import Callable
from fractions import Fraction
from functools import reduce
from typing import Any

import numpy as np
from numpy.typing import NDArray

from workings.notation.tree import Call, Constant, Group, Letter, Listing, Negative, Node, Number, Operation, Relation

Array = NDArray[np.float64]


class NoGraph(Exception):
    """There is no true picture of this."""


def _power(base: Any, exponent: Any) -> Any:
    """An odd root of a negative number is negative."""
    if np.ndim(exponent) == 0 and np.isfinite(exponent):
        ratio = Fraction(float(exponent)).limit_denominator(999)
        if ratio.denominator % 2 and abs(ratio - exponent) < 1e-12:
            return np.sign(base) ** (ratio.numerator % 2) * np.abs(base) ** exponent
    return np.where(base >= 0, np.abs(base) ** exponent, np.nan)


def _piecewise(*parts: Any) -> Any:
    otherwise = parts[-1] if len(parts) % 2 else np.nan
    for formula, condition in reversed(list(zip(parts[::2], parts[1::2], strict=False))):
        otherwise = np.where(condition == 1, formula, otherwise)
    return otherwise


_CONSTANTS = {"pi": np.pi, "e": np.e, "infinity": np.inf}
_OPERATIONS: dict[str, Callable[..., Any]] = {
    **{"+": np.add, "-": np.subtract, "*": np.multiply, "·": np.multiply, "/": np.divide, "÷": np.divide},
    **{"<": np.less, "<=": np.less_equal, ">": np.greater, ">=": np.greater_equal, "=": np.equal},
    "!=": lambda left, right: (left < right) | (left > right),
    "^": _power,
}
_SAME = ("sin", "cos", "tan", "sinh", "cosh", "tanh", "arcsin", "arccos", "arctan", "sqrt", "exp", "abs", "floor")
_FUNCTIONS: dict[str, Callable[..., Any]] = {
    **{name: getattr(np, name) for name in (*_SAME, "ceil")},
    "sec": lambda angle: 1 / np.cos(angle),
    "csc": lambda angle: 1 / np.sin(angle),
    "cot": lambda angle: 1 / np.tan(angle),
    "arccot": lambda value: np.pi / 2 - np.arctan(value),
    "ln": np.log,
    "lg": np.log10,
    "log": lambda value, base=10: np.log(value) / np.log(np.where(base > 0, base, np.nan)),
    "root": lambda value, index: _power(value, 1 / index),
    "min": lambda *values: reduce(np.minimum, values),
    "max": lambda *values: reduce(np.maximum, values),
    "percent": lambda value: value / 100,
    "degrees": np.radians,
    "mixed": lambda whole, top, bottom: whole + top / bottom,
    "piecewise": _piecewise,
}


def values(tree: Node, x: Any, y: Any = None) -> Array:
    """A relation is 1 where it holds, and else 0. Raises NoGraph for other letters, and for what is no number."""
    letters = {name: np.asarray(given, float) for name, given in (("x", x), ("y", y)) if given is not None}
    with np.errstate(all="ignore"):
        found = _value(tree, letters) + np.zeros(np.broadcast(*letters.values()).shape)
    return np.where(np.isfinite(found), found, np.nan)


def _value(tree: Node, letters: dict[str, Array]) -> Any:
    match tree:
        case Number(digits):
            return np.float64(digits)
        case Letter(name) if name in letters:
            return letters[name]
        case Constant(name) if name in _CONSTANTS:
            return np.float64(_CONSTANTS[name])
        case Group(inner):
            return _value(inner, letters)
        case Negative(inner):
            return -_value(inner, letters)
        case Operation(operator, left, right):
            second = _value(right, letters)
            second = np.where(second == 0, np.nan, second) if operator in "/÷" else second
            return _OPERATIONS[operator](_value(left, letters), second)
        case Call(name, arguments) if name in _FUNCTIONS:
            return _FUNCTIONS[name](*(_value(each, letters) for each in arguments))
        case Relation(operators, sides) if set(operators) <= set(_OPERATIONS):
            found = [_value(each, letters) for each in sides]
            return reduce(np.logical_and, (_OPERATIONS[sign](*found[at : at + 2]) for at, sign in enumerate(operators)))
        case Listing(items) if all(isinstance(each, Relation) for each in items):
            return reduce(np.logical_and, (_value(each, letters) for each in items))
    raise NoGraph
