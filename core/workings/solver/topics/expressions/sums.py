"""Multiplying out brackets, and combining like terms."""

from dataclasses import replace
from functools import reduce
from itertools import groupby

import sympy as sp

from workings.notation.symbolic import to_sympy
from workings.notation.tree import Group, Negative, Node, Operation, letters
from workings.solver.steps.terms import ONE, TWO, add_up, bare, is_sum, terms, write
from workings.solver.topics.expressions.engine import Stage, chained
from workings.solver.topics.expressions.products import (
    Product,
    base_and_exponent,
    has_root,
    has_sum,
    is_complex,
    over,
    side_by_side,
)
from workings.solver.topics.expressions.rules import Rewrite

_HIGHEST_POWER = 20


def _products(total: Node) -> list[Product]:
    return [Product.of(each) for each in terms(total)]


def _sum(parts: list[Product]) -> Node:
    return add_up(part for each in parts for part in terms(each.node))


def _square(part: Product) -> Node:
    return Operation("^", part.node, TWO)


def _beside(*parts: Node) -> Node:
    first, *rest = parts
    return reduce(lambda left, right: Operation("·", left, Group(right)), rest, first)


def power_of_sum(node: Node) -> list[Stage]:
    """(x + 3)² becomes x² + 2(x)(3) + 3², and then x² + 6x + 9."""
    base, n = base_and_exponent(node)
    if not is_sum(base) or not n.is_Integer or not 2 <= n <= _HIGHEST_POWER:
        return []
    if len(parts := _products(base)) > 2:
        return [Stage(Rewrite.WRITE_OUT_POWER, side_by_side([base] * int(n)))]
    a, b = parts
    expanded = [reduce(Product.__mul__, [a] * (n - k) + [b] * k).scaled(sp.binomial(n, k)) for k in range(n + 1)]
    if n > 2:
        return [Stage(Rewrite.POWER_OF_BINOMIAL, _sum(expanded))]
    size = b.scaled(sp.sign(b.coefficient))
    middle = _beside(TWO, a.node, size.node)
    pattern = add_up([_square(a), Negative(middle) if b.coefficient < 0 else middle, _square(size)])
    return [Stage(Rewrite.SQUARE_OF_BINOMIAL, pattern), Stage(Rewrite.SIMPLIFY_TERMS, _sum(expanded))]


def multiply_sums(term: Node) -> list[Stage]:
    """Two brackets at a time."""
    product = Product.of(term)
    side = product.top if sum(map(is_sum, product.top)) > 1 or not is_irrational(term) else product.bottom
    places = [at for at, each in enumerate(side) if is_sum(each)][:2]
    if len(places) < 2:
        return []
    left, right = (side[at] for at in places)
    rest = tuple(each for at, each in enumerate(side) if at not in places)

    def placed(total: Node) -> Node:
        new = (total, *rest)
        return (replace(product, top=new) if side is product.top else replace(product, bottom=new)).node

    stages = _conjugates(_products(left), _products(right)) or _each_by_each(left, right)
    return [replace(each, result=placed(each.result)) for each in stages]


def is_irrational(node: Node) -> bool:
    return has_root(node) or is_complex(node)


def _conjugates(left: list[Product], right: list[Product]) -> list[Stage]:
    if len(left) != 2 or right != [left[0], left[1].scaled(-1)]:
        return []
    a, b = left[0], left[1].scaled(sp.sign(left[1].coefficient))
    pattern, result = Operation("-", _square(a), _square(b)), _sum([a * a, (b * b).scaled(-1)])
    return [Stage(Rewrite.CONJUGATES, pattern), *([Stage(Rewrite.SIMPLIFY_TERMS, result)] if result != pattern else [])]


def _each_by_each(left: Node, right: Node) -> list[Stage]:
    pairs = [(a, b) for a in _products(left) for b in _products(right)]
    move = Rewrite.FOIL if len(pairs) == 4 else Rewrite.EACH_BY_EACH
    return [_multiplied(move, side_by_side([left, right]), pairs)]


def _multiplied(move: Rewrite, before: Node, pairs: list[tuple[Product, Product]]) -> Stage:
    result = _sum([a * b for a, b in pairs])
    written_out = add_up(_beside(a.node, b.node) for a, b in pairs)
    routine = chained(before, [Stage(Rewrite.DISTRIBUTE, written_out), Stage(Rewrite.MULTIPLY, result)])
    return Stage(move, result, substeps=tuple(routine))


def distribute(term: Node) -> list[Stage]:
    """3(x + 2) becomes 3x + 6. A numerator is multiplied out, but stays above its bar."""
    product = Product.of(term)
    brackets = [each for each in product.top if is_sum(each)]
    if len(brackets) != 1 or is_sum(term):
        return []
    outside = replace(product, top=tuple(each for each in product.top if not is_sum(each)))
    bar = _bar(term)
    if bar:
        outside = Product(sp.Integer(product.coefficient.p), outside.top)
    if outside.node == ONE:
        return []
    stage = _multiplied(Rewrite.DISTRIBUTE, term, [(outside, each) for each in _products(brackets[0])])
    if bar:
        below = Product(sp.Integer(product.coefficient.q), product.bottom).node
        return [] if outside.node == Negative(ONE) else [Stage(Rewrite.DISTRIBUTE, over(stage.result, below))]
    return [Stage(Rewrite.SUBTRACT_SUM, stage.result) if outside.node == Negative(ONE) else stage]


def _bar(term: Node) -> bool:
    """Whether a fraction bar runs under the whole term, or a sum stands below one."""
    match bare(term):
        case Negative(operand):
            return _bar(operand)
        case Operation("/" | "÷"):
            return True
    return any(is_sum(base_and_exponent(each)[0]) for each in Product.of(term).bottom)


def _sum_over_term(term: Node) -> tuple[list[Product], Product] | None:
    product = Product.of(term)
    if len(product.top) != 1 or not is_sum(product.top[0]) or not _bar(term) or any(map(is_sum, product.bottom)):
        return None
    parts = [each.scaled(product.coefficient.p) for each in _products(product.top[0])]
    return parts, Product(sp.Integer(product.coefficient.q), product.bottom)


def divide_terms(term: Node) -> list[Stage]:
    """(6x² + 4x)/(2x) becomes 6x²/(2x) + 4x/(2x), and then 3x + 2."""
    parts, divisor = _sum_over_term(term) or ([], Product(sp.S.One))
    if not parts:
        return []
    if is_complex(term) and not letters(term):
        return [Stage(Rewrite.STANDARD_FORM, _sum([each * _inverse(divisor) for each in parts]))]
    pieces = [over(each.scaled(sp.sign(each.coefficient)).node, divisor.node) for each in parts]
    split = add_up(Negative(n) if each.coefficient < 0 else n for each, n in zip(parts, pieces, strict=True))
    result = _sum([each * _inverse(divisor) for each in parts])
    return [Stage(Rewrite.DIVIDE_TERMS, split), *([Stage(Rewrite.SIMPLIFY_TERMS, result)] if result != split else [])]


def _inverse(divisor: Product) -> Product:
    return Product(1 / divisor.coefficient, (), divisor.top)


def reduce_sum(term: Node) -> list[Stage]:
    """(5 + 5√5)/15 becomes 5(1 + √5)/15, and then (1 + √5)/3."""
    product = Product.of(term)
    if len(product.top) != 1 or not is_sum(product.top[0]) or not _bar(term) or product.decimals:
        return []
    parts = _products(product.top[0])
    below = Product(sp.Integer(product.coefficient.q), product.bottom)
    divisor = [sp.Integer(product.coefficient.q) * sp.Mul(*(to_sympy(b) for b in product.bottom if not has_sum(b)))]
    outside = [replace(each, top=tuple(f for f in each.top if not is_irrational(f))) for each in parts]
    values = divisor + [to_sympy(each.node) for each in outside]
    if not all(sp.denom(each) == 1 and each.is_polynomial() for each in values) or sp.gcd_list(values) == 1:
        return []
    shared = Product.of(write(sp.gcd_list(values)))
    inside = _sum([each * _inverse(shared) for each in parts])
    above = Product(sp.Integer(product.coefficient.p), (inside,))
    reduced = above * _inverse(below * _inverse(shared))
    factored = Stage(Rewrite.FACTOR_NUMERATOR, over((above * shared).node, below.node))
    return [factored, Stage(Rewrite.CANCEL, reduced.node, shared.node)]


def _likeness(part: Product) -> sp.Expr:
    return to_sympy(replace(part, coefficient=sp.S.One).node)


def combine(node: Node) -> list[Stage]:
    """3x + 2 + 4x becomes 7x + 2. It waits until the brackets have been multiplied out."""
    parts = _products(node)
    if len(parts) == 1 or any(_has_bracket(each) for each in parts):
        return []
    like: dict[sp.Expr, list[Product]] = {}
    for part in parts:
        like.setdefault(_likeness(part), []).append(part)
    if len(like) == len(parts) and all(each.coefficient for each in parts):
        return []
    groups = sorted(like.values(), key=lambda group: _rank(group[0], node))
    decimals = any(each.decimals for each in parts)
    totals = [replace(g[0], coefficient=sum(each.coefficient for each in g), decimals=decimals) for g in groups]
    merged = [group[0].node for group in groups if len(group) > 1]
    move = Rewrite.COMBINE_RADICALS if merged and all(map(has_root, merged)) else Rewrite.COMBINE
    move = Rewrite.COMBINE_PARTS if is_complex(node) and not letters(node) else move
    result = Stage(move if merged else Rewrite.TIDY, _sum([each for each in totals if each.coefficient]))
    is_scattered = len(merged) > 1 and len(list(groupby(map(_likeness, parts)))) > len(like)
    gathered = Stage(Rewrite.GATHER, _sum([each for group in groups for each in group]))
    return [gathered, result] if is_scattered else [result]


def _has_bracket(part: Product) -> bool:
    powers = map(base_and_exponent, part.top)
    return not part.bottom and any(is_sum(base) and n.is_Integer and 0 < n <= _HIGHEST_POWER for base, n in powers)


def _rank(part: Product, total: Node) -> tuple[sp.Expr, ...]:
    """Falling powers for a polynomial, the real part first for a number, and otherwise the order as written."""
    if not letters(total):
        return (sp.S(int(is_complex(part.node))), sp.S(int(has_root(part.node))))
    value, names = _likeness(part), sorted(letters(total))
    if not to_sympy(total).is_polynomial() or not value.is_polynomial():
        return ()
    powers = [value.as_powers_dict().get(sp.Symbol(name), 0) for name in names]
    return (-sp.Add(*powers), *(-sp.S(each) for each in powers))


def descending(line: Node) -> list[Stage]:
    """A polynomial in one letter is written with falling powers, and a complex number as a + bi."""
    parts = _products(line)
    if len(letters(line)) > 1 or not (letters(line) or is_complex(line)):
        return []
    ordered = sorted(parts, key=lambda part: _rank(part, line))
    if ordered == parts or (len(parts) == 2 and letters(line)):
        return []
    return [Stage(Rewrite.DESCENDING if letters(line) else Rewrite.STANDARD_FORM, _sum(ordered))]
