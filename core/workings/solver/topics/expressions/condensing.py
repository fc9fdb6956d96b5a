"""The order of the rules that take a logarithm apart, and of those that put several together."""

from functools import partial

import sympy as sp

from workings.notation.symbolic import to_sympy
from workings.notation.tree import Node
from workings.solver.derivation import Step
from workings.solver.steps.terms import factors, is_sum, write
from workings.solver.steps.tidying import end_of
from workings.solver.topics.expressions import exponents, logarithms, rational, sums
from workings.solver.topics.expressions.engine import Stage, on_parts, on_terms, run
from workings.solver.topics.expressions.factoring import factored
from workings.solver.topics.expressions.logarithms import has_logarithm, log_parts, logarithm
from workings.solver.topics.expressions.products import Product, has_sum, raised, side_by_side
from workings.solver.topics.expressions.rules import Rewrite
from workings.solver.topics.expressions.simplifying import arithmetic
from workings.solver.topics.writing import times

_LARGEST_FACTORED = 10**12


def expand_logarithms(expression: Node) -> list[Step]:
    taking_apart = (logarithms.evaluate_log, _reduce_argument, logarithms.expand_log, _factor_argument)
    tidying = (on_terms(exponents.tidy_term), on_terms(_distribute), on_parts(sums.combine))
    rules = (*map(on_parts, taking_apart), *tidying)
    if steps := run(rules, expression):
        return steps
    steps = on_parts(_into_primes)(expression)
    return steps + run(rules, end_of(steps, expression))


def _into_primes(node: Node) -> list[Stage]:
    """A number is factored only where there is nothing else to take apart."""
    parts = log_parts(node)
    if (
        not parts
        or not (value := to_sympy(parts[0])).is_Integer
        or not 1 < value <= _LARGEST_FACTORED
        or value.is_prime
    ):
        return []
    primes = times(raised(write(sp.Integer(prime)), n) for prime, n in sorted(sp.factorint(value).items()))
    return [Stage(Rewrite.FACTOR_ARGUMENT, logarithm(primes, parts[1]))]


def condense(expression: Node) -> list[Step]:
    merging = (on_terms(_distribute), on_terms(logarithms.into_exponent), on_parts(logarithms.merge_logs))
    steps = run(merging, expression)
    tidying = (
        on_parts(logarithms.evaluate_log),
        on_parts(exponents.exponent_arithmetic),
        on_parts(partial(exponents.power_of_power, ())),
        arithmetic,
        on_parts(_reduce_argument),
        on_terms(exponents.same_base),
        on_parts(exponents.power_of_product),
        on_terms(exponents.tidy_term),
    )
    return steps + run(tidying, end_of(steps, expression))


def _distribute(term: Node) -> list[Stage]:
    if not any(is_sum(each) and has_logarithm(each) for each in Product.of(term).top):
        return []
    return sums.divide_terms(term) or sums.distribute(term)


def _reduce_argument(node: Node) -> list[Stage]:
    parts = log_parts(node)
    if not parts or is_sum(parts[0]) or not rational.is_rational_expression(parts[0]):
        return []
    top, bottom = (to_sympy(side_by_side(side)) for side in factors(parts[0]))
    if not (top.is_polynomial() and bottom.is_polynomial()) or sp.gcd(top, bottom).is_number:
        return []
    steps = rational.reduced(parts[0])
    return [Stage(Rewrite.REDUCE_ARGUMENT, logarithm(end_of(steps, parts[0]), parts[1]), substeps=tuple(steps))]


def _factor_argument(node: Node) -> list[Stage]:
    parts = log_parts(node)
    if not parts or not is_sum(parts[0]) or not to_sympy(parts[0]).is_polynomial():
        return []
    result, steps = factored(parts[0])
    if not steps or not has_sum(result) or is_sum(result) or Product.of(result).coefficient < 0:
        return []
    return [Stage(Rewrite.FACTOR_ARGUMENT, logarithm(result, parts[1]), substeps=tuple(steps))]
