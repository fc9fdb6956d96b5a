"""Factorials, permutations and combinations, as notation and as the number of ways to choose."""

from collections.abc import Callable

import sympy as sp

from workings.languages import _
from workings.logic.topics import counting as c
from workings.notation.symbolic import LARGEST_FACTORIAL, from_sympy, to_sympy
from workings.notation.tree import Call, Node, Number, Operation, letters, map_children, walk
from workings.solver.derivation import Rule, Step
from workings.solver.problem import Problem, Task
from workings.solver.roots import Stuck
from workings.solver.steps.terms import ONE, bare, bracketed, factors, multiply, write
from workings.solver.steps.tidying import end_of
from workings.solver.topics.counting.rules import Counting
from workings.solver.topics.stepwise import (
    Result,
    Working,
    arguments,
    items,
    lone_expression,
    numbers,
    stepwise,
    whole,
    worked_out,
)
from workings.solver.topics.topic import asked
from workings.solver.topics.writing import times

_NOTATION = ("factorial", "binomial", "permutations")
_MOST_FACTORS = 12


def _is_notation(node: Node) -> bool:
    return isinstance(node, Call) and node.function in _NOTATION


def _claims(problem: Problem) -> bool:
    if asked(problem) in (c.COMBINATIONS, c.PERMUTATIONS, c.WITH_REPEATS, c.ONE_OF_EACH):
        return True
    expression = lone_expression(problem)
    if expression is None or problem.questions[0].task not in (Task.SIMPLIFY, Task.VALUE, Task.EXPAND):
        return False
    calls = [each for each in walk(expression) if isinstance(each, Call)]
    is_quotient = all(len(side) == 1 and _is_notation(side[0]) for side in factors(expression))
    return bool(calls) and all(map(_is_notation, calls)) and (is_quotient or not letters(expression))


def _work(problem: Problem) -> Working:
    opening = [_opening(problem)] if asked(problem) else []
    start = opening[0].after if opening else lone_expression(problem)
    assert start is not None
    steps = opening + _evaluated(start)
    end = end_of(steps, start)
    if any(map(_is_notation, walk(end))):
        raise Stuck
    return Working(steps, [Result(sp.expand(to_sympy(end)), end)], _("the number of ways") if opening else "")


def _opening(problem: Problem) -> Step:
    goal, parts = asked(problem), arguments(problem)
    if goal == c.ONE_OF_EACH:
        options = numbers(map(whole, items(parts[0])))
        return Step(Counting.ONE_OF_EACH, options, times(options.items))
    n, k = whole(parts[0]), whole(parts[1], least=0)
    given = numbers((n, k))
    if goal == c.WITH_REPEATS:
        return Step(Counting.REPEATED, given, Operation("^", *given.items), given)
    if goal == c.COMBINATIONS:
        return Step(Counting.UNORDERED, given, Call("binomial", given.items), given)
    if n == k:
        return Step(Counting.ARRANGED, given, _factorial(given.items[0]), given)
    return Step(Counting.ORDERED, given, Call("permutations", given.items), given)


def _evaluated(line: Node) -> list[Step]:
    steps: list[Step] = []
    for rule, change in _RULES:
        before = end_of(steps, line)
        if (after := _everywhere(before, change)) != before:
            steps.append(Step(rule, before, after))
    return steps + ([] if letters(line) else worked_out(end_of(steps, line)))


def _everywhere(node: Node, change: Callable[[Node], Node | None]) -> Node:
    return change(node) or map_children(node, lambda child: _everywhere(child, change))


def _factorial(node: Node) -> Node:
    return Call("factorial", (node,))


def _inside(node: Node) -> Node | None:
    return node.arguments[0] if isinstance(node, Call) and node.function == "factorial" else None


def _by_formula(node: Node, function: str) -> Node | None:
    if not isinstance(node, Call) or node.function != function:
        return None
    n, k = node.arguments
    whole(k, least=0, most=whole(n, least=0, most=LARGEST_FACTORIAL))
    rest = _factorial(Operation("-", n, bracketed(k)))
    return Operation("/", _factorial(n), times([_factorial(k), rest]) if function == "binomial" else rest)


def _plain_inside(node: Node) -> Node | None:
    inside = _inside(node)
    if inside is None or letters(inside) or isinstance(inside, Number):
        return None
    return _factorial(from_sympy(whole(inside, least=0)))


def _cancelled(node: Node) -> Node | None:
    """8!/(3! × 5!) becomes (8 × 7 × 6)/3!."""
    if not isinstance(node, Operation) or node.operator not in "/÷":
        return None
    top, bottom = factors(node)
    pairs = [(a, b, gap) for a in top for b in bottom if (gap := _gap(a, b)) is not None]
    if not pairs:
        return None
    above, below, gap = min(pairs, key=lambda pair: abs(pair[2]))
    top.remove(above)
    bottom.remove(below)
    largest = to_sympy(_inside(above if gap > 0 else below) or ONE)
    (top if gap > 0 else bottom)[:0] = [write(largest - each) for each in range(abs(gap))]
    product = multiply if letters(node) else times
    return Operation("/", product(top), product(bottom)) if bottom else product(top)


def _gap(above: Node, below: Node) -> int | None:
    first, second = _inside(bare(above)), _inside(bare(below))
    gap = sp.expand(to_sympy(first) - to_sympy(second)) if first and second else sp.nan
    return int(gap) if gap.is_Integer and abs(gap) <= _MOST_FACTORS else None


def _written_out(node: Node) -> Node | None:
    inside = _inside(node)
    if not isinstance(inside, Number) or not 1 < whole(inside, least=0) <= _MOST_FACTORS:
        return None
    return times(numbers(range(whole(inside), 0, -1)).items)


def _value(node: Node) -> Node | None:
    inside = _inside(node)
    return from_sympy(to_sympy(node)) if isinstance(inside, Number) else None


_RULES: tuple[tuple[Rule, Callable[[Node], Node | None]], ...] = (
    (Counting.COMBINATION_FORMULA, lambda node: _by_formula(node, "binomial")),
    (Counting.PERMUTATION_FORMULA, lambda node: _by_formula(node, "permutations")),
    (Counting.BRACKETS, _plain_inside),
    (Counting.CANCEL_FACTORIAL, _cancelled),
    (Counting.WRITE_FACTORIALS, _written_out),
    (Counting.FACTORIAL_VALUES, _value),
)
FACTORIALS = stepwise(_claims, _work)
