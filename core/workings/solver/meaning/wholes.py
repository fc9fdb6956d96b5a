"""One nameless whole: what is used of it, what is left, and the parts that make it up."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Literal

from workings.languages import _
from workings.logic import predicates as p
from workings.logic.terms import Predicate, Term, head
from workings.notation.tree import Node, Operation
from workings.solver.meaning import amounts, goods, motion
from workings.solver.meaning.things import words
from workings.solver.meaning.world import CLOSINGS, MEANINGS, WORDINGS, Event, World, meaning, times, total, whole
from workings.solver.problem import Law

_CHANGES = (p.USE, p.PUT)
_BALANCES = (p.LEFT, p.USED, p.ADDED)


@dataclass(frozen=True)
class _Part:
    """A named amount, or a total that a law gives: of equal groups, of goods, of a journey."""

    size: Callable[[], Node]
    moments: list[int]  # where it comes up
    is_named: bool = False


def _moments(world: World, names: list[Term], *predicates: Predicate) -> list[int]:
    wanted = {words(name) for name in names}
    told = world.timed_mentions(*predicates)
    return [moment for moment, term in told if amounts.covered(world, term.arguments[0]) & wanted]


def _cost(world: World, item: Term) -> Node:
    if _moments(world, [item], p.AMOUNT, p.WORTH, *amounts.RATES):
        return world.value(p.WORTH(item))
    return world.by(Law.ONE_OF_EACH, world.value(p.PRICE(item)))


def _is_spelled_out(world: World, item: Term) -> bool:
    """Use(3 * Price(pens)) has counted the pens already."""
    forms = [world.forms[moment][1] for moment in _moments(world, [item], p.PRICE)]
    return any(form.predicate in _CHANGES or head(form.arguments[0]) in (p.WHOLE, p.LEFT) for form in forms)


def _all_parts(world: World) -> Iterator[_Part]:
    groups, contents = amounts.groups(world), amounts.contents(world)
    priced = goods.priced(world, p.PRICE)
    counted = [moment for moment, _term in world.timed_mentions(*amounts.RATES)] + _moments(world, groups, p.AMOUNT)
    for item in amounts.things(world):
        if item in priced and not _is_spelled_out(world, item):
            yield _Part(partial(_cost, world, item), _moments(world, [item], p.PRICE, p.WORTH, p.AMOUNT))
        elif item in priced or item in groups:
            continue
        elif item not in contents:
            yield _Part(partial(amounts.amount, world, item), _moments(world, [item], p.AMOUNT, p.SHARE, p.KIND), True)
        elif not priced and not _uncounted(world):
            yield _Part(partial(amounts.amount, world, item), counted)
    if world.mentions(p.DISTANCE) or (world.mentions(p.SPEED) and world.mentions(p.TIME)):
        yield _Part(
            partial(motion.distance, world, p.ALL()),
            [moment for moment, _term in world.timed_mentions(*motion.MEASURES)],
        )


def _uncounted(world: World) -> list[Term]:
    """Groups whose number no sentence gives or asks for."""
    contents = amounts.contents(world)
    return [each for each in amounts.groups(world) if each not in contents and not _moments(world, [each], p.AMOUNT)]


def _is_there(world: World, part: _Part, moment: int) -> bool:
    """A named part is there throughout, except for a part that is itself told as a share of what is left."""
    defines_a_part = moment < len(world.forms) and head(world.forms[moment][1].arguments[0]) == p.AMOUNT
    return (part.is_named and not defines_a_part) or min(part.moments) < moment


def _parts(world: World, moment: int) -> list[Node]:
    """Those that have come up by this moment, stage by stage."""
    sizes = []
    for part in (each for each in _all_parts(world) if each.moments and _is_there(world, each, moment)):
        told = {world.cases.at(each) for each in part.moments}
        stages = [case for case in world.cases.stages(world.case) if case in told]
        if not stages and min(told) <= world.case:  # it is carried over from an earlier case
            stages = [world.case]
        for case in stages[-1:] if part.is_named else stages:
            with world.in_case(case):
                sizes.append(part.size())
    return sizes


def _outside_changes(world: World, *predicates: Predicate) -> list[int]:
    return [
        moment
        for moment, _term in world.timed_mentions(*predicates)
        if world.forms[moment][1].predicate not in _CHANGES
    ]


def _is_only_a_sum(world: World) -> bool:
    """Nothing is said of the whole, or of what becomes of it: the question just asks for the total."""
    is_asked = (world.forms[moment][1].predicate == p.FIND for moment, _term in world.timed_mentions(p.WHOLE))
    return all(is_asked) and not world.mentions(*_CHANGES, *_BALANCES, p.INSTEAD)


def _is_told(world: World) -> bool:
    """If the whole is told or asked for, the parts come out of it. If not, they are what there is to start with."""
    if _is_only_a_sum(world):
        return False
    compares = set(_outside_changes(world, p.USED)) & set(_outside_changes(world, p.LEFT))
    only_parts_are_used = compares and not world.mentions(*_CHANGES)
    return bool(_outside_changes(world, p.WHOLE) or world.mentions(p.INSTEAD) or only_parts_are_used)


def _is_a_job(world: World) -> bool:
    """A job of no stated size counts as 1."""
    forms = [world.forms[moment][1] for moment in _outside_changes(world, p.WHOLE)]
    return bool(world.mentions(p.WORK)) and not any(form.arguments[0] == p.WHOLE() for form in forms)


@meaning(p.WHOLE)
def the_whole(world: World) -> Node:
    if _is_a_job(world):
        return world.by(Law.WHOLE_JOB, whole(1))
    if not _is_told(world) and (parts := _parts(world, len(world.forms))):
        return total(parts)
    return world.unknown(p.WHOLE(), hint="w")


def _changes(world: World) -> list[Event]:
    return [each for each in world.events if each.thing == p.WHOLE() and world.has_happened(each.moment)]


def _taken(world: World, moment: int) -> list[Node]:
    return _parts(world, moment) if _is_told(world) else []


def _opening(world: World) -> Node:
    """Where the story says what is left before it tells of any change, the count goes on from there."""
    first = next(filter(world.has_happened, _outside_changes(world, *_BALANCES)), None)
    if first is None or first > world.moment:
        return the_whole(world)
    has_changed = any(each.moment < first for each in _changes(world)) or _taken(world, first)
    return the_whole(world) if has_changed else world.unknown(p.LEFT(), hint="r")


@meaning(p.LEFT)
def left(world: World) -> Node:
    tree = _opening(world)
    for size in _taken(world, world.moment):
        tree = Operation("-", tree, size)
    for change in _changes(world):
        tree = Operation(change.sign, tree, change.size)
    return tree


def _moved(sign: Literal["+", "-"], world: World) -> Node:
    sizes = [each.size for each in _changes(world) if each.sign == sign]
    sizes += _taken(world, world.moment) if sign == "-" else []
    if sizes and _opening(world) == the_whole(world):
        return total(sizes)
    before, after = the_whole(world), left(world)
    return Operation("-", before, after) if sign == "-" else Operation("-", after, before)


def _change(sign: Literal["+", "-"], world: World, size: Term) -> None:
    world.events.append(Event(p.WHOLE(), world.value(size), sign, world.moment))


WORDINGS[p.LEFT] = lambda world: _("the amount left") if world.mentions(p.USE) and not world.mentions(p.PUT) else ""
MEANINGS[p.USED] = partial(_moved, "-")
MEANINGS[p.ADDED] = partial(_moved, "+")
MEANINGS[p.USE] = partial(_change, "-")
MEANINGS[p.PUT] = partial(_change, "+")


@meaning(p.WORK)
def work(world: World, worker: Term, time: Term) -> Node:
    share = world.by(Law.SHARE_OF_JOB, Operation("/", world.value(time), motion.job_time(world, worker)))
    return share if _is_a_job(world) else times(share, the_whole(world))


def _is_closed(world: World) -> bool:
    """The story has said what is left, and nothing has come up since."""
    told = [each for each in _outside_changes(world, p.LEFT, p.USED) if world.has_happened(each)]
    if not told:
        return False
    is_later = any(each.moment > told[-1] for each in _changes(world))
    with world.in_case(world.cases.at(told[-1])):
        earlier = _taken(world, told[-1])
    return not is_later and len(earlier) == len(_taken(world, len(world.forms)))


def _adds_up(world: World) -> None:
    """If the question would otherwise stay open, nothing is left over."""
    if not world.choices.assume or not world.mentions(p.WHOLE, p.USE, p.INSTEAD) or world.cases.goes_on(world.case):
        return
    if isinstance(world.choices, amounts.OneTotal) and world.cases.stages(world.case)[0]:
        return  # a count that is carried into a second try need not fit there
    if uncounted := _uncounted(world):
        world.equate(amounts.amount(world, uncounted[0]), world.by(Law.PARTS, left(world)))
    elif _is_told(world) and not _is_closed(world) and (_changes(world) or _parts(world, len(world.forms))):
        changes = _changes(world)
        had = [_opening(world), *(each.size for each in changes if each.sign == "+")]
        spent = [*(each.size for each in changes if each.sign == "-"), *_parts(world, len(world.forms))]
        if changes or spent[1:] or not all(part.is_named for part in _all_parts(world)):
            law = Law.SAME_TOTAL if world.mentions(p.INSTEAD) else Law.PARTS
            world.equate(total(spent), world.by(law, total(had)))


def _parts_fill_the_groups(world: World) -> None:
    """Tulips and roses are the flowers of "5 flowers a vase", if no sentence counts flowers as such."""
    if not isinstance(world.choices, amounts.OneTotal) or world.mentions(
        p.WHOLE, *_CHANGES, *_BALANCES, p.THEN, p.INSTEAD
    ):
        return
    contents = [each for each in amounts.contents(world) if each not in amounts.groups(world)]
    named = [part for part in _all_parts(world) if part.is_named and part.moments]
    if len(contents) == 1 and len(named) > 1 and not _moments(world, contents, p.AMOUNT):
        pooled = total([part.size() for part in named])
        world.equate(amounts.amount(world, contents[0]), world.by(Law.SAME_THING, pooled))


CLOSINGS += [_adds_up, _parts_fill_the_groups]
