"""A best-first search over the identities, for the shortest form of an expression or for a form that two share."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from heapq import heappop, heappush
from itertools import count

import sympy as sp

from workings.notation.tree import Node, Operation
from workings.solver.derivation import Step
from workings.solver.roots import Stuck
from workings.solver.steps.terms import same_form
from workings.solver.steps.tidying import end_of
from workings.solver.topics.trigonometry import identities as law
from workings.solver.topics.trigonometry.identities import Replacement
from workings.solver.topics.trigonometry.inert import calls_in, inert, is_ratio, replaced, written
from workings.solver.topics.trigonometry.rules import TrigRule as R

_MOST_VISITS = 30
_ROOM = 20  # an expression that outgrows three times the start by more than this is not followed


@dataclass(frozen=True)
class Change:
    """`replacement` is kept where the change can be shown in place, before anything cancels."""

    rule: R
    apply: Callable[[sp.Expr], sp.Expr]
    replacement: Replacement | None = None


def in_place(rule: R, replacement: Replacement) -> Change:
    return Change(rule, lambda value: law.everywhere(replacement, value), replacement)


def _one_fraction(value: sp.Expr) -> sp.Expr:
    top, bottom = sp.together(value).as_numer_denom()
    return value if bottom.is_number else sp.expand(top) / bottom


def _factored(value: sp.Expr) -> sp.Expr:
    return sp.factor(value) if value.has(sp.Add) else value


PLAIN_ANGLES = (in_place(R.EVEN_ODD, law.even_odd), in_place(R.SHIFT, law.shift))
MULTIPLY_OUT = Change(R.MULTIPLY_OUT, sp.expand)
SUM_FORMULA = in_place(R.SUM_FORMULA, law.sum_formula)
DOUBLE_ANGLE = in_place(R.DOUBLE_ANGLE, law.double_angle)
SUM_TO_PRODUCT = in_place(R.SUM_TO_PRODUCT, law.sum_to_product)
CONTRACTIONS = (
    Change(R.PYTHAGOREAN, law.pythagorean_backwards),
    Change(R.SUM_BACKWARDS, law.sum_backwards),
    Change(R.DOUBLE_BACKWARDS, law.double_backwards),
)
_CHANGES = (
    *CONTRACTIONS,
    Change(R.QUOTIENT, law.quotients),
    in_place(R.SINES_AND_COSINES, law.sines_and_cosines),
    Change(R.ONE_FRACTION, _one_fraction),
    MULTIPLY_OUT,
    Change(R.FACTOR, _factored),
    SUM_TO_PRODUCT,
    SUM_FORMULA,
    DOUBLE_ANGLE,
    *(in_place(R.PYTHAGOREAN, each) for each in law.PYTHAGOREAN.values()),
)
Path = tuple[Change, ...]


def size(value: sp.Expr) -> int:
    """Each use of a function counts for more than the arithmetic around it, and its angle for little."""
    if law.is_call(value):
        return 4 + min(int(sp.count_ops(value.args[0])), 1)
    own = 2 if value.is_Add else 1 if value.is_Pow else 0
    return own * (len(value.args) - 1) + sum(map(size, value.args))


def _explored(start: sp.Expr) -> Iterator[tuple[sp.Expr, Path]]:
    order, seen = count(), {start}
    waiting: list[tuple[int, int, sp.Expr, Path]] = [(0, next(order), start, ())]
    yield start, ()
    for _visit in range(_MOST_VISITS):
        if not waiting:
            return
        _cost, _order, value, path = heappop(waiting)
        for change in _CHANGES:
            new = change.apply(value)
            if new not in seen and not new.has(sp.zoo, sp.nan) and size(new) <= _ROOM + 3 * size(start):
                seen.add(new)
                heappush(
                    waiting, (_promise(new) + sum(map(_effort, (*path, change))), next(order), new, (*path, change))
                )
                yield new, (*path, change)


def _effort(change: Change) -> int:
    """Trading one square for another is a detour when a sum of squares will turn up by itself."""
    return 9 if change.rule is R.PYTHAGOREAN and change.replacement else 2


def _promise(value: sp.Expr) -> int:
    """Fewer different functions leave more to cancel."""
    return size(value) + 6 * len(calls_in(value))


def _is_shortest(value: sp.Expr) -> bool:
    calls = calls_in(value)
    return not calls or (len(calls) == 1 and not value.has(sp.Add) and not value.as_numer_denom()[1].has(*calls))


def shortest(tree: Node) -> list[Step]:
    steps = exhausted(tree, *PLAIN_ANGLES)
    return steps + followed(end_of(steps, tree), _best_path(inert(end_of(steps, tree))))


@lru_cache(maxsize=64)
def _best_path(start: sp.Expr) -> Path:
    best: tuple[int, Path] | None = None
    for value, path in _explored(start):
        is_no_tidier = len(calls_in(value)) >= len(calls_in(start)) and sp.count_ops(value) > sp.count_ops(start) + 1
        if best is None or (size(value) < best[0] and not is_no_tidier):
            best = (size(value), path)
        if _is_shortest(value) and size(value) == best[0]:
            break
    return best[1] if best else ()


def meeting(left: Node, right: Node) -> tuple[list[Step], list[Step]] | None:
    """Steps for each side that end in the same expression, as few as may be on the right."""
    starts = [exhausted(each, *PLAIN_ANGLES) for each in (left, right)]
    trees = [end_of(steps, each) for steps, each in zip(starts, (left, right), strict=True)]
    reached: dict[sp.Expr, Path] = {}
    for value, path in _explored(inert(trees[0])):
        reached[value] = path
        if value == inert(trees[1]):
            break
    for value, path in _explored(inert(trees[1])):
        if value in reached:
            return starts[0] + followed(trees[0], reached[value]), starts[1] + followed(trees[1], path)
    return None


def followed(tree: Node, path: Path) -> list[Step]:
    steps: list[Step] = []
    for change in path:
        steps += applied(end_of(steps, tree), change)
    return steps + tidied(end_of(steps, tree))


def applied(tree: Node, change: Change) -> list[Step]:
    """No steps if it changes nothing."""
    old = inert(tree)
    new = change.apply(old)
    if change.replacement and (shown := _shown(tree, change.replacement)) != tree and inert(shown) == new:
        return [Step(change.rule, tree, shown), *tidied(shown)]
    return [] if new == old else [*tidied(tree), Step(change.rule, end_of(tidied(tree), tree), written(new))]


def _shown(tree: Node, replacement: Replacement) -> Node:
    def change(node: Node) -> Node | None:
        is_part = is_ratio(node) or (isinstance(node, Operation) and node.operator in "^+-")
        new = replacement(inert(node)) if is_part else None
        return None if new is None else written(new)

    return replaced(tree, change)


def tidied(tree: Node) -> list[Step]:
    plain = written(inert(tree))
    return [] if same_form(tree, plain) else [Step(R.TIDY, tree, plain)]


def exhausted(tree: Node, *changes: Change) -> list[Step]:
    """The first change that applies, until none does."""
    steps: list[Step] = []
    for _round in range(_MOST_VISITS):
        new = next(filter(None, (applied(end_of(steps, tree), each) for each in changes)), None)
        if not new:
            return steps
        steps += new
    raise Stuck
