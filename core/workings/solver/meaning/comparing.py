"""Comparing by a fraction or in a ratio, and dividing into whole groups."""

from functools import partial
from typing import Literal

from workings.languages import _
from workings.logic import predicates as p
from workings.logic.terms import Term
from workings.notation.tree import Call, Node, Operation
from workings.solver.meaning.amounts import amount
from workings.solver.meaning.world import MEANINGS, World, meaning, times
from workings.solver.problem import Law


def _changed_by(sign: Literal["+", "-"], world: World, base: Term, fraction: Term) -> Node:
    return Operation(sign, world.value(base), times(world.value(fraction), world.value(base)))


MEANINGS[p.MORE_BY] = partial(_changed_by, "+")
MEANINGS[p.LESS_BY] = partial(_changed_by, "-")


@meaning(p.EXCESS)
def excess(world: World, larger: Term, base: Term) -> Node:
    return Operation("/", Operation("-", world.value(larger), world.value(base)), world.value(base))


@meaning(p.SHORTFALL)
def shortfall(world: World, smaller: Term, base: Term) -> Node:
    return Operation("/", Operation("-", world.value(base), world.value(smaller)), world.value(base))


@meaning(p.SHARE)
def share(world: World, name: Term, count: Term) -> None:
    one = world.unknown(p.SOME(), hint="k", key=p.SHARE, wording=lambda: _("the size of one share"))
    world.equate(amount(world, name), world.by(Law.SHARES, times(world.value(count), one)))


@meaning(p.ROUND_UP)
def round_up(world: World, quantity: Term) -> Node:
    return world.by(Law.ROUND_UP, Call("ceil", (world.value(quantity),)))


@meaning(p.ROUND_DOWN)
def round_down(world: World, quantity: Term) -> Node:
    return world.by(Law.ROUND_DOWN, Call("floor", (world.value(quantity),)))


@meaning(p.REMAINDER)
def remainder(world: World, dividend: Term, divisor: Term) -> Node:
    shared, size = world.value(dividend), world.value(divisor)
    filled = times(size, Call("floor", (Operation("/", shared, size),)))
    return world.by(Law.REMAINDER, Operation("-", shared, filled))


@meaning(p.BEFORE)
def before(world: World, quantity: Term) -> Node:
    with world.in_case(max(world.case - 1, 0)):
        return world.value(quantity)
