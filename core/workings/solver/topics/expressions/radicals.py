"""The rules for radicals and for imaginary numbers."""

from collections.abc import Collection
from dataclasses import replace
from math import gcd

import sympy as sp

from workings.notation.symbolic import to_sympy
from workings.notation.tree import Call, Negative, Node, Operation, letters, walk
from workings.solver.steps.terms import ONE, add_up, factors, is_sum, terms, write
from workings.solver.topics.expressions.engine import Stage, not_negative
from workings.solver.topics.expressions.products import (
    IMAGINARY,
    Product,
    base_and_exponent,
    has_root,
    is_complex,
    is_power,
    over,
    radical,
    raised,
    root_parts,
    side_by_side,
)
from workings.solver.topics.expressions.rules import Rewrite

_LARGEST_TRIAL_FACTOR = 10**5
Powers = dict[sp.Expr, int]


def needed_positive(expression: Node) -> set[str]:
    """The letters that cannot be negative if the expression is to be real, as x in √(2x³) but not in √(xy)."""
    names = set()
    for part in walk(expression):
        base, exponent = base_and_exponent(part)
        radicand, index = root_parts(part) or (base, exponent.q if exponent.is_Rational else 1)
        if index % 2 == 0 and isinstance(value := to_sympy(radicand), sp.Expr):
            number, rest = value.as_coeff_Mul()
            odd = [each for each, power in rest.as_powers_dict().items() if not sp.numer(power).is_even]
            if number > 0 and len(odd) == 1 and odd[0].is_Symbol:
                names.add(odd[0].name)
    return names


def _powers(radicand: Node) -> Powers:
    """−12x³ is (−1)·2²·3·x³. There are none unless it is a polynomial with whole coefficients."""
    value = to_sympy(radicand)
    if has_root(radicand) or is_complex(radicand) or value == 0 or not value.is_polynomial():
        return {}
    number, rest = (sp.factor(value) if value.has(sp.Add) else value).as_coeff_Mul()
    found = {} if rest == 1 else rest.as_powers_dict()
    if not number.is_Integer or not all(sp.S(each).is_Integer and each > 0 for each in found.values()):
        return {}
    primes = sp.factorint(number, limit=_LARGEST_TRIAL_FACTOR)
    return {sp.S(base): int(power) for base, power in (*primes.items(), *found.items())}


def _written(powers: Powers) -> Node:
    number = sp.Mul(*(base**n for base, n in powers.items() if base.is_Integer))
    return Product(
        number, tuple(raised(write(base), n) for base, n in powers.items() if n and not base.is_Integer)
    ).node


def _perfect_part(powers: Powers, index: int) -> Powers:
    return {base: n if base == -1 and index % 2 else n - n % index for base, n in powers.items()}


def take_root(positive: Collection[str], node: Node) -> list[Stage]:
    """√(16x²y⁴) becomes 4|x|y²."""
    radicand, index = root_parts(node) or (ONE, 1)
    powers = _powers(radicand)
    if not powers or _perfect_part(powers, index) != powers:
        return []
    roots = {base: 1 if base == -1 else n // index for base, n in powers.items()}
    signed = {base: n for base, n in roots.items() if base.free_symbols and n % 2 and index % 2 == 0}
    barred = {base: n for base, n in signed.items() if str(base) not in positive}
    result = Product.of(_written({base: n for base, n in roots.items() if base not in barred}))
    bars = (Call("abs", (_written(barred),)),) if barred else ()
    after = replace(result, top=result.top + bars).node
    if known := [str(base) for base in signed if base not in barred]:
        return [Stage(Rewrite.TAKE_ROOT_OF_POSITIVE, after, not_negative(known))]
    return [Stage(Rewrite.TAKE_EVEN_ROOT if barred else Rewrite.TAKE_ROOT, after)]


def split_root(positive: Collection[str], node: Node) -> list[Stage]:
    """√(32y⁵) becomes √(16y⁴)·√(2y), and then 4y²√(2y)."""
    radicand, index = root_parts(node) or (ONE, 1)
    powers = _powers(radicand)
    perfect = {base: n for base, n in _perfect_part(powers, index).items() if n}
    if not perfect or perfect == powers:
        return []
    whole = radical(_written(perfect), index)
    rest = radical(_written({base: n - perfect.get(base, 0) for base, n in powers.items()}), index)
    split = Stage(Rewrite.SPLIT_SQUARE if index == 2 else Rewrite.SPLIT_POWER, Operation("*", whole, rest))
    taken = take_root(positive, whole)[0]
    return [split, replace(taken, result=Product.of(side_by_side([taken.result, rest])).node)]


def lower_index(node: Node) -> list[Stage]:
    """The fourth root of 25 is √5."""
    radicand, index = root_parts(node) or (ONE, 1)
    powers = _powers(radicand)
    shared = gcd(index, *powers.values())
    if not powers or shared in (1, index) or (shared % 2 == 0 and letters(radicand)):
        return []
    return [Stage(Rewrite.LOWER_INDEX, radical(_written({b: n // shared for b, n in powers.items()}), index // shared))]


def drop_bars(positive: Collection[str], node: Node) -> list[Stage]:
    match node:
        case Call("abs", (inner,)) if letters(inner) and not is_sum(inner):
            assumed = {sp.Symbol(name): sp.Dummy(positive=True) for name in letters(inner) if name in positive}
            if len(assumed) == len(letters(inner)) and to_sympy(inner).xreplace(assumed).is_positive:
                return [Stage(Rewrite.DROP_BARS, inner, not_negative(letters(inner)))]
    return []


def number_out_of_bars(node: Node) -> list[Stage]:
    """|−3x| becomes 3|x|."""
    match node:
        case Call("abs", (inner,)) if letters(inner) and (product := Product.of(inner)).coefficient != 1:
            bars = Call("abs", (replace(product, coefficient=sp.S.One).node,))
            return [
                Stage(Rewrite.NUMBER_OUT_OF_BARS, Product(abs(product.coefficient), (bars,), (), product.decimals).node)
            ]
    return []


def even_power_of_bars(node: Node) -> list[Stage]:
    match base_and_exponent(node):
        case Call("abs", (inner,)), exponent if exponent.is_even and not is_complex(inner):
            return [Stage(Rewrite.TIDY, raised(inner, exponent))]
    return []


def power_of_root(node: Node) -> list[Stage]:
    """(√x)² is x, and (∛x)² is ∛(x²)."""
    base, exponent = base_and_exponent(node)
    radicand, index = root_parts(base) or (ONE, 1)
    if index == 1 or not is_power(node) or not exponent.is_Integer or exponent < 2:
        return []
    if exponent % index == 0:
        return [Stage(Rewrite.POWER_OF_ROOT, raised(radicand, exponent // index))]
    return [Stage(Rewrite.MULTIPLY_ROOTS, radical(raised(radicand, exponent), index))]


def multiply_roots(term: Node) -> list[Stage]:
    """2√3·√6 becomes 2√18."""
    product = Product.of(term)
    for side in (product.top, product.bottom):
        if twin := next(
            (each for each in side if side.count(each) == 2 and (root_parts(each) or (0, 0))[1] == 2), None
        ):
            rest = (*(each for each in side if each != twin), *(root_parts(twin) or ())[:1])
            return [Stage(Rewrite.POWER_OF_ROOT, _with_side(product, side, rest))]
        if len(merged := _under_one_sign(side)) < len(side):
            return [Stage(Rewrite.MULTIPLY_ROOTS, _with_side(product, side, merged))]
    return []


def _with_side(product: Product, old: tuple[Node, ...], new: tuple[Node, ...]) -> Node:
    return (replace(product, top=new) if old is product.top else replace(product, bottom=new)).node


def _under_one_sign(side: tuple[Node, ...]) -> tuple[Node, ...]:
    radicands: dict[int, Product] = {}
    for radicand, index in filter(None, map(root_parts, side)):
        radicands[index] = radicands.get(index, Product(sp.S.One)) * Product.of(radicand)
    others = (each for each in side if not root_parts(each))
    return (*others, *(radical(each.node, index) for index, each in radicands.items()))


def divide_roots(term: Node) -> list[Stage]:
    """√50/√2 becomes √(50/2), where that fraction reduces."""
    product = Product.of(term)
    for above in product.top:
        for below in product.bottom:
            (a, m), (b, n) = root_parts(above) or (ONE, 0), root_parts(below) or (ONE, 1)
            if m == n and _powers(a).keys() & _powers(b).keys():
                top = (*(each for each in product.top if each != above), radical(over(a, b), n))
                bottom = tuple(each for each in product.bottom if each != below)
                return [Stage(Rewrite.DIVIDE_ROOTS, replace(product, top=top, bottom=bottom).node)]
    return []


def _missing(powers: Powers, index: int) -> Powers:
    return {base: -n % index for base, n in powers.items() if n % index and base != -1}


def root_of_fraction(node: Node) -> list[Stage]:
    """√(7/40) becomes √(70/400), and then √70/√400."""
    radicand, index = root_parts(node) or (ONE, 1)
    product = Product.of(radicand)
    top = Product(sp.Integer(product.coefficient.p), product.top)
    bottom = Product(sp.Integer(product.coefficient.q), product.bottom)
    if product.decimals and letters(radicand) and product.coefficient.q > 1:
        return [Stage(Rewrite.DECIMAL_TO_FRACTION, radical(over(top.node, bottom.node), index))]
    if product.decimals or not (powers := _powers(bottom.node)):
        return []
    stages = []
    if missing := _missing(powers, index):
        multiplier = _written(missing)
        top, bottom = top * Product.of(multiplier), bottom * Product.of(multiplier)
        stages = [Stage(Rewrite.COMPLETE_DENOMINATOR, radical(over(top.node, bottom.node), index), multiplier)]
    above = ONE if top.node == ONE else radical(top.node, index)
    split = Stage(Rewrite.ROOT_OF_FRACTION, over(above, radical(bottom.node, index)))
    return [*stages, split]


def rationalize(term: Node) -> list[Stage]:
    """10/√15 becomes 10√15/15, and 3/i becomes 3i/i²."""
    product = Product.of(term)
    for below in product.bottom:
        rest = tuple(each for each in product.bottom if each is not below)
        if below == IMAGINARY:
            above = (Product(product.coefficient, product.top) * Product.of(IMAGINARY)).node
            return [Stage(Rewrite.BY_I, over(above, side_by_side([*rest, Negative(ONE)])))]
        radicand, index = root_parts(below) or (ONE, 1)
        if (missing := _missing(powers := _powers(radicand), index)) and -1 not in powers:
            multiplier = below if index == 2 else radical(_written(missing), index)
            whole = _written({base: (n + missing.get(base, 0)) // index for base, n in powers.items()})
            top = side_by_side([Product(sp.Integer(abs(product.coefficient.p)), product.top).node, multiplier])
            bottom = (Product(sp.Integer(product.coefficient.q), rest) * Product.of(whole)).node
            after = over(top, radicand if index == 2 and not rest and product.coefficient.q == 1 else bottom)
            return [Stage(Rewrite.RATIONALIZE, Negative(after) if product.coefficient < 0 else after, multiplier)]
    return []


def by_conjugate(term: Node) -> list[Stage]:
    """3/(2 + √3) becomes 3(2 − √3)/((2 + √3)(2 − √3)), and then 3(2 − √3)/1."""
    product = Product.of(term)
    for below in product.bottom:
        parts = terms(below)
        if len(parts) != 2 or not (has_root(below) or is_complex(below)):
            continue
        first, second = sorted(parts, key=is_complex)
        conjugate = add_up([first, Product.of(second).scaled(-1).node])
        norm = sp.expand(to_sympy(below) * to_sympy(conjugate))
        if norm == 0 or has_root(write(norm)) or norm.has(sp.I):
            continue
        top = Product(sp.Integer(product.coefficient.p), (*product.top, conjugate)).node
        rest = [write(sp.Integer(product.coefficient.q)), *(each for each in product.bottom if each is not below)]
        return [
            Stage(Rewrite.BY_CONJUGATE, over(top, side_by_side([*rest, below, conjugate])), conjugate),
            Stage(Rewrite.CONJUGATES_BELOW, over(top, side_by_side([*rest, write(norm)]))),
        ]
    return []


def imaginary_root(node: Node) -> list[Stage]:
    """√(−12) becomes i√12."""
    radicand, index = root_parts(node) or (ONE, 1)
    if index != 2 or Negative(ONE) not in factors(radicand)[0] or not to_sympy(radicand).is_negative:
        return []
    size = Product.of(radicand).scaled(-1).node
    return [Stage(Rewrite.IMAGINARY_ROOT, IMAGINARY if size == ONE else side_by_side([IMAGINARY, radical(size, 2)]))]


def modulus(node: Node) -> list[Stage]:
    """|3 + 4i| becomes √(3² + 4²)."""
    match node:
        case Call("abs", (inner,)) if is_complex(inner) and not letters(inner):
            squares = (raised(write(each), 2) for each in to_sympy(inner).as_real_imag())
            return [Stage(Rewrite.MODULUS, radical(add_up(squares), 2))]
    return []
