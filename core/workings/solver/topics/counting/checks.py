"""Checks for the steps that set up a count or a probability."""

import math
from collections.abc import Callable

from workings.notation.symbolic import to_sympy
from workings.notation.tree import children
from workings.solver.derivation import Rule, Step
from workings.solver.steps.checks import checks
from workings.solver.topics.counting.rules import Counting

_WAYS: dict[Rule, Callable[..., int]] = {
    Counting.UNORDERED: math.comb,
    Counting.ORDERED: math.perm,
    Counting.ARRANGED: math.perm,
    Counting.REPEATED: pow,
    Counting.ONE_OF_EACH: lambda *options: math.prod(options),
}


def _counts(step: Step) -> list[int]:
    return [int(to_sympy(each)) for each in children(step.before)]


@checks(*_WAYS)
def _is_that_many(step: Step) -> bool:
    return bool(to_sympy(step.after) == _WAYS[step.move](*_counts(step)))


@checks(Counting.CANCEL_FACTORIAL)
def _agrees_at_whole_numbers(step: Step) -> bool:
    gap = to_sympy(step.before) - to_sympy(step.after)
    names = sorted(gap.free_symbols, key=str)
    return all(gap.subs({name: n + 7 * at for at, name in enumerate(names)}) == 0 for n in range(20, 24))


@checks(Counting.DICE, Counting.COINS, Counting.CARDS)
def _fits_the_experiment(step: Step) -> bool:
    total, in_favor = _counts(step)
    sides = 6 if step.move is Counting.DICE else 2
    sizes = [52] if step.move is Counting.CARDS else [sides**count for count in range(1, total.bit_length())]
    return total in sizes and 0 <= in_favor <= total


@checks(Counting.CHANCE)
def _is_their_share(step: Step) -> bool:
    total, in_favor = _counts(step)
    return bool(0 <= in_favor <= total and to_sympy(step.after) * total == in_favor)
