"""The places where a function breaks or changes its formula, and its formula on one side of a place."""

from collections.abc import Iterator
from itertools import pairwise

import sympy as sp

from workings.notation.symbolic import from_sympy, to_sympy
from workings.notation.tree import (
    Call,
    Letter,
    Negative,
    Node,
    Operation,
    Relation,
    children,
    letters,
    map_children,
    walk,
)
from workings.solver.roots import Stuck
from workings.solver.steps.terms import bare, fill
from workings.solver.topics.calculus.numeric import sign_near

_SIGNS = {"<": {-1}, "<=": {-1, 0}, ">": {1}, ">=": {0, 1}, "=": {0}, "!=": {-1, 1}}
_POLES = {"tan": sp.cos, "sec": sp.cos, "cot": sp.sin, "csc": sp.sin}


def _critical(node: Node) -> Iterator[sp.Expr]:
    """What must be watched for zeros."""
    match node:
        case Operation("/" | "÷", _, divisor):
            yield to_sympy(divisor)
        case Operation("^", base, exponent) if not (to_sympy(exponent).is_Integer and to_sympy(exponent) > 0):
            yield to_sympy(base)
        case Call("abs" | "ln" | "log" | "lg" | "sqrt" | "root", (inside, *_)):
            yield to_sympy(inside)
        case Call(name, (angle,)) if name in _POLES:
            yield _POLES[name](to_sympy(angle))
        case Call("floor" | "ceil", (inside,)):
            yield sp.sin(sp.pi * to_sympy(inside))
        case Relation(_, sides):
            yield from (to_sympy(left) - to_sympy(right) for left, right in pairwise(sides))


def breaks(body: Node, letter: Letter, within: sp.Set) -> list[sp.Expr]:
    """In order. Raises Stuck unless they are finitely many numbers."""
    x = to_sympy(letter)
    real = sp.Dummy(real=True)
    watched = {each.xreplace({x: real}) for part in walk(body) for each in _critical(part) if each.has(x)}
    zeros = sp.Union(*(sp.solveset(each, real, within) for each in watched if not each.is_positive))
    if not (zeros.is_empty or isinstance(zeros, sp.FiniteSet)) or zeros.free_symbols:
        raise Stuck
    return sorted(zeros)


def resolved(body: Node, letter: Letter, target: sp.Expr, side: int) -> Node:
    """Without cases, bars or rounding, just to one side of the target; at the target itself if the side is 0."""
    x = to_sympy(letter)

    def sign(value: sp.Expr) -> int:
        return sign_near(value, x, target, side) if side else int(sp.sign(value.xreplace({x: target})))

    def holds(condition: Node) -> bool:
        if not isinstance(condition, Relation):
            raise Stuck
        gaps = (to_sympy(left) - to_sympy(right) for left, right in pairwise(condition.sides))
        return all(sign(gap) in _SIGNS[each] for gap, each in zip(gaps, condition.operators, strict=True))

    def plain(node: Node) -> Node:
        if isinstance(node, Call) and node.function == "piecewise":
            values, conditions = node.arguments[::2], node.arguments[1::2]
            at = next((at for at, each in enumerate(conditions) if holds(each)), len(conditions))
            return plain(values[at]) if at < len(values) else _NOTHING
        node = map_children(node, plain)
        if not side or letter.name not in letters(node):
            return node
        match node:
            case Call("abs", (inside,)):
                return inside if sign(to_sympy(inside)) >= 0 else Negative(inside)
            case Call("floor" | "ceil", _):
                return from_sympy(sp.limit(to_sympy(node), x, target, "+" if side > 0 else "-"))
        return node

    return plain(body)


_NOTHING = Operation("/", from_sympy(0), from_sympy(0))  # outside every case


def value_at(body: Node, letter: Letter, place: Node) -> Node | None:
    """The body with the place filled in, unless some part of it then has no real value."""
    filled = fill(resolved(body, letter, to_sympy(place), 0), {letter.name: bare(place)})
    for part in walk(filled):
        value = to_sympy(part)
        if value.has(sp.zoo, sp.nan, sp.oo, -sp.oo) or value.is_real is False:
            return None
        if isinstance(part, Operation) and part.operator in "/÷" and sp.expand(to_sympy(part.right)) == 0:
            return None
        if isinstance(part, Operation) and part.operator == "^" and all(to_sympy(each) == 0 for each in children(part)):
            return None
    return filled
