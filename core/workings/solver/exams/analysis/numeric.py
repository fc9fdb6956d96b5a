"""Floating-point values with a bound on their error, so that rounding is never taken for a sign."""

from collections.abc import Callable, Mapping
from functools import lru_cache, reduce
from typing import Any

import numpy as np
import sympy as sp
from sympy.logic.boolalg import BooleanFunction

from workings.solver.roots import Stuck

X = sp.Dummy("x", real=True)  # the input of every function, and the element of every set

Numbers = Any  # a float or an array of them; nan where a formula is undefined
Env = Mapping[sp.Symbol, Numbers]
Estimate = tuple[Numbers, Numbers]  # a value and its error

_ROUNDING = 4e-16
_INPUT_ERROR = 2e-13  # an input is often itself a computed root
_SMOOTH = {sp.sin: np.sin, sp.cos: np.cos, sp.exp: np.exp, sp.atan: np.arctan, sp.Abs: np.abs}
_SIGNS = {"==": (0,), "!=": (-1, 1), "<": (-1,), "<=": (-1, 0), ">": (1,), ">=": (0, 1)}


class Fails(BooleanFunction):
    """SymPy's Not turns ln x > 0 into ln x ≤ 0, which loses the inputs where ln x is undefined."""

    @classmethod
    def eval(cls, claim: sp.Basic) -> sp.Basic | None:
        return ~claim if claim in (sp.true, sp.false) else None


def value(expr: sp.Expr, env: Env) -> Numbers:
    with np.errstate(all="ignore"):
        return _compiled(expr)(env)[0] + 0 * env.get(X, 0)


def sign(expr: sp.Expr, env: Env) -> Numbers:
    """0 wherever the value is too small to be told from 0."""
    with np.errstate(all="ignore"):
        return np.sign(_settled(_compiled(expr)(env))) + 0 * env.get(X, 0)


def is_true(claim: sp.Basic, env: Env) -> Numbers:
    """A comparison of something undefined is false."""
    if claim in (sp.true, sp.false):
        return np.full(np.shape(env.get(X, 0)), bool(claim))
    if claim.is_Relational:
        found = sign(gap(claim), env)
        return reduce(np.logical_or, (found == each for each in _SIGNS[claim.rel_op]))
    parts = [is_true(each, env) for each in claim.args]
    if isinstance(claim, Fails | sp.Not):
        return np.logical_not(parts[0])
    if isinstance(claim, sp.ITE):
        return np.where(*parts)
    if not isinstance(claim, sp.And | sp.Or):
        raise Stuck
    return reduce(np.logical_and if isinstance(claim, sp.And) else np.logical_or, parts)


@lru_cache(maxsize=2048)
def gap(relation: sp.Basic) -> sp.Expr:
    return relation.lhs - relation.rhs


def generic(symbols: set[sp.Symbol], seed: int = 0) -> dict[sp.Symbol, float]:
    """Values that satisfy no equation by accident."""
    return {each: 0.3 + (n + 1 + 3 * seed) * 0.6180339887 % 1.7 for n, each in enumerate(sorted(symbols, key=str))}


def is_always_zero(expr: sp.Expr) -> bool:
    found = [sign(expr, generic(expr.free_symbols, seed)) for seed in range(4)]
    return not expr.has(sp.Piecewise, sp.Abs) and all(each == 0 for each in found)


@lru_cache(maxsize=4096)
def _compiled(expr: sp.Expr) -> Callable[[Env], Estimate]:
    if expr.is_Symbol:
        return lambda env: (np.asarray(env[expr], dtype=float), _INPUT_ERROR * np.abs(env[expr]))
    if expr.is_Atom:
        number = np.float64(float(expr) if expr.is_extended_real else np.nan)
        return lambda env: (number, abs(number) * (_INPUT_ERROR if expr.is_Float else _ROUNDING))
    if isinstance(expr, sp.Piecewise):
        return lambda env: _by_piece(expr, env)
    if not isinstance(expr, sp.Expr):
        raise Stuck
    parts, operation = [_compiled(each) for each in expr.args], _operation(expr)
    return lambda env: operation(*(part(env) for part in parts))


def _operation(expr: sp.Expr) -> Callable[..., Estimate]:
    if expr.is_Add or expr.is_Mul:
        return lambda *parts: reduce(_plus if expr.is_Add else _times, parts)
    if expr.is_Pow and expr.exp.is_Rational:
        return lambda base, _: _power(base, expr.exp.p, expr.exp.q)
    if expr.func in _SMOOTH:
        return lambda inner: _through(_SMOOTH[expr.func], inner)
    others: dict[Any, Callable[..., Estimate]] = {
        sp.Pow: lambda base, power: _through(np.exp, _times(power, _log(base))),
        sp.log: _log,
        sp.sign: lambda inner: (np.sign(_settled(inner)), 0.0),
        sp.tan: lambda inner: _times(_through(np.sin, inner), _power(_through(np.cos, inner), -1, 1)),
        sp.cot: lambda inner: _times(_through(np.cos, inner), _power(_through(np.sin, inner), -1, 1)),
    }
    if expr.func not in others:
        raise Stuck
    return others[expr.func]


def _settled(estimate: Estimate) -> Numbers:
    found, error = estimate
    return np.where((np.abs(found) <= error) & np.isfinite(found), 0.0, found)


def _plus(first: Estimate, second: Estimate) -> Estimate:
    return first[0] + second[0], first[1] + second[1]


def _times(first: Estimate, second: Estimate) -> Estimate:
    return first[0] * second[0], np.abs(first[0]) * second[1] + (np.abs(second[0]) + second[1]) * first[1]


def _through(function: Callable[[Numbers], Numbers], inner: Estimate) -> Estimate:
    found = function(inner[0])
    return found, np.abs(function(inner[0] + inner[1]) - found) + _ROUNDING * np.abs(found)


def _log(inner: Estimate) -> Estimate:
    return _through(np.log, (np.where(_settled(inner) > 0, inner[0], np.nan), inner[1]))


def _power(base: Estimate, top: int, bottom: int) -> Estimate:
    """An odd root of a negative number is real."""
    if top > 0 and bottom == 1:
        return _through(lambda each: each**top, base)
    inner = _settled(base)
    is_undefined = ((inner == 0) & (top < 0)) | ((inner < 0) & (bottom % 2 == 0))
    inner, error = np.where(is_undefined, np.nan, inner), np.where(inner == 0, 0.0, base[1])
    return _through(lambda each: np.sign(each) ** (top % 2) * np.abs(each) ** (top / bottom), (inner, error))


def _by_piece(expr: sp.Piecewise, env: Env) -> Estimate:
    found: Estimate = (np.nan, 0.0)
    is_left: Numbers = np.True_
    for formula, condition in expr.args:
        if np.any(applies := is_left & is_true(condition, env)):
            own = _compiled(formula)(env)
            found = np.where(applies, own[0], found[0]), np.where(applies, own[1], found[1])
            is_left = is_left & ~applies
    return found
