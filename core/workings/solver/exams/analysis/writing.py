"""Claims, sets and steps as notation."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

import sympy as sp

from workings.notation.symbolic import from_sympy
from workings.notation.tree import Call, Constant, Letter, Listing, Node, Number, Relation, equation, map_children
from workings.solver.derivation import Step
from workings.solver.exams.analysis.cutting import Region, Span
from workings.solver.exams.analysis.numeric import Env, Fails, X
from workings.solver.exams.analysis.rules import REMARKS, Analysis

Writable: TypeAlias = Node | Region | sp.Basic

_LOG = sp.Function("logarithm")
_SIGN = sp.Function("sgn")


@dataclass(frozen=True)
class Writer:
    variable: str

    def __call__(self, thing: Writable) -> Node:
        if isinstance(thing, Node):
            return thing
        if isinstance(thing, Region):
            return self._region(thing)
        if thing in (sp.true, sp.false):
            return Relation(("∈",), (Letter(self.variable), Constant("reals" if thing else "empty")))
        if isinstance(thing, sp.And | sp.Or | sp.Not | Fails):
            name = "and" if isinstance(thing, sp.And) else "or" if isinstance(thing, sp.Or) else "not"
            parts = tuple(map(self, thing.args))
            return Listing(parts) if name == "and" else Call(name, parts)
        if thing.is_Relational:
            sign: Any = thing.rel_op.replace("==", "=")
            return Relation((sign,), (self(thing.lhs), self(thing.rhs)))
        if isinstance(thing, sp.Piecewise):
            return Call("piecewise", tuple(self(each) for piece in thing.args for each in piece if each != sp.true))
        plain = _with_bases(thing).replace(sp.sign, _SIGN).xreplace({X: sp.Symbol(self.variable, real=True)})
        return _with_logarithms(from_sympy(plain.xreplace({each: sp.Float(each, 4) for each in plain.atoms(sp.Float)})))

    def _region(self, region: Region) -> Node:
        if [(each.low, each.high) for each in region.spans] == [(-sp.oo, sp.oo)]:
            return Constant("reals")
        parts: list[Node] = [self.interval(each) for each in region.spans if not each.is_point]
        if region.is_listed and len(parts) > 1:
            return Listing(tuple(parts))
        if points := tuple(self(each.low) for each in region.spans if each.is_point):
            parts.append(Call("set", points))
        return Call("union", tuple(parts)) if len(parts) > 1 else parts[0] if parts else Constant("empty")

    def interval(self, span: Span) -> Node:
        brackets = "(["[span.has_low] + ")]"[span.has_high]
        return Call("point" if brackets == "()" else f"interval{brackets}", (self(span.low), self(span.high)))

    def bounds(self, letter: sp.Symbol, span: Span) -> Node:
        """0 < a ≤ 1."""
        signs: Any = tuple("<=" if each else "<" for each in (span.has_low, span.has_high))
        name, low, high = self(letter), self(span.low), self(span.high)
        if span.is_point:
            return equation(name, low)
        if span.high == sp.oo:
            whole = Relation(("∈",), (name, Constant("reals")))
            return whole if span.low == -sp.oo else Relation((">=" if span.has_low else ">",), (name, low))
        return Relation(signs[1:], (name, high)) if span.low == -sp.oo else Relation(signs, (low, name, high))

    def equal(self, left: Writable, right: Writable) -> Node:
        return equation(self(left), self(right))

    def step(
        self, rule: Analysis, line: Writable, *parts: Writable, env: Env | None = None, inner: Sequence[Step] = ()
    ) -> Step:
        """Unless it is a remark, its operand ends with what a check needs: the variable, and sample parameters."""
        samples = (equation(Letter(each.name), from_sympy(sp.Float(at, 17))) for each, at in (env or {}).items())
        context, written = Listing((Letter(self.variable), *samples)), self(line)
        if rule in REMARKS:
            return Step(
                rule, Listing((written,)), Listing((written,)), Listing((written, *map(self, parts))), tuple(inner)
            )
        return Step(rule, Listing((written,)), written, Listing((*map(self, parts), context)), tuple(inner))


def _with_bases(expr: sp.Basic) -> sp.Basic:
    """SymPy keeps log₂ u as ln u / ln 2."""

    def based(product: sp.Expr) -> sp.Expr:
        tops = [each for each in product.args if isinstance(each, sp.log)]
        bottoms = [
            each.base for each in product.args if each.is_Pow and each.exp == -1 and isinstance(each.base, sp.log)
        ]
        if len(tops) != 1 or len(bottoms) != 1 or not bottoms[0].args[0].is_Atom:
            return product
        return product / tops[0] * bottoms[0] * _LOG(tops[0].args[0], bottoms[0].args[0])

    return expr.replace(lambda part: part.is_Mul, based)


def _with_logarithms(node: Node) -> Node:
    node = map_children(node, _with_logarithms)
    match node:
        case Call("logarithm", (inside, Number("10"))):
            return Call("lg", (inside,))
        case Call("logarithm", parts):
            return Call("log", parts)
    return node


def as_claim(region: Region, at: sp.Expr = X) -> sp.Basic:
    """For a region with exact ends."""

    def within(span: Span) -> sp.Basic:
        if span.is_point:
            return sp.Eq(at, span.low)
        above = sp.true if span.low == -sp.oo else at >= span.low if span.has_low else at > span.low
        return above & (sp.true if span.high == sp.oo else at <= span.high if span.has_high else at < span.high)

    return sp.Or(*map(within, region.spans))


def as_set(region: Region) -> sp.Set:
    """With plain letters, as in every other answer."""
    parts = [
        sp.Interval(plain(each.low), plain(each.high), not each.has_low, not each.has_high)
        for each in region.spans
        if not each.is_point
    ]
    if points := [plain(each.low) for each in region.spans if each.is_point]:
        parts.append(sp.FiniteSet(*points))
    return sp.Union(*parts, evaluate=False) if len(parts) > 1 else parts[0] if parts else sp.S.EmptySet


def plain(expr: sp.Basic) -> sp.Basic:
    return expr.xreplace({each: sp.Symbol(each.name) for each in expr.free_symbols})
