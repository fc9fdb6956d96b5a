"""Arithmetic, comparisons and questions."""

from fractions import Fraction
from functools import partial
from typing import Any

from workings.languages import N_, _
from workings.logic import measures as m
from workings.logic import predicates as p
from workings.logic.declaring import TOPICAL
from workings.logic.gloss import phrase
from workings.logic.terms import Apply, FormError, Pointer, Sort, Symbol, Term, copied_keys, head, replaced, subterms
from workings.notation.tree import Call, Letter, Listing, Negative, Node, Operation, Relation, from_fraction
from workings.notation.words import word_key
from workings.solver.meaning.things import words
from workings.solver.meaning.world import MEANINGS, RANGES, SPREADS, World, meaning
from workings.solver.problem import Detail, Domain, Question, Task

_TASKS = {p.SIMPLIFIED: Task.SIMPLIFY, p.FACTORED: Task.FACTOR, p.EXPANDED: Task.EXPAND}
_SIGNED = (p.VALUE, p.SUM, p.PRODUCT, p.LARGEST, p.SMALLEST, p.WHAT, p.OPPOSITE)
_SIGNED_MEASURES = (m.CHANGE, m.PROFIT, m.AVERAGE, m.VARIATION_CONSTANT, m.CELSIUS, m.FAHRENHEIT)
_BELOW_ZERO = set(map(word_key, ("temperature", "balance", "account", "checking", "card", "elevation", "温度", "气温")))
_PERCENT_CHANGES: dict[Symbol, str] = {
    p.GAINED: N_("the percent increase"),
    p.LOST: N_("the percent decrease"),
    m.CHANGE: N_("the percent change"),
}
_NOT_SUMMED = (p.SPEED, p.AGE, p.PRICE)  # "the speeds of the trains" asks for each


class BeyondMe(FormError):
    """The parser recognised a kind of question for which the language has no predicate."""


def _single(world: World, quantity: Term) -> Node:
    tree = world.value(quantity)
    if isinstance(tree, Listing):
        raise FormError(f"{phrase(quantity)} is a list, not one quantity")
    return tree


def _operate(operator: Any, world: World, left: Term, right: Term) -> Node:
    return Operation(operator, _single(world, left), _single(world, right))


def _compare(operator: Any, world: World, left: Term, right: Term) -> None:
    world.state(Relation((operator,), (_single(world, left), _single(world, right))))


MEANINGS.update({predicate: partial(_operate, predicate.name) for predicate in p.PRECEDENCE})
_COMPARISONS = {p.EQUALS: "=", p.LESS: "<", p.GREATER: ">", p.AT_MOST: "<=", p.AT_LEAST: ">="}
MEANINGS.update({predicate: partial(_compare, operator) for predicate, operator in _COMPARISONS.items()})


@meaning(p.ROOT)
def root(world: World, inside: Term) -> Node:
    return Call("sqrt", (world.value(inside),))


@meaning(p.OPPOSITE)
def opposite(world: World, inside: Term) -> Node:
    return Negative(world.value(inside))


@meaning(p.WHAT)
def what(world: World) -> Node:
    return world.unknown(p.WHAT(), Domain.REAL, hint="x")


@meaning(p.HOLDS)
def holds(world: World, formula: Term) -> None:
    tree = world.value(formula)
    for item in tree.items if isinstance(tree, Listing) else (tree,):
        if not isinstance(item, Relation):
            raise FormError(f"{phrase(formula)} is not an equation")
        world.state(item)


@meaning(p.SAME)
def same(world: World, quantity: Term) -> None:
    first, *others = map(world.value, for_each(world, quantity))
    for other in others:
        if isinstance(first, Letter) and isinstance(other, Letter) and other != first:
            world.aliases[other.name] = first
        else:
            world.equate(first, other)


@meaning(p.ROUND_TO)
def round_to(world: World, places: Term) -> None:
    world.places = world.count(places, most=12)


@meaning(p.FIND)
def find(world: World, goal: Term) -> None:
    if head(goal) == p.OTHER:
        raise BeyondMe
    if head(goal) == p.UNKNOWNS:
        world.questions.append(Question(Task.UNKNOWNS))
    elif isinstance(goal, Apply) and goal.predicate in TOPICAL:
        world.questions.append(Question(Task.GOAL, goal=detail(world, goal)))
    elif isinstance(goal, Apply) and goal.predicate in _TASKS:
        world.questions.append(Question(_TASKS[goal.predicate], world.value(goal.arguments[0])))
    elif isinstance(goal, Apply) and goal.predicate.gives is Sort.GOAL and goal.predicate in MEANINGS:
        MEANINGS[goal.predicate](world, *goal.arguments)
    else:
        is_percent = isinstance(goal, Apply) and goal.predicate == p.PERCENT
        for each in _asked(world, goal.arguments[0] if isinstance(goal, Apply) and is_percent else goal):
            world.questions.append(_question(world, each, is_percent))


def _question(world: World, quantity: Term, is_percent: bool) -> Question:
    tree = _single(world, quantity) if head(quantity) == m.DATA else world.value(quantity)
    tree = Operation("*", tree, from_fraction(Fraction(100))) if is_percent else tree
    domain = Domain.REAL if is_percent else _domain(quantity)
    wording = _percent_wording(quantity) if is_percent else ""
    wording = wording or _wording(world, quantity)
    return Question(Task.VALUE, tree, wording, world.take_laws(), is_percent, domain, source=quantity)


def _percent_wording(quantity: Term) -> str:
    is_ratio = isinstance(quantity, Apply) and quantity.predicate == p.OVER
    return _(_PERCENT_CHANGES.get(head(quantity.arguments[0]), "")) if isinstance(quantity, Apply) and is_ratio else ""


@meaning(p.LIST)
def listed(world: World, first: Term, rest: Term) -> Node:
    trees = (world.value(first), world.value(rest))
    return Listing(tuple(item for tree in trees for item in (tree.items if isinstance(tree, Listing) else (tree,))))


def detail(world: World, term: Apply) -> Detail:
    slots = zip(term.arguments, term.predicate.takes, strict=True)
    arguments = (
        each.predicate if isinstance(each, Apply) and sort not in (Sort.QUANTITY, Sort.RELATION) else world.value(each)
        for each, sort in slots
    )
    return Detail(term.predicate, tuple(arguments))


def for_each(world: World, term: Term) -> list[Term]:
    """`Speed(Each)` becomes `Speed(bus)` and `Speed(car)`."""
    applied = (each for each in subterms(term) if isinstance(each, Apply))
    attribute = next((each.predicate for each in applied if p.EACH() in each.arguments), None)
    if attribute is None:
        return [term]
    if attribute not in RANGES:
        raise FormError(f"{attribute.name} cannot be said of each")
    return [replaced(term, p.EACH(), part) for part in world.parts(attribute, p.ALL())]


def _asked(world: World, quantity: Term) -> list[Term]:
    if isinstance(quantity, Apply) and quantity.predicate in SPREADS:
        return SPREADS[quantity.predicate](world, quantity.arguments[0])
    if isinstance(quantity, Apply) and quantity.predicate in _NOT_SUMMED and words(quantity.arguments[0]):
        return [quantity.predicate(part) for part in world.parts(quantity.predicate, quantity.arguments[0])]
    shared = any(same.arguments[0] in subterms(quantity) for same in world.mentions(p.SAME))
    return for_each(world, quantity)[: 1 if shared else None]


def _wording(world: World, quantity: Term) -> str:
    """Only a named quantity makes a good subject for the answer sentence."""
    if isinstance(quantity, Pointer) or not any(_is_attribute(each) for each in subterms(quantity)):
        return ""
    wording = world.describe(quantity)
    if quantity.predicate == p.CONVERT:
        return _wording(world, quantity.arguments[0]) or _("the answer")
    is_nameless = quantity.predicate in (*p.PRECEDENCE, p.ROUND_UP, p.ROUND_DOWN) or wording == _(p.WHAT.gloss)
    return _("the answer") if is_nameless else wording


def _is_attribute(term: Term) -> bool:
    return isinstance(term, Apply) and term.predicate not in (*p.PRECEDENCE, p.ROOT, p.OPPOSITE)


def _domain(quantity: Term) -> Domain:
    attributes = [head(each) for each in subterms(quantity) if _is_attribute(each) or head(each) == p.OPPOSITE]
    is_signed = set(attributes) & {*_SIGNED, *_SIGNED_MEASURES} or copied_keys([quantity]) & _BELOW_ZERO
    return Domain.NOT_NEGATIVE if attributes and not is_signed else Domain.REAL
