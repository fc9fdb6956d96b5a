"""Checks for the steps of arithmetic that are more than another way to write the same number."""

import statistics
from fractions import Fraction
from math import gcd, isqrt, lcm

import sympy as sp

from workings.notation.symbolic import to_sympy
from workings.notation.tree import Node, Operation, children
from workings.solver.derivation import Step
from workings.solver.steps.checks import checks
from workings.solver.steps.terms import factors
from workings.solver.topics.arithmetic.rules import Average, Form
from workings.solver.topics.arithmetic.rules import Divisibility as D
from workings.solver.topics.stepwise import items


def _values(node: Node | None) -> list[Fraction]:
    return [Fraction(value.p, value.q) for value in map(to_sympy, items(node))] if node else []


def _integers(node: Node | None) -> list[int]:
    return [int(each) for each in _values(node)]


def _has_only_primes(product: Node) -> bool:
    bases = (each.left if isinstance(each, Operation) else each for each in factors(product)[0])
    return all(sp.isprime(int(to_sympy(each))) for each in bases)


@checks(Form.ROUND_UP, Form.ROUND_DOWN, Form.ALREADY_ROUND)
def _is_nearest(step: Step) -> bool:
    (before,), (after,), unit = _values(step.before), _values(step.after), _values(step.operand)[-1]
    gain = (abs(after) - abs(before)) / unit
    ways = {Form.ROUND_UP: 0 < 2 * gain <= 1, Form.ROUND_DOWN: -1 < 2 * gain < 0, Form.ALREADY_ROUND: gain == 0}
    return after % unit == 0 and before * after >= 0 and any(is_so for rule, is_so in ways.items() if rule is step.move)


@checks(Form.ENDLESS_DIVISION)
def _is_cut_off(step: Step) -> bool:
    (before,), (after,), unit = _values(step.before), _values(step.after), _values(step.operand)[-1]
    return after == int(before / unit) * unit


@checks(Form.NAME_REPEATING)
def _names_it(step: Step) -> bool:
    return _values(step.before) == _values(children(step.after)[1])


@checks(Form.RATIO_TO_FRACTION)
def _is_their_ratio(step: Step) -> bool:
    first, second = _values(step.before)
    return _values(step.after)[0] * second == first


@checks(Form.RECIPROCAL, Form.NO_RECIPROCAL)
def _multiply_to_one(step: Step) -> bool:
    return _values(step.before)[0] * _values(step.after)[0] == (step.move is Form.RECIPROCAL)


@checks(D.COLLECT_PRIMES, D.ALL_PRIME, D.ITS_OWN_FACTORIZATION)
def _is_factorization(step: Step) -> bool:
    return _values(step.before) == _values(step.after) and _has_only_primes(step.after)


@checks(D.FACTORIZE_EACH)
def _are_factorizations(step: Step) -> bool:
    pairs = zip(_values(step.before), map(children, items(step.after)), strict=True)
    return all(
        [value] == _values(left) == _values(right) and (value == 1 or _has_only_primes(right))
        for value, (left, right) in pairs
    )


@checks(D.FOUND_DIVISOR)
def _has_proper_divisor(step: Step) -> bool:
    (number,), (divisor,) = _integers(step.before), _integers(step.operand)
    return 1 < divisor < number and number % divisor == 0 and _integers(children(step.after)[1]) == [number]


@checks(D.NO_DIVISOR, D.NO_DIVISOR_UP_TO, D.PRIME, D.COMPOSITE, D.NEITHER)
def _is_of_its_kind(step: Step) -> bool:
    (number,) = _integers(step.before)
    if number < 2 or step.move is D.NEITHER:
        return number < 2 and step.move is D.NEITHER
    return bool(sp.isprime(number)) != (step.move is D.COMPOSITE)


def _by_trial(number: int) -> list[int]:
    small = [each for each in range(1, isqrt(number) + 1) if number % each == 0]
    return sorted({*small, *(number // each for each in small)})


@checks(D.FACTOR_PAIRS)
def _are_all_pairs(step: Step) -> bool:
    (number,) = _integers(step.before)
    found = {int(to_sympy(each)) for pair in items(step.after) for each in children(pair)}
    return set(_integers(step.after)) == {number} and sorted(found) == _by_trial(number)


@checks(D.LIST_FACTORS, D.FACTORS)
def _are_all_factors(step: Step) -> bool:
    return _integers(step.after) == _by_trial(_integers(step.before)[0])


@checks(D.MULTIPLES)
def _are_multiples(step: Step) -> bool:
    (number,), found = _integers(step.before), _integers(step.after)
    return found == list(range(number, found[-1] + 1, number))


@checks(D.ENDING_PASSES, D.DIGIT_SUM_PASSES, D.NO_REMAINDER, D.ENDING_FAILS, D.DIGIT_SUM_FAILS, D.REMAINDER)
def _agrees_with_division(step: Step) -> bool:
    number, divisor, witness = _integers(step.operand)
    passes = step.move in (D.ENDING_PASSES, D.DIGIT_SUM_PASSES, D.NO_REMAINDER)
    return (number % divisor == 0) == passes and (number - witness) % divisor == 0


@checks(D.DIVISIBLE, D.DIVISIBLE_ONLY, D.NOT_DIVISIBLE)
def _divide_it(step: Step) -> bool:
    (number,) = _integers(step.before)
    return all((number % each > 0) == (step.move is D.NOT_DIVISIBLE) for each in _integers(step.operand))


@checks(D.SHARED_PRIMES, D.NO_SHARED_PRIME, D.GREATEST_LISTED)
def _is_greatest_factor(step: Step) -> bool:
    return _values(step.after) == [gcd(*_integers(step.before))]


@checks(D.HIGHEST_POWERS, D.LEAST_LISTED)
def _is_least_multiple(step: Step) -> bool:
    return _values(step.after) == [lcm(*_integers(step.before))]


@checks(D.DENOMINATORS)
def _clear_the_fractions(step: Step) -> bool:
    pairs = zip(_values(step.before), _values(step.after), strict=True)
    return all((value * bottom).denominator == 1 for value, bottom in pairs)


@checks(Average.MEAN)
def _is_mean(step: Step) -> bool:
    return _values(step.after) == [statistics.mean(_values(step.before))]


@checks(Average.SORT)
def _is_sorted(step: Step) -> bool:
    return _values(step.after) == sorted(_values(step.before))


@checks(Average.MIDDLE, Average.MIDDLE_PAIR)
def _is_median(step: Step) -> bool:
    return _values(step.after) == [statistics.median(_values(step.before))]


@checks(Average.MOST_OFTEN)
def _are_modes(step: Step) -> bool:
    return _values(step.after) == sorted(statistics.multimode(_values(step.before)))


@checks(Average.NO_MODE)
def _has_no_repeat(step: Step) -> bool:
    return len(set(_values(step.before))) == len(items(step.before))


@checks(Average.RANGE)
def _is_range(step: Step) -> bool:
    data = _values(step.before)
    return _values(step.after) == [max(data) - min(data)]
