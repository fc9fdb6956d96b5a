"""Gives trees their meaning: a number is a SymPy expression, and a claim a Boolean."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from itertools import pairwise
from typing import Any

import sympy as sp

from workings.notation.symbolic import to_sympy
from workings.notation.tree import Call, Constant, Group, Letter, Listing, Negative, Node, Number, Operation, Relation
from workings.solver.derivation import Step
from workings.solver.exams.analysis.cutting import edges
from workings.solver.exams.analysis.forms import explicit_curve
from workings.solver.exams.analysis.givens import Givens
from workings.solver.exams.analysis.numeric import Fails, X, is_true
from workings.solver.exams.analysis.parameters import Allowed, Condition
from workings.solver.exams.analysis.writing import Writer
from workings.solver.roots import Stuck

Meaning = Callable[..., Any]  # of a Scope and a Call's arguments

NUMBERS: dict[str, Meaning] = {}
CLAIMS: dict[str, Meaning] = {}  # also by a relation's sign
OWN_FUNCTION = "f(x)"  # its meaning takes the name, then the argument

_COMPARISONS = {"=": sp.Eq, "!=": sp.Ne, "<": sp.Lt, "<=": sp.Le, ">": sp.Gt, ">=": sp.Ge}
_PLAIN = {"sin": sp.sin, "cos": sp.cos, "arctan": sp.atan, "abs": sp.Abs, "exp": sp.exp, "sgn": sp.sign}
_LARGEST_POWER = 5000


def means(table: dict[str, Meaning], *names: str) -> Callable[[Meaning], Meaning]:
    def register(meaning: Meaning) -> Meaning:
        table.update(dict.fromkeys(names, meaning))
        return meaning

    return register


class Scope:
    """The facts of one question, read with the parameter values that are known so far."""

    def __init__(self, givens: Givens, known: Mapping[sp.Symbol, sp.Expr]) -> None:
        self.givens, self.known = givens, known
        self.write = Writer(givens.variable)
        self.bound: dict[str, sp.Expr] = {givens.variable: X}
        self.stretch: sp.Basic = sp.true  # the inputs that the clause in hand speaks of
        self.guards: list[sp.Basic] = []  # what must hold for the formulas read so far to be defined
        self.conditions: list[Condition] = []
        self.free: dict[sp.Symbol, Allowed] = {}
        self.steps: list[Callable[[], list[Step]]] = []
        self.laws: dict[str, list[Any]] = {}
        self.stand_ins: dict[Node, sp.Expr] = {}
        self.is_abstract = False  # then f(x) stays f(x)

    def symbol(self, name: str) -> sp.Expr:
        letter = sp.Symbol(name, real=True)
        return self.known.get(letter, letter)

    @contextmanager
    def changed(self, **attributes: Any) -> Iterator[None]:
        before = {name: getattr(self, name) for name in attributes}
        vars(self).update(attributes)
        try:
            yield
        finally:
            vars(self).update(before)

    def binding(self, **values: sp.Expr) -> Any:
        return self.changed(bound=self.bound | values)

    def guarded(self, node: Node) -> tuple[sp.Expr, sp.Basic]:
        """Its value, and where it is defined."""
        with self.changed(guards=[]):
            return self.number(node), sp.And(*self.guards)

    def require(self, left: sp.Expr, sign: str, right: int = 0) -> None:
        is_sure = left.is_positive and right == 0 and not edges(left)
        self.guards += [] if is_sure else [compared(left, sign, sp.Integer(right))]

    def number(self, node: Node) -> sp.Expr:
        match node:
            case _ if node in self.stand_ins:
                return self.stand_ins[node]
            case Number() | Constant("pi" | "e" | "infinity") | Call("mixed" | "percent" | "repeating"):
                return to_sympy(node)
            case Letter(name):
                return self._letter(name)
            case Group(inner):
                return self.number(inner)
            case Negative(inner):
                return -self.number(inner)
            case Operation("+", Operation("+", _, Constant("ellipsis")), _):
                return NUMBERS["ellipsis"](self, node)
            case Operation(sign, left, right):
                return self._combined(sign, self.number(left), self.number(right))
            case Call(name, (inside,)) if name in _PLAIN:
                return _PLAIN[name](self.number(inside))
            case Call(name, arguments) if name in NUMBERS:
                return NUMBERS[name](self, *arguments)
            case Call(name, (argument,)) if len(name.partition("_")[0]) == 1:
                return NUMBERS[OWN_FUNCTION](self, name, self.number(argument))
        raise Stuck

    def _letter(self, name: str) -> sp.Expr:
        if name in self.bound:
            return self.bound[name]
        if name in self.givens.names:
            return self.number(self.givens.names[name])
        if name == "y" and (curves := {curve for each in self.givens.functions if (curve := explicit_curve(each))}):
            if len(curves) > 1:
                raise Stuck
            return self.number(curves.pop())
        return sp.E if name == "e" else self.symbol(name)

    def _combined(self, sign: str, left: sp.Expr, right: sp.Expr) -> sp.Expr:
        if sign == "^":
            return self.power(left, right)
        if sign in "/÷":
            self.require(right, "!=")
            return left / right
        return left + right if sign == "+" else left - right if sign == "-" else left * right

    def power(self, base: sp.Expr, exponent: sp.Expr) -> sp.Expr:
        if not exponent.is_Rational:
            if exponent.has(X):
                self.require(base, ">")
            return base**exponent
        if abs(exponent) > (_LARGEST_POWER if base.is_Rational and abs(base.p * base.q) < 1000 else 50):
            raise Stuck
        if exponent.q % 2 == 0:
            self.require(base, ">=" if exponent > 0 else ">")
        elif exponent <= 0:
            self.require(base, "!=")
        if exponent.q % 2 and base.is_number and base.is_negative:
            return (-1) ** (exponent.p % 2) * (-base) ** exponent
        return base**exponent

    def claim(self, node: Node) -> sp.Basic:
        match node:
            case Group(inner):
                return self.claim(inner)
            case Listing(parts) | Call("And" | "and", parts):
                return sp.And(*map(self.claim, parts))
            case Call("Or" | "or", parts):
                return sp.Or(*map(self.claim, parts))
            case Call("Not" | "not", (inner,)):
                return Fails(self.claim(inner))
            case Call("Implies", (first, second)):
                return sp.Or(Fails(self.claim(first)), self.claim(second))
            case Call(name, parts) | Relation((name,), parts) if name in CLAIMS:
                return CLAIMS[name](self, *parts)
            case Relation(signs, sides) if _COMPARISONS.keys() >= set(signs):
                values, guards = zip(*map(self.guarded, sides), strict=True)
                if sp.false in guards:
                    return sp.false
                links = (compared(a, sign, b) for sign, (a, b) in zip(signs, pairwise(values), strict=True))
                return sp.And(*links, *guards)
        raise Stuck


def compared(left: sp.Expr, sign: str, right: sp.Expr) -> sp.Basic:
    """False if a side is undefined."""
    if any(each.has(sp.nan, sp.zoo, sp.I) and not each.has(sp.Piecewise) for each in (left, right)):
        return sp.false
    found = _COMPARISONS[sign](left, right, evaluate=False)
    if found.free_symbols or left.is_infinite or right.is_infinite:
        return _COMPARISONS[sign](left, right) if (left - right).is_number or found.has(sp.oo, -sp.oo) else found
    return sp.true if is_true(found, {}) else sp.false


@means(NUMBERS, "sqrt", "root")
def _root(scope: Scope, inside: Node, degree: Node = Number("2")) -> sp.Expr:  # noqa: B008
    return scope.power(scope.number(inside), 1 / scope.number(degree))


@means(NUMBERS, "ln")
def _natural_log(scope: Scope, inside: Node) -> sp.Expr:
    scope.require(found := scope.number(inside), ">")
    return sp.log(found)


@means(NUMBERS, "log", "lg")
def _log(scope: Scope, inside: Node, base: Node = Number("10")) -> sp.Expr:  # noqa: B008
    scope.require(scope.number(base), "!=", 1)
    return _natural_log(scope, inside) / _natural_log(scope, base)


@means(NUMBERS, "tan")
def _tangent(scope: Scope, inside: Node) -> sp.Expr:
    scope.require(sp.cos(angle := scope.number(inside)), "!=")
    return sp.tan(angle)


@means(NUMBERS, "degrees")
def _degrees(scope: Scope, inside: Node) -> sp.Expr:
    return scope.number(inside) * sp.pi / 180


@means(NUMBERS, "min")
def _least(scope: Scope, *parts: Node) -> sp.Expr:
    return -_upper([-scope.number(each) for each in parts])


@means(NUMBERS, "max")
def _greatest(scope: Scope, *parts: Node) -> sp.Expr:
    return _upper([scope.number(each) for each in parts])


def _upper(values: list[sp.Expr]) -> sp.Expr:
    first, *rest = values
    return sp.Piecewise((first, compared(first, ">=", _upper(rest))), (_upper(rest), True)) if rest else first


@means(NUMBERS, "piecewise")
def _piecewise(scope: Scope, *parts: Node) -> sp.Expr:
    """Only a piece that can apply is read, since one may call the function again."""
    pieces, defined = [], []
    for at in range(0, len(parts), 2):
        applies = scope.claim(parts[at + 1]) if at + 1 < len(parts) else sp.true
        if applies != sp.false:
            formula, guard = scope.guarded(parts[at])
            pieces.append((formula, applies))
            defined.append(sp.And(applies, guard))
        if applies == sp.true:
            break
    scope.guards.append(sp.Or(*defined))
    return sp.Piecewise(*pieces) if pieces else sp.nan
