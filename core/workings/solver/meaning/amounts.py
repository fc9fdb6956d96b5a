"""Having, gaining and losing, and equal groups. An amount is the amount at that point of the story."""

from dataclasses import dataclass
from functools import partial
from typing import Literal

from workings.logic import predicates as p
from workings.logic.terms import Sort, Term
from workings.notation.tree import Node, Operation
from workings.solver.meaning.things import Words, parts, words
from workings.solver.meaning.world import (
    CLOSINGS,
    MEANINGS,
    RANGES,
    Choices,
    Event,
    World,
    is_all,
    meaning,
    times,
    total,
    whole,
)
from workings.solver.problem import Law

_COUNTS = (p.AMOUNT, p.START, p.GAINED, p.LOST, p.GAIN, p.LOSE, p.TRANSFER, p.SHARE)
RATES = (p.PER, p.PER_BOTH)
GOODS = (p.PRICE, p.WORTH, p.STRENGTH, p.CONTENT, p.RATE, p.INTEREST, p.LEGS)
DECLARATIONS = (p.KIND,)


@dataclass(frozen=True)
class OneTotal(Choices):
    """The boldest reading: all the counts and rates of the story are about one and the same total."""

    assume: bool = True


def _stocks(world: World) -> list[Term]:
    return [
        name
        for term in world.mentions(*_COUNTS, *GOODS, *RATES, p.KIND)
        for name, sort in zip(term.arguments, term.predicate.takes, strict=True)
        if sort is not Sort.QUANTITY
    ]


def things(world: World) -> list[Term]:
    return [each for each in parts(p.ALL(), _stocks(world)) if words(each)]


def things_under(world: World, names: list[Term]) -> list[Term]:
    return [each for each in things(world) if any(words(name) and words(name) <= words(each) for name in names)]


def contents(world: World) -> list[Term]:
    return things_under(world, world.subjects(*RATES))


def groups(world: World) -> list[Term]:
    return things_under(world, [name for term in world.mentions(*RATES) for name in term.arguments[1:]])


def _kinds(world: World) -> list[Term]:
    """With seats per table and seats per bench, `All` is the tables and benches, not the seats too."""
    inside = [words(name) for name in world.subjects(*RATES)]
    return [name for name in _stocks(world) if not any(each <= words(name) for each in inside)] or _stocks(world)


RANGES.update(dict.fromkeys((*_COUNTS, *GOODS), _kinds))


def stocks(world: World, name: Term) -> list[Term]:
    return parts(name, _kinds(world) if is_all(name) else _stocks(world))


def covered(world: World, name: Term) -> set[Words]:
    return {words(part) for part in stocks(world, name)}


def _events(world: World, name: Term) -> list[Event]:
    happened = (event for event in world.events if world.has_happened(event.moment))
    return [event for event in happened if covered(world, event.thing) <= covered(world, name)]


def _changed(world: World, part: Term) -> bool:
    changes = [name for term in world.mentions(p.GAIN, p.LOSE, p.TRANSFER) for name in term.arguments[:-1]]
    return any(words(part) in covered(world, name) for name in changes)


def _opening(world: World, part: Term) -> Node:
    return world.unknown((p.START if _changed(world, part) else p.AMOUNT)(part))


@meaning(p.START)
def start(world: World, name: Term) -> Node:
    return total([_opening(world, part) for part in stocks(world, name)])


@meaning(p.AMOUNT)
def amount(world: World, name: Term, moment: int | None = None) -> Node:
    tree = start(world, name)
    for event in _events(world, name):
        if moment is None or event.moment <= moment:
            tree = Operation(event.sign, tree, event.size)
    return tree


@meaning(p.SOME)
def some(world: World) -> Node:
    form = world.forms[world.moment][1]
    change = {p.GAIN: p.GAINED, p.LOSE: p.LOST, p.TRANSFER: p.LOST}.get(form.predicate)
    return world.unknown(change(form.arguments[0]) if change else p.SOME(), hint="n", key=world.moment)


def _change(sign: Literal["+", "-"], world: World, name: Term, size: Term) -> None:
    world.events.append(Event(name, world.value(size), sign, world.moment))


MEANINGS[p.GAIN] = partial(_change, "+")
MEANINGS[p.LOSE] = partial(_change, "-")


@meaning(p.TRANSFER)
def transfer(world: World, giver: Term, taker: Term, size: Term) -> None:
    moved = world.value(size)
    world.events += [Event(giver, moved, "-", world.moment), Event(taker, moved, "+", world.moment)]


def _moved(sign: str, world: World, name: Term) -> Node:
    """Where the story tells of no such change, the question implies one."""
    if sizes := [event.size for event in _events(world, name) if event.sign == sign]:
        return total(sizes)
    return world.unknown((p.GAINED if sign == "+" else p.LOST)(name))


MEANINGS[p.GAINED] = partial(_moved, "+")
MEANINGS[p.LOST] = partial(_moved, "-")


@meaning(p.PER)
def per(world: World, content: Term, group: Term) -> Node:
    key = (frozenset(covered(world, content)), frozenset(covered(world, group)))
    return world.unknown(p.PER(content, group), key=key)


@meaning(p.PER_BOTH)
def per_both(world: World, content: Term, first: Term, second: Term) -> Node:
    return world.unknown(p.PER_BOTH(content, first, second), key=(words(content), words(first) | words(second)))


def _first_counted(world: World, name: Term) -> int | None:
    for moment, term in world.timed_mentions(*_COUNTS):
        if covered(world, term.arguments[0]) & covered(world, name):
            return moment
    return None


def _equal_groups(world: World) -> None:
    """The contents are counted once both the size and the number of the groups have come up."""
    by_content: dict[frozenset[Words], dict[frozenset[Words], tuple[int, Term, Term]]] = {}
    for moment, term in world.timed_mentions(p.PER):
        content, group = term.arguments
        counted = _first_counted(world, group)
        if counted is not None or world.mentions(p.PRICE, p.WHOLE, *RATES)[1:]:
            kinds = by_content.setdefault(frozenset(covered(world, content)), {})
            kinds.setdefault(frozenset(covered(world, group)), (max(moment, counted or 0), content, group))
    for kinds in by_content.values():
        moment, content, _ = max(kinds.values(), key=lambda each: each[0])
        filled = [times(per(world, content, group), amount(world, group)) for _, _, group in kinds.values()]
        is_regrouped = isinstance(world.choices, OneTotal) and len(filled) > 1
        for way in filled if is_regrouped else [total(filled)]:
            counted_so = world.by(Law.SAME_THING, way) if is_regrouped else way
            world.equate(amount(world, content, moment), world.by(Law.EQUAL_GROUPS, counted_so))


def _equal_groups_of_groups(world: World) -> None:
    for rate in world.mentions(p.PER_BOTH):
        content, first, second = (amount(world, name) for name in rate.arguments)
        world.equate(content, world.by(Law.EQUAL_GROUPS, times(times(world.value(rate), first), second)))


def _starts_empty(world: World) -> None:
    """Whatever first comes up by being gained is taken to start from nothing."""
    if not world.choices.assume or world.mentions(p.START):
        return
    for part in stocks(world, p.ALL()):
        events = _events(world, part)
        counts = [
            moment
            for moment, term in world.timed_mentions(p.AMOUNT)
            if words(part) in covered(world, term.arguments[0])
        ]
        if events and events[0].sign == "+" and all(moment > events[0].moment for moment in counts):
            world.equate(_opening(world, part), world.by(Law.STARTS_EMPTY, whole(0)))


CLOSINGS += [_equal_groups, _equal_groups_of_groups, _starts_empty]
