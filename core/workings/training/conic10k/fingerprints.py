"""Tells whether a gold term is a formula of the text: both are evaluated with one arbitrary value for each name."""

import cmath
import math
import operator
import zlib
from collections.abc import Callable, Collection, Iterator
from itertools import combinations, groupby

from workings.notation import tree as t
from workings.training.conic10k.gold import Gold, bare

_CALLS = {
    "abs": "Abs", "sin": "Sin", "cos": "Cos", "tan": "Tan", "angle": "AngleOf", "triangle": "TriangleOf",
    "vector": "VectorOf", "area": "Area", "ratio": "/",
}  # fmt: skip
_RELATIONS = {"⊥": "IsPerpendicular", "∥": "IsParallel", "∈": "In"}
_BY_POINTS = {2: "LineSegmentOf", 3: "TriangleOf"}
_KNOWN = {"pi": math.pi, "degree": math.pi / 180, "rad": 1.0, "pm": 1.0}


def _times(left: complex, right: complex) -> complex:
    return (left.conjugate() * right).real if left.imag and right.imag else left * right


_OPERATIONS: dict[str, Callable[..., complex]] = {
    "+": operator.add, "-": operator.sub, "/": operator.truediv, "^": operator.pow, "negative": operator.neg,
    "*": _times, "DotProduct": _times, "ApplyUnit": operator.mul, "Abs": abs, "Length": abs,
    "sqrt": lambda number: abs(number) ** 0.5,
    "VectorOf": lambda start, end: end - start,
    "LineSegmentOf": lambda start, end: abs(end - start),
    "Distance": lambda start, end: abs(end - start),
    "AngleOf": lambda one, corner, other: abs(cmath.phase((one - corner) / (other - corner))),
    "TriangleOf": lambda *corners: abs(sum(corners)),
}  # fmt: skip


def _arbitrary(text: str) -> float:
    return 0.5 + zlib.crc32(text.encode()) / 2**32


class Fingerprints:
    def __init__(self, points: Collection[str]) -> None:
        self._points = points

    def same(self, first: Gold, second: Gold) -> bool:
        try:
            return cmath.isclose(self._value(first), self._value(second), abs_tol=1e-9)
        except (ArithmeticError, TypeError):
            return False

    def _value(self, gold: Gold) -> complex:
        """A point is a complex number, and everything else that is not a vector is real."""
        name = gold.name
        if not gold.parts:
            if name in self._points:
                return complex(_arbitrary(name), _arbitrary(f"the height of {name}" * 3) ** 2)
            return float(name) if name[0].isdigit() else _KNOWN.get(name) or _arbitrary(name)
        values = [self._value(part) for part in gold.parts]
        if name in _OPERATIONS:
            return _OPERATIONS[name](*values)
        if name in ("<", "<=", ">", ">="):
            return (values[0] - values[1]) * (1 if "<" in name else -1) + _arbitrary("less")
        if name == "=":
            return abs(values[0] - values[1]) + _arbitrary(name)
        values = sorted(values, key=abs) if name.startswith("Is") else values
        return _arbitrary(name) + sum(_arbitrary(f"{name}{n}") * abs(each + 1) for n, each in enumerate(values))

    def claims(self, node: t.Node) -> Iterator[Gold]:
        """All that a written relation says: a > b > 0 also says a > 0."""
        if isinstance(node, t.Listing):
            yield from (claim for item in node.items for claim in self.claims(item))
        for first, last in combinations(range(len(node.sides)), 2) if isinstance(node, t.Relation) else ():
            assert isinstance(node, t.Relation)
            sign, sides = node.operators[first], (self.as_gold(node.sides[first]), self.as_gold(node.sides[last]))
            yield Gold("Negation", (Gold("=", sides),)) if sign == "!=" else Gold(_RELATIONS.get(sign, sign), sides)

    def as_gold(self, node: t.Node) -> Gold:
        match node:
            case t.Number(digits):
                return Gold(digits)
            case t.Letter(name) | t.Constant(name):
                return Gold(bare(name))
            case t.Group(inner) | t.Call("plusminus", (inner,)):
                return self.as_gold(inner)
            case t.Operation("·", _, _):
                return self._product([self.as_gold(each) for each in _factors(node)])
        parts = tuple(map(self.as_gold, t.children(node)))
        match node:
            case t.Negative():
                return Gold("negative", parts)
            case t.Operation(sign, _, _):
                return Gold(sign.replace("÷", "/"), parts)
            case t.Call("degrees", _):
                return Gold("ApplyUnit", (*parts, Gold("degree")))
            case t.Call("plusminus", _):
                return Gold("+", parts)
            case t.Call("slope", _):
                return Gold("Slope", (Gold("LineSegmentOf", parts),))
            case t.Call(function, _):
                return Gold(_CALLS.get(function, function), parts)
        return next(self.claims(node), Gold("list", parts))

    def _product(self, factors: list[Gold]) -> Gold:
        """In 2AB, the points make one factor."""
        joined: list[Gold] = []
        for are_points, run in groupby(factors, lambda each: each.name in self._points):
            own = tuple(run)
            joined += [Gold(_BY_POINTS.get(len(own), "polygon"), own)] if are_points and len(own) > 1 else own
        product = joined[0]
        for each in joined[1:]:
            product = Gold("*", (product, each))
        return product


def _factors(node: t.Node) -> list[t.Node]:
    is_product = isinstance(node, t.Operation) and node.operator == "·"
    return [each for child in t.children(node) for each in _factors(child)] if is_product else [node]
