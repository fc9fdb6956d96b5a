"""Factoring polynomials by the patterns taught at school."""

from collections.abc import Callable

import sympy as sp

from workings.notation.symbolic import to_sympy
from workings.notation.tree import Listing, Negative, Node, Number, Operation
from workings.solver.derivation import Move, Step
from workings.solver.steps.terms import TWO, add_up, bracketed, factors, is_sum, multiply, terms, write
from workings.solver.steps.tidying import STEP_LIMIT, NoSteps

Stage = tuple[Move, Node, Node | None]  # the move, what the sum becomes, and the operand
Pattern = Callable[[list[sp.Expr]], list[Stage]]


def factor(expression: Node) -> list[Step]:
    """As far as the patterns go, one bracket at a time."""
    steps: list[Step] = []
    while found := _factor_one_bracket(expression):
        steps += found
        expression = found[-1].after
        if len(steps) > STEP_LIMIT:
            raise NoSteps
    return steps


def _factor_one_bracket(expression: Node) -> list[Step]:
    top, bottom = factors(expression)
    for place, part in enumerate([] if bottom else top):
        base, exponent = (
            (part.left, part.right) if isinstance(part, Operation) and part.operator == "^" else (part, None)
        )
        steps = []
        for move, result, operand in stages(base):
            pieces = [each if exponent is None else _power(each, exponent) for each in factors(result)[0]]
            after = multiply([*top[:place], *pieces, *top[place + 1 :]])
            steps.append(Step(move, expression, after, operand))
            expression = after
        if steps:
            return steps
    return []


def _power(base: Node, exponent: Node) -> Node:
    return Operation("^", bracketed(base), exponent)


def stages(polynomial: Node) -> list[Stage]:
    values = [to_sympy(each) for each in terms(polynomial)]
    if not is_sum(polynomial) or not all(map(_is_monomial, values)):
        return []
    return next(filter(None, (pattern(values) for pattern in _PATTERNS)), [])


def _is_monomial(value: sp.Expr) -> bool:
    number, rest = value.as_coeff_Mul()
    powers = rest.as_powers_dict().items()
    return number.is_Integer and (rest == 1 or all(b.is_Symbol and sp.S(n).is_Integer and n > 0 for b, n in powers))


def _sum(values: list[sp.Expr]) -> Node:
    return add_up(map(write, values))


def _shared(values: list[sp.Expr]) -> sp.Expr:
    """The greatest common factor, with the sign of the first term."""
    return sp.gcd_list(values) * (-1 if values[0].could_extract_minus_sign() else 1)


def _root(monomial: sp.Expr, index: int) -> sp.Expr | None:
    number, rest = monomial.as_coeff_Mul()
    size, is_exact = sp.integer_nthroot(abs(number), index)
    powers = {} if rest == 1 else rest.as_powers_dict()
    if not is_exact or (number < 0 and index == 2) or any(power % index for power in powers.values()):
        return None
    return sp.sign(number) * size * sp.Mul(*(base ** (power // index) for base, power in powers.items()))


def descending_order(values: list[sp.Expr]) -> list[Stage]:
    """6 + x² + 5x becomes x² + 5x + 6."""
    ordered = sp.Add(*values).as_ordered_terms()
    return [(Move.REORDER, _sum(ordered), None)] if len(values) == len(ordered) == 3 and ordered != values else []


def common_factor(values: list[sp.Expr]) -> list[Stage]:
    """6x² + 9x becomes 3x(2x + 3)."""
    shared = _shared(values)
    if shared == 1:
        return []
    return [(Move.COMMON_FACTOR, multiply([write(shared), _sum([each / shared for each in values])]), write(shared))]


def difference_of_squares(values: list[sp.Expr]) -> list[Stage]:
    """4x² − 9 becomes (2x − 3)(2x + 3)."""
    a, b = _root(values[0], 2), _root(-values[1], 2)
    if len(values) != 2 or a is None or b is None:
        return []
    pattern = Operation("-", _power(write(a), TWO), _power(write(b), TWO))
    return [(Move.DIFFERENCE_OF_SQUARES, multiply([_sum([a, -b]), _sum([a, b])]), pattern)]


def cubes(values: list[sp.Expr]) -> list[Stage]:
    """x³ − 8 becomes (x − 2)(x² + 2x + 4)."""
    a, b = _root(values[0], 3), _root(values[1], 3)
    if len(values) != 2 or a is None or b is None:
        return []
    first, second = _power(write(a), Number("3")), _power(write(-b if b.could_extract_minus_sign() else b), Number("3"))
    pattern = add_up([first, Negative(second) if b.could_extract_minus_sign() else second])
    return [(Move.CUBES, multiply([_sum([a, b]), _sum([a**2, -a * b, b**2])]), pattern)]


def trinomial(values: list[sp.Expr]) -> list[Stage]:
    """ax² + bx + c, by two numbers whose product is ac and whose sum is b."""
    if len(values) != 3:
        return []
    (a, first), (b, middle), (c, last) = (each.as_coeff_Mul() for each in values)
    u, v, gap = _root(first, 2), _root(last, 2), sp.sqrt(b**2 - 4 * a * c)
    if u is None or v is None or u * v != middle or not gap.is_Integer:
        return []
    if gap == 0:
        return [(Move.PERFECT_SQUARE, _power(_sum([sp.sqrt(a) * u, sp.sign(b) * sp.sqrt(c) * v]), TWO), _sum(values))]
    m, n = sorted([(b - gap) / 2, (b + gap) / 2], key=abs)
    numbers = Listing(tuple(map(write, (m, n, a * c, b))))
    if a == 1:
        return [(Move.TRINOMIAL, multiply([_sum([u, m * v]), _sum([u, n * v])]), numbers)]
    split = [values[0], m * middle, n * middle, values[2]]
    return [(Move.SPLIT_MIDDLE_TERM, _sum(split), numbers), *grouping(split)]


def grouping(values: list[sp.Expr]) -> list[Stage]:
    """x³ + x² + 2x + 2 becomes x²(x + 1) + 2(x + 1), and then (x + 1)(x² + 2)."""
    if len(values) != 4:
        return []
    left, right = _shared(values[:2]), _shared(values[2:])
    inside = [each / left for each in values[:2]]
    if inside != [each / right for each in values[2:]]:
        return []
    bracket = _sum(inside)
    grouped = add_up(bracketed(multiply([write(each), bracket])) for each in (left, right))
    return [(Move.GROUP, grouped, None), (Move.COMMON_FACTOR, multiply([bracket, _sum([left, right])]), bracket)]


_PATTERNS: tuple[Pattern, ...] = (descending_order, common_factor, difference_of_squares, cubes, trinomial, grouping)
