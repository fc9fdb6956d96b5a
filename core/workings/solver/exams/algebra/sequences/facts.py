"""What a question says about its sequences, in SymPy's terms."""

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

import sympy as sp
from sympy.core.function import AppliedUndef

from workings.logic import predicates as p
from workings.logic.exams import algebra as a
from workings.logic.exams import analysis
from workings.logic.exams import general as g
from workings.logic.terms import Apply, FormError, Pointer, Term
from workings.notation.tokens import Kind
from workings.notation.tree import Constant, Group, Listing, Node, Relation
from workings.solver.exams.algebra.subscripts import J, N, expression
from workings.solver.exams.exam import Exam
from workings.solver.roots import Stuck

_SIGNS = {p.EQUALS: "=", p.LESS: "<", p.GREATER: ">", p.AT_MOST: "<=", p.AT_LEAST: ">="}
_FUNCTIONS: dict[Any, Any] = {
    **{p.PLUS: sp.Add, p.TIMES: sp.Mul, p.POWER: sp.Pow, p.ROOT: sp.sqrt, g.ABS: sp.Abs},
    p.MINUS: lambda left, right: left - right,
    p.OVER: lambda left, right: left / right,
    p.OPPOSITE: lambda value: -value,
}
_WHOLE = (Constant("positive_integers"), Constant("naturals"))


@dataclass(frozen=True)
class Claim:
    left: sp.Expr
    sign: str
    right: sp.Expr
    sentence: int = 0
    start: int = 1  # the least n that it holds for

    @property
    def gap(self) -> sp.Expr:
        """What is 0, positive, not negative or not 0."""
        return self.right - self.left if "<" in self.sign else self.left - self.right


@dataclass(frozen=True)
class Progression:
    body: sp.Expr  # the n-th term, as the problem names it
    is_geometric: bool
    first: sp.Symbol
    step: sp.Symbol

    @property
    def formula(self) -> sp.Expr:
        return self.first * self.step ** (N - 1) if self.is_geometric else self.first + (N - 1) * self.step


def stems(value: sp.Expr) -> set[str]:
    return {each.name for each in value.atoms(AppliedUndef)}


def index_letters(value: sp.Expr) -> set[sp.Symbol]:
    places = [each.args[0] for each in value.atoms(AppliedUndef)]
    places += [each.limits[0][2] for each in value.atoms(sp.Sum, sp.Product)]
    return {letter for place in places for letter in place.free_symbols} & value.free_symbols


class Facts:
    def __init__(self, exam: Exam, stem: str) -> None:
        """`stem` is the letter of the sequence that a word stands for."""
        self.main = sp.Function(stem)(N)
        self.progressions: dict[sp.Expr, Progression] = {}
        self.claims: list[Claim] = []
        self.whole: set[sp.Expr] = set()  # what is said to be a whole number
        self.aim: tuple[sp.Expr, int] | None = None  # what is at its least (1) or greatest (-1)
        self._exam, self._sentence = exam, 0
        for form in (said.form for said in exam.givens):
            if form.predicate in (a.IS_ARITHMETIC, a.IS_GEOMETRIC) and not _is_list(form.arguments[0]):
                self._declare(self.body(form.arguments[0]), form.predicate == a.IS_GEOMETRIC)
        for said in exam.givens:
            self._sentence = said.sentence
            self._state(said.form)

    def body(self, term: Term) -> sp.Expr:
        """The n-th term of the sequence that is named."""
        match term:
            case Pointer(_, token) if token.kind is Kind.WORD:
                return self.main
            case Pointer(_, token) if token.tree:
                if isinstance(found := expression(token.tree), sp.Expr) and found.has(N):
                    return found
        raise Stuck("this is no sequence")

    def value(self, term: Term) -> sp.Expr:
        if isinstance(term, Pointer):
            return _quantity(term.token.tree)
        predicate, arguments = term.predicate, term.arguments
        if predicate in _FUNCTIONS:
            return _FUNCTIONS[predicate](*map(self.value, arguments))
        if predicate in (a.SUM_OF, a.PRODUCT_OF):
            total = sp.Sum if predicate == a.SUM_OF else sp.Product
            return total(self.body(arguments[0]).subs(N, J), (J, 1, self.value(arguments[1])))
        if predicate == a.TERM_OF:
            return self.body(arguments[0]).subs(N, self.value(arguments[1]))
        if predicate == a.FORMULA_OF:
            return self.body(arguments[0])
        if predicate in (a.DIFFERENCE_OF, a.RATIO_OF):
            return self._declare(self.body(arguments[0]), predicate == a.RATIO_OF).step
        if predicate in (a.ARITHMETIC_MEAN, a.GEOMETRIC_MEAN):
            return self._mean(self.items(arguments[0]), predicate == a.GEOMETRIC_MEAN)
        raise Stuck(f"{predicate.name} has no meaning for sequences")

    def items(self, term: Term) -> list[sp.Expr]:
        if isinstance(term, Apply) and term.predicate == p.LIST:
            return [item for each in term.arguments for item in self.items(each)]
        if isinstance(term, Pointer) and isinstance(term.token.tree, Listing):
            return list(map(_quantity, term.token.tree.items))
        return [self.value(term)]

    def _mean(self, items: list[sp.Expr], is_geometric: bool) -> sp.Expr:
        if len(items) != 2:
            raise FormError("a mean lies between two terms")
        if not is_geometric:
            return sum(items) / 2
        self._claim((mean := sp.Symbol(f"G{len(self.claims)}")) ** 2, "=", sp.Mul(*items))
        return mean

    def _declare(self, body: sp.Expr, is_geometric: bool) -> Progression:
        if body not in self.progressions:
            primes = "'" * len(self.progressions)
            first = f"{body.name}_1" if isinstance(body, AppliedUndef) else f"u{primes}"
            self.progressions[body] = Progression(body, is_geometric, sp.Symbol(first), self._step(body, is_geometric))
        if self.progressions[body].is_geometric != is_geometric:
            raise FormError("the sequence is both arithmetic and geometric")
        return self.progressions[body]

    def _step(self, body: sp.Expr, is_geometric: bool) -> sp.Symbol:
        """It is d or q, unless the problem gives that letter to another sequence."""
        name, taken = "q" if is_geometric else "d", {each.step.name for each in self.progressions.values()}
        for form in (said.form for said in self._exam.givens):
            match form:
                case Apply(
                    p.EQUALS,
                    (Apply(a.DIFFERENCE_OF | a.RATIO_OF, (owner,)), Pointer(key))
                    | (Pointer(key), Apply(a.DIFFERENCE_OF | a.RATIO_OF, (owner,))),
                ):
                    taken |= {key} if self.body(owner) != body else set()
        while name in taken:
            name += "'"
        return sp.Symbol(name)

    def _claim(self, left: Any, sign: str, right: Any) -> None:
        """An equation has its sum first, and its number last."""
        sides = [sp.S(left), sp.S(right)]
        if sign in ("=", "!="):
            sides.sort(key=lambda side: (not isinstance(side, sp.Sum | sp.Product), side.is_number))
        self.claims.append(Claim(sides[0], sign, sides[1], self._sentence))

    def _state(self, claim: Term) -> None:
        match claim:
            case Pointer(_, token):
                self._state_written(token.tree)
            case Apply(p.HOLDS | g.AND | analysis.WHENEVER, parts):
                for part in parts:
                    self._state(part)
            case Apply(g.FOR_ALL, (_, inner)):
                self._state(inner)
            case Apply(g.NOT, (Apply(p.EQUALS, (left, right)),)):
                self._claim(self.value(left), "!=", self.value(right))
            case Apply(predicate, (left, right)) if predicate in _SIGNS:
                self._claim(self.value(left), _SIGNS[predicate], self.value(right))
            case Apply(a.IS_ARITHMETIC | a.IS_GEOMETRIC as predicate, (terms,)):
                if _is_list(terms):
                    self._in_progression(self.items(terms), predicate == a.IS_GEOMETRIC)
            case Apply(a.ALL_POSITIVE, (sequence,)):
                self._claim(self.body(sequence), ">", 0)
            case Apply(a.TERMS_RISE | a.TERMS_FALL as predicate, (sequence,)):
                body = self.body(sequence)
                self._claim(body.subs(N, N + 1), ">" if predicate == a.TERMS_RISE else "<", body)
            case Apply(a.ARE_ROOTS_OF, (roots, Pointer(_, token))) if token.tree:
                self._are_roots(self.items(roots), expression(token.tree))
            case Apply(g.IS_INTEGER, (amount,)):
                self.whole.update(self.items(amount))
            case Apply(g.AT_MIN | g.AT_MAX as predicate, (amount,)) if not self.aim:
                self.aim = (self.value(amount), 1 if predicate == g.AT_MIN else -1)
            case _:
                raise Stuck("this fact has no meaning for sequences")

    def _state_written(self, node: Node | None) -> None:
        match node:
            case Listing(items):
                for item in items:
                    self._state_written(item)
            case Group(inner):
                self._state_written(inner)
            case Relation(("∈",), (item, where)) if where in _WHOLE:
                self.whole.add(_quantity(item))
            case Relation(("∈",), (_, Constant("reals"))):
                pass
            case Relation(signs, sides) if set(signs) <= {*_SIGNS.values(), "!="}:
                for sign, (left, right) in zip(signs, pairwise(map(_quantity, sides)), strict=True):
                    self._claim(left, sign, right)
            case _:
                raise Stuck("this formula has no meaning for sequences")

    def _in_progression(self, terms: list[sp.Expr], is_geometric: bool) -> None:
        if len(terms) < 3:
            raise FormError("a progression has at least three terms")
        for before, middle, after in zip(terms, terms[1:], terms[2:], strict=False):
            if is_geometric:
                self._claim(middle**2, "=", before * after)
                self._claim(middle, "!=", 0)
            else:
                self._claim(2 * middle, "=", before + after)

    def _are_roots(self, roots: list[sp.Expr], equation: Any) -> None:
        quadratic = (equation.lhs - equation.rhs).as_poly(sp.Symbol("x")) if isinstance(equation, sp.Eq) else None
        if len(roots) != 2 or not quadratic or quadratic.degree() != 2:
            raise Stuck("only the two roots of a quadratic can be named")
        lead, middle, last = quadratic.all_coeffs()
        self._claim(sum(roots), "=", -middle / lead)
        self._claim(sp.Mul(*roots), "=", last / lead)


def with_starts(claims: list[Claim]) -> list[Claim]:
    """n ≥ 2 qualifies the law of its own clause, or else of the next, or else of the one before."""
    bounds = [each for each in claims if each.left == N and each.sign in (">", ">=") and each.right.is_Integer]
    claims = [each for each in claims if each not in bounds]
    for bound in bounds:
        laws = [at for at, each in enumerate(claims) if N in each.gap.free_symbols and not each.gap.has(sp.Sum)]
        near = ([at for at in laws if claims[at].sentence == bound.sentence + shift] for shift in (0, 1, -1))
        if not (found := next(filter(None, near), None)):
            raise Stuck("nothing goes with the bound on n")
        claims[found[-1]] = replace(claims[found[-1]], start=int(bound.right) + (bound.sign == ">"))
    return claims


def _is_list(term: Term) -> bool:
    return term.predicate == p.LIST if isinstance(term, Apply) else isinstance(term.token.tree, Listing)


def _quantity(node: Node | None) -> sp.Expr:
    if not node or not isinstance(found := expression(node), sp.Expr):
        raise Stuck("this is no number")
    return found
