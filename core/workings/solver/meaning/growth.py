"""Compound interest, and amounts that grow or decay by a constant factor."""

from functools import partial

from workings.languages import _
from workings.logic import measures as m
from workings.logic import predicates as p
from workings.logic.terms import FormError, Predicate, Term, head, subterms
from workings.notation.printer import pretty
from workings.notation.tree import Constant, Negative, Node, Operation, Relation
from workings.solver.meaning import goods  # noqa: F401  (it defines simple interest)
from workings.solver.meaning.shapes import over
from workings.solver.meaning.things import words
from workings.solver.meaning.units import factor
from workings.solver.meaning.world import MEANINGS, World, meaning, times, total, whole
from workings.solver.problem import Law

DECLARATIONS = (m.COMPOUNDED, m.CONTINUOUSLY)
_simple_interest = MEANINGS[p.INTEREST]
_HINTS = {m.REGULAR_DEPOSIT: "d", m.GROWTH_RATE: "r", m.DECAY_RATE: "r", m.HALF_LIFE: "h", m.DOUBLING_TIME: "d"}


def _constant(which: Predicate, world: World) -> Node:
    return world.unknown(which(), hint=_HINTS.get(which, "s"))


MEANINGS.update({each: partial(_constant, each) for each in (*_HINTS, m.AMBIENT)})


def _power(base: Node, exponent: Node) -> Node:
    return Operation("^", base, exponent)


def _periodic(world: World, account: Term) -> tuple[Node, Node]:
    """The rate in each period, and the number of periods."""
    rate, years = world.value(p.RATE(account)), world.value(p.TERM())
    told = world.subjects(m.COMPOUNDED)
    unit = head(told[-1]) if told else None
    often = factor("Years", unit.name) if isinstance(unit, Predicate) else None
    if often is None or often > 365:
        raise FormError("how often the interest is compounded is not given")
    return (rate, years) if often == 1 else (over(rate, int(often)), times(whole(int(often)), years))


def _balance_of(world: World, account: Term) -> Node:
    if world.mentions(m.CONTINUOUSLY):
        growth = _power(Constant("e"), times(world.value(p.RATE(account)), world.value(p.TERM())))
        return world.by(Law.CONTINUOUS, times(world.value(p.AMOUNT(account)), growth))
    if not world.mentions(m.COMPOUNDED, m.REGULAR_DEPOSIT):
        return world.by(Law.BALANCE, total([world.value(p.AMOUNT(account)), interest(world, account)]))
    rate, periods = _periodic(world, account)
    growth = _power(Operation("+", whole(1), rate), periods)
    parts = []
    if world.mentions(p.AMOUNT) or not world.mentions(m.REGULAR_DEPOSIT):
        parts.append(world.by(Law.COMPOUND, times(world.value(p.AMOUNT(account)), growth)))
    if world.mentions(m.REGULAR_DEPOSIT):
        saved = times(_constant(m.REGULAR_DEPOSIT, world), over(Operation("-", growth, whole(1)), rate))
        parts.append(world.by(Law.ANNUITY, saved))
    return total(parts)


@meaning(m.BALANCE)
def balance(world: World) -> Node:
    return total([_balance_of(world, each) for each in world.parts(p.INTEREST, p.ALL())])


@meaning(p.INTEREST)
def interest(world: World, name: Term) -> Node:
    if world.mentions(m.REGULAR_DEPOSIT):
        raise FormError("the interest on regular deposits is not known")
    if not world.mentions(*DECLARATIONS):
        simple = _simple_interest(world, name)
        assert simple is not None
        return simple
    balances = total([_balance_of(world, each) for each in world.parts(p.INTEREST, name)])
    return world.by(Law.BALANCE, Operation("-", balances, world.value(p.AMOUNT(name))))


def _multiplier(world: World, time: Node) -> Node:
    if world.mentions(m.HALF_LIFE):
        return world.by(Law.HALF_LIFE, _power(over(whole(1), 2), over(time, _constant(m.HALF_LIFE, world))))
    if world.mentions(m.DOUBLING_TIME):
        return world.by(Law.DOUBLING, _power(whole(2), over(time, _constant(m.DOUBLING_TIME, world))))
    if not (told := world.mentions(m.GROWTH_RATE, m.DECAY_RATE)):
        return _by_the_known_change(world, time)
    rate, grows = _constant(told[0].predicate, world), told[0].predicate == m.GROWTH_RATE
    if not grows:
        world.orderings.append(Relation(("<=",), (rate, whole(1))))
    if world.mentions(m.CONTINUOUSLY):
        return world.by(Law.CONTINUOUS, _power(Constant("e"), times(rate if grows else Negative(rate), time)))
    return world.by(Law.GROWTH, _power(Operation("+" if grows else "-", whole(1), rate), time))


def _by_the_known_change(world: World, time: Node) -> Node:
    """The factor is that for the first stretch of time that the text tells of, which keeps it a plain fraction."""
    stretch = world.value(world.subjects(m.GROWN)[0])

    def wording() -> str:
        return _("the factor over a time of {0}").format(pretty(stretch))

    multiplier = world.unknown(m.GROWN(world.subjects(m.GROWN)[0]), hint="b", wording=wording)
    law = Law.COOLING if world.mentions(m.AMBIENT) else Law.GROWTH
    return world.by(law, multiplier if time == stretch else _power(multiplier, over(time, stretch)))


@meaning(m.GROWN)
def grown(world: World, time: Term) -> Node:
    things = {words(each): each for each in world.subjects(p.AMOUNT)}
    if any(head(each) == m.GROWN for told in world.subjects(m.GROWN) for each in subterms(told)):
        raise FormError("an amount is not a time")
    if len(things) != 1:
        raise FormError("one starting amount must grow or decay")
    start, multiplier = world.value(p.AMOUNT(*things.values())), _multiplier(world, world.value(time))
    if not world.mentions(m.AMBIENT):
        return times(start, multiplier)
    around = _constant(m.AMBIENT, world)
    return Operation("+", around, times(Operation("-", start, around), multiplier))
