"""Limits and areas estimated from values alone, as a check on the algebra."""

from collections.abc import Iterator, Mapping
from itertools import islice, pairwise
from typing import Any

import mpmath
import sympy as sp

Real = Any  # an mpmath number
Point = Mapping[sp.Symbol, Real]

_FINE, _COARSE = mpmath.mp.clone(), mpmath.mp.clone()
_FINE.dps, _COARSE.dps = 500, 30
_NEARNESS = (12, 24, 48)  # decimal places between a sample and the target
_HUGE = 10**120  # an exponent or an angle past this would take too long
_SAMPLES = ("1.37", "0.41", "7.3", "53.1", "-2.7", "-41.9", "1013.3")
_NAMES = {"Abs": "fabs", "ceiling": "ceil"}


class Undefined(ArithmeticError):
    """There is no real value."""


def _value(expression: sp.Basic, point: Point, context: Any) -> Real:
    if expression.is_Symbol:
        return context.mpf(point[expression])
    if expression.is_Rational:
        return context.mpf(expression.p) / expression.q
    if expression in (sp.pi, sp.E):
        return +context.pi if expression is sp.pi else +context.e
    if not expression.args:
        raise Undefined
    try:
        result = _applied(expression, [_value(each, point, context) for each in expression.args], context)
    except (ZeroDivisionError, ValueError) as error:
        raise Undefined from error
    if not isinstance(result, context.mpf) or context.isnan(result):
        raise Undefined
    return result


def _applied(expression: sp.Basic, parts: list[Real], context: Any) -> Real:
    if expression.is_Add or expression.is_Mul:
        return context.fsum(parts) if expression.is_Add else context.fprod(parts)
    if expression.is_Pow:
        return _power(expression.exp, parts[0], parts[1], context)
    name = _NAMES.get(expression.func.__name__, expression.func.__name__)
    if abs(parts[0]) > _HUGE and name == "exp":
        return context.inf if parts[0] > 0 else context.zero
    if not hasattr(context, name) or (abs(parts[0]) > _HUGE and name not in ("log", "fabs", "atan")):
        raise NotImplementedError(name)
    return getattr(context, name)(*parts)


def _power(exact: sp.Expr, base: Real, exponent: Real, context: Any) -> Real:
    if base < 0 and exact.is_Rational and exact.q % 2:
        return (-1) ** (exact.p % 2) * (-base) ** exponent
    if abs(exponent) > _HUGE:
        return context.inf if (base > 1) == (exponent > 0) else context.zero
    return base**exponent


def _points(*expressions: sp.Expr, besides: sp.Symbol) -> Iterator[dict[sp.Symbol, Real]]:
    """Values for the other letters."""
    others = sorted({name for each in expressions for name in each.free_symbols} - {besides}, key=str)
    for sample in _SAMPLES if others else _SAMPLES[:1]:
        yield {name: _FINE.mpf(sample) * (7 + 2 * at) / 7 for at, name in enumerate(others)}


def _place(target: sp.Expr, side: int, places: int, point: Point) -> Real:
    gap = _FINE.mpf("1.0831") / 10**places
    return int(sp.sign(target)) / gap if target.is_infinite else _value(target, point, _FINE) + side * gap


def _runs(bodies: tuple[sp.Expr, ...], x: sp.Symbol, target: sp.Expr, side: int) -> Iterator[list[list[Real]]]:
    """Each body at places ever nearer the target, for those values of the other letters that give it any."""
    for point in _points(*bodies, target, besides=x):
        try:
            places = [{**point, x: _place(target, side, each, point)} for each in _NEARNESS]
            yield [[_value(body, place, _FINE) for place in places] for body in bodies]
        except Undefined:
            continue


def is_defined_near(body: sp.Expr, x: sp.Symbol, target: sp.Expr, side: int) -> bool:
    return any(_runs((body,), x, target, side))


def sign_near(body: sp.Expr, x: sp.Symbol, target: sp.Expr, side: int) -> int:
    signs = {int(_FINE.sign(each)) for (run,) in _runs((body,), x, target, side) for each in run}
    if len(signs) != 1:
        raise Undefined
    return signs.pop()


def agree_near(first: sp.Expr, second: sp.Expr, x: sp.Symbol, target: sp.Expr, side: int) -> bool:
    runs = list(islice(_runs((first, second), x, target, side), 2))
    pairs = [pair for run in runs for pair in zip(*run, strict=True)]
    return bool(pairs) and all(a == b or abs(a - b) <= 1e-60 * max(abs(a), abs(b)) for a, b in pairs)


def tends_to(body: sp.Expr, x: sp.Symbol, target: sp.Expr, side: int, limit: sp.Expr) -> bool:
    if limit in (sp.oo, -sp.oo):
        verdicts = [_grows(run) for (run,) in _runs((body * sp.sign(limit),), x, target, side)]
    else:
        verdicts = [_shrinks(run, ends[0]) for run, ends in _runs((body, limit), x, target, side)]
    return bool(verdicts) and all(verdicts)


def settles(body: sp.Expr, x: sp.Symbol, target: sp.Expr, side: int) -> bool:
    return all(abs(run[-1] - run[-2]) < 1e-4 for (run,) in _runs((body,), x, target, side))


def _grows(values: list[Real]) -> bool:
    first, second, third = values
    return bool(third == _FINE.inf or (third > 1 and third - second >= 0.9 * (second - first) > 0))


def _shrinks(values: list[Real], limit: Real) -> bool:
    """The slow way is that of 1/ln x, which halves from each place to the next."""
    errors = [abs(each - limit) / (1 + abs(limit)) for each in values]
    return bool(errors[-1] < 1e-20 or (errors[-1] < 0.1 and all(b <= 0.51 * a for a, b in pairwise(errors))))


def has_area(body: sp.Expr, x: sp.Symbol, low: sp.Expr, high: sp.Expr, area: sp.Expr) -> bool:
    """For a body with no break strictly between the ends."""
    point = next(_points(body, low, high, area, besides=x))

    def height(place: Real) -> Real:
        return _value(body, {**point, x: place}, _COARSE) if place not in ends else _COARSE.zero

    try:
        ends = [
            _COARSE.inf * int(sp.sign(end)) if end.is_infinite else _value(end, point, _COARSE) for end in (low, high)
        ]
        exact = _value(area, point, _COARSE)
        return bool(abs(_COARSE.quad(height, ends, maxdegree=7) - exact) <= 1e-7 * (1 + abs(exact)))
    except Undefined:
        return False
