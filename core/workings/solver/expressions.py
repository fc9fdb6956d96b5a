"""Expressions in the form that a school book expects. Letters are real, and not assumed to be positive."""

import random
from collections import defaultdict
from collections.abc import Iterator

import sympy as sp

from workings.notation.symbolic import to_sympy
from workings.notation.tree import Call, Node, walk
from workings.solver.problem import Task

_SAMPLES = 12
_AGREEMENTS = 4


def rewrite(task: Task, expression: Node) -> sp.Expr:
    """Raises NotImplementedError for what is no expression, and for factoring a number."""
    value = to_sympy(expression)
    if not isinstance(value, sp.Expr) or (task is Task.FACTOR and value.is_number):
        raise NotImplementedError
    if value.is_Rational:
        return value
    if task is Task.FACTOR:
        return factored(value)
    stand_ins = _stand_ins(value)
    real = value.xreplace(stand_ins).replace(_is_root, _extract_powers)
    result = sp.expand(real) if task is Task.EXPAND else _simplified(real)
    result = result.xreplace({stand_in: letter for letter, stand_in in stand_ins.items()})
    has_radical_sign = any(isinstance(each, Call) and each.function in ("sqrt", "root") for each in walk(expression))
    if has_radical_sign and _is_flat(result):
        return sp.Add(*map(_under_one_radical, sp.Add.make_args(result)), evaluate=False)
    return _cancelled(result) if task is not Task.EXPAND and result.is_rational_function() else result


def factored(value: sp.Expr) -> sp.Expr:
    """2x + 6 becomes 2(x + 3), which SymPy would multiply out again if it were let."""
    number, rest = sp.factor(value).as_coeff_Mul()
    if number == 1 or rest == 1:
        return number * rest
    return sp.Mul(number, *sp.Mul.make_args(rest), evaluate=False)


def same_value(a: sp.Expr, b: sp.Expr) -> bool:
    """Whether the two agree at seeded points of either sign, wherever both are real.

    Points where either is undefined prove nothing, so too few others make the answer no.
    """
    if a.has(sp.nan, sp.zoo) or b.has(sp.nan, sp.zoo):
        return False
    if a == b:
        return True
    letters = sorted(a.free_symbols | b.free_symbols, key=str)
    if not letters:
        return _close(_at(a, {}), _at(b, {}))
    is_smooth = a.is_rational_function() and b.is_rational_function()
    may_be_complex = a.has(sp.I) or b.has(sp.I)
    agreements = 0
    for point in _points(letters):
        left, right = _at(a, point), _at(b, point)
        if all(each.is_finite and (may_be_complex or each.is_real) for each in (left, right)):
            if not _close(left, right):
                return False
            agreements += 1
            if is_smooth and agreements == _AGREEMENTS:
                break
    return agreements >= _AGREEMENTS


def _points(letters: list[sp.Symbol]) -> Iterator[dict[sp.Symbol, sp.Expr]]:
    """Small and large, first all positive, then all negative, then of mixed signs."""
    draw = random.Random(0)
    choices = [(1,)] * _SAMPLES + [(-1,)] * (_SAMPLES // 2) + [(1, -1)] * (_SAMPLES // 2)
    for n, signs in enumerate(choices):
        yield {each: sp.Rational(draw.choice(signs) * draw.randint(101, 990) * 12 ** (n % 3), 997) for each in letters}


def _at(value: sp.Expr, point: dict[sp.Symbol, sp.Expr]) -> sp.Expr:
    number = _real_roots_at(value, point)
    return number if number.is_Rational else number.evalf(40, chop=1e-60)


def _real_roots_at(value: sp.Basic, point: dict[sp.Symbol, sp.Expr]) -> sp.Basic:
    """As at school, an odd root of a negative number is negative, and an even root of one is undefined."""
    if not value.args:
        return point.get(value, value)
    parts = [_real_roots_at(each, point) for each in value.args]
    if _is_root(value) and value.free_symbols:
        base, exponent = parts[0].evalf(50), parts[1]
        if not base.is_negative:
            return base**exponent
        return (-1) ** exponent.p * (-base) ** exponent if exponent.q % 2 else sp.nan
    return value.func(*parts)


def _close(a: sp.Expr, b: sp.Expr) -> bool:
    if a == b or (a.is_Rational and b.is_Rational) or not (a.is_finite and b.is_finite):
        return bool(a == b)
    return bool(abs(a - b) <= 1e-25 * max(abs(a), abs(b)))


def _is_root(value: sp.Basic) -> bool:
    return bool(value.is_Pow and value.exp.is_Rational and not value.exp.is_Integer)


def _is_flat(value: sp.Expr) -> bool:
    """Whether it is a sum of products with no brackets."""
    return not any(factor.has(sp.Add) for term in sp.Add.make_args(value) for factor in sp.Mul.make_args(term))


def _stand_ins(value: sp.Expr) -> dict[sp.Symbol, sp.Symbol]:
    """A letter is known not to be negative only where the expression needs that, as √(x³) does and √(x²) does not."""
    not_negative = set()
    for root in filter(_is_root, value.atoms(sp.Pow)):
        number, rest = root.base.as_coeff_Mul()
        odd = [base for base, power in rest.as_powers_dict().items() if not sp.S(power).is_even]
        if root.exp.q % 2 == 0 and number > 0 and len(odd) == 1:
            not_negative.add(odd[0])
    return {
        each: sp.Dummy(each.name, nonnegative=True) if each in not_negative else sp.Dummy(each.name, real=True)
        for each in value.free_symbols
    }


def _extract_powers(root: sp.Pow) -> sp.Expr:
    """√(x²y³) becomes |x| y √y."""
    if not root.base.free_symbols or not root.base.is_rational_function():
        return root
    index = root.exp.q
    inside, rest = sp.factor(root.base).as_coeff_Mul()
    outside = sp.S.One
    if index % 2 and inside < 0:
        inside, outside = -inside, -outside
    for base, power in rest.as_powers_dict().items():
        whole = int(sp.S(power) / index)
        outside *= base**whole if index % 2 else sp.Abs(base) ** whole
        inside *= base ** (power - whole * index)
    return root if outside == 1 else outside**root.exp.p * inside**root.exp


def _simplified(value: sp.Expr) -> sp.Expr:
    if value.is_rational_function() and not value.is_number:
        return value
    if value.atoms(sp.Function) - value.atoms(sp.Abs) or any(each.exp.free_symbols for each in value.atoms(sp.Pow)):
        return sp.simplify(value)
    top, bottom = sp.fraction(sp.together(value))
    if not bottom.has(sp.Add):
        return sp.expand(value)
    top, bottom = sp.fraction(sp.radsimp(top / bottom))
    return sp.expand(top / bottom) if sp.expand(bottom).is_number else sp.factor(sp.expand(top) / sp.expand(bottom))


def _cancelled(value: sp.Expr) -> sp.Expr:
    """In lowest terms, and factored. Sums over a single term, as in x + 1/x, are left as sums."""
    if _is_flat(value) or value.is_number:
        return value
    lowest = sp.cancel(value)
    if lowest.is_polynomial():
        return sp.expand(lowest)
    top, bottom = sp.fraction(lowest)
    if top.is_Add and sp.factor(top).as_coeff_Mul()[1].is_Add:
        return top / sp.factor(bottom)  # 3x − 6 is no simpler as 3(x − 2)
    return factored(lowest)


def _under_one_radical(product: sp.Expr) -> sp.Expr:
    """√2 y^(5/2) becomes y²√(2y), and 1/√y becomes √y/y."""
    outside = sp.S.One
    radicands: dict[int, sp.Expr] = defaultdict(lambda: sp.S.One)
    for factor in sp.Mul.make_args(product):
        if _is_root(factor):
            whole, left_over = divmod(factor.exp.p, factor.exp.q)
            outside *= factor.base**whole
            radicands[factor.exp.q] *= factor.base**left_over
        else:
            outside *= factor
    roots = [sp.Pow(base, sp.Rational(1, index), evaluate=False) for index, base in radicands.items()]
    if not any(root.free_symbols for root in roots):
        return product
    return sp.Mul(*(each for each in (*sp.Mul.make_args(outside), *roots) if each != 1), evaluate=False)
