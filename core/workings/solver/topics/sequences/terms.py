"""Working with one sequence: finding its rule, and then its terms."""

from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal

import sympy as sp

from workings.logic.topics import sequences as s
from workings.notation.symbolic import from_sympy, to_sympy
from workings.notation.tree import Call, Group, Letter, Listing, Node, Operation, Relation, equation
from workings.solver.derivation import Rule, Step
from workings.solver.expressions import same_value
from workings.solver.roots import Stuck
from workings.solver.steps.terms import ONE, bracketed, multiply
from workings.solver.topics.sequences.givens import FURTHEST, D, Givens, N, R
from workings.solver.topics.sequences.patterns import pattern
from workings.solver.topics.sequences.rules import Sequences as S
from workings.solver.topics.stepwise import Unsettled, numbers, whole
from workings.solver.topics.writing import minus

_SAMPLE = 5  # terms of a formula or recursion that are looked at to see its kind
_FURTHEST_SEARCH = 150
_EQUALS: tuple[Literal["="], ...] = ("=",)


def chain(*sides: Node) -> Relation:
    """a₅ = 3 + 4(2) = 11, with no side written twice."""
    distinct = tuple(dict.fromkeys(sides))
    return Relation(_EQUALS * (len(distinct) - 1), distinct)


def scaled(left: Node, right: Node) -> Node:
    return Operation(
        "·", bracketed(left), right if isinstance(right, Operation) and right.operator == "^" else Group(right)
    )


def gaps(values: list[sp.Expr], is_ratio: bool) -> list[sp.Expr]:
    return [sp.cancel(b / a) if is_ratio else sp.expand(b - a) for a, b in pairwise(values)]


def is_steady(values: list[sp.Expr], is_ratio: bool) -> bool:
    if is_ratio and not all(each != 0 for each in values):
        return False
    first, *rest = gaps(values, is_ratio)
    return all(same_value(first, each) for each in rest)


@dataclass
class Page:
    """The steps so far. What they find is added to the givens."""

    givens: Givens
    steps: list[Step] = field(default_factory=list)
    is_certain: bool = True

    def conclude(self, rule: Rule, basis: Listing, left: Node, line: Node, operand: Node | None = None) -> Node:
        value = to_sympy(line)
        if value.has(sp.zoo, sp.nan):
            raise Stuck
        result = self.givens.written(value)
        self.steps.append(Step(rule, basis, chain(left, line, result), operand))
        return result

    def neighbors(self) -> list[Node]:
        """Terms in a row, from the first."""
        g = self.givens
        if g.formula or g.recursion:
            return self.terms(self.start, _SAMPLE if not g.is_listed else len(g.known))
        if len(g.known) < 2 or sorted(g.known) != list(range(1, len(g.known) + 1)):
            return []
        return [g.known[each] for each in sorted(g.known)]

    @property
    def start(self) -> int:
        return 0 if 0 in self.givens.known else 1

    def find_rule(self) -> None:
        """Raises Stuck unless the rule agrees with everything that was given."""
        g = self.givens
        if not g.has_rule:
            self._infer()
        if (g.difference and (g.ratio or g.kind == s.GEOMETRIC)) or (g.ratio and g.kind == s.ARITHMETIC):
            raise Stuck
        if not all(same_value(g.term(position), to_sympy(value)) for position, value in g.known.items()):
            raise Stuck

    def _infer(self) -> None:
        g, row = self.givens, self.neighbors()
        if len(row) > 2:
            kinds = [is_ratio for is_ratio in (False, True) if is_steady(list(map(to_sympy, row)), is_ratio)]
            if kinds:
                return self.from_neighbors(row, kinds[-1] if g.kind == s.GEOMETRIC else kinds[0])
            if g.kind or not (formula := pattern(row)):
                raise Stuck
            self.steps.append(Step(S.PATTERN, Listing(tuple(row)), equation(g.symbol("n"), formula)))
            g.index, g.formula = "n", formula
        elif g.kind and len(g.known) > 1:
            self._from_two(*sorted(g.known)[:2])
        else:
            raise Unsettled
        return None

    def from_neighbors(self, row: list[Node], is_ratio: bool) -> None:
        basis = Listing(tuple(row))
        if is_ratio:
            self.givens.ratio = self.conclude(S.RATIO_OF_NEIGHBORS, basis, R, Operation("÷", row[1], row[0]))
        else:
            self.givens.difference = self.conclude(S.DIFFERENCE_OF_NEIGHBORS, basis, D, minus(row[1], row[0]))

    def _from_two(self, low: int, high: int) -> None:
        g = self.givens
        basis, positions = Listing((g.stated(low), g.stated(high))), numbers((low, high))
        if g.kind == s.ARITHMETIC:
            line = Operation("/", minus(g.known[high], g.known[low]), minus(*reversed(positions.items)))
            g.difference = self.conclude(S.DIFFERENCE_FROM_TWO, basis, D, line, positions)
            return
        quotient, apart = Operation("÷", g.known[high], g.known[low]), high - low
        if apart % 2 == 0 and not to_sympy(quotient).is_positive:
            raise Stuck
        roots = {1: quotient, 2: Call("sqrt", (quotient,))}
        root = roots.get(apart, Call("root", (quotient, from_sympy(apart))))
        g.ratio = self.conclude(S.RATIO_FROM_TWO if apart % 2 else S.POSITIVE_RATIO, basis, R, root, positions)
        self.is_certain = apart % 2 == 1

    def first(self) -> Node:
        g = self.givens
        if 1 in g.known or not (g.difference or g.ratio) or min(g.known) == 0:
            return self.term(1)
        position = min(g.known)
        back, operand = from_sympy(position - 1), numbers((position, position - 1))
        if g.ratio:
            rule, line = S.FIRST_BY_RATIO, Operation("÷", g.known[position], _power(g.ratio, back))
        else:
            rule, line = S.FIRST_BY_DIFFERENCE, minus(g.known[position], scaled(back, g.difference or D))
        g.known[1] = self.conclude(rule, g.rule(), g.symbol(1), line, operand)
        return g.known[1]

    def term(self, position: int) -> Node:
        g = self.givens
        if position in g.known:
            return g.known[position]
        at = equation(Letter(g.index), from_sympy(position))
        if g.formula:
            found = self.conclude(S.FROM_FORMULA, g.rule(), g.symbol(position), g.by_formula(position), at)
        elif g.difference or g.ratio:
            found = self._by_progression(position)
        else:
            found = self._by_recursion(position)
        g.known[position] = found
        return found

    def _by_recursion(self, position: int) -> Node:
        g = self.givens
        g.term(position)  # which gives up on a recursion that is too long
        for each in range(min(g.known), position + 1):
            if each not in g.known:
                line = g.recursed(each, g.known)
                g.known[each] = self.conclude(S.FROM_RECURSION, g.rule(), g.symbol(each), line, g.symbol(each))
        return g.known[position]

    def _by_progression(self, position: int) -> Node:
        g = self.givens
        if position == 1 and 0 not in g.known:
            return self.first()
        if position - 1 not in g.known:
            rule, line = self.general_form(from_sympy(position))
            return self.conclude(rule, g.rule(), g.symbol(position), line)
        previous = g.known[position - 1]
        if g.ratio:
            return self.conclude(S.MULTIPLY_BY_RATIO, g.rule(), g.symbol(position), scaled(previous, g.ratio), g.ratio)
        line = Operation("+", previous, bracketed(g.difference or D))
        return self.conclude(S.ADD_DIFFERENCE, g.rule(), g.symbol(position), line, g.difference)

    def general_form(self, position: Node) -> tuple[Rule, Node]:
        g, first, steps = self.givens, self.first(), minus(position, ONE)
        if g.ratio:
            return S.GEOMETRIC_TERM, multiply(
                [first, Operation("^", g.ratio if first == ONE else Group(g.ratio), steps)]
            )
        return S.ARITHMETIC_TERM, Operation("+", first, scaled(steps, g.difference or D))

    def terms(self, start: int, count: int) -> list[Node]:
        return [self.term(each) for each in range(start, start + count)]

    def count(self) -> int:
        """Of a sequence that ends."""
        g = self.givens
        if g.count or (g.is_listed and not g.last and not g.goes_on):
            return g.count or max(g.known)
        if not g.last:
            raise Unsettled
        line: Node
        if g.difference:
            steps = Operation("/", minus(g.last, self.first()), g.difference)
            rule, line = S.COUNT_BY_DIFFERENCE, Operation("+", steps, ONE)
        else:
            rule = S.COUNT_BY_RATIO if g.ratio else S.COUNT_BY_FORMULA
            line = from_sympy(self._position_of(to_sympy(g.last)))
        count = whole(line, least=max(g.known, default=1), most=FURTHEST)
        self.conclude(rule, g.rule(), N, line, g.last)
        g.count, g.known[count] = count, g.last
        return count

    def _position_of(self, value: sp.Expr) -> int:
        found = [each for each in range(1, _FURTHEST_SEARCH) if self.givens.term(each) == value]
        if len(found) != 1:
            raise Stuck
        return found[0]


def _power(base: Node, exponent: Node) -> Node:
    return base if exponent == ONE else Operation("^", base, exponent)
