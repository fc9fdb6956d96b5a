"""Rules for exponential and logarithmic equations."""

import math
from fractions import Fraction

import sympy as sp

from workings.notation.symbolic import to_sympy
from workings.notation.tree import Call, Group, Letter, Negative, Node, Number, Operation, Relation, equation
from workings.solver.derivation import Alternatives, Step
from workings.solver.steps.terms import ONE, ZERO, add_up, bare, bracketed, factors, holds, multiply, terms, write
from workings.solver.topics.equations.exercise import Setting
from workings.solver.topics.equations.masking import Mask, call, kernels
from workings.solver.topics.equations.radicals import to_the
from workings.solver.topics.equations.rules import Solving
from workings.solver.topics.expressions.logarithms import TEN, E, logarithm
from workings.solver.topics.writing import swapped

Power = tuple[Node, Node]  # a base and its exponent


def _exponential(node: Node, unknown: str) -> Power | None:
    match bare(node):
        case Call("exp", (exponent,)):
            return E, bare(exponent)
        case Operation("^", base, exponent) if holds(exponent, unknown) and not holds(base, unknown):
            return None if to_sympy(base).is_nonpositive or to_sympy(base) == 1 else (bare(base), bare(exponent))
        case Operation("^", base, outer) if not holds(outer, unknown) and (inner := _exponential(base, unknown)):
            return inner[0], multiply([bare(outer), inner[1]])
    return None


def _powers(side: Node, unknown: str) -> list[Power] | None:
    """A product or quotient of positive constants and exponentials, with the divisors' exponents negated."""
    found = []
    for sign, parts in zip((1, -1), factors(side), strict=True):
        for part in (each for each in parts if each != ONE):
            power = _exponential(part, unknown) if holds(part, unknown) else (part, ONE)
            if power is None or to_sympy(power[0]).is_nonpositive:
                return None
            found.append((power[0], power[1] if sign == 1 else Negative(bracketed(power[1]))))
    return found


def _smallest_base(base: sp.Expr) -> sp.Expr:
    """2, for 8 and for 1/4."""
    if not base.is_Rational:
        return base.as_base_exp()[0]
    size = max(base, 1 / base)
    degree = math.gcd(*sp.factorrat(size, limit=1000).values())
    return sp.root(size, degree or 1)


def _exponent(value: sp.Expr, base: sp.Expr) -> sp.Rational | None:
    """The rational power of the base that gives the value."""
    if not (value.is_number and base.is_number and value.is_positive and base.is_positive) or base == 1:
        return sp.S.One if value == base else None
    guess = sp.Rational(Fraction(float(sp.log(value) / sp.log(base))).limit_denominator(12))
    return guess if abs((base**guess / value - 1).evalf(40)) < 1e-30 else None


def like_bases(line: Relation, setting: Setting) -> list[Step]:
    """8^(x + 2) = 16 becomes 2^(3(x + 2)) = 2⁴, and then 3(x + 2) = 4."""
    left, right = (_powers(side, setting.unknown) for side in line.sides)
    if left is None or right is None:
        return []
    bases = [to_sympy(base) for base, exponent in left + right if holds(exponent, setting.unknown)]
    values = [to_sympy(base) for base, _ in left + right]
    for base in (bases[0], _smallest_base(bases[0])) if bases else ():
        ratios = [_exponent(each, base) for each in values]
        if all(each is not None and (each.is_Integer or base == _smallest_base(base)) for each in ratios):
            exponents = [_total(side, base) for side in (left, right)]
            alike = equation(*(Operation("^", write(base), each) for each in exponents))
            is_alike = len(left) == len(right) == 1 and set(ratios) == {1} and right[0][1] != ONE
            steps = [] if is_alike else [Step(Solving.LIKE_BASES, line, alike, write(base))]
            return [*steps, Step(Solving.EQUATE_EXPONENTS, line if is_alike else alike, equation(*exponents))]
    return []


def _total(powers: list[Power], base: sp.Expr) -> Node:
    return add_up(multiply([write(_exponent(to_sympy(own), base)), exponent]) for own, exponent in powers)


def take_logarithms(line: Relation, setting: Setting) -> list[Step]:
    """4ˣ = 112 becomes ln(4ˣ) = ln 112, and then x ln 4 = ln 112."""
    alone, is_constant = _exponential(line.sides[0], setting.unknown), not holds(line.sides[1], setting.unknown)
    if alone and is_constant and to_sympy(line.sides[1]).is_nonpositive:
        return [Step(Solving.NEVER_POSITIVE, line, Alternatives(()))]
    left, right = (_powers(side, setting.unknown) for side in line.sides)
    if is_constant and (alone or len(kernels(line, setting.unknown)) > 1):
        right = [(bare(line.sides[1]), ONE)] if not to_sympy(line.sides[1]).is_nonpositive else None
    elif is_constant:
        return []
    if not left or right is None:
        return []
    base = TEN if alone and alone[0] == TEN else E
    logged = equation(*(logarithm(bare(side), base) for side in line.sides))
    after = equation(*(add_up(_brought_down(each, base) for each in side) for side in (left, right)))
    return [Step(Solving.TAKE_LOGARITHMS, line, logged), Step(Solving.BRING_DOWN, logged, after)]


def _brought_down(power: Power, base: Node) -> Node:
    return power[1] if power[0] == base else multiply([power[1], logarithm(power[0], base)])


def in_powers(line: Relation, setting: Setting) -> list[Step]:
    """e^(2x) − eˣ = 6 becomes (eˣ)² − eˣ = 6."""
    parts, x = kernels(line, setting.unknown), sp.Symbol(setting.unknown)
    powers = [each for part in parts if (each := _exponential(part, setting.unknown))]
    if len(powers) != len(parts) or len(parts) < 2 or holds(Mask(parts).hide(line), setting.unknown):
        return []
    base = _smallest_base(to_sympy(powers[0][0]))
    exponents = [sp.expand((_exponent(to_sympy(own), base) or sp.nan) * to_sympy(each)) for own, each in powers]
    if not all(each.diff(x).is_Rational and each.has(x) for each in exponents):
        return []
    unit = abs(sp.gcd_list([each.diff(x) for each in exponents]))
    is_whole = base.is_Rational and unit.is_Integer
    inner = (
        Operation("^", write(base**unit), Letter(x.name)) if is_whole else Operation("^", write(base), write(unit * x))
    )
    changes = {
        part: _scaled(base ** each.subs(x, 0), to_the(inner, each.diff(x) / unit))
        for part, each in zip(parts, exponents, strict=True)
    }
    return [Step(Solving.IN_POWERS, line, swapped(line, changes), inner)]


def _scaled(number: sp.Expr, node: Node) -> Node:
    return node if number == 1 else Operation("*", write(number), node)


def _parts(node: Node) -> Power | None:
    """The base and the argument of a logarithm."""
    if not (found := call(node, "log", "lg", "ln")):
        return None
    default = E if found.function == "ln" else TEN
    return bare(found.arguments[1]) if len(found.arguments) > 1 else default, bare(found.arguments[0])


def undo_logarithm(line: Relation, setting: Setting) -> list[Step]:
    """log₂(9k) = −2 becomes 9k = 2⁻², and ln u = ln v becomes u = v."""
    left, right = map(_parts, line.sides)
    if left and right and left[0] == right[0]:
        return [Step(Solving.EQUATE_ARGUMENTS, line, equation(left[1], right[1]))]
    if not left or holds(line.sides[1], setting.unknown):
        return []
    power = Operation("^", bracketed(left[0]), bare(line.sides[1]))
    after = equation(power, left[1]) if holds(left[0], setting.unknown) else equation(left[1], power)
    return [Step(Solving.EXPONENTIAL_FORM, line, after)]


def combine_logarithms(line: Relation, setting: Setting) -> list[Step]:
    """log x + log(x − 3) = 1 becomes log(x(x − 3)) = 1."""
    split = [[(term, _multiple(term)) for term in terms(side) if term != ZERO] for side in line.sides]
    logs = [[each for _, each in side if each] for side in split]
    rest = [[term for term, each in side if not each] for side in split]
    bases = [base for side in logs for _, (base, _) in side]
    if len(bases) < 2 or any(holds(each, setting.unknown) for each in (*rest[0], *rest[1])):
        return []
    base = min(bases, key=lambda each: float(to_sympy(each)) if to_sympy(each).is_number else 0)
    if not all(_exponent(to_sympy(each), to_sympy(base)) for each in bases):
        return []
    if not any(rest):
        after = equation(*(_condensed(side, base) if side else ZERO for side in logs))
    else:
        constant = sp.Add(*map(to_sympy, rest[1])) - sp.Add(*map(to_sympy, rest[0]))
        after = equation(_condensed(logs[0] + [(-times, each) for times, each in logs[1]], base), write(constant))
    return [Step(Solving.COMBINE_LOGARITHMS, line, after)] if after != line else []


def _multiple(term: Node) -> tuple[sp.Rational, Power] | None:
    top, bottom = factors(term)
    logs = [each for each in map(_parts, top) if each]
    times = sp.Mul(*(to_sympy(each) for each in top if not _parts(each))) / sp.Mul(*map(to_sympy, bottom))
    return (times, logs[0]) if len(logs) == 1 and times.is_Rational and times else None


def _condensed(logs: list[tuple[sp.Rational, Power]], base: Node) -> Node:
    powers = [(inside, times / _exponent(to_sympy(own), to_sympy(base))) for times, (own, inside) in logs]
    top, bottom = (_product([to_the(inside, abs(n)) for inside, n in powers if n * sign > 0]) for sign in (1, -1))
    return logarithm(top if bottom == ONE else Operation("/", top, bottom), base)


def _product(parts: list[Node]) -> Node:
    ordered = sorted(parts, key=lambda each: (not isinstance(each, Number), len(terms(each))))
    return multiply([*ordered[:1], *(each if isinstance(each, Letter) else Group(each) for each in ordered[1:])])
