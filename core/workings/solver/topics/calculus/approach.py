"""A limit taken apart."""

from __future__ import annotations

from dataclasses import dataclass, replace

import sympy as sp

from workings.notation.symbolic import to_sympy
from workings.notation.tree import LIMITS, Call, Letter, Node
from workings.solver.roots import Stuck
from workings.solver.steps.terms import bare

_SIDES = {"limit": (-1, 1), "limit-": (-1,), "limit+": (1,)}


@dataclass(frozen=True)
class Approach:
    body: Node
    letter: Letter
    target: Node
    sides: tuple[int, ...]  # −1 is from the left

    @staticmethod
    def of(line: Node) -> Approach:
        match line:
            case Call(name, (body, Letter() as letter, target)) if name in LIMITS:
                place = to_sympy(target)
                return Approach(
                    bare(body), letter, target, (-int(sp.sign(place)),) if place.is_infinite else _SIDES[name]
                )
        raise Stuck

    @property
    def x(self) -> sp.Symbol:
        return to_sympy(self.letter)

    @property
    def place(self) -> sp.Expr:
        return to_sympy(self.target)

    @property
    def line(self) -> Call:
        name = "limit" if self.place.is_infinite else next(name for name, each in _SIDES.items() if each == self.sides)
        return Call(name, (self.body, self.letter, self.target))

    def to(self, body: Node) -> Approach:
        return replace(self, body=bare(body))

    def limit_of(self, value: sp.Expr) -> sp.Expr:
        """On the first of the sides. Odd roots are real, as at school."""
        direction = "+" if self.sides[0] > 0 else "-"

        def real_root(power: sp.Pow) -> sp.Expr:
            is_negative = sp.limit(sp.sign(power.base), self.x, self.place, direction) == -1
            return (-1) ** (power.exp.p % 2) * (-power.base) ** power.exp if is_negative else power

        real = value.replace(lambda e: e.is_Pow and e.exp.is_Rational and e.exp.q > 1 and e.exp.q % 2 == 1, real_root)
        return sp.limit(real, self.x, self.place, direction)

    def is_indeterminate(self, value: sp.Expr, shallow: bool = False) -> bool:
        """Whether it has the form 0 × ∞, ∞ − ∞, 1^∞ or the like; unless `shallow`, in any part."""
        if not value.has(self.x) or value.is_Atom:
            return False
        ends = [self.limit_of(each) for each in value.args]
        has_infinite = any(each.is_infinite for each in ends)
        if value.is_Add:
            is_open = sp.oo in ends and -sp.oo in ends
        elif value.is_Pow and value.exp.has(self.x):
            is_open = (ends[0] == 1 and has_infinite) or (ends[1] == 0 and (has_infinite or ends[0] == 0))
        else:
            is_open = value.is_Mul and has_infinite and 0 in ends
        return is_open or (not shallow and any(map(self.is_indeterminate, value.args)))
