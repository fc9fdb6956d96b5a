"""The real solutions of a few equations, by substitution. A letter that they leave free stays in the others' values."""

from collections.abc import Iterator

import sympy as sp

from workings.solver.roots import Stuck

Solution = dict[sp.Symbol, sp.Expr]
_HIGHEST_DEGREE = 40


def real_roots(gap: sp.Expr, letter: sp.Symbol) -> list[sp.Expr]:
    top = sp.numer(sp.together(gap))
    polynomial = top.as_poly(letter)
    if polynomial and polynomial.degree() > _HIGHEST_DEGREE:
        raise Stuck("the degree is too high")
    if polynomial and polynomial.domain.is_Numerical:
        return list(dict.fromkeys(polynomial.real_roots()))
    roots = sp.solve(top if polynomial else gap, letter, simplify=False)
    return [each for each in roots if not each.is_number or each.evalf(chop=True).is_real]


def solutions(gaps: list[sp.Expr], nonzero: set[sp.Expr]) -> Iterator[Solution]:
    """Some may make a denominator 0, so each is to be checked."""
    tops = [top for gap in gaps if (top := _numerator(gap)) != 0]
    if not tops:
        yield {}
    elif not any(top.is_number for top in tops):
        first, *rest = sorted(tops, key=_difficulty)
        for factor in _factors(first, nonzero):
            yield from _with_zero(factor, rest, nonzero)


def _numerator(gap: sp.Expr) -> sp.Expr:
    if gap.has(sp.zoo, sp.nan):
        return sp.S.One
    if gap.is_number:
        return sp.S.Zero if abs(gap.evalf(40, chop=True)) < 1e-30 else gap
    return sp.expand(sp.numer(sp.together(gap)))


def _difficulty(top: sp.Expr) -> tuple[bool, int, int]:
    return not top.is_polynomial(), len(top.free_symbols), sp.count_ops(top)


def _factors(top: sp.Expr, nonzero: set[sp.Expr]) -> list[sp.Expr]:
    if not top.is_polynomial():
        return [top]
    bases = (each.as_base_exp()[0] for each in sp.Mul.make_args(sp.factor(top)))
    return [each for each in bases if not each.is_number and each not in nonzero]


def _with_zero(factor: sp.Expr, rest: list[sp.Expr], nonzero: set[sp.Expr]) -> Iterator[Solution]:
    letter = min(sorted(factor.free_symbols, key=str), key=lambda each: _degree(factor, each))
    if _degree(factor, letter) == 1 and not (lead := factor.as_poly(letter).LC()).is_number:
        yield from solutions([lead, sp.expand(factor - lead * letter), *rest], nonzero)
    for root in real_roots(factor, letter):
        for others in solutions([each.xreplace({letter: root}) for each in rest], nonzero):
            yield others | {letter: root.xreplace(others)}


def _degree(value: sp.Expr, letter: sp.Symbol) -> int:
    return int(sp.degree(value, letter)) if value.is_polynomial(letter) else _HIGHEST_DEGREE
