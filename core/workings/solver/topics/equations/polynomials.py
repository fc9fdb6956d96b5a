"""Rules for a line that is rational in its unknown, in teaching order or by the method that was named."""

from collections.abc import Callable
from dataclasses import replace

import sympy as sp

from workings.logic.topics import equations as e
from workings.notation.symbolic import to_sympy
from workings.notation.tree import Call, Letter, Listing, Negative, Node, Operation, Relation, equation, walk
from workings.solver.derivation import Alternatives, Move, Step
from workings.solver.steps import equations, quadratics, sides
from workings.solver.steps.quadratics import descending
from workings.solver.steps.terms import (
    ONE,
    TWO,
    ZERO,
    add_up,
    bare,
    bracketed,
    has_decimals,
    holds,
    multiply,
    same_form,
    terms,
    write,
)
from workings.solver.steps.tidying import end_of, tidy_once, work_out_numbers
from workings.solver.topics.equations.exercise import Setting
from workings.solver.topics.equations.masking import Mask
from workings.solver.topics.equations.rules import Solving
from workings.solver.topics.equations.writing import either, number
from workings.solver.topics.writing import swapped

Rule = Callable[[Relation, Setting], list[Step]]


def plain(rule: equations.Rule) -> Rule:
    return lambda line, setting: [step] if (step := rule(line, setting.unknown)) else []


def first_of(rules: tuple[Rule, ...], line: Relation, setting: Setting) -> list[Step]:
    return next(filter(None, (rule(line, setting) for rule in rules)), [])


def polynomial(line: Relation, unknown: str) -> sp.Poly | None:
    """Left minus right, if it is of the second degree or more."""
    found = sides.difference(line).as_poly(sp.Symbol(unknown)) if line.operators == ("=",) else None
    return found if found and found.degree() > 1 else None


def _is_rational(found: sp.Poly) -> bool:
    return all(each.is_Rational for each in found.coeffs())


def _power(line: Relation, unknown: str) -> tuple[Node, int] | None:
    """The base and the exponent of a line such as (x − 1)³ = 8."""
    left = bare(line.sides[0])
    if isinstance(left, Operation) and left.operator == "^" and not holds(line.sides[1], unknown):
        exponent = to_sympy(left.right)
        return (bare(left.left), int(exponent)) if exponent.is_Integer and exponent > 1 else None
    return None


def take_roots(line: Relation, setting: Setting) -> list[Step]:
    """x³ = 8 becomes x = 2, and x² = −9 becomes x = 3i or x = −3i if complex numbers count."""
    if not (power := _power(line, setting.unknown)):
        return []
    (base, index), value = power, to_sympy(line.sides[1])
    if value == 0:
        return [Step(Solving.ZERO_POWER, line, equation(base, ZERO))]
    if index == 2 and setting.is_complex and value.is_negative:
        return [Step(Solving.IMAGINARY_ROOTS, line, _both_signs(base, write(sp.sqrt(value))))]
    if index == 2:
        return plain(quadratics.square_roots)(line, setting)
    if setting.is_complex:
        return []
    if index % 2 == 0 and value.is_negative:
        return [Step(Solving.NEGATIVE_EVEN_POWER, line, Alternatives(()))]
    degree = write(sp.Integer(index))
    root = write(sp.real_root(value, index)) if value.is_number else Call("root", (line.sides[1], degree))
    if index % 2:
        return [Step(Solving.TAKE_ROOT, line, equation(base, root), degree)]
    return [Step(Solving.TAKE_EVEN_ROOT, line, _both_signs(base, root), degree)]


def _both_signs(left: Node, right: Node) -> Node:
    return either(equation(left, each) for each in (right, Negative(right)))


def negative_powers(line: Relation, setting: Setting) -> list[Step]:
    """x⁻² becomes 1/x²."""
    changes: dict[Node, Node] = {}
    for part in (each for each in walk(line) if isinstance(each, Operation) and each.operator == "^"):
        if holds(part.left, setting.unknown) and (exponent := to_sympy(part.right)).is_negative:
            bottom = part.left if exponent == -1 else Operation("^", part.left, write(-exponent))
            changes[part] = Operation("/", ONE, bottom)
    return [Step(Move.EXPONENT_RULES, line, swapped(line, changes))] if changes else []


def _standard_form(line: Relation, setting: Setting) -> list[Step]:
    found = polynomial(line, setting.unknown)
    if found is None:
        return []
    found = -found if line.sides[1] != ZERO and found.LC().is_negative else found
    left = descending(found, has_decimals(line))
    if line.sides[1] == ZERO and [*map(to_sympy, terms(left))] == [*map(to_sympy, terms(line.sides[0]))]:
        return []
    return [Step(Move.STANDARD_FORM, line, equation(left, ZERO))]


def _is_primitive(found: sp.Poly) -> bool:
    return sp.gcd_list(found.coeffs()) == 1 and all(each.is_Integer for each in found.coeffs()) and bool(found.LC() > 0)


def _factor(line: Relation, setting: Setting) -> list[Step]:
    """By the usual patterns, else by a rational zero, else as SymPy does it."""
    found = polynomial(line, setting.unknown)
    if found is None or line.sides[1] != ZERO:
        return []
    product = sp.factor(found.as_expr())
    if sum(times for part, times in product.as_powers_dict().items() if part.has(found.gen)) < 2:
        return []
    step = quadratics.factor_side(line) if _is_rational(found) else None
    return [step or _by_a_zero(line, found) or Step(Move.FACTOR, line, equation(write(product), ZERO))]


def _by_a_zero(line: Relation, found: sp.Poly) -> Step | None:
    """x³ − 7x + 6 = 0 becomes (x − 1)(x² + x − 6) = 0."""
    linear = [each for each, _ in found.factor_list()[1] if each.degree() == 1] if _is_rational(found) else []
    if not linear:
        return None
    divisor = min(linear, key=lambda each: (each.LC(), abs(each.TC())))
    factor, zero = descending(divisor), write(-divisor.TC() / divisor.LC())
    after = equation(multiply([factor, descending(found.quo(divisor))]), ZERO)
    return Step(Solving.RATIONAL_ZERO, line, after, Listing((zero, factor, write(found.TC()), write(found.LC()))))


def known_factor(line: Relation, setting: Setting) -> list[Step]:
    found = polynomial(line, setting.unknown)
    if not (setting.factor and found and line.sides[1] == ZERO) or len(terms(line.sides[0])) == 1:
        return []
    quotient, remainder = found.div(sp.Poly(to_sympy(setting.factor), found.gen))
    if not remainder.is_zero or quotient.is_ground:
        return []
    after = equation(multiply([setting.factor, descending(quotient)]), ZERO)
    return [Step(Solving.KNOWN_FACTOR, line, after, bare(setting.factor))]


def formula(line: Relation, setting: Setting) -> list[Step]:
    found = polynomial(line, setting.unknown)
    if found is None or found.degree() != 2 or line.sides[1] != ZERO:
        return []
    step = quadratics.apply_formula(line, found, setting.is_complex)
    if not isinstance(step.after, Alternatives) or not step.after.items:
        return [step]
    worked = quadratics.finish_formula(step.after)[0]
    values = [to_sympy(each.sides[1]) for each in equations.cases(worked.after)]
    simplest = either(equation(Letter(setting.unknown), number(each)) for each in values)
    if not all(each.is_number for each in values) or simplest == worked.after:
        return [step] + [worked] * (worked.after != step.after)
    return [step, worked, Step(Move.SIMPLIFY_ROOTS, worked.after, simplest)]


def in_form(line: Relation, setting: Setting) -> list[Step]:
    """x⁴ − 4x² + 1 = 0 is a quadratic in x²."""
    found = polynomial(line, setting.unknown)
    if found is None or found.degree() == 2 or (deflated := found.deflate())[1].degree() != 2:
        return []
    inner = write(found.gen ** deflated[0][0])
    mask = Mask([inner])
    hidden = equation(descending(sp.Poly(deflated[1].all_coeffs(), sp.Symbol(mask.names[inner]))), ZERO)
    solving = mask.shown(formula(hidden, setting.about(mask.names[inner])))
    return [Step(Solving.QUADRATIC_IN_FORM, line, mask.show(hidden), inner), *solving]


def complete_square(line: Relation, setting: Setting) -> list[Step]:
    """2x² − 12x = 26 becomes x² − 6x = 13, x² − 6x + 9 = 13 + 9 and (x − 3)² = 22."""
    found = polynomial(line, setting.unknown)
    if found is None or len(found.all_coeffs()) != 3 or (b := found.all_coeffs()[1]) == 0:
        return []
    a, x, half = found.LC(), found.gen, b / found.LC() / 2
    square = Operation("^", bracketed(add_up([write(x), write(half)])), TWO)
    if sp.expand(to_sympy(line.sides[0]) - (x + half) ** 2) == 0 and not holds(line.sides[1], setting.unknown):
        return [Step(Solving.WRITE_AS_SQUARE, line, equation(square, line.sides[1]))]
    moved = equation(descending(found - found.TC()), write(-found.TC()))
    steps = [] if all(map(same_form, line.sides, moved.sides)) else [Step(Move.ARRANGE, line, moved)]
    if a != 1:
        steps.append(sides.scale(moved if steps else line, a, descending((found - found.TC()).monic())))
    ready = equations.cases(end_of(steps, line))[0]
    added = equation(*(add_up([side, write(half**2)]) for side in ready.sides))
    steps.append(Step(Solving.COMPLETE_SQUARE, ready, added, Listing(tuple(map(write, (2 * half, half, half**2))))))
    return [*steps, Step(Solving.WRITE_AS_SQUARE, added, equation(square, write(to_sympy(added.sides[1]))))]


def smallest_coefficients(line: Relation, setting: Setting) -> list[Step]:
    """The formula takes whole coefficients as they are."""
    found = polynomial(line, setting.unknown)
    if found is None or not _is_rational(found) or _is_primitive(found) or line.sides[1] != ZERO:
        return []
    if setting.method == e.QUADRATIC_FORMULA and all(each.is_Integer for each in found.coeffs()):
        return []
    divisor = sp.gcd_list(found.coeffs()) * sp.sign(found.LC())
    divisor = divisor if divisor.is_Integer else sp.sign(divisor) / divisor.q
    return [sides.scale(line, divisor, descending(sp.Poly(found.as_expr() / divisor, found.gen)))]


def not_factorable(line: Relation, setting: Setting) -> list[Step]:
    found, steps = polynomial(line, setting.unknown), formula(line, setting)
    if not (found and steps and _is_rational(found) and found.is_irreducible):
        return steps
    return [Step(Solving.NOT_FACTORABLE, line, line, write(found.discriminant())), *steps]


def _has_two_powers(rule: Rule) -> Rule:
    """A lone power of the unknown is isolated instead."""

    def guarded(line: Relation, setting: Setting) -> list[Step]:
        found = polynomial(line, setting.unknown)
        needed = found and (len((found - found.TC()).terms()) > 1 or (setting.is_complex and found.degree() > 2))
        return rule(line, setting) if needed else []

    return guarded


tidy = plain(lambda line, _: tidy_once(line))
_OPENING = (
    plain(lambda line, _: work_out_numbers(line)),
    plain(equations.decide),
    negative_powers,
    plain(sides.clear_fractions),
    plain(sides.swap_sides),
)
_MOVING = tuple(
    map(plain, (sides.gather_unknown, sides.move_constant, sides.factor_out_unknown, sides.divide_by_coefficient))
)
_SHORT_CUTS = (take_roots, plain(equations.uncover_square), plain(equations.divide_by_bracket))
_GENERAL = (_standard_form, smallest_coefficients, _factor, formula, in_form)
_SIMPLEST = (
    plain(quadratics.zero_product),
    known_factor,
    *_SHORT_CUTS,
    tidy,
    *map(_has_two_powers, _GENERAL),
    *_MOVING,
)
_BY_METHOD = {
    e.FACTORING: (plain(quadratics.zero_product), tidy, _standard_form, smallest_coefficients, _factor, not_factorable),
    e.QUADRATIC_FORMULA: (tidy, _standard_form, smallest_coefficients, formula),
    e.COMPLETING_THE_SQUARE: (*_SHORT_CUTS[:2], tidy, complete_square),
    e.SQUARE_ROOTS: (*_SHORT_CUTS[:2], tidy, complete_square),
}


def advance(line: Relation, setting: Setting) -> list[Step]:
    """The next steps, or none if no rule applies."""
    found = polynomial(line, setting.unknown) if setting.method in _BY_METHOD else None
    if not (setting.method and found and found.degree() == 2):
        return first_of(_OPENING + _SIMPLEST, line, replace(setting, method=None))
    is_factored = setting.method == e.FACTORING and line.sides[1] == ZERO
    short_cuts = (take_roots, plain(equations.divide_by_bracket)) if is_factored else ()
    return first_of(_OPENING + short_cuts + _BY_METHOD[setting.method] + _SIMPLEST, line, setting)


def isolate(line: Relation, setting: Setting) -> list[Step]:
    """The next steps towards having the unknown alone on the left, where it is there in the first power."""
    return first_of((*_OPENING, plain(equations.divide_by_bracket), tidy, *_MOVING), line, setting)
