"""The ways of writing one rational number, and the steps from each to the others."""

from decimal import Decimal
from math import gcd

import sympy as sp

from workings.notation.symbolic import from_sympy, to_sympy
from workings.notation.tree import Call, Letter, Listing, Negative, Node, Number, Operation, children, equation
from workings.solver.derivation import Move, Step
from workings.solver.steps.terms import ONE, bare, decimal_digits, factors, write
from workings.solver.steps.tidying import end_of
from workings.solver.topics.arithmetic.rules import Form
from workings.solver.topics.stepwise import numbers, rational

TEN = Number("10")
_HUNDRED = Number("100")
_LONGEST_PERIOD = 12
_ENDLESS_PLACES = 6


def signed(size: Node, value: sp.Rational) -> Node:
    return Negative(size) if value < 0 else size


def unsigned(node: Node) -> Node:
    inner = bare(node)
    return bare(inner.operand) if isinstance(inner, Negative) else inner


def fraction_parts(node: Node) -> tuple[int, int] | None:
    """The top, with the sign, and the bottom of a fraction of whole numbers, as written."""
    match unsigned(node):
        case Operation("/", left, right) if all(map(_is_integer, (left, right))) and rational(right):
            return int(abs(rational(left)) * sp.sign(rational(node))), int(abs(rational(right)))
    return None


def _is_integer(node: Node) -> bool:
    size = unsigned(node)
    return isinstance(size, Number) and size.digits.isdigit()


def fraction(top: int, bottom: int) -> Node:
    return signed(Operation("/", from_sympy(abs(top)), from_sympy(bottom)), top)


def exponent_of_ten(node: Node) -> int | None:
    match bare(node):
        case Operation("^", base, exponent) if base == TEN and _is_integer(exponent):
            return int(rational(exponent))
    return None


def scientific_exponent(node: Node) -> int | None:
    """The n of a × 10ⁿ, whatever the size of a."""
    top, bottom = factors(node)
    match [each for each in top if each != Negative(ONE)]:
        case [Number(), power] if not bottom:
            return exponent_of_ten(power)
    return None


def scientific(mantissa: Node, exponent: int) -> Node:
    return Operation("*", mantissa, Operation("^", TEN, from_sympy(exponent)))


def magnitude(value: sp.Rational) -> int:
    """The power of ten of the first digit."""
    guess = (Decimal(abs(value.p)) / value.q).adjusted()
    return guess - 1 if value and abs(value) < sp.Integer(10) ** guess else guess


def in_places(value: sp.Rational, places: int) -> Node:
    """A value that ends within so many places, with its trailing zeros."""
    digits = str(abs(value) * 10 ** max(places, 0)).rjust(places + 1, "0")
    return signed(Number(f"{digits[:-places]}.{digits[-places:]}" if places > 0 else digits), value)


def as_decimal(value: sp.Rational) -> Node | None:
    """None if the digits that repeat are too many to show."""
    if decimal_digits(value):
        return write(value, decimals=True)
    fixed = max(sp.multiplicity(2, value.q), sp.multiplicity(5, value.q))
    whole, rest = divmod(abs(value) * 10**fixed, 1)
    for period in range(1, _LONGEST_PERIOD + 1):
        if (block := rest * (10**period - 1)).is_Integer:
            start = in_places(whole / 10**fixed, fixed)
            return signed(Call("repeating", (start, Number(str(block).rjust(period, "0")))), value)
    return None


def to_fraction(node: Node) -> list[Step]:
    """In lowest terms; a whole number stays as it is."""
    step = _towards_fraction(node)
    if step is None:
        return []
    return _repeating_to_fraction(node) if step.move is Form.NAME_REPEATING else [step, *to_fraction(step.after)]


def _towards_fraction(node: Node) -> Step | None:
    value = rational(node)
    match unsigned(node):
        case Call("repeating"):
            return Step(Form.NAME_REPEATING, node, equation(Letter("x"), node))
        case Call("mixed", parts):
            whole, top, bottom = (int(rational(each)) for each in parts)
            return Step(Form.MIXED_TO_IMPROPER, node, signed(fraction(whole * bottom + top, bottom), value))
        case Call("percent", (size,)):
            return Step(
                Form.OVER_HUNDRED, node, signed(Operation("/", size, _HUNDRED), rational(node) * rational(size))
            )
        case Number(digits) if not value.is_Integer:
            power = 10 ** len(digits.partition(".")[2])
            return Step(Form.OVER_POWER_OF_TEN, node, fraction(int(value * power), power), from_sympy(power))
        case Number():
            return None
    return _reduced(node, value)


def _reduced(node: Node, value: sp.Rational) -> Step | None:
    if parts := fraction_parts(node):
        shared = gcd(*parts)
        return Step(Form.LOWEST_TERMS, node, from_sympy(value), from_sympy(shared)) if shared > 1 else None
    match unsigned(node):
        case Operation("/", left, right) if isinstance(left, Number) and isinstance(right, Number):
            power = 10 ** max(len(each.digits.partition(".")[2]) for each in (left, right))
            top, bottom = (int(rational(each) * power) for each in (left, right))
            return Step(Form.CLEAR_DECIMALS, node, signed(fraction(top, bottom), value), from_sympy(power))
        case Operation("/", left, right) if (scale := sp.ilcm(rational(left).q, rational(right).q)) > 1:
            top, bottom = (int(abs(rational(each)) * scale) for each in (left, right))
            return Step(Form.CLEAR_DECIMALS, node, signed(fraction(top, bottom), value), from_sympy(scale))
    return Step(Move.CALCULATE, node, from_sympy(value))


def _repeating_to_fraction(node: Node) -> list[Step]:
    """x = 0.777…, so 10x = 7.777…, 9x = 7 and x = 7/9."""
    repeating, value, x = unsigned(node), rational(node), Letter("x")
    start, block = children(repeating)
    assert isinstance(block, Number)
    power = 10 ** len(block.digits)
    named = equation(x, node)
    shifted = equation(Operation("·", from_sympy(power), x), _shifted(start, block, value))
    less_one = from_sympy(power - 1)
    difference = equation(Operation("·", less_one, x), write(value * (power - 1), decimals=True))
    return [
        Step(Form.NAME_REPEATING, Listing((node,)), named),
        Step(Form.SHIFT_REPEATING, named, shifted, from_sympy(power)),
        Step(Form.SUBTRACT_REPEATING, shifted, difference, named),
        Step(Move.DIVIDE_SIDES, difference, equation(x, from_sympy(value)), less_one),
    ]


def _shifted(start: Node, block: Number, sign: sp.Rational) -> Node:
    places = len(start.digits.partition(".")[2]) if isinstance(start, Number) else 0
    moved = rational(start) * 10 ** len(block.digits) + sp.Rational(int(block.digits), 10**places)
    return signed(Call("repeating", (in_places(moved, places), block)), sign)


def reached(steps: list[Step], start: Node) -> Node:
    """The number that the steps end with, without the "x =" of a repeating decimal."""
    end = end_of(steps, start)
    return from_sympy(to_sympy(end).rhs) if steps and steps[-1].move is Move.DIVIDE_SIDES else end


def to_mixed(node: Node) -> list[Step]:
    value = rational(node)
    if abs(value) > 1 and not value.is_Integer:
        whole, rest = divmod(abs(value.p), value.q)
        mixed = signed(Call("mixed", numbers((whole, rest, value.q)).items), value)
        if node == mixed:
            return []
        steps = to_fraction(node)
        division = numbers((abs(value.p), value.q, whole, rest))
        return [*steps, Step(Form.IMPROPER_TO_MIXED, reached(steps, node), mixed, division)]
    return to_fraction(node)


def to_decimal(node: Node, places: int = _ENDLESS_PLACES) -> list[Step]:
    """A decimal too long to show is cut off after `places`."""
    value, size = rational(node), unsigned(node)
    decimal = as_decimal(value)
    if isinstance(size, Number) or (isinstance(size, Call) and size.function == "repeating"):
        return []
    if decimal and (exponent := scientific_exponent(node)):
        return [Step(Form.POINT_RIGHT if exponent > 0 else Form.POINT_LEFT, node, decimal, from_sympy(abs(exponent)))]
    if decimal and isinstance(size, Call) and size.function == "percent" and isinstance(size.arguments[0], Number):
        return [Step(Form.FROM_PERCENT, node, decimal)]
    steps = [] if fraction_parts(node) else to_fraction(node)
    line = end_of(steps, node)
    return [*steps, _divided(line, parts, places)] if (parts := fraction_parts(line)) else steps


def _divided(line: Node, parts: tuple[int, int], places: int) -> Step:
    value, division = sp.Rational(*parts), numbers((abs(parts[0]), parts[1])).items
    decimal = as_decimal(value)
    if decimal is None:
        unit = sp.Rational(1, 10**places)
        cut = in_places(int(value / unit) * unit, places)
        return Step(Form.ENDLESS_DIVISION, line, cut, Listing((*division, in_places(unit, places))))
    if isinstance(size := unsigned(decimal), Call):
        return Step(Form.REPEATING_DIVISION, line, decimal, Listing((*division, size.arguments[1])))
    return Step(Form.LONG_DIVISION, line, decimal, Listing(division))


def to_scientific(node: Node) -> list[Step]:
    """From a decimal, or from a × 10ⁿ where a is too large or too small."""
    value, old = rational(node), scientific_exponent(node)
    exponent = magnitude(value)
    mantissa = as_decimal(value / sp.Integer(10) ** exponent)
    if exponent == old or not value or mantissa is None:
        return []
    moved = exponent - (old or 0)
    rule = Form.SCIENTIFIC_LARGE if moved > 0 else Form.SCIENTIFIC_SMALL if moved else Form.SCIENTIFIC_UNMOVED
    return [Step(rule, node, scientific(mantissa, exponent), from_sympy(abs(moved)))]


def rounding(node: Node, places: int) -> Step:
    """Halves go away from zero, as at school. Negative places are tens, hundreds and so on."""
    value, unit = rational(node), sp.Integer(10) ** -places
    kept, following = divmod(int(abs(value) / unit * 10), 10)
    after = in_places(sp.sign(value) * (kept + (following >= 5)) * unit, places)
    rule = Form.ALREADY_ROUND if rational(after) == value else Form.ROUND_UP if following >= 5 else Form.ROUND_DOWN
    return Step(rule, node, after, Listing((*numbers((kept % 10, following)).items, in_places(unit, places))))
