"""Totals that are an amount times something per unit: prices, concentrations, interest and legs."""

from functools import partial

from workings.logic import predicates as p
from workings.logic.gloss import phrase
from workings.logic.terms import FormError, Predicate, Term
from workings.notation.tree import Node, Number
from workings.notation.words import word_key
from workings.solver.meaning.amounts import amount, contents, covered, stocks, things_under
from workings.solver.meaning.things import words
from workings.solver.meaning.world import CLOSINGS, MEANINGS, World, is_all, meaning, times, total, whole
from workings.solver.problem import Law

_COINS = {
    word_key(coin): worth
    for coin, worth in {"penny": "0.01", "nickel": "0.05", "nickle": "0.05", "dime": "0.10", "quarter": "0.25"}.items()
}
_ANIMALS = {
    2: "chicken duck hen goose bird ostrich turkey rooster parrot human person man boy girl child farmer"
    " 鸡 鸭 鹅 鸟 鹤 鸵鸟",
    4: "cow pig horse sheep goat dog cat rabbit buffalo giraffe lion zebra deer donkey cattle elephant lamb"
    " 兔 兔子 牛 羊 猪 狗 马 龟 乌龟",
    6: "beetle ant 蜻蜓 蝉 蚂蚁",
    8: "spider 蜘蛛",
}
_LEGS = {word_key(animal): legs for legs, animals in _ANIMALS.items() for animal in animals.split()}
_TOTALS = {p.PRICE: (p.WORTH, Law.WORTH), p.STRENGTH: (p.CONTENT, Law.CONTENT), p.RATE: (p.INTEREST, Law.INTEREST)}


def _per_unit(attribute: Predicate, world: World, name: Term) -> Node:
    """A price given for `tickets` holds for `Tom tickets` too."""
    kinds = stocks(world, name)
    name = kinds[0] if len(kinds) == 1 and not is_all(name) else name
    told = [each for each in world.subjects(attribute) if words(each) and words(each) <= words(name)]
    source = max(told, key=lambda each: len(words(each)), default=name)
    if attribute == p.PRICE and not told and (coins := words(name) & set(_COINS)):
        return world.by(Law.COIN_VALUE, Number(_COINS[min(coins)]))
    own = len(stocks(world, source)) == 1
    return world.unknown(attribute(name if own else source))


def _part_total(attribute: Predicate, world: World, part: Term) -> Node:
    product, law = _TOTALS[attribute]
    if not world.mentions(attribute, p.AMOUNT, p.KIND) and not words(part) & set(_COINS):
        return world.unknown(product(part))
    tree = times(_per_unit(attribute, world, part), amount(world, part))
    return world.by(law, _over_the_term(world, tree) if attribute == p.RATE else tree)


def priced(world: World, attribute: Predicate) -> list[Term]:
    return things_under(world, world.subjects(attribute, _TOTALS[attribute][0]))


def _total(attribute: Predicate, world: World, name: Term) -> Node:
    """With cans per box and a price per can, the boxes cost nothing more."""
    only = priced(world, attribute) if is_all(name) and world.mentions(p.PER) else []
    return total([_part_total(attribute, world, part) for part in only or stocks(world, name)])


def _over_the_term(world: World, yearly: Node) -> Node:
    return times(yearly, term(world)) if world.mentions(p.TERM) else world.by(Law.ONE_YEAR, yearly)


for _attribute, (_product, _) in _TOTALS.items():
    MEANINGS[_attribute] = partial(_per_unit, _attribute)
    MEANINGS[_product] = partial(_total, _attribute)


@meaning(p.TERM)
def term(world: World) -> Node:
    return world.unknown(p.TERM(), hint="t")


@meaning(p.LEGS)
def legs(world: World, name: Term) -> Node:
    counts = []
    for animal in stocks(world, name):
        if not (known := words(animal) & set(_LEGS)):
            raise FormError(f"I do not know how many legs to count for {phrase(animal)}")
        counts.append(times(whole(_LEGS[min(known)]), amount(world, animal)))
    return world.by(Law.LEGS, total(counts))


def _mixtures(world: World) -> None:
    """The parts together hold what the mixture holds."""
    everything = p.ALL()
    for attribute, (_, law) in _TOTALS.items():
        if world.says(attribute, everything):
            held = [times(_per_unit(attribute, world, part), amount(world, part)) for part in stocks(world, everything)]
            mixed = times(_per_unit(attribute, world, everything), amount(world, everything))
            world.equate(total(held), world.by(law, mixed))


def _one_of_each(world: World) -> None:
    if not world.choices.assume or not world.says(p.WORTH, p.ALL()):
        return
    counted = {each for name in (*world.subjects(p.AMOUNT), *contents(world)) for each in covered(world, name)}
    for item in priced(world, p.PRICE):
        if words(item) not in counted and not world.says(p.WORTH, item):
            world.equate(amount(world, item), world.by(Law.ONE_OF_EACH, whole(1)))


CLOSINGS += [_mixtures, _one_of_each]
