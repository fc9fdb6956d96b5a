"""Rules that do the same thing to every side of an equation or inequality."""

from dataclasses import replace

import sympy as sp

from workings.notation.symbolic import to_sympy
from workings.notation.tree import Letter, Negative, Node, Operation, Relation, children, letters, walk
from workings.solver.derivation import Move, Step
from workings.solver.expressions import factored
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
    terms,
    write,
    write_as_one_fraction,
)

_REVERSED = {"<": ">", "<=": ">=", ">": "<", ">=": "<="}


def is_equation(relation: Relation) -> bool:
    return set(relation.operators) == {"="}


def difference(relation: Relation) -> sp.Expr:
    return to_sympy(relation.sides[0]) - to_sympy(relation.sides[1])


def with_sides(relation: Relation, sides: list[Node], reverse: bool = False) -> Relation:
    operators = tuple(_REVERSED.get(each, each) if reverse else each for each in relation.operators)
    return replace(relation, operators=operators, sides=tuple(sides))  # type: ignore[arg-type]


def home(relation: Relation) -> Node:
    """The side on which the unknown is gathered: the left of two, or the middle of three."""
    return relation.sides[-2]


def is_gathered(relation: Relation, unknown: str) -> bool:
    return holds(home(relation), unknown) and sum(holds(side, unknown) for side in relation.sides) == 1


def swap_sides(relation: Relation, unknown: str) -> Step | None:
    """17 = 2t + 3 becomes 2t + 3 = 17, but 48 = 3c is divided at once, to give c = 16."""
    if len(relation.sides) != 2 or holds(relation.sides[0], unknown) or not holds(relation.sides[1], unknown):
        return None
    swapped = with_sides(relation, list(relation.sides[::-1]), reverse=True)
    swap = Step(Move.SWAP_SIDES, relation, swapped)
    is_plain = is_equation(relation) and len(letters(relation)) == 1 and Letter(unknown) in factors(home(swapped))[0]
    division = divide_by_coefficient(swapped, unknown) if is_plain else None
    return replace(division, before=relation, substeps=(swap, *division.substeps)) if division else swap


def clear_fractions(relation: Relation, unknown: str) -> Step | None:
    """x/2 + (x + 1)/3 = 7 becomes 3x + 2(x + 1) = 42."""
    parts = [term for side in relation.sides for term in terms(side)]
    if not any(holds(term, unknown) and factors(term)[1] for term in parts):
        return None
    bottoms = {sp.Mul(*map(to_sympy, factors(term)[1])) for term in parts} - {sp.S.One}
    common = next(iter(bottoms)) if len(bottoms) == 1 else sp.lcm_list(list(bottoms))
    if common == 1 or not (is_equation(relation) or common.is_positive):
        return None
    decimals = has_decimals(relation)
    sides = [bare(add_up(_times(term, common, decimals) for term in terms(side))) for side in relation.sides]
    multiplier = write(common, decimals) if common.is_number else write(factored(common))
    return Step(Move.CLEAR_FRACTIONS, relation, with_sides(relation, sides), multiplier)


def _times(term: Node, common: sp.Expr, decimals: bool) -> Node:
    """The denominator is cancelled, and brackets are kept for the next step."""
    top, bottom = factors(term)
    kept = [each for each in top if to_sympy(each).has(sp.Add)]
    loose = sp.Mul(*(to_sympy(each) for each in top if each not in kept))
    left_over = sp.Mul.make_args(factored(sp.cancel(common / sp.Mul(*map(to_sympy, bottom)))))
    monomial = loose * sp.Mul(*(each for each in left_over if not each.has(sp.Add)))
    brackets = [write(each) for each in left_over if each.has(sp.Add)]
    return bracketed(multiply([write(monomial, decimals), *kept, *brackets])) if monomial else ZERO


def gather_unknown(relation: Relation, unknown: str) -> Step | None:
    """5x = 2x + 9 becomes 3x = 9. In an equation it goes to the side where its coefficient will be positive."""
    if len(relation.sides) != 2:
        return None
    left, right = ([term for term in terms(side) if holds(term, unknown)] for side in relation.sides)
    if not right:
        return None
    is_last_move = left == terms(relation.sides[0]) and right != terms(relation.sides[1])  # 3x = 5x − 4
    is_negative = is_equation(relation) and _has_negative_coefficient(difference(relation), unknown)
    goes_right = left and is_negative and not is_last_move
    return _take_away(relation, left if goes_right else right)


def _has_negative_coefficient(value: sp.Expr, unknown: str) -> bool:
    slope = value.diff(sp.Symbol(unknown))
    return bool(slope.is_number and slope.is_negative)


def move_constant(relation: Relation, unknown: str) -> Step | None:
    """2t + 3 = 17 becomes 2t = 14."""
    moved = [term for term in terms(home(relation)) if not holds(term, unknown)]
    if not moved or not is_gathered(relation, unknown):
        return None
    step = _take_away(relation, moved)
    return _kept_positive(relation, step.after) or step


def _kept_positive(relation: Relation, plain: Node) -> Step | None:
    """544 − x = 19 becomes x = 525, where `plain` is −x = −525."""
    if relation.operators != ("=",) or len(letters(relation)) > 1 or is_sum(children(plain)[0]):
        return None
    term, number = map(to_sympy, children(plain))
    if not (term.is_Mul and term.args[0].is_negative and number.is_negative):
        return None
    positive = write(-term, has_decimals(relation))
    if term.args[0] == -1 and isinstance(negative := children(plain)[0], Negative):
        positive = bare(negative.operand)
    elif any(map(is_sum, walk(plain))):
        return None
    after = with_sides(relation, [positive, write(-number, has_decimals(relation))])
    return Step(Move.MAKE_POSITIVE, relation, after, positive)


def _take_away(relation: Relation, moved: list[Node]) -> Step:
    decimals = has_decimals(relation)
    amounts = [to_sympy(each) for each in moved]
    adds = all(each.could_extract_minus_sign() for each in amounts)
    move = Move.ADD_TO_SIDES if adds else Move.SUBTRACT_FROM_SIDES
    operand = add_up(write(-each if adds else each, decimals) for each in amounts)
    opposites = [write(-each, decimals) for each in amounts]
    shown = with_sides(relation, [add_up([side, *opposites]) for side in relation.sides])
    after = with_sides(relation, [_less(side, moved, decimals) for side in relation.sides])
    return _in_two_lines(Step(move, relation, after, operand), shown)


def _less(side: Node, moved: list[Node], decimals: bool) -> Node:
    parts = terms(side)
    if all(each in parts for each in moved):
        return add_up(each for each in parts if each not in moved)
    rest = sp.Add.make_args(to_sympy(side) - sp.Add(*map(to_sympy, moved)))
    if all(each.is_number for each in rest):
        return write(sp.Add(*rest), decimals)
    return add_up(write(each, decimals) for each in sorted(sp.Add(*rest).as_ordered_terms(), key=_is_negative))


def _is_negative(term: sp.Expr) -> bool:
    return bool(term.could_extract_minus_sign())


def _in_two_lines(step: Step, shown: Relation) -> Step:
    """The substeps write the operation on each side, and then carry it out."""
    return replace(step, substeps=(replace(step, after=shown), Step(Move.SIMPLIFY_SIDES, shown, step.after)))


def factor_out_unknown(relation: Relation, unknown: str) -> Step | None:
    """ax + bx = c becomes x(a + b) = c."""
    coefficients = [to_sympy(term) / sp.Symbol(unknown) for term in terms(home(relation))]
    if len(coefficients) == 1 or any(each.has(sp.Symbol(unknown)) for each in coefficients):
        return None
    product = multiply([Letter(unknown), add_up(write(each, has_decimals(relation)) for each in coefficients)])
    sides = [product if side is home(relation) else side for side in relation.sides]
    return Step(Move.COMMON_FACTOR, relation, with_sides(relation, sides), Letter(unknown))


def divide_by_coefficient(relation: Relation, unknown: str) -> Step | None:
    """3x = 12 becomes x = 4."""
    top, bottom = factors(home(relation))
    kept = [each for each in top if holds(each, unknown)]
    if not is_gathered(relation, unknown) or bottom or len(kept) != 1 or is_sum(kept[0]) or len(top) == 1:
        return None
    coefficient = sp.Mul(*(to_sympy(each) for each in top if each not in kept))
    if coefficient in (0, 1) or not (is_equation(relation) or coefficient.is_number):
        return None
    return scale(relation, coefficient, kept[0])


def scale(relation: Relation, divisor: sp.Expr, new_home: Node) -> Step:
    """Divide every side. Dividing by −1, or a whole sum by 1/n, is said as a multiplication."""
    decimals, reverse = has_decimals(relation), bool(divisor.is_negative)
    place = len(relation.sides) - 2
    sides = [
        new_home if index == place else write_as_one_fraction(to_sympy(side) / divisor, decimals)
        for index, side in enumerate(relation.sides)
    ]
    after = with_sides(relation, sides, reverse)
    if (1 / divisor).is_Integer and (divisor == -1 or is_sum(new_home)):
        return Step(Move.MULTIPLY_SIDES, relation, after, write(1 / divisor))
    operand = write(divisor, decimals)
    shown = with_sides(relation, [Operation("/", bare(side), operand) for side in relation.sides], reverse)
    return _in_two_lines(Step(Move.DIVIDE_SIDES, relation, after, operand), shown)
