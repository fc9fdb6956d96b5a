"""The rules of exponents, and the tidying of one term."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from itertools import pairwise

import sympy as sp

from workings.notation.symbolic import to_sympy
from workings.notation.tree import Call, Negative, Node, Number, Operation, letters, walk
from workings.solver.steps.arithmetic import calculate
from workings.solver.steps.terms import ONE, bare, factors, is_sum, same_form, write
from workings.solver.topics.expressions.engine import Stage, not_negative
from workings.solver.topics.expressions.products import (
    IMAGINARY,
    Product,
    base_and_exponent,
    is_numeral,
    is_power,
    over,
    power_parts,
    radical,
    raised,
    root_parts,
    side_by_side,
)
from workings.solver.topics.expressions.rules import Rewrite
from workings.solver.topics.writing import is_division


def zero_exponent(node: Node) -> list[Stage]:
    return [Stage(Rewrite.ZERO_EXPONENT, ONE)] if is_power(node) and power_parts(node)[1] == Number("0") else []


def exponent_arithmetic(node: Node) -> list[Stage]:
    """x³⁺⁵ becomes x⁸."""
    base, exponent = power_parts(node)
    if not is_power(node) or letters(exponent) or not to_sympy(exponent).is_Rational:
        return []
    value, steps = to_sympy(exponent), calculate(exponent)
    if not steps and value != 1:
        return []
    move = Rewrite.WORK_OUT_EXPONENTS if steps else Rewrite.TIDY
    return [Stage(move, raised(base, value), substeps=tuple(steps) if len(steps) > 1 else ())]


def flip_base(node: Node) -> list[Stage]:
    """(2/3)⁻² becomes (3/2)²."""
    base, exponent = base_and_exponent(node)
    if not exponent.is_negative or not factors(base)[1]:
        return []
    return [Stage(Rewrite.FLIP_BASE, raised(reciprocal(base), -exponent))]


def reciprocal(fraction: Node) -> Node:
    match bare(fraction):
        case Negative(operand):
            return Negative(reciprocal(operand))
        case Operation("/", top, bottom):
            return over(bare(bottom), bare(top))
    return over(ONE, bare(fraction))


def divide_by_fraction(node: Node) -> list[Stage]:
    if not (isinstance(node, Operation) and is_division(node)):
        return []
    divisor = bare(node.right)
    if not is_division(bare(divisor.operand) if isinstance(divisor, Negative) else divisor):
        return []
    turned = reciprocal(divisor)
    return [Stage(Rewrite.RECIPROCAL, turned if node.left == ONE else Operation("*", node.left, turned))]


def negative_exponents(term: Node) -> list[Stage]:
    """3x⁻² becomes 3/x²."""
    return _moved(term, [each for side in factors(term) for each in side])


def negative_exponents_of_numbers(term: Node) -> list[Stage]:
    """Where a number has one, it cannot wait until the powers of the letters have been merged."""
    numbers = [each for side in factors(term) for each in side if is_power(each) and to_sympy(each).is_Rational]
    return negative_exponents(term) if _moved(term, numbers) else []


def _moved(term: Node, candidates: list[Node]) -> list[Stage]:
    moving = [each for each in candidates if is_power(each) and base_and_exponent(each)[1].is_negative]
    if not moving or is_sum(term):
        return []
    product = Product.of(term)

    def side(own: tuple[Node, ...], other: tuple[Node, ...]) -> tuple[Node, ...]:
        arriving = (raised(base, -n) for base, n in map(base_and_exponent, (each for each in other if each in moving)))
        return (*(each for each in own if each not in moving), *arriving)

    top, bottom = side(product.top, product.bottom), side(product.bottom, product.top)
    return [Stage(Rewrite.NEGATIVE_EXPONENT, replace(product, top=top, bottom=bottom).node)]


def power_of_product(node: Node) -> list[Stage]:
    """(2x)³ becomes 2³x³, and (x/3)² becomes x²/3²."""
    base, exponent = power_parts(node)
    top, bottom = factors(base)
    if not is_power(node) or len(top) + len(bottom) == 1 or to_sympy(base).is_Rational:
        return []
    value, product = to_sympy(exponent), Product.of(base)
    if product.coefficient < 0 and not (value.is_Rational and value.q % 2):
        return []
    above = [write(sp.Integer(product.coefficient.p)), *product.top]
    below = [write(sp.Integer(product.coefficient.q)), *product.bottom]
    if product.decimals:
        above[0], below[0] = write(product.coefficient, decimals=True), ONE
    sides = [side_by_side(Operation("^", each, exponent) for each in side if each != ONE) for side in (above, below)]
    return [Stage(Rewrite.POWER_OF_QUOTIENT if bottom else Rewrite.POWER_OF_PRODUCT, over(*sides))]


def power_of_power(positive: Collection[str], node: Node) -> list[Stage]:
    """(x²)³ becomes x⁶, but the square root of x² is |x|."""
    power, outer = power_parts(node)
    if not is_power(node) or not is_power(power):
        return []
    base, inner = power_parts(power)
    m, n = to_sympy(inner), to_sympy(outer)
    result = Operation("^", base, Operation("*", inner, outer) if m.is_number and n.is_number else write(m * n))
    keeps_sign = (m * n).is_Rational and ((m * n).p % 2 or (m * n).q % 2 == 0)
    if not (m.is_Rational and m.p % 2 == 0 and keeps_sign) or to_sympy(base).is_positive:
        return [Stage(Rewrite.POWER_OF_POWER, result)]
    if is_sum(base) or not letters(base) or not set(letters(base)) <= set(positive):
        return [Stage(Rewrite.POWER_OF_POWER, replace(result, left=Call("abs", (base,))))]
    return [Stage(Rewrite.POWER_OF_POSITIVE, result, not_negative(letters(base)))]


def same_base(term: Node) -> list[Stage]:
    """x³·x⁵ becomes x³⁺⁵, and x⁵/x³ becomes x⁵⁻³."""
    product = Product.of(term)
    if product.coefficient == 0:
        return []
    top, bottom = _added(product.top), _added(product.bottom)
    if (top, bottom) != (product.top, product.bottom):
        move = Rewrite.ADD_EXPONENTS if _keeps_numbers(term) else Rewrite.MULTIPLY_MONOMIALS
        return [Stage(move, replace(product, top=top, bottom=bottom).node)]
    return _subtracted(product, _keeps_numbers(term))


def _keeps_numbers(term: Node) -> bool:
    return list(_numbers(term)) == list(_numbers(Product.of(term).node))


def same_number_base(term: Node) -> list[Stage]:
    """2⁵·2³ is taken as 2⁸ before either power is worked out."""
    top, bottom = factors(term)
    bases = [power_parts(each)[0] for each in top + bottom if is_power(each)]
    if not any(sum(power_parts(each)[0] == base for each in top + bottom) > 1 for base in bases if not letters(base)):
        return []
    sides = (side_by_side(Operation("^", f, ONE) if f in bases else f for f in side) for side in (top, bottom))
    return same_base(over(*sides))


def _added(side: tuple[Node, ...]) -> tuple[Node, ...]:
    exponents: dict[Node, list[Node]] = {}
    for base, exponent in map(power_parts, side):
        exponents.setdefault(base, []).append(exponent)
    merged: list[Node] = []
    for base, found in exponents.items():
        if len(found) == 1 or (is_sum(base) and ONE in found and all(to_sympy(each).is_Integer for each in found)):
            merged += [each for each in side if power_parts(each)[0] == base]
        else:
            merged.append(Operation("^", base, _total(found)))
    return tuple(merged) if len(merged) < len(side) else side


def _total(exponents: list[Node]) -> Node:
    return exponents[0] if len(exponents) == 1 else Operation("+", _total(exponents[:-1]), exponents[-1])


def _subtracted(product: Product, keeps_numbers: bool) -> list[Stage]:
    top, bottom, cancelled = list(product.top), list(product.bottom), []
    for above in product.top:
        base, m = power_parts(above)
        below = next((each for each in bottom if power_parts(each)[0] == base), None)
        if below is None:
            continue
        n = power_parts(below)[1]
        top.remove(above)
        bottom.remove(below)
        if m == n:
            cancelled.append(above)
        elif to_sympy(m).is_positive and (to_sympy(n) - to_sympy(m)).is_positive:
            bottom.append(Operation("^", base, Operation("-", n, m)))
        else:
            top.append(Operation("^", base, Operation("-", m, n)))
    if (tuple(top), tuple(bottom)) == (product.top, product.bottom):
        return []
    after = replace(product, top=tuple(top), bottom=tuple(bottom)).node
    if keeps_numbers and len(top) + len(bottom) + 2 * len(cancelled) == len(product.top + product.bottom):
        return [Stage(Rewrite.CANCEL, after, side_by_side(cancelled))]
    return [Stage(Rewrite.SUBTRACT_EXPONENTS if keeps_numbers else Rewrite.DIVIDE_MONOMIALS, after)]


def exponent_to_root(node: Node) -> list[Stage]:
    """A number to the power 2/3 is the square of its cube root."""
    base, exponent = base_and_exponent(node)
    if not exponent.is_Rational or exponent.is_Integer or exponent < 0 or letters(base):
        return []
    value = to_sympy(node)
    if not to_sympy(base).is_Rational or (value.is_Pow and value.base == to_sympy(base)):
        return []
    return [Stage(Rewrite.EXPONENT_TO_ROOT, raised(radical(base, exponent.q), exponent.p))]


def rational_power(node: Node) -> list[Stage]:
    return exponent_to_root(node) if is_power(node) and to_sympy(node).is_Rational else []


def i_squared(term: Node) -> list[Stage]:
    """4i² becomes −4."""
    product, square = Product.of(term), raised(IMAGINARY, 2)
    if product.top.count(square) != 1:
        return []
    rest = tuple(each for each in product.top if each != square)
    return [Stage(Rewrite.I_SQUARED, replace(product.scaled(-1), top=rest).node)]


def powers_of_i(node: Node) -> list[Stage]:
    base, exponent = base_and_exponent(node)
    if base != IMAGINARY or not exponent.is_Integer or exponent < 2:
        return []
    fours, left_over = divmod(int(exponent), 4)
    value = write(sp.I**left_over)
    if exponent <= 4:
        return [Stage(Rewrite.I_SQUARED if exponent == 2 else Rewrite.POWER_OF_I, value)]
    rest = raised(IMAGINARY, left_over) if left_over else ONE
    split = side_by_side([raised(raised(IMAGINARY, 4), fours), rest])
    return [Stage(Rewrite.FOURTH_POWERS_OF_I, split), Stage(Rewrite.POWER_OF_I, value)]


def tidy_term(term: Node) -> list[Stage]:
    """2·3x becomes 6x, and 4x/6 becomes 2x/3."""
    top, bottom = factors(term)
    product = Product.of(term)
    if len(top + bottom) == 1 or (same_form(term, product.node) and Negative(ONE) not in bottom):
        return []
    if product.coefficient == 0:
        return [Stage(Rewrite.ZERO_FACTOR, product.node)]
    if product.coefficient == -1 and not bottom and [is_sum(each) for each in product.top] == [True]:
        return []
    return [Stage(_kind_of_tidying(term), product.node)]


def _kind_of_tidying(term: Node) -> Rewrite:
    above, below = ([each for each in side if isinstance(each, Number) and each != ONE] for side in factors(term))
    if above and below and not _keeps_numbers(term):
        return Rewrite.REDUCE if len(above) == len(below) == 1 else Rewrite.MULTIPLY_NUMBERS
    if len(above) > 1 or len(below) > 1:
        return Rewrite.MULTIPLY_NUMBERS
    if sum(map(is_division, walk(term))) > 1:
        return Rewrite.MULTIPLY_FRACTIONS
    top, bottom = factors(term)
    return Rewrite.SIGNS if Negative(ONE) in bottom or top.count(Negative(ONE)) > 1 else Rewrite.TIDY


def _numbers(term: Node) -> Iterable[Node]:
    return (each for side in factors(term) for each in side if isinstance(each, Number) and each != ONE)


def number_first(term: Node) -> list[Stage]:
    """x·3 is written 3x, and (1/4)·7√2 is written 7√2/4."""
    top = [each for each in factors(term)[0] if each != Negative(ONE)]
    return [Stage(Rewrite.TIDY, Product.of(term).node)] if any(map(is_numeral, top[1:])) else []


def usual_order(term: Node) -> list[Stage]:
    """√3 × x is written x√3."""
    is_crossed = isinstance(term, Operation) and term.operator == "*"
    is_late = any(root_parts(a) and not root_parts(b) and not is_sum(b) for a, b in pairwise(factors(term)[0]))
    written = Product.of(term).node
    return [Stage(Rewrite.TIDY, written)] if (is_crossed or is_late) and written != term else []
