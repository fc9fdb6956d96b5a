"""Rules for equations with radicals, rational exponents and absolute values."""

import sympy as sp

from workings.notation.symbolic import to_sympy
from workings.notation.tree import Call, Letter, Listing, Negative, Node, Operation, Relation, equation, letters
from workings.solver.derivation import Alternatives, Move, Step
from workings.solver.steps.terms import (
    ZERO,
    add_up,
    bare,
    bracketed,
    factors,
    has_decimals,
    holds,
    is_sum,
    multiply,
    write,
)
from workings.solver.topics.equations.exercise import Setting
from workings.solver.topics.equations.masking import Mask, call, kernels
from workings.solver.topics.equations.rules import Solving
from workings.solver.topics.equations.writing import either
from workings.solver.topics.writing import swapped


def radical(node: Node) -> tuple[Node, sp.Rational] | None:
    """The radicand and its exponent."""
    match bare(node):
        case Call("sqrt", (inside,)):
            return bare(inside), sp.S.Half
        case Call("root", (inside, index)) if to_sympy(index).is_Integer:
            return bare(inside), 1 / to_sympy(index)
        case Operation("^", base, power) if (exponent := to_sympy(power)).is_Rational and exponent.q > 1:
            return bare(base), exponent
    return None


def to_the(base: Node, exponent: sp.Expr) -> Node:
    return base if exponent == 1 else Operation("^", bracketed(base), write(exponent))


def opposite(node: Node) -> Node:
    return Negative(bracketed(node)) if is_sum(node) else write(-to_sympy(node), has_decimals(node))


def undo_radical(line: Relation, setting: Setting) -> list[Step]:
    """(x + 5)^(3/2) = 8 becomes x + 5 = 4."""
    found, right = radical(line.sides[0]), line.sides[1]
    if not found or holds(right, setting.unknown):
        return []
    (inside, exponent), value = found, to_sympy(right)
    if value.is_negative and (exponent.q % 2 == 0 or exponent.p % 2 == 0):
        return [Step(Solving.NEGATIVE_ROOT if exponent.p % 2 else Solving.NEGATIVE_EVEN_POWER, line, Alternatives(()))]
    if exponent.p == 1:
        return _raised(line, exponent.q, setting.unknown)
    if value == 0 and exponent < 0:
        return [Step(Move.NEVER_TRUE, line, Alternatives(()))]
    power = to_the(right, 1 / exponent)
    if exponent.p % 2 or value == 0:
        return [Step(Solving.RECIPROCAL_POWER, line, equation(inside, power), write(1 / exponent))]
    both = either(equation(inside, each) for each in (power, Negative(power)))
    return [Step(Solving.RECIPROCAL_POWER_BOTH_SIGNS, line, both, write(1 / exponent))]


def raise_sides(line: Relation, setting: Setting) -> list[Step]:
    """2√(x + 7) = x − 5 becomes 4(x + 7) = (x − 5)²."""
    left, right = line.sides
    top, bottom = factors(left)
    roots = [found for each in top if holds(each, setting.unknown) and (found := radical(each))]
    is_ready = len(roots) == len(kernels(left, setting.unknown)) > 0 and not bottom
    if not is_ready or (not holds(right, setting.unknown) and sum(holds(each, setting.unknown) for each in top) == 1):
        return []
    if set(kernels(left, setting.unknown)) & set(kernels(right, setting.unknown)) or right == ZERO:
        return []
    roots += [] if is_sum(right) else [found for each in kernels(right, setting.unknown) if (found := radical(each))]
    return _raised(line, sp.ilcm(1, *(exponent.q for _, exponent in roots)), setting.unknown)


def _raised(line: Relation, index: int, unknown: str) -> list[Step]:
    power = sp.Integer(index)
    shown = equation(*(to_the(side, power) for side in line.sides))
    after = equation(*(_power_of(side, power, unknown) for side in line.sides))
    rule = Solving.SQUARE_SIDES if index == 2 else Solving.RAISE_SIDES
    working = (Step(rule, line, shown, write(power)), Step(Solving.UNDO_ROOTS, shown, after))
    return [Step(rule, line, after, write(power), working)]


def _power_of(side: Node, power: sp.Integer, unknown: str) -> Node:
    parts = kernels(side, unknown)
    if not parts:
        return (
            to_the(bare(side), power)
            if is_sum(side) and letters(side)
            else write(to_sympy(side) ** power, has_decimals(side))
        )
    mask = Mask(parts)
    hidden = [sp.Symbol(name) for name in mask.names.values()]
    raised = (
        sp.Poly(to_sympy(mask.hide(side)) ** power, *hidden)
        if to_sympy(mask.hide(side)).is_polynomial(*hidden)
        else None
    )
    if raised is None:
        return to_the(side, power)
    products = (
        multiply(
            [bracketed(write(number)), *(each for pair in zip(parts, powers, strict=True) for each in _reduced(*pair))]
        )
        for powers, number in raised.terms()
    )
    return bare(add_up(products))


def _reduced(part: Node, power: int) -> list[Node]:
    """The factors of (√u)³ are u and √u."""
    inside, exponent = radical(part) or (part, sp.S.One)
    whole, rest = divmod(power, exponent.q)
    return [bracketed(to_the(inside, exponent.p * sp.Integer(whole)))] * bool(whole) + [
        to_the(part, sp.Integer(rest))
    ] * bool(rest)


def in_powers(line: Relation, setting: Setting) -> list[Step]:
    """x^(2/3) − 5x^(1/3) + 6 = 0 becomes (x^(1/3))² − 5x^(1/3) + 6 = 0."""
    parts = kernels(line, setting.unknown)
    found = [each for each in map(radical, parts) if each]
    if len(found) != len(parts) or len(parts) < 2 or len({inside for inside, _ in found}) > 1:
        return []
    unit = sp.gcd_list([exponent for _, exponent in found])
    inner = next((part for part, (_, own) in zip(parts, found, strict=True) if own == unit), to_the(found[0][0], unit))
    changes = {part: to_the(inner, own / unit) for part, (_, own) in zip(parts, found, strict=True)}
    if holds(Mask(parts).hide(line), setting.unknown) and (found[0][0] != Letter(setting.unknown) or unit.p != 1):
        return []
    changes[Letter(setting.unknown)] = to_the(inner, 1 / unit)
    return [Step(Solving.IN_POWERS, line, swapped(line, changes), inner)]


def split_absolute(line: Relation, setting: Setting) -> list[Step]:
    """|2x − 1| = 5 becomes 2x − 1 = 5 or 2x − 1 = −5."""
    left, right = call(line.sides[0], "abs"), bare(line.sides[1])
    if left is None or left in kernels(right, setting.unknown):
        return []
    inside, other = bare(left.arguments[0]), call(right, "abs")
    if to_sympy(right).is_negative:
        return [Step(Solving.NEGATIVE_ABSOLUTE, line, Alternatives(()))]
    if right == ZERO:
        return [Step(Solving.ZERO_ABSOLUTE, line, equation(inside, ZERO))]
    size = bare(other.arguments[0]) if other else right
    negated = Negative(bracketed(size)) if kernels(size, setting.unknown) else opposite(size)
    both = either(equation(inside, each) for each in (size, negated))
    return [Step(Solving.EQUAL_ABSOLUTES if other else Solving.SPLIT_ABSOLUTE, line, both, Listing((inside, size)))]
