"""The named identities, each as a change to an inert expression."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import permutations

import sympy as sp

from workings.solver.topics.trigonometry.inert import (
    COFUNCTIONS,
    COS,
    COT,
    CSC,
    DEGREE,
    FUNCTIONS,
    RECIPROCALS,
    SEC,
    SIN,
    TAN,
    calls_in,
    name_of,
    radians,
)

# What a part, such as tan x or sin² x, is replaced by; None where the identity says nothing about it.
Replacement = Callable[[sp.Expr], sp.Expr | None]

_EVEN = (COS, SEC)
_SQUARES = {
    (SIN, COS): (1, -1),
    (COS, SIN): (1, -1),
    (SEC, TAN): (1, 1),
    (TAN, SEC): (-1, 1),
    (CSC, COT): (1, 1),
    (COT, CSC): (-1, 1),
}


def is_call(part: sp.Expr) -> bool:
    return part.func in FUNCTIONS.values()


def even_odd(part: sp.Expr) -> sp.Expr | None:
    if not is_call(part) or not all(each.could_extract_minus_sign() for each in sp.Add.make_args(part.args[0])):
        return None
    return part.func(-part.args[0]) * (1 if part.func in _EVEN else -1)


def shift(part: sp.Expr) -> sp.Expr | None:
    """sin(x + π) is −sin x, and sin(π/2 − x) is cos x."""
    if not is_call(part):
        return None
    constant, rest = part.args[0].as_independent(*(part.free_symbols - {DEGREE}), as_Add=True)
    quarters = radians(constant) / (sp.pi / 2)
    if not (rest and constant and quarters.is_Integer):
        return None
    name = COFUNCTIONS[name_of(part)] if quarters % 2 else name_of(part)
    sign = -1 if rest.could_extract_minus_sign() else 1
    small = sp.Rational(1, 10)
    return sp.sign(getattr(sp, name_of(part))(radians(constant) + sign * small).evalf()) * FUNCTIONS[name](sign * rest)


def sines_and_cosines(part: sp.Expr) -> sp.Expr | None:
    if not is_call(part):
        return None
    sine, cosine = SIN(part.args[0]), COS(part.args[0])
    return {TAN: sine / cosine, COT: cosine / sine, SEC: 1 / cosine, CSC: 1 / sine}.get(part.func)


def as_reciprocal(part: sp.Expr) -> sp.Expr | None:
    return 1 / FUNCTIONS[RECIPROCALS[name_of(part)]](part.args[0]) if part.func in (SEC, CSC, COT) else None


def _pythagorean(old: sp.Function, new: sp.Function) -> Replacement:
    constant, sign = _SQUARES[old, new]

    def replace(part: sp.Expr) -> sp.Expr | None:
        base, exponent = part.as_base_exp()
        if base.func != old or not exponent.is_Integer or abs(exponent) < 2:
            return None
        pairs = int(exponent / 2)
        return (constant + sign * new(base.args[0]) ** 2) ** pairs * base ** (exponent - 2 * pairs)

    return replace


PYTHAGOREAN = {pair: _pythagorean(*pair) for pair in _SQUARES}


@lru_cache(maxsize=1024)
def of_sum(function: sp.Function, a: sp.Expr, b: sp.Expr) -> sp.Expr:
    sign = -1 if b.could_extract_minus_sign() else 1
    b *= sign
    if function == SIN:
        return SIN(a) * COS(b) + sign * COS(a) * SIN(b)
    if function == COS:
        return COS(a) * COS(b) - sign * SIN(a) * SIN(b)
    return (TAN(a) + sign * TAN(b)) / (1 - sign * TAN(a) * TAN(b))


def sum_formula(part: sp.Expr) -> sp.Expr | None:
    if part.func not in (SIN, COS, TAN) or not part.args[0].is_Add:
        return None
    first = min(part.args[0].as_ordered_terms(), key=lambda each: each.could_extract_minus_sign())
    return of_sum(part.func, first, part.args[0] - first)


@lru_cache(maxsize=1024)
def of_double(function: sp.Function, half: sp.Expr) -> sp.Expr:
    if function == SIN:
        return 2 * SIN(half) * COS(half)
    return COS(half) ** 2 - SIN(half) ** 2 if function == COS else 2 * TAN(half) / (1 - TAN(half) ** 2)


def double_angle(part: sp.Expr) -> sp.Expr | None:
    """sin 2x by the double-angle formula, and sin 3x as sin(2x + x)."""
    if part.func not in (SIN, COS, TAN) or part.has(DEGREE):
        return None
    times, angle = part.args[0].as_coeff_Mul()
    if not times.is_Integer or not 1 < times <= 4:
        return None
    return of_sum(part.func, 2 * angle, angle) if times == 3 else of_double(part.func, times * angle / 2)


def reduce_power(part: sp.Expr) -> sp.Expr | None:
    base, exponent = part.as_base_exp()
    if base.func not in (SIN, COS, TAN) or not exponent.is_Integer or exponent < 2:
        return None
    double = COS(2 * base.args[0])
    square = {SIN: (1 - double) / 2, COS: (1 + double) / 2, TAN: (1 - double) / (1 + double)}[base.func]
    return square ** (exponent // 2) * base ** (exponent % 2)


def everywhere(replacement: Replacement, value: sp.Expr) -> sp.Expr:
    if (new := replacement(value)) is not None:
        return new
    return (
        value
        if is_call(value) or not value.args
        else value.func(*(everywhere(replacement, each) for each in value.args))
    )


def _oriented(function: sp.Function, angle: sp.Expr) -> sp.Expr:
    if angle == 0:
        return sp.S.One if function == COS else sp.S.Zero
    return even_odd(function(angle)) or function(angle)


def product_to_sum(value: sp.Expr) -> sp.Expr:
    return sp.Add(*map(_product_to_sum, sp.Add.make_args(value)))


def _product_to_sum(term: sp.Expr) -> sp.Expr:
    factors = [each for each in calls_in(term) if each in sp.Mul.make_args(term) and each.func in (SIN, COS)]
    if len(factors) < 2:
        return term
    first, second = factors[:2]
    a, b = first.args[0], second.args[0]
    if first.func != second.func:
        inner = _oriented(SIN, a + b) + _oriented(SIN, a - b)
    else:
        inner = _oriented(COS, a - b) + (1 if first.func == COS else -1) * _oriented(COS, a + b)
    return sp.expand_mul(term / first / second / 2 * inner)


def sum_to_product(total: sp.Expr) -> sp.Expr | None:
    if not total.is_Add:
        return None
    for one, other in permutations(total.as_ordered_terms(), 2):
        (size, first), (other_size, second) = one.as_coeff_Mul(), other.as_coeff_Mul()
        if first.func == second.func and first.func in (SIN, COS) and abs(size) == abs(other_size):
            mean, gap = (first.args[0] + second.args[0]) / 2, (first.args[0] - second.args[0]) / 2
            if first.func == SIN:
                outer, inner, sign = (SIN, COS, 1) if size == other_size else (COS, SIN, 1)
            else:
                outer, inner, sign = (COS, COS, 1) if size == other_size else (SIN, SIN, -1)
            return total - one - other + 2 * sign * size * _oriented(outer, mean) * _oriented(inner, gap)
    return None


def _contracted(value: sp.Expr, patterns: Iterator[tuple[sp.Expr, sp.Expr]]) -> sp.Expr:
    """The first pattern, or a multiple of it, that the expression holds is replaced."""
    parts = [each for each in sp.preorder_traversal(value) if each.is_Add or each.is_Mul]
    for pattern, short in patterns:
        for part in parts:
            if (new := _with_pattern(part, pattern, short)) is not None:
                return value.xreplace({part: new})
    return value


def _with_pattern(part: sp.Expr, pattern: sp.Expr, short: sp.Expr) -> sp.Expr | None:
    if not set(calls_in(pattern)) <= set(calls_in(part)):
        return None
    if not pattern.is_Add:
        multiple = part / pattern
        multiple = multiple if not pattern.has(TAN) else sp.cancel(multiple)
        return multiple * short if part.is_Mul and not multiple.has(*calls_in(pattern)) else None
    for term in part.args if part.is_Add else ():
        multiple = term / pattern.args[0]
        wanted = {multiple * each for each in pattern.args}
        if wanted <= set(part.args) and not multiple.as_numer_denom()[1].has(*calls_in(pattern)):
            return part - sp.Add(*wanted) + multiple * short
    return None


def _angles(value: sp.Expr) -> list[sp.Expr]:
    return list(dict.fromkeys(each.args[0] for each in calls_in(value)))


def sum_backwards(value: sp.Expr) -> sp.Expr:
    cases = ((f, a, sign * b) for a, b in permutations(_angles(value), 2) for f in (SIN, COS, TAN) for sign in (1, -1))
    present = set(calls_in(value))
    likely = ((f, a, b) for f, a, b in cases if {COS(a) if f != TAN else f(a), f(a)} <= present)
    return _contracted(value, ((of_sum(f, a, b), _oriented(f, a + b)) for f, a, b in likely))


def double_backwards(value: sp.Expr) -> sp.Expr:
    def patterns() -> Iterator[tuple[sp.Expr, sp.Expr]]:
        for each in _angles(value):
            yield from ((of_double(f, each), f(2 * each)) for f in (COS, SIN, TAN))
            yield from ((form, COS(2 * each)) for form in (2 * COS(each) ** 2 - 1, 1 - 2 * SIN(each) ** 2))

    return _contracted(value, patterns())


def pythagorean_backwards(value: sp.Expr) -> sp.Expr:
    """sin² x + cos² x is 1, and 1 + tan² x is sec² x."""

    def patterns() -> Iterator[tuple[sp.Expr, sp.Expr]]:
        for each in _angles(value):
            for (old, new), (constant, sign) in _SQUARES.items():
                yield old(each) ** 2 - sign * new(each) ** 2, sp.Integer(constant)
            for (old, new), (constant, sign) in _SQUARES.items():
                yield constant + sign * new(each) ** 2, old(each) ** 2

    return _contracted(value, patterns())


def quotients(value: sp.Expr) -> sp.Expr:
    """sin x/cos x is tan x, and 1/cos x is sec x."""
    return sp.Add(*map(_quotients, sp.Add.make_args(value)))


def _quotients(term: sp.Expr) -> sp.Expr:
    for angle in _angles(term):
        powers = term.as_powers_dict()
        sines, cosines = (sp.S(powers.get(each(angle), 0)) for each in (SIN, COS))
        shared = min(abs(sines), abs(cosines)) if sines * cosines < 0 else 0
        top, bottom, name = (SIN, COS, TAN) if sines > 0 else (COS, SIN, COT)
        term *= (name(angle) * bottom(angle) / top(angle)) ** shared
    for base, power in term.as_powers_dict().items():
        if is_call(base) and sp.S(power).is_negative:
            term *= (base * FUNCTIONS[RECIPROCALS[name_of(base)]](base.args[0])) ** -power
    return term
