"""Primes, factors, multiples and the tests of divisibility."""

from collections.abc import Callable
from dataclasses import replace
from math import isqrt

import sympy as sp

from workings.languages import _
from workings.logic.terms import Predicate
from workings.logic.topics import arithmetic as a
from workings.notation.symbolic import from_sympy
from workings.notation.tree import Listing, Node, Number, Operation, equation, letters
from workings.solver.derivation import Alternatives, Rule, Step
from workings.solver.problem import Problem, Task
from workings.solver.roots import Stuck
from workings.solver.steps.terms import bare
from workings.solver.topics.arithmetic.rules import Divisibility as D
from workings.solver.topics.stepwise import (
    Result,
    Working,
    arguments,
    items,
    lone_expression,
    numbers,
    shown,
    stepwise,
    whole,
)
from workings.solver.topics.topic import asked
from workings.solver.topics.writing import times

LONGEST_LIST = 100
_MOST_TRIALS = 25
_ENDINGS = {2: 10, 5: 10, 10: 10, 4: 100, 8: 1000}  # a divisor, and the power of ten that it divides


def prime_powers(exponents: dict[int, int]) -> Node:
    bases = ((from_sympy(prime), power) for prime, power in sorted(exponents.items()))
    return times(base if power == 1 else Operation("^", base, from_sympy(power)) for base, power in bases)


def _factorized_number(problem: Problem) -> Node | None:
    expression = lone_expression(problem)
    if expression and problem.questions[0].task is Task.FACTOR and isinstance(bare(expression), Number):
        return expression
    return arguments(problem)[0] if asked(problem) == a.PRIME_FACTORS else None


def _claims(problem: Problem) -> bool:
    return bool(_factorized_number(problem)) or (asked(problem) in _WORK and not any(map(letters, arguments(problem))))


def _methods(problem: Problem) -> tuple[Predicate, ...]:
    return (a.LADDER, a.FACTOR_TREE) if _factorized_number(problem) else ()


def _work(problem: Problem) -> Working:
    if number := _factorized_number(problem):
        return _factorization(whole(number, least=2), problem.method)
    return next(each for goal, each in _WORK.items() if goal == asked(problem))(*arguments(problem))


def _factorization(number: int, method: Predicate | None) -> Working:
    steps = _tree([number]) if method == a.FACTOR_TREE else _ladder([number])
    exponents, start = sp.factorint(number), from_sympy(number)
    end = prime_powers(exponents)
    if not steps:
        steps = [Step(D.ITS_OWN_FACTORIZATION, start, start)]
    else:
        steps.append(Step(D.COLLECT_PRIMES if end != steps[-1].after else D.ALL_PRIME, steps[-1].after, end))
    record = "*".join(map(str, sp.factorint(number, multiple=True)))
    return Working(steps, [Result(sp.Integer(number), end, record)], _("the prime factorization"))


def _product(values: list[int]) -> Node:
    return times(numbers(values).items)


def _ladder(found: list[int]) -> list[Step]:
    *primes, rest = found
    prime = min(sp.primefactors(rest))
    if prime == rest:
        return []
    split = [*primes, prime, rest // prime]
    return [Step(D.DIVIDE_BY_PRIME, _product(found), _product(split), numbers((rest, prime))), *_ladder(split)]


def _tree(leaves: list[int]) -> list[Step]:
    split = [part for each in leaves for part in _closest_pair(each) if part > 1]
    return [] if split == leaves else [Step(D.BRANCH, _product(leaves), _product(split)), *_tree(split)]


def _closest_pair(number: int) -> tuple[int, int]:
    smaller = max(each for each in sp.divisors(number) if each * each <= number)
    return smaller, number // smaller


def _primality(node: Node) -> Working:
    number = whole(node, least=0)
    given = numbers((number,))
    if number < 2:
        return Working([], [Result(sp.false, record="neither")], conclusion=Step(D.NEITHER, given, given))
    prime = min(sp.primefactors(number))
    if prime < number:
        found = Step(D.FOUND_DIVISOR, given, equation(node, _product([prime, number // prime])), from_sympy(prime))
        return Working([found], [Result(sp.false, record="composite")], conclusion=Step(D.COMPOSITE, given, given))
    root = isqrt(number)
    tried = list(sp.primerange(root + 1)) if root <= sp.prime(_MOST_TRIALS) else []
    step = Step(D.NO_DIVISOR, given, given, numbers(tried)) if tried else Step(D.NO_DIVISOR_UP_TO, given, given)
    return Working([step], [Result(sp.true, record="prime")], conclusion=Step(D.PRIME, given, given))


def _divisors(node: Node) -> Working:
    number = whole(node)
    found = sp.divisors(number)
    if len(found) > LONGEST_LIST:
        raise Stuck
    pairs = Listing(tuple(_product([each, number // each]) for each in found if each * each <= number))
    steps = [Step(D.FACTOR_PAIRS, numbers((number,)), pairs), Step(D.LIST_FACTORS, pairs, numbers(found))]
    return Working(steps, list(map(shown, numbers(found).items)), _("the factors") if number > 1 else _("the factor"))


def _divisible(node: Node, divisors: Node) -> Working:
    number = whole(node, least=0)
    tried = [whole(each) for each in items(divisors)]
    passed = [each for each in tried if number % each == 0]
    rule = D.NOT_DIVISIBLE if not passed else D.DIVISIBLE if passed == tried else D.DIVISIBLE_ONLY
    given = numbers((number,))
    listed = numbers(passed) if passed else Alternatives(numbers(tried).items)
    results = [Result(sp.true if each in passed else sp.false) for each in tried]
    return Working([_test(number, each) for each in tried], results, conclusion=Step(rule, given, given, listed))


def _test(number: int, divisor: int) -> Step:
    rules: tuple[Rule, Rule]
    if divisor in _ENDINGS and number > _ENDINGS[divisor]:
        rules, witness = (D.ENDING_PASSES, D.ENDING_FAILS), number % _ENDINGS[divisor]
    elif divisor in (3, 9) and number > 9:
        rules, witness = (D.DIGIT_SUM_PASSES, D.DIGIT_SUM_FAILS), sum(map(int, str(number)))
    else:
        rules, witness = (D.NO_REMAINDER, D.REMAINDER), number % divisor
    given = numbers((number,))
    return Step(rules[witness % divisor > 0], given, given, numbers((number, divisor, witness)))


def multiples(number: int, count: int) -> Step:
    return Step(D.MULTIPLES, numbers((number,)), numbers(number * each for each in range(1, count + 1)))


def _first_multiples(node: Node, count: Node) -> Working:
    step = multiples(whole(node), whole(count, most=LONGEST_LIST))
    found = items(step.after)
    return Working([step], list(map(shown, found)), _("the multiples") if len(found) > 1 else _("the multiple"))


def _multiples_below(node: Node, bound: Node) -> Working:
    return _first_multiples(node, from_sympy((whole(bound) - 1) // whole(node)))


_WORK: dict[Predicate, Callable[..., Working]] = {
    a.IS_PRIME: _primality,
    a.DIVISORS: _divisors,
    a.IS_DIVISIBLE: _divisible,
    a.MULTIPLES: _first_multiples,
    a.MULTIPLES_BELOW: _multiples_below,
}
PRIMES = replace(stepwise(_claims, _work), methods=_methods)
