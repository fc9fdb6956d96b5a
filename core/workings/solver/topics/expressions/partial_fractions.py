"""Partial fractions, by matching coefficients."""

from collections.abc import Iterator
from string import ascii_uppercase

import sympy as sp

from workings.logic.topics import expressions as p
from workings.notation.symbolic import to_sympy
from workings.notation.tree import Letter, Listing, Negative, Node, children, equation, letters
from workings.solver.derivation import Step
from workings.solver.problem import Problem
from workings.solver.roots import Stuck
from workings.solver.steps.checks import checks
from workings.solver.steps.terms import add_up, terms, write
from workings.solver.steps.tidying import end_of
from workings.solver.topics.expressions.division import divided
from workings.solver.topics.expressions.engine import Stage, chained
from workings.solver.topics.expressions.factoring import factored
from workings.solver.topics.expressions.products import Product, base_and_exponent, over, raised, side_by_side
from workings.solver.topics.expressions.rational import fraction_parts
from workings.solver.topics.expressions.rules import Finding, Rewrite
from workings.solver.topics.expressions.sampling import agree, is_defined
from workings.solver.topics.expressions.work import Work, argument, polynomial, topic
from workings.solver.topics.topic import asks

_HIGHEST_DEGREE = 8
Piece = tuple[Node, Node, int]  # a numerator of unknown constants, over a factor to a power


def _work(problem: Problem) -> Work:
    expression = argument(problem)
    top, bottom = fraction_parts(expression)
    if len(letters(expression)) != 1 or not letters(bottom) or problem.facts or not is_defined(expression):
        raise Stuck
    if (
        polynomial(bottom).degree() > _HIGHEST_DEGREE
        or not polynomial(bottom).domain.is_QQ | polynomial(bottom).domain.is_ZZ
    ):
        raise Stuck
    steps: list[Step] = []
    whole: list[Node] = []
    if polynomial(top, *letters(bottom)).degree() >= polynomial(bottom).degree():
        dividing, found = divided(expression, top, bottom)
        quotient, top, *_ = children(found.operand or expression)
        steps, whole = [Step(Rewrite.DIVIDE_FIRST, expression, found.after, substeps=tuple(dividing))], terms(quotient)
    if to_sympy(top) != 0:
        steps += _decomposed(over(top, bottom), top, bottom, whole, expression)
    return Work(steps, (steps[-1].after,), keeps_form=True, checked=agree(expression, steps[-1].after))


def _decomposed(fraction: Node, top: Node, bottom: Node, whole: list[Node], expression: Node) -> list[Step]:
    split, factoring = factored(bottom)
    steps = [Step(Rewrite.FACTOR_DENOMINATORS, fraction, over(top, split), substeps=tuple(factoring))] * bool(factoring)
    x, denominator = Letter(letters(bottom)[0]), Product.of(split) * Product(sp.S.One)
    pieces = list(_pieces(denominator, x))
    template = equation(over(top, split), add_up(over(above, raised(base, n)) for above, base, n in pieces))
    cleared = equation(top, add_up(_cleared(each, denominator) for each in pieces))
    left, right = (polynomial(each, x.name) for each in cleared.sides)
    matched = [equation(write(right.nth(n)), write(left.nth(n))) for n in range(right.degree(), -1, -1)]
    solution = sp.solve([to_sympy(each) for each in matched], dict=True)
    if len(solution) != 1:
        raise Stuck
    constants = Listing(tuple(equation(write(k), write(solution[0][k])) for k in sorted(solution[0], key=str)))
    result = add_up([*whole, *filter(None, (_filled(each, solution[0]) for each in pieces))])
    stages = [
        Stage(Finding.TEMPLATE, template),
        Stage(Finding.CLEAR_DENOMINATORS, cleared, split),
        Stage(Finding.MATCH_COEFFICIENTS, Listing(tuple(matched)), x),
        Stage(Finding.SOLVE_CONSTANTS, constants),
        Stage(Finding.FILL_CONSTANTS, result, expression),
    ]
    return steps + chained(end_of(steps, fraction), stages)


def _pieces(denominator: Product, x: Letter) -> Iterator[Piece]:
    names = (Letter(each) for each in ascii_uppercase if each not in (x.name, "I"))
    for base, power in map(base_and_exponent, denominator.top):
        for n in range(1, power + 1):
            degrees = range(polynomial(base).degree() - 1, -1, -1)
            yield add_up(side_by_side([next(names), *([raised(x, k)] if k else [])]) for k in degrees), base, n


def _cleared(piece: Piece, denominator: Product) -> Node:
    above, base, n = piece
    rest = denominator * Product(sp.S.One, (), (raised(base, n),))
    return Product(rest.coefficient, (side_by_side([above, Product(sp.S.One, rest.top).node]),)).node


def _filled(piece: Piece, solution: dict[sp.Symbol, sp.Expr]) -> Node | None:
    above, base, n = piece
    top, scale = sp.fraction(sp.together(to_sympy(above).xreplace(solution)))
    if top == 0:
        return None
    is_negative = not sp.expand(top).is_Add and top.could_extract_minus_sign()
    fraction = over(write(sp.expand(-top if is_negative else top)), side_by_side([write(scale), raised(base, n)]))
    return Negative(fraction) if is_negative else fraction


def _difference(relation: Node) -> sp.Expr:
    left, right = map(to_sympy, children(relation))
    return left - right


@checks(Finding.TEMPLATE)
def _has_enough_constants(step: Step) -> bool:
    """One for each degree of the denominator."""
    fraction, template = children(step.after)
    constants = set(letters(template)) - set(letters(fraction))
    return agree(step.before, fraction) and len(constants) == polynomial(fraction_parts(fraction)[1]).degree()


@checks(Finding.CLEAR_DENOMINATORS)
def _is_multiplied_through(step: Step) -> bool:
    pairs = zip(children(step.before), children(step.after), strict=True)
    return all(agree(side_by_side([old, step.operand or old]), new) for old, new in pairs)


@checks(Finding.MATCH_COEFFICIENTS)
def _are_the_coefficients(step: Step) -> bool:
    rebuilt = sp.Poly([_difference(each) for each in children(step.after)], to_sympy(step.operand or step.before))
    return bool(sp.expand(rebuilt.as_expr() + _difference(step.before)) == 0)


@checks(Finding.SOLVE_CONSTANTS)
def _satisfy_the_system(step: Step) -> bool:
    values = {to_sympy(letter): to_sympy(value) for letter, value in map(children, children(step.after))}
    return all(_difference(each).xreplace(values) == 0 for each in children(step.before))


@checks(Finding.FILL_CONSTANTS)
def _adds_up_again(step: Step) -> bool:
    return step.operand is not None and agree(step.operand, step.after)


PARTIAL_FRACTIONS = topic(lambda problem: asks(problem, p.PARTIAL_FRACTIONS), _work)
