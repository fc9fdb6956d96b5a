"""Ages, now and at other times."""

from functools import partial
from typing import Literal

from workings.languages import _
from workings.logic import predicates as p
from workings.logic.terms import Term
from workings.notation.tree import Group, Node, Operation
from workings.solver.meaning.world import MEANINGS, RANGES, WORDINGS, World, meaning, total

_AGES = (p.AGE, p.AGE_IN, p.AGE_AGO)
RANGES.update(dict.fromkeys(_AGES, lambda world: world.subjects(*_AGES)))


def _ages(world: World, name: Term) -> list[Node]:
    return [world.unknown(p.AGE(person)) for person in world.parts(p.AGE, name)]


@meaning(p.AGE)
def age(world: World, name: Term) -> Node:
    return total(_ages(world, name))


def _age_then(sign: Literal["+", "-"], world: World, name: Term, years: Term) -> Node:
    ages = [Operation(sign, now, world.value(years)) for now in _ages(world, name)]
    return total([Group(each) for each in ages]) if len(ages) > 1 else ages[0]


MEANINGS[p.AGE_IN] = partial(_age_then, "+")
MEANINGS[p.AGE_AGO] = partial(_age_then, "-")
WORDINGS[p.WHAT] = lambda world: _("the number of years") if world.mentions(p.AGE_IN, p.AGE_AGO) else ""
