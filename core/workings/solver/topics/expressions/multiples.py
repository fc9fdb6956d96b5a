"""Common factors and multiples of polynomials, and what follows from a denominator's factors."""

import sympy as sp

from workings.languages import _
from workings.logic.topics import arithmetic
from workings.logic.topics import expressions as p
from workings.notation.symbolic import to_sympy
from workings.notation.tree import (
    Letter,
    Listing,
    Negative,
    Node,
    Operation,
    Relation,
    children,
    equation,
    letters,
    walk,
)
from workings.solver.derivation import Alternatives, Step
from workings.solver.problem import Problem
from workings.solver.roots import Stuck
from workings.solver.steps.checks import checks
from workings.solver.steps.terms import ONE, ZERO, bare, has_decimals, terms, write
from workings.solver.steps.tidying import end_of
from workings.solver.topics.expressions import rational
from workings.solver.topics.expressions.engine import Stage, chained
from workings.solver.topics.expressions.factoring import factored
from workings.solver.topics.expressions.products import Product, has_sum, over, raised
from workings.solver.topics.expressions.rules import Finding
from workings.solver.topics.expressions.sampling import agree
from workings.solver.topics.expressions.simplifying import simplify
from workings.solver.topics.expressions.work import Work, argument, polynomial, topic
from workings.solver.topics.topic import asks, solved
from workings.solver.topics.writing import is_division, times

_COMMON = (arithmetic.GCF, arithmetic.LCM, arithmetic.LCD)


def _items(problem: Problem) -> Listing:
    """A list, or else the terms of one sum."""
    given = argument(problem, may_be_list=True)
    items = given if isinstance(given, Listing) else Listing(tuple(terms(given)))
    if len(items.items) < 2 or problem.facts:
        raise Stuck
    return items


def _fully_factored(item: Node, substeps: list[Step]) -> Node:
    """12x² becomes 2²·3x²."""
    if polynomial(item).is_zero or not polynomial(item).domain.is_ZZ:
        raise Stuck
    result, steps = factored(item)
    substeps.extend(steps)
    if has_sum(item):
        return result
    product = Product.of(result)
    primes = [
        raised(write(sp.Integer(prime)), n) for prime, n in sorted(sp.factorint(abs(product.coefficient)).items())
    ]
    sign = [Negative(ONE)] if product.coefficient < 0 else []
    return times([*sign, *primes, *product.top] or [ONE])


def _factor_each(items: Listing) -> list[Stage]:
    substeps: list[Step] = []
    after = Listing(tuple(_fully_factored(each, substeps) for each in items.items))
    return [] if after == items else [Stage(Finding.FACTOR_EACH, after, substeps=tuple(substeps))]


def _denominators(fractions: Node) -> Listing:
    return Listing(tuple(rational.fraction_parts(each)[1] for each in children(fractions)))


def _common(problem: Problem) -> Work:
    given = _items(problem)
    items = _denominators(given) if asks(problem, arithmetic.LCD) else given
    if set(items.items) == {ONE}:
        items = given
    stages = [Stage(Finding.DENOMINATORS, items)] * (items != given) + _factor_each(items)
    if asks(problem, arithmetic.GCF):
        move, result = Finding.GCF, rational.greatest_factor(list(items.items))
        meaning = _("the greatest common factor")
    else:
        move, result = Finding.LCM, rational.least_multiple(list(items.items))
        meaning = _("the least common denominator") if items != given else _("the least common multiple")
    return Work(chained(given, [*stages, Stage(move, result)]), (result,), meaning, keeps_form=True)


@checks(Finding.FACTOR_EACH, Finding.EACH_OVER_LCD, Finding.EACH_OVER_GIVEN, Finding.MULTIPLY_NUMERATORS)
def _each_is_equal(step: Step) -> bool:
    old, new = children(step.before), children(step.after)
    return len(old) == len(new) and all(map(agree, old, new))


@checks(Finding.DENOMINATORS)
def _are_denominators(step: Step) -> bool:
    pairs = zip(children(step.before), children(step.after), strict=True)
    return all(sp.cancel(to_sympy(fraction) * to_sympy(bottom)).is_polynomial() for fraction, bottom in pairs)


@checks(Finding.GCF, Finding.LCM)
def _is_common(step: Step) -> bool:
    values = [sp.expand(to_sympy(each)) for each in children(step.before)]
    expected = sp.gcd_list(values) if step.move is Finding.GCF else sp.lcm_list(values)
    return sp.cancel(expected / to_sympy(step.after)) in (1, -1)


def _listed(given: Node) -> Listing:
    return given if isinstance(given, Listing) else Listing((given,))


def _over_lcd(problem: Problem) -> Work:
    given = _items(problem) if asks(problem, p.OVER_LCD) else _listed(argument(problem, may_be_list=True))
    substeps: list[Step] = []
    split = Listing(tuple(rational.factored_denominator(each, substeps) for each in given.items))
    wanted = [factored(bare(each))[0] for goal in [problem.questions[0].goal] if goal for each in goal.trees[1:]]
    lcd, numerators = rational.over_lcd([*(over(ONE, each) for each in wanted), *split.items])
    numerators = numerators[len(wanted) :]
    if wanted and not agree(lcd, wanted[0]):
        raise Stuck
    raised_terms = Listing(tuple(over(each, lcd) for each in numerators))
    results = tuple(over(end_of(simplify(each), each), lcd) for each in numerators)
    stages = [Stage(Finding.FACTOR_EACH, split, substeps=tuple(substeps))] * bool(substeps)
    stages.append(Stage(Finding.EACH_OVER_GIVEN if wanted else Finding.EACH_OVER_LCD, raised_terms, lcd))
    stages += [Stage(Finding.MULTIPLY_NUMERATORS, Listing(results))] * (results != raised_terms.items)
    return Work(chained(given, stages), results, keeps_form=True)


def _divisors(expression: Node) -> list[Node]:
    found = (bare(each.right) for each in walk(expression) if isinstance(each, Operation) and is_division(each))
    return list(dict.fromkeys(each for each in found if letters(each)))


def _excluded(problem: Problem) -> Work:
    expression = argument(problem)
    names = letters(Listing(tuple(_divisors(expression)))) or letters(expression)
    powers = [to_sympy(each.right) for each in walk(expression) if isinstance(each, Operation) and each.operator == "^"]
    if len(names) != 1 or not to_sympy(expression).is_rational_function() or any(each < 0 for each in powers):
        raise Stuck
    steps, roots = [], set()
    for divisor in _divisors(expression):
        zero = equation(divisor, ZERO)
        outcome, solving = solved(zero)
        if not outcome.checked or not all(each.value.is_number for each in outcome.answers):
            raise Stuck
        steps += [Step(Finding.ZERO_DENOMINATOR, expression, zero), *solving]
        roots |= {each.value for each in outcome.answers}
    values = tuple(write(each, has_decimals(expression)) for each in sorted(roots))
    where = Alternatives(tuple(equation(Letter(names[0]), each) for each in values))
    conclusion = Step(Finding.EXCLUDE if values else Finding.NEVER_UNDEFINED, expression, expression, where)
    return Work(steps, values, conclusion=conclusion)


@checks(Finding.ZERO_DENOMINATOR)
def _is_a_divisor(step: Step) -> bool:
    return isinstance(step.after, Relation) and step.after.sides[0] in _divisors(step.before)


@checks(Finding.EXCLUDE, Finding.NEVER_UNDEFINED)
def _are_all_the_zeros(step: Step) -> bool:
    product = sp.Mul(*(sp.numer(sp.together(to_sympy(each))) for each in _divisors(step.before)))
    listed = [[*map(to_sympy, children(each))] for each in children(step.operand or step.before)]
    count = sp.Poly(product).sqf_part().count_roots() if product.free_symbols else 0
    return len(listed) == count and all(sp.expand(product.subs(*each)) == 0 for each in listed)


def _claims(problem: Problem) -> bool:
    goal = problem.questions[0].goal
    has_letters = goal is not None and any(map(letters, goal.trees))
    return asks(problem, p.OVER_LCD, p.EXCLUDED_VALUES) or (
        asks(problem, *_COMMON, arithmetic.WITH_DENOMINATOR) and has_letters
    )


def _work(problem: Problem) -> Work:
    if asks(problem, *_COMMON):
        return _common(problem)
    return _excluded(problem) if asks(problem, p.EXCLUDED_VALUES) else _over_lcd(problem)


MULTIPLES = topic(_claims, _work)
