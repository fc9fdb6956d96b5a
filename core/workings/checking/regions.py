"""The real solutions of a line in one unknown.

SymPy only proposes the points where the line's truth can change. The line itself, as written, is then tried at those
points and between them, so each difference between two lines comes with a number that shows it.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

import sympy as sp

from workings.checking.written import Cases
from workings.notation.symbolic import to_sympy
from workings.notation.tree import (
    Call,
    Constant,
    Letter,
    Listing,
    Negative,
    Node,
    Number,
    Operation,
    Relation,
    letters,
    walk,
)
from workings.solver.derivation import Alternatives
from workings.solver.roots import Stuck
from workings.solver.topics.equations.exercise import INTERVALS, is_periodic
from workings.solver.topics.equations.sampling import can_evaluate, test

_HIGHEST_DEGREE = 20


@dataclass(frozen=True)
class Region:
    statement: Node
    letter: str
    points: tuple[float, ...]  # its roots, those that squaring would add, and the edges of its domain

    def holds(self, value: float) -> bool:
        return test(self.statement)({self.letter: value})

    @property
    def members(self) -> list[float]:
        return [each for each in _probes(self.points) if self.holds(each)]

    @property
    def is_finite(self) -> bool:
        return all(is_among(each, self.points) for each in self.members)

    def beyond(self, *others: Region) -> list[float]:
        """Numbers that show that it reaches outside all of the others. None if it does not."""
        probes = _probes(point for each in (self, *others) for point in each.points)
        return [each for each in probes if self.holds(each) and not any(other.holds(each) for other in others)]

    def equals(self, other: Region) -> bool:
        return not self.beyond(other) and not other.beyond(self)


def is_among(value: float, values: Iterable[float]) -> bool:
    return any(math.isclose(value, each, rel_tol=1e-9, abs_tol=1e-12) for each in values)


def _probes(points: Iterable[float]) -> list[float]:
    distinct: list[float] = []
    for each in sorted(points):
        distinct += [] if is_among(each, distinct[-1:]) else [each]
    edges = distinct or [0.0]
    between = (low + 0.4871 * (high - low) for low, high in pairwise(edges))
    return [*distinct, *between, edges[0] - 1.137 - abs(edges[0]) / 8, edges[-1] + 1.137 + abs(edges[-1]) / 8]


@lru_cache(maxsize=512)
def region(cases: Cases, letter: str) -> Region:
    """Raises Stuck if its solutions cannot be found."""
    statement = Alternatives(tuple(map(Listing, cases)))
    if set(letters(statement)) - {letter} or not can_evaluate(statement) or is_periodic(statement, letter):
        raise Stuck
    points = {root for each in _critical(statement) for root in _roots(each, sp.Symbol(letter))}
    return Region(statement, letter, tuple(sorted(points)))


def _critical(statement: Node) -> Iterator[sp.Expr]:
    for node in walk(statement):
        match node:
            case Relation(_, sides):
                yield from (to_sympy(left) - to_sympy(right) for left, right in pairwise(sides))
            case Operation("/" | "÷", _, part) | Call("sqrt" | "root" | "abs" | "log" | "ln" | "lg", (part, *_)):
                yield to_sympy(part)
            case Operation("^", base, power) if not (to_sympy(power).is_Integer and to_sympy(power) > 0):
                yield to_sympy(base)


@lru_cache(maxsize=2048)
def _roots(value: sp.Expr, unknown: sp.Symbol) -> tuple[float, ...]:
    if not value.has(unknown) or value.has(sp.oo, -sp.oo, sp.zoo, sp.nan):
        return ()
    if bars := next((each for each in sp.ordered(value.atoms(sp.Abs)) if each.has(unknown)), None):
        return tuple(x for sign in (1, -1) for x in _roots(value.xreplace({bars: sign * bars.args[0]}), unknown))
    if value.is_rational_function(unknown):
        found = _polynomial_roots(sp.Poly(value.as_numer_denom()[0], unknown))
    elif any(each.exp.is_Rational and each.exp.q % 2 and each.exp.q > 1 for each in value.atoms(sp.Pow)):
        found = [sign * each for each in sp.solve(value, unknown, check=False) for sign in (1, -1)]
    else:
        found = sp.solve(value, unknown, check=False, simplify=False)
    numbers = (complex(each.evalf(25, chop=True)) for each in found if each.is_finite is not False)
    return tuple(each.real for each in numbers if abs(each.imag) < 1e-14)


def _polynomial_roots(polynomial: sp.Poly) -> list[sp.Expr]:
    if polynomial.degree() > _HIGHEST_DEGREE:
        raise Stuck
    if polynomial.degree() <= 2:
        return list(sp.roots(polynomial)) if polynomial.degree() > 0 else []
    return polynomial.sqf_part().nroots(n=25, maxsteps=200)


def as_relations(cases: Cases, letter: str) -> Cases:
    """A bare 3 becomes x = 3, and [1, 2) ∪ (5, ∞) becomes 1 ≤ x < 2 or 5 < x."""
    spread = [(part,) for case in cases if len(case) == 1 for part in _united(case[0])]
    return tuple(
        tuple(_as_relation(each, Letter(letter)) for each in case)
        for case in (*spread, *(case for case in cases if len(case) != 1))
    )


def _united(node: Node) -> tuple[Node, ...]:
    return node.arguments if isinstance(node, Call) and node.function == "union" else (node,)


def _as_relation(node: Node, unknown: Letter) -> Node:
    match node:
        case Relation():
            return node
        case Call(name, (low, high)) if name in INTERVALS:
            return Relation(INTERVALS[name], (low, unknown, high))
    if letters(node):
        raise Stuck
    return Relation(("=",), (unknown, node))


def region_of_set(numbers: sp.Set, letter: str) -> Region:
    """Raises Stuck unless it is made of intervals and single numbers."""
    cases: list[Node] = []
    for part in numbers.args if isinstance(numbers, sp.Union) else (numbers,):
        if isinstance(part, sp.Interval):
            name = "interval" + "[("[bool(part.left_open)] + "])"[bool(part.right_open)]
            cases.append(Call(name if name in INTERVALS else "point", (digits(part.start), digits(part.end))))
        elif isinstance(part, sp.FiniteSet):
            cases += map(digits, part)
        elif not part.is_empty:
            raise Stuck
    return region(as_relations(tuple((each,) for each in cases), letter), letter)


def digits(value: sp.Expr | float) -> Node:
    """A real number, to the precision at which lines are tried."""
    size = abs(float(value))
    written = Constant("infinity") if math.isinf(size) else Number(f"{size:.20f}")
    return Negative(written) if value < 0 else written
