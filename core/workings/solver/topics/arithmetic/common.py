"""The greatest common factor and the least common multiple or denominator of plain numbers."""

from dataclasses import replace
from math import lcm

import sympy as sp

from workings.languages import _
from workings.logic.terms import Predicate
from workings.logic.topics import arithmetic as a
from workings.notation.symbolic import from_sympy
from workings.notation.tree import Call, Listing, Node, Number, equation, letters
from workings.solver.derivation import Step
from workings.solver.problem import Problem
from workings.solver.roots import Stuck
from workings.solver.topics.arithmetic.notations import fraction_parts
from workings.solver.topics.arithmetic.primes import multiples, prime_powers
from workings.solver.topics.arithmetic.rules import Divisibility as D
from workings.solver.topics.stepwise import (
    Working,
    arguments,
    items,
    lone_expression,
    numbers,
    rational,
    shown,
    stepwise,
    whole,
    worked_out,
)
from workings.solver.topics.topic import asked

_FUNCTIONS = {"gcd": a.GCF, "lcm": a.LCM}
_LONGEST_LIST = 30


def _request(problem: Problem) -> tuple[Predicate | None, tuple[Node, ...]]:
    match lone_expression(problem):
        case Call(function, parts) if function in _FUNCTIONS:
            return _FUNCTIONS[function], parts
    goal = asked(problem)
    return (goal, _several(arguments(problem)[0])) if goal in (a.GCF, a.LCM, a.LCD) else (None, ())


def _several(node: Node) -> tuple[Node, ...]:
    """One number has no common factor, so 150,275 was two numbers and its comma no thousands separator."""
    if isinstance(node, Number) and node.digits.isdigit() and node.span:
        groups = f"{int(node.digits):,}".split(",")
        if node.span[1] - node.span[0] >= len(",".join(groups)) and not any(each[0] == "0" for each in groups):
            return tuple(map(Number, groups))
    return items(node)


def _claims(problem: Problem) -> bool:
    goal, parts = _request(problem)
    return goal is not None and not any(map(letters, parts))


def _work(problem: Problem) -> Working:
    goal, parts = _request(problem)
    if len(parts) < 2:
        raise Stuck
    steps = []
    if goal == a.LCD and not all(rational(each).is_Integer and not fraction_parts(each) for each in parts):
        values = [(fraction_parts(each) or (1, rational(each).q))[1] for each in parts]
        steps.append(Step(D.DENOMINATORS, Listing(parts), numbers(values)))
    else:
        values = [whole(each) for each in parts]
    by_listing = _by_listing(values, goal == a.GCF) if problem.method == a.BY_LISTING else []
    steps += by_listing or _by_primes(values, goal == a.GCF)
    meanings = {a.GCF: _("the greatest common factor"), a.LCM: _("the least common multiple")}
    meaning = meanings[goal] if goal in meanings else _("the least common denominator")
    return Working(steps, [shown(steps[-1].after)], meaning)


def _by_primes(values: list[int], is_factor: bool) -> list[Step]:
    exponents = [sp.factorint(each) for each in values]
    lines = Listing(tuple(equation(from_sympy(v), prime_powers(e)) for v, e in zip(values, exponents, strict=True)))
    choose = min if is_factor else max
    chosen = {prime: choose(each.get(prime, 0) for each in exponents) for own in exponents for prime in own}
    product = prime_powers({prime: power for prime, power in chosen.items() if power})
    rule = D.HIGHEST_POWERS if not is_factor else D.SHARED_PRIMES if any(chosen.values()) else D.NO_SHARED_PRIME
    return [Step(D.FACTORIZE_EACH, numbers(values), lines), Step(rule, numbers(values), product), *worked_out(product)]


def _by_listing(values: list[int], is_factor: bool) -> list[Step]:
    """No steps where a list would be too long to read."""
    if is_factor:
        lists = [Step(D.FACTORS, numbers((each,)), numbers(sp.divisors(each))) for each in values]
    elif lcm(*values) <= _LONGEST_LIST * min(values):
        lists = [multiples(each, lcm(*values) // each) for each in values]
    else:
        return []
    shared = set.intersection(*({int(rational(each)) for each in items(step.after)} for step in lists))
    rule, found = (D.GREATEST_LISTED, max(shared)) if is_factor else (D.LEAST_LISTED, min(shared))
    return [*lists, Step(rule, numbers(values), from_sympy(found))]


COMMON = replace(stepwise(_claims, _work), methods=lambda problem: (a.BY_PRIMES, a.BY_LISTING))
