"""Exact values for the places that were found in floating point."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache

import mpmath
import sympy as sp

from workings.solver.exams.analysis.cutting import Region, edges, is_near, is_wavy
from workings.solver.exams.analysis.numeric import Env, X, value
from workings.solver.roots import Stuck

_MOST_BRANCHES = 16
_CLOSE = 2e-12
_UNITS = (*map(sp.sqrt, (2, 3, 5, 6, 7)), sp.pi, sp.E, 1 / sp.E, sp.E**2, sp.E**-2, sp.log(2), sp.log(3))


@lru_cache(maxsize=1024)
def branches(expr: sp.Expr) -> tuple[sp.Expr, ...]:
    """The smooth formulas that it is pieced together from."""
    parts = (each for each in sp.preorder_traversal(expr) if isinstance(each, sp.Piecewise | sp.Abs | sp.sign))
    if (part := next(parts, None)) is None:
        return (expr,)
    if isinstance(part, sp.Piecewise):
        choices = [piece.expr for piece in part.args]
    else:
        choices = [side * (part.args[0] if isinstance(part, sp.Abs) else sp.S.One) for side in (1, -1)]
    found = tuple(dict.fromkeys(each for choice in choices for each in branches(expr.xreplace({part: choice}))))
    if len(found) > _MOST_BRANCHES:
        raise Stuck
    return found


@lru_cache(maxsize=1024)
def cores(expr: sp.Expr) -> tuple[sp.Expr, ...]:
    """Simpler formulas, one of which is 0 wherever it is: lg(u) − 1 gives u − 10."""
    tops = (sp.factor(sp.together(each).as_numer_denom()[0]) for each in branches(expr))
    factors = (each.base if each.is_Pow else each for top in tops for each in sp.Mul.make_args(top))
    return tuple(dict.fromkeys(core for each in factors if each.free_symbols for core in _unwrapped(each)))


def _unwrapped(factor: sp.Expr) -> tuple[sp.Expr, ...]:
    shells = [each for each in factor.atoms(sp.log, sp.exp, sp.Pow) if each.has(X) and _is_a_shell(each)]
    level = sp.Dummy(real=True)
    for shell in sorted(shells, key=lambda each: (-sp.count_ops(each), str(each))):
        outer = factor.subs(shell, level)
        if outer.has(level) and not outer.has(X) and outer.is_polynomial(level):
            return tuple(core for root in _roots(outer, level) for core in cores(_inverted(shell, root)))
        if shell.is_Pow and shell.exp == sp.S.Half and outer.has(level) and outer.is_polynomial(level):
            rest = sp.expand(outer * outer.xreplace({level: -level})).subs(level, shell)
            if not rest.has(shell) and len(shells) <= 2:
                return cores(rest)
    return (factor,)


def _is_a_shell(part: sp.Expr) -> bool:
    return not part.is_Pow or not part.exp.is_Integer


def _inverted(shell: sp.Expr, level: sp.Expr) -> sp.Expr:
    if isinstance(shell, sp.log):
        return shell.args[0] - sp.exp(level)
    base, power = shell.as_base_exp()
    if not power.has(X):
        return base - level ** (1 / power)
    return sp.S.One if level.is_nonpositive or base.has(X) else power - sp.log(level) / sp.log(base)


def _roots(polynomial: sp.Expr, letter: sp.Symbol) -> list[sp.Expr]:
    match sp.Poly(polynomial, letter).all_coeffs():
        case [a, b]:
            return [-b / a]
        case [a, b, c]:
            root = sp.sqrt(sp.factor_terms(sp.expand(b**2 - 4 * a * c)))
            return [sp.expand((-b + side * root) / (2 * a)) for side in (-1, 1)]
    return list(sp.roots(polynomial, letter, cubics=False, quartics=False))


@lru_cache(maxsize=1024)
def solutions(expr: sp.Expr) -> tuple[sp.Expr, ...]:
    """Formulas for those of its zeros that algebra can reach. Some may be no zeros."""
    if not expr.has(X):
        return ()
    polynomials = (each for each in cores(expr) if each.has(X) and each.is_polynomial(X))
    return tuple(root for each in polynomials for root in _roots(each, X) if not root.has(sp.I, sp.zoo, sp.nan))


def candidates(formulas: Iterable[sp.Expr]) -> Iterator[sp.Expr]:
    return (root for formula in formulas for each in (*edges(formula), formula) for root in solutions(each))


def name(at: float, formulas: tuple[sp.Expr, ...], env: Env) -> sp.Expr:
    """A Float if no formula is found."""
    if math.isinf(at):
        return sp.oo if at > 0 else -sp.oo
    simple = _fraction(at, 24)
    if simple is not None and not env:
        return simple
    plain = (each for each in formulas if env or not is_wavy(each))
    found = next((each for each in candidates(plain) if is_near(float(value(each, env)), at)), None)
    return recognised(at) if found is None else tidy(found)


def named(found: Region, formulas: tuple[sp.Expr, ...], env: Env) -> Region:
    spans = (replace(s, low=name(s.low, formulas, env), high=name(s.high, formulas, env)) for s in found.spans)
    return replace(found, spans=tuple(spans))


def _fraction(number: float, largest: int = 500) -> sp.Rational | None:
    near = Fraction(number).limit_denominator(largest)
    is_same = abs(number - near) <= _CLOSE * min(max(1, abs(number)), 100)
    return sp.Rational(near.numerator, near.denominator) if is_same and abs(number) < 1e9 else None


def recognised(number: float) -> sp.Expr:
    """A short closed form that agrees to eleven places, or else a Float."""
    if not math.isfinite(number):
        raise Stuck
    for unit in (sp.S.One, sp.pi):
        if (share := _fraction(number / float(unit))) is not None:
            return share * unit
    if square := _fraction(number**2, 300):
        return sp.sqrt(square) * (1 if number > 0 else -1)
    for unit in _UNITS if 1e-3 < abs(number) < 1e3 else ():
        relation = mpmath.pslq([number, 1, float(unit)], tol=_CLOSE, maxcoeff=100, maxsteps=60)
        if relation and relation[0]:
            return sp.expand(-(relation[1] + relation[2] * unit) / sp.Integer(relation[0]))
    return sp.Float(number)


@lru_cache(maxsize=1024)
def tidy(expr: sp.Expr) -> sp.Expr:
    if (expr.is_Atom and not expr.is_Float) or expr.has(sp.Piecewise):
        return expr
    if expr.free_symbols:
        return min(expr, sp.expand(expr, log=False), sp.factor(expr), key=sp.count_ops)
    number = float(value(expr, {}))
    if not math.isfinite(number):
        return expr
    short = recognised(number)
    if expr.has(sp.Float) or (not short.is_Float and _is_same_number(expr, short)):
        return short
    return min(expr, sp.expand(expr), key=sp.count_ops)


def _is_same_number(expr: sp.Expr, short: sp.Expr) -> bool:
    """SymPy's odd root of a negative number is complex, so there the real value in floating point decides."""
    precise = expr.evalf(30)
    return not precise.is_real or bool(abs(precise - short.evalf(30)) < 1e-22)
