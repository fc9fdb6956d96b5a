"""Roots, angles and sets, written as a teacher writes them."""

from collections.abc import Iterable
from decimal import ROUND_HALF_UP, Context, Decimal

import sympy as sp

from workings.notation.symbolic import to_sympy
from workings.notation.tree import Call, Letter, Listing, Negative, Node, Number, Operation, Relation, equation
from workings.solver.derivation import Alternatives, Step
from workings.solver.steps.terms import add_up, write, write_as_one_fraction
from workings.solver.topics.equations.exercise import INTERVALS
from workings.solver.topics.equations.rules import Finding

PLACES = 4  # of a decimal that nobody asked to have rounded


def either(lines: Iterable[Node]) -> Node:
    """One line stands alone, and none is a contradiction."""
    distinct = tuple(dict.fromkeys(lines))
    return distinct[0] if len(distinct) == 1 else Alternatives(distinct)


def number(value: sp.Expr, decimals: bool = False) -> Node:
    """A complex number is written a + bi."""
    if value.has(sp.Float):
        return decimal(value, PLACES)
    return write(sp.expand(value)) if value.has(sp.I) else write_as_one_fraction(value, decimals)


def decimal(value: sp.Expr, places: int) -> Node:
    real, imaginary = value.evalf(30).as_real_imag()
    size = Decimal(str(abs(real))).quantize(Decimal(10) ** -places, ROUND_HALF_UP, Context(prec=5000))
    written: Node = Negative(Number(f"{size:f}")) if real < 0 and size else Number(f"{size:f}")
    if not imaginary:
        return written
    return Operation(
        "-" if imaginary < 0 else "+", written, Operation("·", decimal(abs(imaginary), places), write(sp.I))
    )


def angle(value: sp.Expr, in_degrees: bool) -> Node:
    """The fraction of a turn comes first, as in π − arcsin(1/3)."""
    halves = sp.Add(*(each / sp.pi for each in sp.Add.make_args(value) if (each / sp.pi).is_Rational))
    rest = value - halves * sp.pi
    size = Call("degrees", (write(abs(halves) * 180, decimals=True),)) if in_degrees else write(abs(halves) * sp.pi)
    parts = [Negative(size) if halves < 0 else size] if halves or not rest else []
    return add_up([*parts, *(write(each) for each in sp.Add.make_args(rest) if each)])


def root_line(unknown: str, value: sp.Expr, decimals: bool = False) -> Relation:
    return Relation(("≈" if value.has(sp.Float) else "=",), (Letter(unknown), number(value, decimals)))


def value_of(line: Relation) -> sp.Expr:
    return to_sympy(line.sides[-1])


def pieces(found: sp.Set) -> list[sp.Interval | sp.FiniteSet]:
    """From left to right, with each lone point apart."""
    parts = found.args if isinstance(found, sp.Union) else () if found.is_empty else (found,)
    split = [piece for each in parts for piece in (map(sp.FiniteSet, each) if each.is_FiniteSet else (each,))]
    return sorted(split, key=lambda each: float(each.inf))


def as_inequalities(found: sp.Set, unknown: str, decimals: bool) -> Node:
    return either(_inequality(each, Letter(unknown), decimals) for each in pieces(found))


def _inequality(piece: sp.Set, unknown: Letter, decimals: bool) -> Relation:
    low, high = _end(piece.inf, decimals), _end(piece.sup, decimals)
    if piece.is_FiniteSet:
        return equation(unknown, low)
    signs = INTERVALS[_kind(piece)]
    if piece.inf.is_finite == piece.sup.is_finite:
        return Relation(signs, (low, unknown, high))
    if piece.inf.is_finite:
        return Relation((">" if piece.left_open else ">=",), (unknown, low))
    return Relation(signs[1:], (unknown, high))


def as_intervals(found: sp.Set, decimals: bool) -> Node:
    parts = tuple(Call(_kind(each), (_end(each.inf, decimals), _end(each.sup, decimals))) for each in pieces(found))
    return parts[0] if len(parts) == 1 else Call("union", parts)


def _kind(piece: sp.Set) -> str:
    is_open = (False, False) if piece.is_FiniteSet else (piece.left_open, piece.right_open)
    signs = tuple("<" if each else "<=" for each in is_open)
    return next(kind for kind, own in INTERVALS.items() if own == signs)


def _end(value: sp.Expr, decimals: bool) -> Node:
    return number(value, decimals) if value.is_finite else write(value)


def closing(finding: Finding, *parts: Node) -> Step:
    """The sentence that gives the answer."""
    line = Listing(parts or (Alternatives(()),))
    return Step(finding, line, line, Listing(parts))
