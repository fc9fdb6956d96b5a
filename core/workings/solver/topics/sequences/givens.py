"""What a problem says about its sequence, and the terms that follow from that directly."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field

import sympy as sp

from workings.logic.terms import Predicate
from workings.logic.topics import sequences as s
from workings.notation.symbolic import from_sympy, to_sympy
from workings.notation.tree import (
    Call,
    Letter,
    Listing,
    Node,
    Operation,
    Relation,
    equation,
    letters,
    map_children,
    walk,
)
from workings.solver.problem import Problem
from workings.solver.roots import Stuck
from workings.solver.steps.terms import bare, fill, has_decimals, terms, write
from workings.solver.topics.stepwise import ELLIPSIS, Unsettled, whole

D, R, N = Letter("d"), Letter("r"), Letter("n")
FURTHEST = 10**6
LONGEST_RECURSION = 200
_LONGEST_TERM = 10_000  # bits; a recursion that squares its terms soon passes any limit


def subscripted(node: Node) -> tuple[str, Node] | None:
    """a₅, aₙ₋₁ and a(n) as a name and a position."""
    match node:
        case Letter(name) if "_" in name:
            stem, _, position = name.partition("_")
            return stem, from_sympy(int(position)) if position.isdigit() else Letter(position)
        case Call("term", (Letter(stem), position)):
            return stem, position
        case Call(stem, (position,)) if len(stem) == 1:
            return stem, position
    return None


@dataclass
class Givens:
    name: str = "a"
    index: str = "n"
    kind: Predicate | None = None
    known: dict[int, Node] = field(default_factory=dict)
    difference: Node | None = None
    ratio: Node | None = None
    formula: Node | None = None
    recursion: Relation | None = None
    count: int | None = None  # of the terms, where the sequence ends
    last: Node | None = None  # the last term, where its position is not given
    starts: int | None = None  # the first position for which the rule is stated
    is_listed: bool = False
    goes_on: bool = False
    decimals: bool = False

    @property
    def has_rule(self) -> bool:
        return bool(self.formula or self.recursion or self.difference or self.ratio)

    def symbol(self, position: int | str) -> Letter:
        return Letter(f"{self.name}_{position}")

    def stated(self, position: int) -> Relation:
        return equation(self.symbol(position), self.known[position])

    def written(self, value: sp.Expr) -> Node:
        return write(sp.expand(value), self.decimals)

    def rule(self) -> Listing:
        """Equations that settle every term."""
        if self.formula:
            return Listing((equation(self.symbol(self.index), self.formula),))
        steps = [equation(letter, value) for letter, value in ((D, self.difference), (R, self.ratio)) if value]
        if steps and self.known:
            return Listing((self.stated(min(self.known)), steps[0]))
        return Listing((*map(self.stated, sorted(self.known)), *filter(None, [self.recursion])))

    def term(self, position: int | sp.Expr) -> sp.Expr:
        """By the rule alone, so that it can be compared with the terms that are known."""
        if self.formula:
            return to_sympy(self.by_formula(position))
        if self.known and (self.difference or self.ratio):
            start = min(self.known)
            first, steps = to_sympy(self.known[start]), position - start
            if self.ratio:
                return to_sympy(Operation("^", self.ratio, from_sympy(steps))) * first
            return first + steps * to_sympy(self.difference or D)
        if self.recursion and self.known and isinstance(position, int):
            return self._by_recursion(position)
        raise Unsettled

    def by_formula(self, position: int | sp.Expr) -> Node:
        assert self.formula is not None
        at = {self.index: from_sympy(position)}
        return fill(_branch(self.formula, at), at)

    def _by_recursion(self, position: int) -> sp.Expr:
        if not min(self.known) <= position <= LONGEST_RECURSION:
            raise Stuck
        found = dict(self.known)
        for each in range(min(found), position + 1):
            if each not in found:
                value = sp.expand(to_sympy(self.recursed(each, found)))
                if (not value.is_finite and value.is_number) or any(map(_is_long, value.atoms(sp.Rational))):
                    raise Stuck
                found[each] = self.written(value)
        return to_sympy(found[position])

    def recursed(self, position: int, found: dict[int, Node]) -> Node:
        """The right side of the recursion, with the earlier terms filled in."""
        assert self.recursion is not None
        left, right = self.recursion.sides
        _, ahead = subscripted(left) or ("", N)
        at = {self.index: from_sympy(position - (to_sympy(ahead) - sp.Symbol(self.index)))}

        def named(node: Node) -> Node:
            if (parts := subscripted(node)) and parts[0] == self.name:
                earlier = whole(fill(parts[1], at), least=-FURTHEST)
                if earlier not in found:
                    raise Unsettled
                return self.symbol(earlier)
            return map_children(node, named)

        return fill(named(_branch(right, at)), at | {self.symbol(each).name: found[each] for each in found})

    def take(self, relation: Relation) -> None:
        self.decimals |= has_decimals(relation)
        if relation.operators != ("=",):
            return self._take_range(relation)
        left, right = relation.sides
        if ELLIPSIS in walk(right) or isinstance(bare(right), Listing):
            return self.take_terms(right)
        if parts := subscripted(left):
            return self._take_term(*parts, relation)
        if left == D:
            self.difference = right
        elif left == R:
            self.ratio = right
        elif left == N:
            self.count = whole(right, most=FURTHEST)
        elif left == Letter("a") and not letters(right):
            self.know(1, right)
        else:
            raise Stuck
        return None

    def _take_range(self, relation: Relation) -> None:
        if relation.operators not in ((">=",), (">",)) or not isinstance(relation.sides[0], Letter):
            raise Stuck
        self.starts = whole(relation.sides[1], least=0) + (relation.operators == (">",))

    def _take_term(self, name: str, position: Node, relation: Relation) -> None:
        right = relation.sides[1]
        if name == "S" or (name != self.name and (self.known or self.formula or self.recursion)):
            raise Stuck
        self.name = name
        if not letters(position):
            return self.know(whole(position, least=0, most=FURTHEST), right)
        self.index = letters(position)[0]
        if any(parts[0] == name for each in walk(right) if (parts := subscripted(each))):
            self.recursion = relation
        elif isinstance(position, Letter):
            self.formula = right
        else:
            raise Stuck
        return None

    def know(self, position: int, value: Node) -> None:
        if to_sympy(self.known.setdefault(position, value)) != to_sympy(value):
            raise Stuck

    def take_terms(self, node: Node) -> None:
        """3, 7, 11, … or 3 + 7 + 11 + … + 99, or a bare formula."""
        self.decimals |= has_decimals(node)
        inner = bare(node)
        if not isinstance(inner, Listing) and ELLIPSIS not in walk(node) and len(letters(node)) == 1:
            self.index, self.formula = letters(node)[0], node
            return
        parts = list(inner.items) if isinstance(inner, Listing) else terms(node)
        gap = next((at for at, each in enumerate(parts) if ELLIPSIS in walk(each)), len(parts))
        if len(parts) > gap + 2:
            raise Stuck
        for position, each in enumerate(parts[:gap], start=1):
            self.know(position, each)
        self.is_listed, self.goes_on = True, gap == len(parts) - 1
        self.last = parts[-1] if gap == len(parts) - 2 else None


def _is_long(number: sp.Rational) -> bool:
    return bool(max(abs(number.p), number.q).bit_length() > _LONGEST_TERM)


def _branch(formula: Node, at: dict[str, Node]) -> Node:
    """The piece of a piecewise rule that applies."""
    if not (isinstance(formula, Call) and formula.function == "piecewise"):
        return formula
    parts = formula.arguments
    for value, condition in zip(parts[::2], (*parts[1::2], None), strict=False):
        if (condition is None and len(parts) % 2) or (condition and bool(to_sympy(fill(condition, at)).simplify())):
            return value
    raise Stuck


def from_equations(relations: Iterable[Node]) -> Givens:
    givens = Givens()
    for each in relations:
        if not isinstance(each, Relation):
            raise Stuck
        givens.take(each)
    return givens


def from_problem(problem: Problem) -> Givens:
    givens = from_equations(fact.relation for fact in problem.facts)
    for detail in problem.details:
        givens.decimals |= any(map(has_decimals, detail.trees))
        if detail.predicate in (s.ARITHMETIC, s.GEOMETRIC):
            givens.kind = detail.predicate
        elif detail.predicate == s.TERMS:
            givens.take_terms(detail.trees[0])
        elif detail.predicate == s.TERM_IS:
            givens.know(whole(detail.trees[0], most=FURTHEST), detail.trees[1])
        elif detail.predicate in (s.DIFFERENCE_IS, s.RATIO_IS):
            givens.take(equation(D if detail.predicate == s.DIFFERENCE_IS else R, detail.trees[0]))
    if givens.formula and givens.index not in letters(givens.formula) and givens.known:  # aₙ = 56 is the last term
        givens.last, givens.formula = givens.formula, None
    if givens.last and givens.count:
        givens.know(givens.count, givens.last)
    if givens.formula and givens.starts not in (None, 1):
        raise Stuck
    return givens
