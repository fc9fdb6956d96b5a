"""The exact number behind many digits. A guess counts only if it has far fewer digits than it explains."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache, lru_cache
from itertools import combinations
from math import gcd, log10
from typing import Any

import mpmath as mp
import numpy as np
import sympy as sp

from workings.solver.exams.constraints.polishing import DIGITS
from workings.solver.exams.constraints.system import Array
from workings.solver.exams.constraints.tape import precise

_SPARE = 0.35  # the share of the digits that only confirm
_RADICANDS = (2, 3, 5, 6, 7, 10, 11, 13, 14, 15, 17, 19, 21)


def recognised(value: Any, digits: int = DIGITS) -> sp.Expr | None:
    if not mp.isfinite(value):
        return None
    if abs(value) < mp.mpf(10) ** (3 - digits):
        return sp.S.Zero
    return _recognised(mp.nstr(value, digits + 2), digits)


@lru_cache(maxsize=256)
def _recognised(written: str, digits: int) -> sp.Expr | None:
    with mp.workdps(digits + 5):
        value = mp.mpf(written)
        for guess in _guesses(value, digits):
            if guess is not None and abs(precise(guess) / value - 1) < mp.mpf(10) ** (2 - digits):
                return guess
    return None


def _guesses(x: Any, digits: int) -> Iterator[sp.Expr | None]:
    """The likeliest first. Each is worked out only if those before it fail."""
    sign = int(mp.sign(x))
    yield _rational(x, digits)
    if square := _rational(x * x, digits):
        yield sign * sp.sqrt(square)
    if turns := _rational(x / mp.pi, digits):
        yield turns * sp.pi
    if not 1e-9 < abs(x) < 1e9:
        return
    for exponent in (-2, 2, 4, 1, -1):  # of π in the square: 2/π, √3π, π², √π and 1/√π
        if square := _rational(x * x / mp.pi**exponent, digits):
            yield sign * sp.sqrt(square) * sp.pi ** sp.Rational(exponent, 2)
    yield _quadratic(x, digits)
    if square := _quadratic(x * x, digits):
        yield sign * sp.expand(sp.sqrtdenest(sp.sqrt(square)))
    if turns := _quadratic(x / mp.pi, digits):
        yield turns * sp.pi
    for degree in (3, 4, 5, 6):
        if power := _rational(abs(x) ** degree, digits):
            yield sign * sp.root(power, degree)
    yield from _inverses(x, digits)
    yield from _sums_of_roots(x, digits)
    for basis in (
        (1, sp.pi, sp.sqrt(2), sp.sqrt(3)),
        (1, sp.log(2), sp.log(3), sp.log(5)),
        (1, sp.E, 1 / sp.E, sp.E**2),
    ):
        yield _combination(x, basis, digits)


def _rational(x: Any, digits: int) -> sp.Rational | None:
    exact = Fraction(int(mp.sign(x)) * int(x.man)) * Fraction(2) ** int(x.exp)
    near = exact.limit_denominator(10 ** (digits // 3 + max(0, -int(mp.log10(abs(x) or 1)))))
    if not near or log10(abs(near.numerator) * near.denominator) > digits * (1 - _SPARE):
        return None
    return sp.Rational(near.numerator, near.denominator) if abs(near / exact - 1) * 10 ** (digits - 2) < 1 else None


def _relation(values: Sequence[Any], digits: int) -> list[int] | None:
    """Small whole numbers that combine the values to 0."""
    largest = int(10 ** (digits * (1 - _SPARE) / len(values)))
    if min(map(abs, values)) < 1e-15 * max(map(abs, values)):
        return None
    return mp.pslq(values, tol=mp.mpf(10) ** (6 - digits), maxcoeff=largest, maxsteps=400)


def _quadratic(x: Any, digits: int) -> sp.Expr | None:
    found = _relation([x * x, x, 1], digits)
    if not found or not found[0] or (discriminant := found[1] ** 2 - 4 * found[0] * found[2]) < 0:
        return None
    a, b = found[:2]
    return (-b + int(mp.sign(2 * a * x + b)) * sp.sqrt(discriminant)) / sp.Integer(2 * a)


def _combination(x: Any, basis: Sequence[Any], digits: int) -> sp.Expr | None:
    found = _relation([x, *(precise(sp.S(each)) for each in basis)], digits)
    if not found or not found[0]:
        return None
    return sp.Add(*(sp.Rational(-count, found[0]) * each for count, each in zip(found[1:], basis, strict=True)))


def _sums_of_roots(x: Any, digits: int) -> Iterator[sp.Expr | None]:
    """a + b√m + c√n + d√(mn) has degree 4, and the primes of m and n divide its discriminant."""
    found = _relation([x**power for power in range(4, -1, -1)], digits)
    if found and found[0] and (discriminant := int(sp.Poly(found, sp.Dummy()).discriminant())):
        radicands = [each for each in _RADICANDS if discriminant % each == 0][:6]
        pairs = list(combinations(radicands, 2))
    else:
        pairs = [(2, 3), (2, 5), (3, 5)]
    for one, two in pairs:
        yield _combination(x, (1, sp.sqrt(one), sp.sqrt(two), sp.sqrt(one * two)), digits)


def _inverses(x: Any, digits: int) -> Iterator[sp.Expr]:
    if 0 < abs(x) < mp.pi and (square := _rational(mp.cos(x) ** 2, digits)):
        if slope := _rational(mp.tan(x), digits) if not sp.sqrt(square).is_Rational else None:
            yield sp.atan(slope) + sp.pi * int(mp.nint(x / mp.pi))
        yield int(mp.sign(x)) * sp.acos(int(mp.sign(mp.cos(x))) * sp.sqrt(square))
    if abs(x) < 30:
        for base in (sp.E, 2, 3, 10, 5):
            if power := _rational(precise(sp.S(base)) ** x, digits):
                yield sp.log(power, base)


@cache
def _simple_numbers() -> tuple[Array, list[tuple[int, int, int, int]]]:
    """Each (a + b√r)/d that a school problem might give, the simplest first. An r of 0 stands for π²."""
    plain = [(a, 0, 1, d) for d in range(1, 26) for a in range(201)]
    roots = [(0, b, r, d) for r in (*_RADICANDS, 0) for b in range(1, 17) for d in range(1, 16)]
    sums = [
        (a, b, r, d) for r in _RADICANDS[:9] for a in range(-9, 13) for b in range(-4, 7) for d in range(1, 5) if a * b
    ]
    forms = [each for each in (*plain, *roots, *sums) if gcd(each[0], each[1], each[3]) == 1]
    forms.sort(key=lambda form: (1 + abs(form[0])) * (1 + abs(form[1])) * (form[2] or 3) * form[3])
    return np.array([(a + b * (r**0.5 or np.pi)) / d for a, b, r, d in forms]), forms


def guessed(value: float) -> tuple[sp.Expr, float]:
    """The simple number that a rough value is likeliest to be, and roughly the chance of so good a match by luck."""
    values, forms = _simple_numbers()
    luck = (abs(values - abs(value)) / (1 + abs(value)) + 1e-9) * np.arange(3, len(values) + 3)
    a, b, r, d = forms[int(luck.argmin())]
    return int(np.sign(value)) * (a + b * (sp.sqrt(r) if r else sp.pi)) / sp.Integer(d), float(luck.min())
