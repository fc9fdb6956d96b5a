"""The report's measure of an answer: SymPy solves the equations, and every published quantity is met within 10%."""

import operator
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

import sympy as sp

from workings.evaluation.matching import pair_off
from workings.experiments.pairs import UNKNOWN, Words
from workings.experiments.wong.numbers import NUMBER, is_number, without_commas
from workings.experiments.wong.polish import Tree, trees
from workings.training.parallel import given_up_after

_TOLERANCE = 0.1
_SECONDS = 2
_LARGEST = 1000  # of an exponent or a factorial, since no timer can interrupt one huge multiplication
_BOUNDED: dict[str, Callable[..., Any]] = {
    "^": operator.pow,
    "factorial": sp.factorial,
    "comb": sp.binomial,
    "perm": sp.ff,
}
_OPERATIONS: dict[str, Callable[..., Any]] = {
    "=": operator.sub,
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "neg": operator.neg,
    "sqrt": sp.sqrt,
    "pi": lambda: sp.pi,
    **_BOUNDED,
}


def is_right(output: Words, published: Sequence[str]) -> bool:
    """Each needs a value of its own, from any real solution. An answer that is not one number cannot be met."""
    wanted = [_quantity(each) for each in published]
    return bool(wanted) and pair_off(wanted, values(output), lambda a, b: abs(a - b) <= _TOLERANCE * abs(a))


def values(output: Words) -> list[float]:
    """Of the unknowns that are asked for. A value that several solutions have is not counted again."""
    with given_up_after(_SECONDS), suppress(Exception):  # SymPy fails on nonsense in many ways
        solutions = sp.solve([_expression(each) for each in trees(output)], dict=True)
        found: Counter[float] = Counter()
        for own in solutions:
            asked = (value.evalf(chop=True) for name, value in own.items() if name.name[0] == "u")
            found |= Counter(float(each) for each in asked if each.is_number and each.is_real)
        return list(found.elements())
    return []


def _expression(tree: Tree) -> Any:
    arguments = [_expression(each) for each in tree.arguments]
    if tree.head == UNKNOWN or (tree.head in _BOUNDED and arguments[-1].is_number and abs(arguments[-1]) > _LARGEST):
        raise ValueError("it has no value")
    if tree.head in _OPERATIONS:
        return _OPERATIONS[tree.head](*arguments)
    return sp.Rational(tree.head) if is_number(tree.head) else sp.Symbol(tree.head)


def _quantity(answer: str) -> float:
    """A number or a fraction, whatever unit stands beside it; NaN for anything else."""
    top, *others = NUMBER.findall(text := without_commas(answer)) or ["nan"]
    sign = -1 if f"-{top}" in text else 1
    if len(others) == 1 and f"{top}/{others[0]}" in text and float(others[0]):
        return sign * float(top) / float(others[0])
    return float("nan") if others else sign * float(top)
