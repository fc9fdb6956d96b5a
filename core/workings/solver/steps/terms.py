"""Written expressions seen as sums of products, and values written out again."""

from collections.abc import Callable, Iterable, Mapping
from decimal import Decimal
from functools import reduce

import sympy as sp

from workings.notation.symbolic import from_sympy
from workings.notation.tree import (
    Call,
    Constant,
    Group,
    Letter,
    Listing,
    Negative,
    Node,
    Number,
    Operation,
    Relation,
    letters,
    map_children,
    walk,
)

ZERO = Number("0")
ONE = Number("1")
TWO = Number("2")


def bare(node: Node) -> Node:
    return bare(node.inner) if isinstance(node, Group) else node


def holds(node: Node, letter: str) -> bool:
    return letter in letters(node)


def terms(node: Node) -> list[Node]:
    """(x + 3) − 2y has the terms x, 3 and −2y."""
    match bare(node):
        case Operation("+", left, right):
            return terms(left) + terms(right)
        case Operation("-", left, right):
            return [*terms(left), Negative(right)]
        case other:
            return [other]


def is_sum(node: Node) -> bool:
    return len(terms(node)) > 1


def is_zero_term(term: Node) -> bool:
    return term in (ZERO, Negative(ZERO))


def factors(term: Node) -> tuple[list[Node], list[Node]]:
    """Those above the fraction bar and those below it; a minus sign is the factor −1."""
    match bare(term):
        case Negative(operand):
            top, bottom = factors(operand)
            return [Negative(ONE), *top], bottom
        case Operation("*" | "·", left, right):
            (a, b), (c, d) = factors(left), factors(right)
            return a + c, b + d
        case Operation("/" | "÷", left, right):
            (a, b), (c, d) = factors(left), factors(right)
            return a + d, b + c
        case other:
            return [other], []


def add_up(parts: Iterable[Node]) -> Node:
    first, *rest = list(parts) or [ZERO]
    for part in rest:
        positive = _without_minus(part)
        first = Operation("+", first, part) if positive is None else Operation("-", first, positive)
    return first


def _without_minus(term: Node) -> Node | None:
    match term:
        case Negative(operand):
            return operand
        case Operation("*" | "·" | "/" as operator, left, right) if positive := _without_minus(left):
            return right if positive == ONE and operator != "/" else Operation(operator, positive, right)
    return None


def multiply(parts: Iterable[Node]) -> Node:
    """Side by side, as in −2x(x + 1)."""
    first, *rest = [part for part in parts if part != ONE] or [ONE]
    if rest and isinstance(first, Negative):
        return Negative(bracketed(multiply([first.operand, *rest])))
    return reduce(lambda left, right: Operation("·", bracketed(left), bracketed(right)), rest, first)


def bracketed(node: Node) -> Node:
    return Group(bare(node)) if is_sum(node) else node


def each_sum(node: Node, change: Callable[[list[Node]], list[Node]]) -> Node:
    """Change the terms of the innermost sums that `change` affects. A lone term counts as a sum."""
    if isinstance(node, Relation | Listing):
        return map_children(node, lambda child: each_sum(child, change))
    old = terms(node)
    new = [_inside(term, change) for term in old]
    new = change(old) if new == old else new
    return node if new == old else add_up(new)


def _inside(node: Node, change: Callable[[list[Node]], list[Node]]) -> Node:
    if is_sum(node) and not isinstance(node, Group):
        return each_sum(node, change)
    return map_children(node, lambda child: _inside(child, change))


def fill(node: Node, values: Mapping[str, Node]) -> Node:
    """Substitute, with the brackets that a teacher would write: 2x + y becomes 2(3) + (t + 1)."""
    match node:
        case Letter(name):
            return values.get(name, node)
        case Operation("+" | "-" | "*" | "·" as operator, left, right):
            first, second = (_filled_operand(each, values) for each in (left, right))
            if operator == "·" and _is_power_of_letter(right) and isinstance(second, Operation) and second != right:
                return Operation("·", first, Operation("^", Group(bare(second.left)), second.right))
            runs_together = operator == "·" and second != right and not isinstance(second, Group | Letter)
            return Operation(operator, first, Group(second) if runs_together else second)
    return map_children(node, lambda child: fill(child, values))


def _is_power_of_letter(node: Node) -> bool:
    return isinstance(node, Operation) and node.operator == "^" and isinstance(node.left, Letter)


def _filled_operand(node: Node, values: Mapping[str, Node]) -> Node:
    return bracketed(fill(node, values)) if isinstance(node, Letter) else fill(node, values)


def has_decimals(node: Node) -> bool:
    return any(
        (isinstance(each, Number) and "." in each.digits) or (isinstance(each, Call) and each.function == "percent")
        for each in walk(node)
    )


def decimal_digits(value: sp.Rational) -> str | None:
    """The unsigned digits of a decimal that ends."""
    places = max(sp.multiplicity(2, value.q), sp.multiplicity(5, value.q))
    scaled, remainder = divmod(abs(value.p) * 10**places, value.q)
    return None if remainder else format(Decimal(f"{scaled}e-{places}"), "f")


def write(value: sp.Expr, decimals: bool = False) -> Node:
    """Highest powers first; with `decimals`, 0.5x rather than x/2."""
    if value.is_Add:
        ordered = sorted(value.args, key=lambda term: not term.is_Rational) if value.is_number else None
        return add_up(write(term, decimals) for term in ordered or value.as_ordered_terms())
    coefficient, rest = value.as_coeff_Mul()
    digits = decimal_digits(coefficient) if decimals and coefficient.is_Rational and coefficient.q > 1 else None
    if digits is None:
        return from_sympy(value)
    top, bottom = sp.fraction(rest)
    size = multiply([Number(digits), *(from_sympy(each) for each in top.as_ordered_factors())])
    size = size if bottom == 1 else Operation("/", size, from_sympy(bottom))
    return Negative(size) if coefficient < 0 else size


def write_as_one_fraction(value: sp.Expr, decimals: bool = False) -> Node:
    """11/2 + √77/2 is written (11 + √77)/2."""
    top, bottom = sp.expand(value).as_numer_denom()
    if bottom == 1 or not top.is_Add or (decimals and bottom.is_Rational and decimal_digits(1 / bottom)):
        return write(sp.expand(value) if value.is_polynomial() else value, decimals)
    if not bottom.is_Rational:
        top, bottom = sp.cancel(value).as_numer_denom()
    return write(top, decimals) if bottom == 1 else Operation("/", write(top), write(bottom))


def same_form(a: Node, b: Node) -> bool:
    """For two expressions of equal value: whether they differ in no more than order and brackets."""
    return _marks(a) == _marks(b)


def _marks(node: Node) -> list[str]:
    """The 1 of (1/2)x is left out, because x/2 is no simpler."""
    marks = [mark for each in walk(node) if (mark := _mark(each))]
    for each in walk(node):
        if isinstance(each, Operation) and each.operator == "/" and each.left in (ONE, Negative(ONE)):
            marks.remove("1")
    return sorted(marks)


def _mark(node: Node) -> str:
    match node:
        case Number():
            return str(node.value)
        case Letter(name) | Constant(name) | Call(name):
            return name
        case Negative() | Operation("-"):
            return "-"
        case Operation("/" | "÷" | "^" as operator):
            return operator
    return ""
