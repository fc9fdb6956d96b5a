"""Rational expressions: reducing, multiplying, dividing and adding them, and complex fractions."""

from collections import Counter

import sympy as sp

from workings.notation.symbolic import to_sympy
from workings.notation.tree import Call, Listing, Negative, Node, Operation, letters, map_children, walk
from workings.solver.derivation import Move, Step
from workings.solver.steps.terms import ONE, ZERO, add_up, bare, factors, is_sum, same_form, terms, write
from workings.solver.steps.tidying import end_of
from workings.solver.topics.expressions import exponents
from workings.solver.topics.expressions.engine import Stage, chained, on_parts, on_terms, run
from workings.solver.topics.expressions.factoring import factored
from workings.solver.topics.expressions.products import (
    Product,
    base_and_exponent,
    has_sum,
    is_complex,
    is_power,
    over,
    power_parts,
    raised,
    side_by_side,
)
from workings.solver.topics.expressions.rules import Rewrite
from workings.solver.topics.expressions.simplifying import simplify
from workings.solver.topics.writing import is_division


def is_rational_expression(node: Node) -> bool:
    """Whether it has sums and fractions with letters, and nothing but whole powers."""
    powers = [base_and_exponent(each) for each in walk(node) if is_power(each)]
    if is_complex(node) or any(isinstance(each, Call) for each in walk(node)) or not has_sum(node):
        return False
    divides = any(is_division(each) and letters(each) for each in walk(node))
    return all(n.is_Integer for _, n in powers) and (divides or any(n < 0 and letters(base) for base, n in powers))


def is_complex_fraction(node: Node) -> bool:
    node = bare(node)
    return isinstance(node, Operation) and node.operator == "/" and any(map(_is_compound, (node.left, node.right)))


def _has_fraction(node: Node) -> bool:
    return any(map(is_division, walk(node)))


def _is_compound(node: Node) -> bool:
    return is_sum(node) and _has_fraction(node)


def reduced(expression: Node, clearing: bool = False) -> list[Step]:
    """With `clearing`, a complex fraction is multiplied through by its LCD."""
    powers = (on_parts(exponents.zero_exponent), on_parts(exponents.flip_base), on_terms(exponents.negative_exponents))
    steps = run(powers, expression)
    line = end_of(steps, expression)
    steps += _cleared(line) if clearing and is_complex_fraction(line) else []
    return steps + _reduced(end_of(steps, expression))


def _reduced(line: Node) -> list[Step]:
    if not _has_fraction(line) or not has_sum(line) or not letters(line):
        return simplify(line)
    return _added(line) if is_sum(line) else _multiplied(line)


def _then(steps: list[Step], start: Node, stage: Stage) -> None:
    """A stage that changes nothing is left out."""
    line = end_of(steps, start)
    if stage.substeps or _looks(stage.result) != _looks(line):
        steps.extend(chained(line, [stage]))


def _looks(node: Node) -> Node:
    return map_children(bare(node), _looks)


def _cleared(line: Node) -> list[Step]:
    fraction = bare(line)
    assert isinstance(fraction, Operation)
    sides = (bare(fraction.left), bare(fraction.right))
    lcd = least_multiple([write(sp.denom(sp.together(to_sympy(term)))) for side in sides for term in terms(side)])
    cleared = [
        add_up(part for term in terms(side) for part in terms(write(sp.cancel(to_sympy(term) * to_sympy(lcd)))))
        for side in sides
    ]
    multiplied = Stage(Rewrite.BY_LCD, over(*(side_by_side([lcd, side]) for side in sides)), lcd)
    return chained(line, [multiplied, Stage(Rewrite.DISTRIBUTE, Operation("/", *cleared))])


def _multiplied(line: Node) -> list[Step]:
    steps = _inner_parts(line)
    steps += run((on_parts(exponents.divide_by_fraction),), end_of(steps, line))
    if not has_sum(end_of(steps, line)):
        return steps + simplify(end_of(steps, line))
    substeps: list[Step] = []
    split = _factored_parts(end_of(steps, line), substeps)
    if _is_in_lowest_terms(reached := end_of(steps, line)):
        whole = Product.of(reached).node
        if not _is_one_fraction(reached):
            _then(steps, line, Stage(Rewrite.MULTIPLY_FRACTIONS, whole))
        return steps if same_form(end_of(steps, line), whole) else steps + _cancelled(reached)
    if substeps:
        _then(steps, line, Stage(Rewrite.FACTOR_PARTS, split, substeps=tuple(substeps)))
    return steps + _cancelled(end_of(steps, line))


def _is_one_fraction(line: Node) -> bool:
    line = bare(line.operand) if isinstance(line, Negative) else bare(line)
    return isinstance(line, Operation) and line.operator == "/" and sum(map(is_division, walk(line))) == 1


def _is_in_lowest_terms(line: Node) -> bool:
    """With a denominator, no common factor, and no sum that has anything left to combine."""
    bases = [power_parts(each)[0] for side in factors(line) for each in side]
    top, bottom = (to_sympy(side_by_side(side)) for side in factors(line))
    is_tidy = len(set(bases)) == len(bases) and not any(simplify(each) for each in bases if is_sum(each))
    return is_tidy and bottom != 1 and sp.gcd(top, bottom) in (1, -1)


def _inner_parts(line: Node) -> list[Step]:
    """Each sum of fractions inside becomes one fraction."""
    substeps: list[Step] = []

    def worked(node: Node) -> Node:
        if not _is_compound(node):
            return node if is_sum(node) else map_children(node, worked)
        steps = _added(bare(node))
        substeps.extend(steps)
        return end_of(steps, node)

    after = worked(line)
    steps = [Step(Rewrite.SIMPLIFY_PARTS, line, after, substeps=tuple(substeps))] if substeps else []
    return steps + run((on_parts(_power_of_fraction),), after)


def _power_of_fraction(node: Node) -> list[Stage]:
    return exponents.power_of_product(node) if is_power(node) and _has_fraction(power_parts(node)[0]) else []


def _factored_parts(node: Node, substeps: list[Step]) -> Node:
    if not is_sum(node) and not (is_power(node) and letters(node)):
        return map_children(node, lambda child: _factored_parts(child, substeps)) if has_sum(node) else node
    result, steps = factored(bare(node))
    substeps.extend(steps)
    return result if steps else node


Powers = Counter[Node]


def _powers(side: tuple[Node, ...]) -> tuple[sp.Expr, Powers]:
    """The number in a factored product, and how often each other factor is in it."""
    number, found = sp.S.One, Powers()
    for base, n in map(base_and_exponent, side):
        inner = Product.of(base)
        if inner.top == (base,):
            found[next((each for each in found if to_sympy(each) == to_sympy(base)), base)] += int(n)
        else:
            scale, nested = _powers(inner.top)
            number *= (inner.coefficient * scale) ** n
            found.update({each: count * int(n) for each, count in nested.items()})
    return number, found


def _aligned(found: Powers, known: list[Node]) -> tuple[int, Powers, list[Node]]:
    """In the factors of `known` where they are equal or opposite: the sign, the factors, and a pair of opposites."""
    sign, result, pair = 1, Powers(), []
    for base, n in found.items():
        value = to_sympy(base)
        twin = next((each for each in (*known, *result) if sp.expand(to_sympy(each) ** 2 - value**2) == 0), base)
        if sp.expand(to_sympy(twin) - value) != 0:
            sign, pair = sign * (-1) ** n, [base, twin]
        result[twin] += n
    return sign, result, pair


def _opposed(product: Product) -> tuple[tuple[Powers, Powers], sp.Expr, list[Node]]:
    (a, top), (b, bottom) = _powers(product.top), _powers(product.bottom)
    known = sorted([*bottom, *top], key=lambda each: not letters(terms(each)[0]))
    (s, top, pair), (t, bottom, other) = _aligned(top, known), _aligned(bottom, known)
    return (top, bottom), product.coefficient * a / b * s * t, pair or other


def _side(powers: Powers) -> tuple[Node, ...]:
    return tuple(raised(base, n) for base, n in powers.items())


def _gcd(a: sp.Rational, b: sp.Rational) -> sp.Rational:
    return sp.gcd(a, b) if a.is_Integer and b.is_Integer else sp.S.One


def _cancelled(line: Node) -> list[Step]:
    product = Product.of(line)
    if product.coefficient == 0:
        return chained(line, [Stage(Rewrite.ZERO_FACTOR, ZERO)])
    (top, bottom), number, pair = _opposed(product)
    steps: list[Step] = []
    if pair:
        _then(steps, line, Stage(Rewrite.OPPOSITES, Product(number, _side(top), _side(bottom)).node, Listing((*pair,))))
    result = Product(number, _side(top - bottom), _side(bottom - top))
    numbers = (Product.of(side_by_side(side)).coefficient for side in factors(end_of(steps, line)))
    if (shared := Product(_gcd(*numbers), _side(top & bottom)).node) != ONE:
        _then(steps, line, Stage(Move.CANCEL, result.node, shared))
    elif not same_form(end_of(steps, line), result.node):
        is_one = _is_one_fraction(line)
        _then(steps, line, Stage(Rewrite.REDUCE if is_one else Rewrite.MULTIPLY_FRACTIONS, result.node))
    return steps if result.bottom or number.q > 1 else steps + simplify(end_of(steps, line))


def least_multiple(polynomials: list[Node]) -> Node:
    number, powers = _least_multiple([Product.of(factored(each)[0]) for each in polynomials])
    return Product(number, _side(powers)).node


def greatest_factor(polynomials: list[Node]) -> Node:
    products = [Product.of(factored(each)[0]) for each in polynomials]
    found = [_powers(each.top) for each in products]
    powers = found[0][1]
    for _, own in found:
        powers &= _aligned(own, list(powers))[1]
    numbers = [each.coefficient * scale for each, (scale, _) in zip(products, found, strict=True)]
    return Product(abs(sp.gcd_list(numbers)), _side(powers)).node


def _least_multiple(denominators: list[Product]) -> tuple[sp.Expr, Powers]:
    found = [_powers(each.top) for each in denominators]
    known = sorted((base for _, own in found for base in own), key=lambda each: not letters(terms(each)[0]))
    powers = Powers()
    for _, own in found:
        powers |= _aligned(own, known)[1]
    numbers = [abs(each.coefficient * scale) for each, (scale, _) in zip(denominators, found, strict=True)]
    return sp.lcm_list(numbers), powers


def fraction_parts(term: Node) -> tuple[Node, Node]:
    """As written, with the sign on top."""
    top, bottom = (Product.of(side_by_side(side)).node for side in factors(term))
    return top, bottom


def over_lcd(fractions: list[Node]) -> tuple[Node, list[Node]]:
    """The LCD of fractions whose denominators are factored, and the numerator of each over it."""
    parts = [fraction_parts(each) for each in fractions]
    number, lcd = _least_multiple([Product.of(bottom) for _, bottom in parts])
    numerators = []
    for top, bottom in parts:
        scale, own = _powers(Product.of(bottom).top)
        sign, own, _ = _aligned(own, list(lcd))
        missing = Product(sign * number / (scale * Product.of(bottom).coefficient), _side(lcd - own))
        numerators.append((Product.of(top) * missing).node)
    return Product(number, _side(lcd)).node, numerators


def factored_denominator(term: Node, substeps: list[Step]) -> Node:
    top, bottom = fraction_parts(term)
    result, steps = factored(bottom)
    substeps.extend(steps)
    return _signed(top, result) if steps else term


def _signed(top: Node, bottom: Node) -> Node:
    """A minus sign goes in front of the fraction."""
    return Negative(over(top.operand, bottom)) if isinstance(top, Negative) else over(top, bottom)


def _added(line: Node) -> list[Step]:
    if not letters(line):
        return simplify(line)
    steps = _simple_terms(line)
    if not is_sum(end_of(steps, line)) or not _has_fraction(end_of(steps, line)):
        return steps + _reduced(end_of(steps, line))
    parts = terms(end_of(steps, line))
    if len({to_sympy(fraction_parts(each)[1]) for each in parts}) == 1:
        lcd, numerators = fraction_parts(parts[0])[1], [fraction_parts(each)[0] for each in parts]
    else:
        substeps: list[Step] = []
        parts = [factored_denominator(each, substeps) for each in parts]
        if substeps:
            _then(steps, line, Stage(Rewrite.FACTOR_DENOMINATORS, add_up(parts), substeps=tuple(substeps)))
        lcd, numerators = over_lcd(parts)
        _then(steps, line, Stage(Rewrite.OVER_LCD, add_up(_signed(each, lcd) for each in numerators), lcd))
    total = add_up(numerators)
    _then(steps, line, Stage(Rewrite.ONE_FRACTION, over(total, lcd)))
    if tidied := simplify(total):
        _then(steps, line, Stage(Rewrite.SIMPLIFY_NUMERATOR, _signed(tidied[-1].after, lcd), substeps=tuple(tidied)))
    return steps + _reduced(end_of(steps, line))


def _simple_terms(line: Node) -> list[Step]:
    """Products, quotients and brackets come before the sum."""
    steps: list[Step] = []
    parts = terms(line)
    for at, part in enumerate(parts):
        size = bare(part.operand) if isinstance(part, Negative) else part
        if _has_fraction(size) and not _is_one_fraction(size) and (inner := _reduced(size)):
            parts[at] = Negative(inner[-1].after) if isinstance(part, Negative) else inner[-1].after
            _then(steps, line, Stage(Rewrite.SIMPLIFY_FIRST, add_up(parts), size, tuple(inner)))
    return steps
