"""A term seen as a coefficient and its factors above and below the bar."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import reduce

import sympy as sp

from workings.notation.symbolic import to_sympy
from workings.notation.tree import Call, Constant, Letter, Negative, Node, Number, Operation, letters, walk
from workings.solver.steps.terms import ONE, ZERO, bare, decimal_digits, factors, has_decimals, is_sum, write

IMAGINARY = Constant("i")


@dataclass(frozen=True)
class Product:
    coefficient: sp.Rational
    top: tuple[Node, ...] = ()
    bottom: tuple[Node, ...] = ()
    decimals: bool = False

    @staticmethod
    def of(term: Node) -> Product:
        top, bottom = factors(term)
        above, below = (sp.Mul(*(to_sympy(each) for each in side if is_numeral(each))) for side in (top, bottom))
        kept = [tuple(each for each in side if not is_numeral(each)) for side in (top, bottom)]
        return Product(above / below, kept[0], kept[1], has_decimals(term))

    def __mul__(self, other: Product) -> Product:
        """Equal bases are merged, so that x·x is x² and i·i is i²."""
        merged: dict[Node, sp.Expr] = {}
        for side, sign in ((self.top + other.top, 1), (self.bottom + other.bottom, -1)):
            for base, exponent in map(base_and_exponent, side):
                merged[base] = merged.get(base, 0) + sign * exponent
        below = {base for base, exponent in merged.items() if exponent.is_negative}
        top = tuple(raised(base, n) for base, n in merged.items() if n != 0 and base not in below)
        bottom = tuple(raised(base, -n) for base, n in merged.items() if base in below)
        return Product(self.coefficient * other.coefficient, top, bottom, self.decimals or other.decimals)

    def scaled(self, multiplier: sp.Rational) -> Product:
        return replace(self, coefficient=self.coefficient * multiplier)

    @property
    def node(self) -> Node:
        if self.coefficient == 0:
            return ZERO
        size = abs(self.coefficient)
        digits = decimal_digits(size) if self.decimals else None
        above, below = (Number(digits), ONE) if digits else (Number(str(size.p)), Number(str(size.q)))
        top, bottom = sorted(self.top, key=_place), sorted(self.bottom, key=_place)
        if top == [IMAGINARY] and not bottom and below != ONE:
            written: Node = Operation("·", Operation("/", above, below), IMAGINARY)
        else:
            written = over(side_by_side([above, *top]), side_by_side([below, *bottom]))
        return Negative(written) if self.coefficient < 0 else written


def is_numeral(factor: Node) -> bool:
    return isinstance(factor, Number) or factor == Negative(ONE)


def side_by_side(parts: Iterable[Node]) -> Node:
    kept = [part for part in parts if part != ONE] or [ONE]
    return reduce(lambda left, right: Operation("·", left, right), kept)


def over(top: Node, bottom: Node) -> Node:
    return top if bottom == ONE else Operation("/", top, bottom)


def power_parts(factor: Node) -> tuple[Node, Node]:
    match bare(factor):
        case Operation("^", base, exponent):
            return bare(base), bare(exponent)
        case other:
            return other, ONE


def is_power(node: Node) -> bool:
    return isinstance(node, Operation) and node.operator == "^"


def base_and_exponent(factor: Node) -> tuple[Node, sp.Expr]:
    base, exponent = power_parts(factor)
    return base, to_sympy(exponent)


def raised(base: Node, exponent: sp.Expr | int) -> Node:
    return base if exponent == 1 else Operation("^", base, write(sp.S(exponent)))


def root_parts(node: Node) -> tuple[Node, int] | None:
    match node:
        case Call("sqrt", (radicand,)):
            return bare(radicand), 2
        case Call("root", (radicand, index)) if (value := to_sympy(index)).is_Integer and value > 1:
            return bare(radicand), int(value)
    return None


def radical(radicand: Node, index: int) -> Node:
    return Call("sqrt", (radicand,)) if index == 2 else Call("root", (radicand, Number(str(index))))


def calls(node: Node, *functions: str) -> Iterator[Call]:
    return (each for each in walk(node) if isinstance(each, Call) and each.function in functions)


def has_root(node: Node) -> bool:
    return any(calls(node, "sqrt", "root"))


def is_complex(node: Node) -> bool:
    return IMAGINARY in walk(node)


def has_sum(node: Node) -> bool:
    return any(isinstance(each, Operation) and each.operator in "+-" for each in walk(node))


def _place(factor: Node) -> tuple[int, str]:
    """2πx²|y|i√3(x + 1) ln x."""
    base = power_parts(factor)[0]
    if base == IMAGINARY:
        return 2, ""
    if isinstance(base, Letter) or (isinstance(base, Call) and base.function == "abs"):
        return 1, "".join(letters(base))
    if isinstance(base, Constant | Number):
        return (2 if letters(factor) else 0), ""
    return (3 if root_parts(base) else 4 if is_sum(base) else 5), ""
