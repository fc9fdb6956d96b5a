"""Expressions as one list of operations, run on many points at once in floats, or on one point to many digits."""

import operator
from collections.abc import Callable, Collection, Sequence
from enum import Enum, auto
from functools import reduce
from typing import Any

import mpmath as mp
import numpy as np
import sympy as sp

from workings.solver.roots import Stuck

WORKING_DIGITS = 140
_LONGEST = 6000


class Need(Enum):
    """What must be true of a value."""

    ZERO = auto()
    POSITIVE = auto()
    NOT_NEGATIVE = auto()
    NOT_ZERO = auto()
    KINK = auto()  # nothing, but an extreme may lie where it is 0
    NOTHING = auto()


def _dual(function: Callable[..., Any], slope: Callable[..., Any]) -> Callable[..., Any]:
    """The imaginary part carries a derivative. Every row has the same real part."""

    def apply(z: Any) -> Any:
        x, result = z[0].real, np.empty_like(z)
        result.real, result.imag = function(x), z.imag * slope(x)
        return result

    return apply


def _angle(y: Any, x: Any) -> Any:
    return np.arctan2(y.real, x.real) + 1j * (x.real * y.imag - y.real * x.imag) / (x.real**2 + y.real**2)


def _root_slope(x: Any) -> Any:
    return 0.5 / np.sqrt(abs(x) + 1e-40)


def _arc_slope(x: Any) -> Any:
    return 1 / np.sqrt(np.maximum(1 - x * x, 1e-16))


# In floats, a function goes on past its domain, so that a search can find its way back.
_OPERATIONS: dict[str, tuple[Callable[..., Any], Callable[..., Any]]] = {
    "+": (operator.add, operator.add),
    "*": (operator.mul, operator.mul),
    "/": (operator.truediv, operator.truediv),
    "atan2": (_angle, mp.atan2),
    "sqrt": (_dual(lambda x: np.sign(x) * np.sqrt(abs(x)), _root_slope), lambda x: mp.sqrt(abs(x))),
    "log": (_dual(lambda x: np.log(abs(x)), np.reciprocal), lambda x: mp.log(abs(x))),
    "exp": (_dual(np.exp, np.exp), mp.exp),
    "sin": (_dual(np.sin, np.cos), mp.sin),
    "cos": (_dual(np.cos, lambda x: -np.sin(x)), mp.cos),
    "asin": (_dual(lambda x: np.arcsin(x.clip(-1, 1)), _arc_slope), lambda x: mp.asin(x).real),
    "acos": (_dual(lambda x: np.arccos(x.clip(-1, 1)), lambda x: -_arc_slope(x)), lambda x: mp.acos(x).real),
    "atan": (_dual(np.arctan, lambda x: 1 / (1 + x * x)), mp.atan),
    "Abs": (_dual(np.abs, np.sign), abs),
    "sign": (_dual(np.sign, np.zeros_like), mp.sign),
    "floor": (_dual(np.floor, np.zeros_like), mp.floor),
}  # fmt: skip


class Tape:
    """A slot holds an unknown, a constant or the result of an operation on earlier slots."""

    def __init__(self, unknowns: Sequence[sp.Symbol], integers: Collection[sp.Symbol]) -> None:
        self.guards: dict[tuple[int, Need], sp.Expr] = {}  # what the expressions need in order to have a value
        self.angles: set[sp.Expr] = set()  # whatever has its sine or cosine taken
        self._integers = set(integers)
        self._slots: dict[Any, int] = {symbol: at for at, symbol in enumerate(unknowns)}
        self._precise: list[Any] = [None] * len(unknowns)
        self._floats: list[Any] = [None] * len(unknowns)
        self._program: list[tuple[int, tuple[Callable[..., Any], Callable[..., Any]], int, int | None]] = []

    def slot(self, expression: sp.Expr) -> int:
        if expression not in self._slots:
            self._slots[expression] = self._compile(expression)
        return self._slots[expression]

    def run(self, unknowns: Sequence[Any], precisely: bool = False) -> list[Any]:
        values = [*unknowns, *(self._precise if precisely else self._floats)[len(unknowns) :]]
        for at, operation, left, right in self._program:
            function = operation[precisely]
            values[at] = function(values[left]) if right is None else function(values[left], values[right])
        return values

    def _new(self, constant: Any = None) -> int:
        if len(self._precise) > _LONGEST:
            raise Stuck("the equations are too long")
        self._precise.append(constant)
        self._floats.append(None if constant is None else np.complex128(float(constant)))
        return len(self._precise) - 1

    def _do(self, name: str, left: int, right: int | None = None) -> int:
        key = (name, left, right)
        if key in self._slots:
            return self._slots[key]
        constants = [self._precise[each] for each in (left, right) if each is not None]
        if any(each is None for each in constants):
            self._slots[key] = self._new()
            self._program.append((self._slots[key], _OPERATIONS[name], left, right))
        else:
            with mp.workdps(WORKING_DIGITS):
                self._slots[key] = self._new(_OPERATIONS[name][1](*constants))
        return self._slots[key]

    def _guard(self, expression: sp.Expr, need: Need) -> None:
        if self._precise[self.slot(expression)] is None:
            self.guards[self.slot(expression), need] = expression

    def _compile(self, expression: sp.Expr) -> int:
        if expression.is_number:
            return self._new(precise(expression))
        if expression.is_Add or expression.is_Mul:
            sign = "+" if expression.is_Add else "*"
            return reduce(lambda left, right: self._do(sign, left, right), map(self.slot, expression.args))
        if expression.is_Pow:
            return self._power(*expression.args)
        name = type(expression).__name__
        if name not in _OPERATIONS:
            return self.slot(_in_plainer_terms(expression))
        inner = expression.args[0]
        if name in ("sin", "cos"):
            self.angles.add(inner)
        elif name in ("asin", "acos"):
            self._guard(1 - inner**2, Need.NOT_NEGATIVE)
        elif name in ("log", "Abs"):
            self._guard(inner, Need.POSITIVE if name == "log" else Need.KINK)
        return self._do(name, *map(self.slot, expression.args))

    def _power(self, base: sp.Expr, exponent: sp.Expr) -> int:
        if not exponent.is_Rational:
            return self._exponential(base, exponent)
        if exponent.q % 2 == 0:
            self._guard(base, Need.POSITIVE if exponent.p < 0 else Need.NOT_NEGATIVE)
        elif exponent.p < 0:
            self._guard(base, Need.NOT_ZERO)
        root = self.slot(base)
        if exponent.q == 2:
            root = self._do("sqrt", root)
        elif exponent.q > 2:
            size = self._do("exp", self._do("/", self._do("log", root), self.slot(sp.Integer(exponent.q))))
            root = self._do("*", self._do("sign", root), size)
        whole = self._whole_power(root, abs(exponent.p))
        return whole if exponent.p > 0 else self._do("/", self.slot(sp.S.One), whole)

    def _whole_power(self, base: int, count: int) -> int:
        if count == 1:
            return base
        half = self._whole_power(base, count // 2)
        square = self._do("*", half, half)
        return self._do("*", square, base) if count % 2 else square

    def _exponential(self, base: sp.Expr, exponent: sp.Expr) -> int:
        """A negative base is allowed a whole exponent n, which gives the power the sign cos πn."""
        size = self._do("exp", self._do("*", self.slot(exponent), self._do("log", self.slot(base))))
        if base.is_positive:
            return size
        if not exponent.free_symbols <= self._integers or exponent.is_number:
            if base.is_number:
                raise Stuck("a negative number to a power that need not be whole")
            self._guard(base, Need.POSITIVE)
            return size
        side = sp.sign(base, evaluate=False)
        return self._do("*", size, self.slot((1 + side) / 2 + (1 - side) / 2 * sp.cos(sp.pi * exponent)))


def _in_plainer_terms(expression: sp.Expr) -> sp.Expr:
    if isinstance(expression, sp.tan | sp.cot):
        ratio = sp.sin(*expression.args) / sp.cos(*expression.args)
        return ratio if isinstance(expression, sp.tan) else 1 / ratio
    if isinstance(expression, sp.Min | sp.Max):
        sign = 1 if isinstance(expression, sp.Max) else -1
        return reduce(lambda a, b: (a + b + sign * sp.Abs(a - b, evaluate=False)) / 2, expression.args)
    if isinstance(expression, sp.Mod):
        value, modulus = expression.args
        return value - modulus * sp.floor(value / modulus)
    raise Stuck(f"cannot calculate with {type(expression).__name__}")


def precise(constant: sp.Expr) -> Any:
    with mp.workdps(WORKING_DIGITS):
        if constant.is_Rational:
            return mp.mpf(constant.p) / constant.q
        value = constant.evalf(WORKING_DIGITS)
        if not (value.is_Float or value == 0):
            raise Stuck("a value is not a real number")
        return mp.mpf(value)
