"""A formula in n for a run of terms. It is fitted to the first few, and kept only if all the rest agree."""

from collections.abc import Sequence

import sympy as sp

from workings.solver.exams.algebra.sequences.terms import tidy
from workings.solver.exams.algebra.subscripts import N

COMPARED = 30
_HIGHEST_ORDER = 6
_HIGHEST_DEGREE = 4
Values = Sequence[sp.Expr]


def formula(values: Values) -> sp.Expr | None:
    """The first term may be an exception, as it often is when the sums are given."""
    if (whole := _fitted(values, 1)) is not None:
        return whole
    rest = _fitted(values[1:], 2)
    return None if rest is None else sp.Piecewise((values[0], sp.Eq(N, 1)), (rest, N >= 2))


def _fitted(values: Values, start: int) -> sp.Expr | None:
    fits = (_exponential, _rational, _reciprocal, _short_of_constant) if _are_rational(values) else (_geometric, _root)
    for fit in fits:
        found = fit(values, start)
        if found is not None and all(tidy(found.subs(N, at) - it) == 0 for at, it in enumerate(values, start)):
            return found
    return None


def _are_rational(values: Values) -> bool:
    return all(each.is_Rational for each in values)


def _null_vector(rows: list[list[sp.Expr]]) -> list[sp.Expr] | None:
    return next((list(each) for each in sp.Matrix(rows).nullspace(simplify=False)), None)


def _exponential(values: Values, start: int) -> sp.Expr | None:
    """Polynomials times powers, which is what a linear recurrence with constant coefficients gives."""
    size = _HIGHEST_ORDER + 1
    if not (recurrence := _null_vector([list(values[at : at + size]) for at in range(size + 1)])):
        return None
    characteristic = sp.Poly(recurrence[::-1], N)
    roots = characteristic.ground_roots()
    if 0 in roots or sum(roots.values()) != characteristic.degree():
        return None
    basis = [(root, power) for root, times in roots.items() for power in range(times)]
    if not basis:
        return sp.S.Zero
    rows = [[root**at * at**power for root, power in basis] for at in range(start, start + len(basis))]
    weights = dict(zip(basis, sp.Matrix(rows).solve(sp.Matrix(values[: len(basis)])), strict=True))
    return sp.Add(*(_power(sum(weights[root, k] * N**k for k in range(times)), root) for root, times in roots.items()))


def _power(multiplier: sp.Expr, base: sp.Expr) -> sp.Expr:
    """4 · 2ⁿ is written 2ⁿ⁺², and (3/2) · 2ⁿ is written 3 · 2ⁿ⁻¹."""
    if base == 1:
        return multiplier
    content, rest = multiplier.as_content_primitive()
    shift = min(range(-8, 9), key=lambda k: (max((it := abs(content / base**k)).p, it.q), abs(k)))
    scale = (
        content / base**shift * rest
        if abs(content / base**shift) != 1 or not rest.is_Add
        else rest * sp.sign(base**shift)
    )
    return scale * base ** (N + shift)


def _rational(values: Values, start: int) -> sp.Expr | None:
    size = _HIGHEST_DEGREE + 1
    powers = [[sp.Integer(at) ** k for k in range(size)] for at in range(start, start + 2 * size + 1)]
    rows = [[*row, *(-value * each for each in row)] for row, value in zip(powers, values, strict=False)]
    if not (weights := _null_vector(rows)) or not any(weights[size:]):
        return None
    top, bottom = (sum(weight * N**k for k, weight in enumerate(part)) for part in (weights[:size], weights[size:]))
    return sp.factor(top / bottom)


def _reciprocal(values: Values, start: int) -> sp.Expr | None:
    found = None if 0 in values else _exponential([1 / each for each in values], start)
    return None if found is None else 1 / found


def _short_of_constant(values: Values, start: int) -> sp.Expr | None:
    """1 − 1/(2ⁿ − 1), as a telescoping sum leaves."""
    limit = values[-1].limit_denominator(100)
    found = _reciprocal([limit - each for each in values], start)
    return None if found is None else limit - found


def _geometric(values: Values, start: int) -> sp.Expr | None:
    return values[0] * tidy(values[1] / values[0]) ** (N - start) if values[0] != 0 else None


def _root(values: Values, start: int) -> sp.Expr | None:
    """√(n + 1) − 1."""
    for shift in (0, 1):
        squares = [tidy((each + shift) ** 2) for each in values]
        if _are_rational(squares) and (found := _exponential(squares, start)) is not None:
            return sp.sqrt(found) - shift
    return None
