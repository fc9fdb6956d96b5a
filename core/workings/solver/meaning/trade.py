"""One sale: the seller's cost is marked up to a list price, which is discounted, and then tax and a tip are added."""

from functools import partial

from workings.logic import measures as m
from workings.logic import predicates as p
from workings.logic.terms import Apply, FormError, Predicate, Term
from workings.notation.tree import Letter, Node, Operation
from workings.solver.meaning.things import words
from workings.solver.meaning.world import CLOSINGS, MEANINGS, World, meaning, times, total
from workings.solver.problem import Law

# The price that each is a share of.
_SHARES = {
    m.MARKUP: (m.COST_PRICE, Law.MARKUP),
    m.DISCOUNT: (m.LIST_PRICE, Law.DISCOUNT),
    m.TAX: (m.SALE_PRICE, Law.TAX),
    m.TIP: (m.SALE_PRICE, Law.TIP),
    m.COMMISSION: (m.SALE_PRICE, Law.COMMISSION),
}


def _rate_form(world: World, share: Predicate) -> list[Apply]:
    """The facts that speak of its rate."""
    rate = m.RATE_OF(share())
    return [form for _, form in world.forms if form.predicate != p.FIND and rate in form.arguments]


def _share(share: Predicate, world: World) -> Node:
    base, law = _SHARES[share]
    if _rate_form(world, share):
        return world.by(law, times(rate_of(world, share()), world.value(base())))
    return world.unknown(share(), hint=share.name[0].lower())


MEANINGS.update({share: partial(_share, share) for share in _SHARES})


@meaning(m.RATE_OF)
def rate_of(world: World, share: Term) -> Node:
    if not isinstance(share, Apply) or share.predicate not in (*_SHARES, m.PROFIT):
        raise FormError("only a mark-up, discount, tax, tip, commission or profit has a rate")
    if share.predicate == m.PROFIT:
        return Operation("/", profit(world), cost_price(world))
    if _rate_form(world, share.predicate):
        return world.unknown(m.RATE_OF(share), hint="r")
    base, law = _SHARES[share.predicate]
    return world.by(law, Operation("/", world.value(share), world.value(base())))


@meaning(m.COST_PRICE)
def cost_price(world: World) -> Node:
    return world.unknown(m.COST_PRICE(), hint="c")


@meaning(m.LIST_PRICE)
def list_price(world: World) -> Node:
    if world.mentions(m.MARKUP):
        return world.by(Law.MARKUP, Operation("+", cost_price(world), _share(m.MARKUP, world)))
    return world.unknown(m.LIST_PRICE(), hint="p")


@meaning(m.SALE_PRICE)
def sale_price(world: World) -> Node:
    if world.mentions(m.DISCOUNT):
        return world.by(Law.DISCOUNT, Operation("-", list_price(world), _share(m.DISCOUNT, world)))
    if world.mentions(m.MARKUP) and not (world.mentions(m.LIST_PRICE) and world.mentions(m.SALE_PRICE)):
        return list_price(world)
    is_apart = world.mentions(m.SALE_PRICE) or not world.mentions(m.LIST_PRICE)
    return world.unknown(m.SALE_PRICE(), hint="ps") if is_apart else list_price(world)


@meaning(m.TOTAL_PRICE)
def total_price(world: World) -> Node:
    extras = [each for each in (m.TAX, m.TIP) if world.mentions(each)]
    return total([sale_price(world), *(world.by(_SHARES[each][1], _share(each, world)) for each in extras)])


@meaning(m.PROFIT)
def profit(world: World) -> Node:
    """That of a business, where expenses are told; else that on the one sale."""
    if not world.mentions(m.EXPENSE):
        return world.by(Law.PROFIT, Operation("-", sale_price(world), cost_price(world)))
    if not (sold := _distinct(world, p.PRICE)):
        raise FormError("a profit needs something that is sold")
    takings = total([world.value(p.WORTH(each)) if world.mentions(p.AMOUNT) else sale_price(world) for each in sold])
    return world.by(Law.PROFIT, Operation("-", takings, world.value(m.EXPENSES())))


@meaning(m.CHANGE)
def change(world: World, name: Term) -> Node:
    return Operation("-", world.value(p.AMOUNT(name)), world.value(p.START(name)))


def _distinct(world: World, attribute: Predicate) -> list[Term]:
    return list({words(each): each for each in world.subjects(attribute)}.values())


def _plain_price(world: World) -> Node | None:
    """What the goods come to, where the text gives their price without saying which price that is."""
    counted = {words(each) for each in world.subjects(p.AMOUNT)}
    if priced := _distinct(world, p.PRICE):
        return total([world.value((p.WORTH if words(each) in counted else p.PRICE)(each)) for each in priced])
    things = _distinct(world, p.WORTH)
    return world.value(p.WORTH(things[0])) if len(things) == 1 else None


def _unnamed_price(world: World) -> Predicate | None:
    """The earliest price that the sale needs and the text does not name."""
    needs = {
        m.COST_PRICE: world.mentions(m.MARKUP, m.PROFIT),
        m.LIST_PRICE: world.mentions(m.MARKUP, m.DISCOUNT),
        m.SALE_PRICE: world.mentions(m.DISCOUNT, m.TAX, m.TIP, m.COMMISSION, m.PROFIT),
    }
    return next((price for price, needed in needs.items() if needed and not world.mentions(price)), None)


def _link_the_goods(world: World) -> None:
    price = None if world.mentions(m.EXPENSE) else _unnamed_price(world)
    if price and (goods := _plain_price(world)):
        tree = world.value(price())
        if isinstance(tree, Letter):
            world.aliases[tree.name] = goods
            world.take_laws()
        else:
            world.equate(tree, goods)


CLOSINGS.append(_link_the_goods)
