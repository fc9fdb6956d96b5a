"""Number puzzles: groups of numbers, consecutive integers, digits and angle pairs."""

from functools import partial, reduce
from typing import Any

from workings.languages import N_, _
from workings.logic import predicates as p
from workings.logic.gloss import phrase
from workings.logic.terms import Apply, FormError, Pointer, Predicate, Term
from workings.notation.tree import Node, Operation, Relation
from workings.solver.meaning.things import group_of, member_number, words
from workings.solver.meaning.world import CLOSINGS, MEANINGS, SPREADS, WORDINGS, World, meaning, times, total, whole
from workings.solver.problem import Domain, Law

RANKED = (p.LARGEST, p.SMALLEST, p.DIFFERENCE)
_OF_A_GROUP = (*RANKED, p.SUM, p.PRODUCT, p.COMPLEMENTARY, p.SUPPLEMENTARY)
_PLACES = (p.UNITS_DIGIT, p.TENS_DIGIT, p.HUNDREDS_DIGIT)
_OF_DIGITS = (*_PLACES, p.DIGITS, p.DIGIT_SUM, p.REVERSED)


def _size(world: World, group: Term) -> int:
    if told := world.says(p.CONSECUTIVE, group) or world.says(p.SEVERAL, group):
        return max(1, world.count(told.arguments[1], most=12))
    numbered = [member_number(name) or 1 for name in world.subjects(p.VALUE) if words(group_of(name)) == words(group)]
    return max([*numbered, 2 if any(world.says(each, group) for each in _OF_A_GROUP) else 1])


def _domain(world: World, group: Term) -> Domain:
    for predicate, domain in ((p.ODD, Domain.ODD), (p.EVEN, Domain.EVEN), (p.CONSECUTIVE, Domain.INTEGER)):
        if world.says(predicate, group):
            return domain
    if world.says(p.COMPLEMENTARY, group) or world.says(p.SUPPLEMENTARY, group):
        return Domain.NOT_NEGATIVE
    return Domain.INTEGER if isinstance(group, Pointer) and group.key == "integ" else Domain.REAL


def _member(world: World, group: Term, number: int) -> Node:
    size, domain = _size(world, group), _domain(world, group)
    if number > size:
        raise FormError(f"there are only {size} in the group")
    if number > 1 and world.says(p.CONSECUTIVE, group):
        by_two = domain in (Domain.ODD, Domain.EVEN)
        later = Operation("+", _member(world, group, 1), whole((number - 1) * (2 if by_two else 1)))
        return world.by(Law.CONSECUTIVE_BY_TWO if by_two else Law.CONSECUTIVE, later)
    if size > 1 and number > len(p.MEMBERS):
        raise FormError("the group is too large")
    return world.unknown(_described(world, group, number), domain, hint="xyzwv", key=(words(group), number))


def _described(world: World, group: Term, number: int) -> Apply:
    size = _size(world, group)
    if size == 1:
        return p.VALUE(group)
    if size == 2 and any(world.says(each, group) for each in RANKED) and not world.says(p.CONSECUTIVE, group):
        return (p.LARGEST if (number == 1) == world.choices.first_is_largest else p.SMALLEST)(group)
    return p.VALUE(p.MEMBERS[number - 1](group))


def _members(world: World, group: Term) -> list[Node]:
    return [_member(world, group, number + 1) for number in range(_size(world, group))]


def _ranked(world: World, group: Term) -> list[Node]:
    members = _members(world, group)
    if world.says(p.CONSECUTIVE, group):
        return members
    members = members[::-1] if world.choices.first_is_largest else members
    world.orderings.append(Relation(("<=",), (members[0], members[-1])))
    return members


@meaning(p.LARGEST)
def largest(world: World, group: Term) -> Node:
    members = _ranked(world, group)
    if not world.says(p.CONSECUTIVE, group):
        world.orderings += [Relation(("<=",), (middle, members[-1])) for middle in members[1:-1]]
    return members[-1]


@meaning(p.SMALLEST)
def smallest(world: World, group: Term) -> Node:
    members = _ranked(world, group)
    if not world.says(p.CONSECUTIVE, group):
        world.orderings += [Relation(("<=",), (members[0], middle)) for middle in members[1:-1]]
    return members[0]


@meaning(p.VALUE)
def value(world: World, name: Term) -> Node:
    group = group_of(name)
    if any(world.says(each, group) for each in _OF_DIGITS):
        return _written_with(world, _digits(world, group))
    return _member(world, group, member_number(name) or 1)


def _spread(world: World, name: Term) -> list[Term]:
    size = 1 if member_number(name) else _size(world, name)
    if size > len(p.MEMBERS):
        raise FormError("the group is too large")
    return [_described(world, name, number + 1) for number in range(size)] if size > 1 else [p.VALUE(name)]


def _of_two(wording: str, world: World, group: Term) -> str:
    return _(wording).format(phrase(group).lower().removesuffix("s")) if _size(world, group) == 2 else ""


def _unasked_run(world: World) -> None:
    """With no question, every member of a run is wanted, though only the first has a letter."""
    for group in [] if world.questions else world.subjects(p.CONSECUTIVE):
        MEANINGS[p.FIND](world, p.VALUE(group))


CLOSINGS.append(_unasked_run)
SPREADS[p.VALUE] = _spread
WORDINGS[p.LARGEST] = partial(_of_two, N_("the larger {0}"))
WORDINGS[p.SMALLEST] = partial(_of_two, N_("the smaller {0}"))
MEANINGS[p.SUM] = lambda world, group: total(_members(world, group))
MEANINGS[p.PRODUCT] = lambda world, group: reduce(times, _members(world, group))
MEANINGS[p.DIFFERENCE] = lambda world, group: Operation("-", largest(world, group), smallest(world, group))
DECLARATIONS = (p.SEVERAL, p.CONSECUTIVE, p.ODD, p.EVEN, p.DIGITS)  # read through `World.says`


def _signed(operator: Any, world: World, group: Term) -> None:
    in_digits = any(world.says(each, group) for each in _OF_DIGITS)
    for member in [] if in_digits else _members(world, group):
        world.require(Relation((operator,), (member, whole(0))))


MEANINGS[p.POSITIVE] = partial(_signed, ">")
MEANINGS[p.NEGATIVE] = partial(_signed, "<")


def _digit(place: Predicate, world: World, number: Term) -> Node:
    return world.unknown(place(number), Domain.DIGIT, hint=place.name[0].lower())


def _digits(world: World, number: Term) -> list[Node]:
    """From the left."""
    told = world.says(p.DIGITS, number)
    count = world.count(told.arguments[1], most=len(_PLACES)) if told else 2 + bool(world.mentions(p.HUNDREDS_DIGIT))
    return [_digit(place, world, number) for place in reversed(_PLACES[: max(count, 1)])]


def _written_with(world: World, digits: list[Node]) -> Node:
    *leading, last = digits
    scaled = [times(whole(10 ** (len(leading) - n)), digit) for n, digit in enumerate(leading)]
    return world.by(Law.PLACE_VALUE, total([*scaled, last]))


MEANINGS.update({place: partial(_digit, place) for place in _PLACES})
MEANINGS[p.DIGIT_SUM] = lambda world, number: total(_digits(world, number))
MEANINGS[p.REVERSED] = lambda world, number: _written_with(world, _digits(world, number)[::-1])


def _add_up_to(degrees: int, law: Law, world: World, angles: Term) -> None:
    world.equate(total(_members(world, angles)), world.by(law, whole(degrees)))


def _rest_of(degrees: int, law: Law, world: World, angle: Term) -> Node:
    return world.by(law, Operation("-", whole(degrees), world.value(angle)))


MEANINGS[p.COMPLEMENTARY] = partial(_add_up_to, 90, Law.COMPLEMENTARY)
MEANINGS[p.SUPPLEMENTARY] = partial(_add_up_to, 180, Law.SUPPLEMENTARY)
MEANINGS[p.COMPLEMENT] = partial(_rest_of, 90, Law.COMPLEMENTARY)
MEANINGS[p.SUPPLEMENT] = partial(_rest_of, 180, Law.SUPPLEMENTARY)
