"""Rules for equations of the second degree, and for higher ones that factor."""

import sympy as sp

from workings.notation.symbolic import to_sympy
from workings.notation.tree import (
    Call,
    Letter,
    Listing,
    Negative,
    Node,
    Number,
    Operation,
    Relation,
    children,
    equation,
    letters,
)
from workings.solver.derivation import Alternatives, Move, Step
from workings.solver.steps.arithmetic import calculate
from workings.solver.steps.factoring import factor
from workings.solver.steps.sides import difference, is_equation, scale, with_sides
from workings.solver.steps.terms import (
    TWO,
    ZERO,
    add_up,
    bare,
    factors,
    has_decimals,
    holds,
    terms,
    write,
    write_as_one_fraction,
)


def zero_product(relation: Relation, unknown: str) -> Step | None:
    """(x − 2)(x − 7) = 0 becomes x − 2 = 0 or x − 7 = 0."""
    top, bottom = factors(relation.sides[0])
    parts = [each for each in top if holds(each, unknown)]
    if not is_equation(relation) or relation.sides[1] != ZERO or bottom or len(parts) < 2:
        return None
    bases = dict.fromkeys(map(_base, parts))
    return Step(Move.ZERO_PRODUCT, relation, Alternatives(tuple(equation(each, ZERO) for each in bases)))


def _base(part: Node) -> Node:
    is_power = isinstance(part, Operation) and part.operator == "^" and _is_counting_number(part.right)
    return bare(children(part)[0]) if is_power else part


def _is_counting_number(node: Node) -> bool:
    return bool(to_sympy(node).is_Integer and to_sympy(node) > 0)


def _is_square(node: Node) -> bool:
    return isinstance(node, Operation) and node.operator == "^" and bare(node.right) == TWO


def square_roots(relation: Relation, unknown: str) -> Step | None:
    """(x − 1)² = 9 becomes x − 1 = 3 or x − 1 = −3."""
    left, right = bare(relation.sides[0]), relation.sides[1]
    if not (is_equation(relation) and isinstance(left, Operation) and _is_square(left)) or holds(right, unknown):
        return None
    square = to_sympy(right)
    if square.is_negative:
        return Step(Move.NEGATIVE_SQUARE, relation, Alternatives(()))
    root = write(sp.sqrt(square), has_decimals(right)) if square.is_number else Call("sqrt", (right,))
    if square == 0:
        return Step(Move.SQUARE_ROOTS, relation, equation(bare(left.left), ZERO))
    both = tuple(equation(bare(left.left), each) for each in (root, Negative(root)))
    return Step(Move.SQUARE_ROOTS, relation, Alternatives(both))


def _polynomial(relation: Relation, unknown: str) -> sp.Poly | None:
    """Left minus right, if the unknown is there in two powers or more and so cannot be isolated."""
    polynomial = difference(relation).as_poly(sp.Symbol(unknown)) if is_equation(relation) else None
    return polynomial if polynomial and sum(power > 0 for (power,) in polynomial.monoms()) > 1 else None


def descending(polynomial: sp.Poly, decimals: bool = False) -> Node:
    return add_up(write(number * polynomial.gen**power, decimals) for (power,), number in polynomial.terms())


def standard_form(relation: Relation, unknown: str) -> Step | None:
    """11x − x² = 11 becomes x² − 11x + 11 = 0."""
    polynomial = _polynomial(relation, unknown)
    if polynomial is None:
        return None
    if relation.sides[1] != ZERO and polynomial.LC().is_negative:
        polynomial = -polynomial
    left = descending(polynomial, has_decimals(relation))
    if relation.sides[1] == ZERO and [*map(to_sympy, terms(left))] == [*map(to_sympy, terms(relation.sides[0]))]:
        return None
    return Step(Move.STANDARD_FORM, relation, equation(left, ZERO))


def smallest_coefficients(relation: Relation, unknown: str) -> Step | None:
    """−2x² + 4x + 6 = 0 becomes x² − 2x − 3 = 0."""
    polynomial = _polynomial(relation, unknown)
    if polynomial is None or not all(each.is_Rational for each in polynomial.coeffs()):
        return None
    divisor = polynomial.content() * sp.sign(polynomial.LC())
    divisor = divisor if divisor.is_Integer else sp.sign(divisor) / divisor.q
    return None if divisor == 1 else scale(relation, divisor, descending(polynomial.quo_ground(divisor)))


def factor_left_side(relation: Relation, unknown: str) -> Step | None:
    """x² − 9x + 14 = 0 becomes (x − 2)(x − 7) = 0."""
    return factor_side(relation) if _polynomial(relation, unknown) else None


def factor_side(relation: Relation) -> Step | None:
    steps = factor(relation.sides[0])
    if not steps:
        return None
    after = with_sides(relation, [steps[-1].after, ZERO])
    if len(steps) == 1:
        return Step(steps[0].move, relation, after, steps[0].operand)
    return Step(Move.FACTOR, relation, after, substeps=tuple(steps))


def quadratic_formula(relation: Relation, unknown: str) -> Step | None:
    """The formula with a, b and c filled in and nothing worked out, unless it shows that there is no real root."""
    polynomial = _polynomial(relation, unknown)
    if polynomial is None or polynomial.degree() != 2 or not all(each.is_Rational for each in polynomial.coeffs()):
        return None
    return apply_formula(relation, polynomial)


def discriminant(polynomial: sp.Poly) -> Node:
    a, b, c = map(write, polynomial.all_coeffs())
    return Operation("-", Operation("^", b, TWO), Operation("*", Operation("*", Number("4"), a), c))


def apply_formula(relation: Relation, polynomial: sp.Poly, is_complex: bool = False) -> Step:
    a, b, c = map(write, polynomial.all_coeffs())
    radicand = discriminant(polynomial)
    if to_sympy(radicand).is_negative and not is_complex:
        worked = equation(radicand, write(to_sympy(radicand)))
        return Step(Move.NEGATIVE_DISCRIMINANT, relation, Alternatives(()), worked)
    roots = _plus_or_minus(Letter(polynomial.gen.name), Negative(b), radicand, Operation("*", TWO, a))
    return Step(Move.QUADRATIC_FORMULA, relation, roots, Listing((a, b, c)))


def _plus_or_minus(unknown: Node, start: Node, radicand: Node, bottom: Node) -> Alternatives:
    root = Call("sqrt", (radicand,))
    tops = (Operation("+", start, root), Operation("-", start, root))
    return Alternatives(tuple(equation(unknown, Operation("/", top, bottom)) for top in tops))


def finish_formula(roots: Alternatives) -> list[Step]:
    """Work out the numbers in the formula, then simplify the radical and the fraction."""
    match roots.items[0]:
        case Relation(_, (unknown, Operation("/", Operation("+", start, Call("sqrt", (radicand,))), bottom))):
            worked = _plus_or_minus(unknown, *(write(to_sympy(each)) for each in (start, radicand, bottom)))
            steps = [
                Step(Move.DISCRIMINANT, roots, worked, substeps=() if letters(radicand) else tuple(calculate(radicand)))
            ]
    values = [to_sympy(each.sides[1]) for each in worked.items if isinstance(each, Relation)]
    simplest = Alternatives(tuple(equation(unknown, write_as_one_fraction(each)) for each in values))
    return steps if simplest == worked else [*steps, Step(Move.SIMPLIFY_ROOTS, worked, simplest)]
