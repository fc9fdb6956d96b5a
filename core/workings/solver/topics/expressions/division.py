"""Long and synthetic division of polynomials, and the remainder and factor theorems."""

from itertools import pairwise

import sympy as sp

from workings.languages import _
from workings.logic.terms import Predicate
from workings.logic.topics import expressions as p
from workings.notation.symbolic import to_sympy
from workings.notation.tree import Call, Letter, Listing, Negative, Node, Operation, Text, children, equation, letters
from workings.solver.derivation import Step
from workings.solver.problem import Problem, Task
from workings.solver.roots import Stuck
from workings.solver.steps.checks import checks
from workings.solver.steps.terms import add_up, bare, factors, fill, has_decimals, is_sum, terms, write
from workings.solver.steps.tidying import end_of
from workings.solver.topics.expressions.engine import Stage, chained
from workings.solver.topics.expressions.plain import bare_expression, finished, rewritten
from workings.solver.topics.expressions.products import has_root, over
from workings.solver.topics.expressions.rules import Finding, Rewrite
from workings.solver.topics.expressions.sampling import agree, is_defined
from workings.solver.topics.expressions.simplifying import expand, simplify
from workings.solver.topics.expressions.work import Work, argument, defined, polynomial, topic
from workings.solver.topics.topic import asks
from workings.solver.topics.writing import is_division

_HIGHEST_DEGREE = 40
_METHODS = (p.LONG_DIVISION, p.SYNTHETIC_DIVISION)


def _division(problem: Problem) -> Node:
    if expression := problem.questions[0].expression:
        return bare(expression)
    given = argument(problem, may_be_list=True)
    if dividend := defined(problem):
        return Operation("÷", dividend, given)
    if problem.facts or (isinstance(given, Listing) and len(given.items) != 2):
        raise Stuck
    if isinstance(given, Listing):
        return Operation("÷", *(given.items[::-1] if asks(problem, p.FACTOR_TEST) else given.items))
    return given


def _sides(division: Node) -> tuple[Node, Node] | None:
    """The dividend and the divisor, if they are polynomials."""
    if not (isinstance(division, Operation) and is_division(division)) or not letters(division.right):
        return None
    sides = bare(division.left), bare(division.right)
    has_fractions = any(letters(below) for side in sides for term in terms(side) for below in factors(term)[1])
    return None if has_fractions or not all(to_sympy(each).is_polynomial() for each in sides) else sides


def _claims(problem: Problem) -> bool:
    if asks(problem, p.QUOTIENT, p.REMAINDER, p.FACTOR_TEST):
        return True
    node = bare_expression(problem)
    if not isinstance(node, Operation) or problem.facts or problem.questions[0].task is not Task.SIMPLIFY:
        return False
    is_asked = node.operator == "÷" or (node.operator == "/" and problem.method in _METHODS)
    return is_asked and is_sum(node.left) and is_sum(node.right) and len(letters(node)) == 1 and not has_root(node)


def _work(problem: Problem) -> Work:
    division = _division(problem)
    sides = _sides(division)
    if asks(problem, p.REMAINDER, p.FACTOR_TEST):
        if sides is None:
            raise Stuck
        return _remainder(problem, division, *sides)
    if sides is None or not is_defined(division):
        return rewritten(problem, Task.SIMPLIFY, division)
    if not is_sum(sides[1]) and to_sympy(sides[1]).as_poly().is_monomial:
        return finished(problem, division, expand(division))
    steps, conclusion = divided(division, *sides, synthetic=problem.method == p.SYNTHETIC_DIVISION)
    return Work(steps or [Step(Finding.TOO_LOW, division, division)], (end_of(steps, division),), conclusion=conclusion)


def _polynomials(dividend: Node, divisor: Node) -> tuple[sp.Poly, sp.Poly]:
    top, bottom = (polynomial(each, letters(divisor)[0]) for each in (dividend, divisor))
    if bottom.degree() < 1 or top.degree() > _HIGHEST_DEGREE:
        raise Stuck
    return top.to_field(), bottom.to_field()


def _written(value: sp.Poly, decimals: bool = False) -> Node:
    parts = (write(sp.expand(c * value.gen**n), decimals) for (n,), c in value.terms())
    return add_up(term for each in parts for term in terms(each))


def _mixed(quotient: sp.Poly, remainder: sp.Poly, divisor: Node) -> Node:
    whole = [] if quotient.is_zero else terms(_written(quotient))
    if remainder.is_zero:
        return add_up(whole)
    top = _written(remainder, has_decimals(divisor))
    return add_up([*whole, Negative(over(top.operand, divisor)) if isinstance(top, Negative) else over(top, divisor)])


def divided(division: Node, dividend: Node, divisor: Node, synthetic: bool = False) -> tuple[list[Step], Step]:
    """The steps to quotient + remainder/divisor, and the conclusion that names the two."""
    top, bottom = _polynomials(dividend, divisor)
    quotient, remainder = top.div(bottom)
    result = _mixed(quotient, remainder, divisor)
    named = Listing((_written(quotient), _written(remainder), dividend, divisor))
    if synthetic and bottom.is_linear and bottom.is_monic and not quotient.is_zero:
        table = Stage(Finding.SYNTHETIC, _table(top, -bottom.TC()), Listing((divisor, write(-bottom.TC()), dividend)))
        stages = [table, Stage(Finding.READ_TABLE, result, named)]
    else:
        stages = _long_division(top, bottom, divisor)
    move = Finding.EXACT_QUOTIENT if remainder.is_zero else Finding.QUOTIENT
    return chained(division, stages), Step(move, result, result, named)


def _long_division(left: sp.Poly, bottom: sp.Poly, divisor: Node) -> list[Stage]:
    quotient, stages = left * 0, []
    while left.degree() >= bottom.degree():
        leading = [sp.Poly(each.LC() * each.gen ** each.degree(), each.gen).to_field() for each in (left, bottom)]
        term = leading[0].quo(leading[1])
        quotient, taken, left = quotient + term, term * bottom, left - term * bottom
        told = Listing(tuple(map(_written, (*leading, term, taken, left))))
        stages.append(Stage(Rewrite.DIVIDE_LEADING, _mixed(quotient, left, divisor), told))
    return stages


def _table(dividend: sp.Poly, root: sp.Expr) -> Node:
    coefficients = dividend.all_coeffs()
    totals = coefficients[:1]
    for coefficient in coefficients[1:]:
        totals.append(sp.expand(coefficient + root * totals[-1]))
    blank = Text("")
    rows = (
        (write(root), *map(write, coefficients)),
        (blank, blank, *(write(sp.expand(root * each)) for each in totals[:-1])),
        (blank, *map(write, totals)),
    )
    return Call("table", tuple(Call("row", row) for row in rows))


@checks(Finding.SYNTHETIC)
def _is_synthetic_table(step: Step) -> bool:
    divisor, root, dividend = children(step.operand or step.before)
    top, carried, totals = ([to_sympy(c) for c in children(row) if c != Text("")] for row in children(step.after))
    x, r = sp.Symbol(letters(divisor)[0]), to_sympy(root)
    sums = [a + b - c for a, b, c in zip(top[1:], [0, *carried], totals, strict=True)]
    products = [r * a - b for (a, _next), b in zip(pairwise(totals), carried, strict=True)]
    given = [sp.Poly(top[1:], x).as_expr() - to_sympy(dividend), x - r - to_sympy(divisor), top[0] - r]
    return not any(map(sp.expand, sums + products + given)) and agree(step.before, over(dividend, divisor))


@checks(Finding.READ_TABLE, Finding.QUOTIENT, Finding.EXACT_QUOTIENT, Finding.REMAINDER)
def _multiplies_back(step: Step) -> bool:
    quotient, remainder, dividend, divisor = children(step.operand or step.before)
    q, r, n, d = (polynomial(each, letters(divisor)[0]) for each in (quotient, remainder, dividend, divisor))
    is_stated = (
        step.after == remainder if step.move is Finding.REMAINDER else agree(step.after, over(dividend, divisor))
    )
    return bool(is_stated and sp.expand((q * d + r - n).as_expr()) == 0 and r.degree() < d.degree())


@checks(Finding.TOO_LOW)
def _is_proper(step: Step) -> bool:
    top, bottom = _polynomials(*children(bare(step.before)))
    return bool(top.degree() < bottom.degree())


def _remainder(problem: Problem, division: Node, dividend: Node, divisor: Node) -> Work:
    bottom = _polynomials(dividend, divisor)[1]
    if bottom.is_linear and problem.method not in _METHODS:
        root = equation(Letter(bottom.gen.name), write(-bottom.TC() / bottom.LC()))
        filled = fill(dividend, {bottom.gen.name: root.sides[1]})
        steps = [Step(Finding.REMAINDER_THEOREM, dividend, filled, Listing((divisor, root))), *simplify(filled)]
    else:
        steps, found = divided(division, dividend, divisor, synthetic=problem.method == p.SYNTHETIC_DIVISION)
        steps.append(
            Step(Finding.REMAINDER, end_of(steps, division), children(found.operand or division)[1], found.operand)
        )
    remainder = bare(steps[-1].after)
    if asks(problem, p.REMAINDER):
        return Work(steps, (remainder,), _("the remainder"))
    is_factor = to_sympy(remainder) == 0
    move = Finding.IS_FACTOR if is_factor else Finding.IS_NOT_FACTOR
    conclusion = Step(move, remainder, remainder, Listing((divisor, dividend)))
    return Work(steps, (remainder,), conclusion=conclusion, record=str(is_factor))


@checks(Finding.REMAINDER_THEOREM)
def _is_the_remainder(step: Step) -> bool:
    divisor, root = children(step.operand or step.before)
    top, bottom = _polynomials(step.before, divisor)
    at_root = to_sympy(divisor).subs(*map(to_sympy, children(root)))
    return bool(sp.expand(at_root) == 0 == sp.expand(top.rem(bottom).as_expr() - to_sympy(step.after)))


@checks(Finding.IS_FACTOR, Finding.IS_NOT_FACTOR)
def _divides(step: Step) -> bool:
    top, bottom = _polynomials(*children(step.operand or step.before)[::-1])
    return bool(top.rem(bottom).is_zero) == (step.move is Finding.IS_FACTOR)


def _methods(problem: Problem) -> tuple[Predicate, ...]:
    try:
        sides = _sides(_division(problem))
        divisor = _polynomials(*sides)[1] if sides and is_sum(sides[1]) else None
    except Stuck:
        return ()
    return _METHODS if divisor and divisor.is_linear and divisor.is_monic else ()


DIVIDING = topic(_claims, _work, _methods, (p.POSITIVE_LETTERS,))
