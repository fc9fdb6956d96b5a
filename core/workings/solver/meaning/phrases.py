"""Phrases put into symbols, lists of data, and formulas that textbooks take as known."""

from workings.languages import _
from workings.logic import measures as m
from workings.logic import predicates as p
from workings.logic.terms import Apply, FormError, Term, subterms
from workings.notation.tree import Call, Letter, Listing, Negative, Node, Operation, letters, substitute
from workings.solver.meaning.shapes import over
from workings.solver.meaning.world import WORDINGS, World, meaning, times, total, whole
from workings.solver.problem import Law, Question, Task

DECLARATIONS = (m.OBSERVED,)


@meaning(m.AS_EXPRESSION)
def as_expression(world: World, quantity: Term) -> None:
    """The facts are used up as definitions, until only the letters of the text are left."""
    tree = world.value(quantity)
    definitions: dict[str, Node] = {}
    for fact in world.facts:
        for name, definition in (fact.relation.sides[:2], fact.relation.sides[1::-1]):
            if isinstance(name, Letter) and name.name in world.hints and name.name not in definitions:
                definitions[name.name] = definition
                break
    for _round in definitions:
        tree = substitute(tree, definitions)
    if set(letters(tree)) & set(world.hints) or any(each.relation.operators != ("=",) for each in world.facts):
        raise FormError("it cannot be written with the letters of the text")
    world.facts.clear()
    named = isinstance(quantity, Apply) and quantity.predicate not in (*p.PRECEDENCE, p.ROOT, p.OPPOSITE)
    wording = world.describe(quantity) if isinstance(quantity, Apply) and named else ""
    world.questions.append(Question(Task.VALUE, tree, wording, world.take_laws(), as_written=True))


def _items(tree: Node) -> tuple[Node, ...]:
    return tree.items if isinstance(tree, Listing) else (tree,)


@meaning(m.DATA)
def data(world: World) -> Node:
    told = world.subjects(m.OBSERVED)
    if not told or any(m.DATA() in subterms(each) for each in told):
        raise FormError("no data are given")
    return Listing(tuple(item for each in told for item in _items(world.value(each))))


@meaning(m.TOTAL)
def added_up(world: World, values: Term) -> Node:
    return total(_items(world.value(values)))


@meaning(m.AVERAGE)
def average(world: World, values: Term) -> Node:
    items = _items(world.value(values))
    if len(items) < 2:
        raise FormError("a mean needs several values")
    return world.by(Law.AVERAGE, over(total(items), len(items)))


WORDINGS[m.FALL_TIME] = lambda world, feet: _("the time of the fall")
WORDINGS[m.SKID_SPEED] = lambda world, feet: _("the speed before braking")


@meaning(m.FALL_TIME)
def fall_time(world: World, feet: Term) -> Node:
    return world.by(Law.FALLING, over(Call("sqrt", (world.value(feet),)), 4))


@meaning(m.SKID_SPEED)
def skid_speed(world: World, feet: Term) -> Node:
    return world.by(Law.SKIDDING, Call("sqrt", (times(whole(24), world.value(feet)),)))


@meaning(m.DECIBELS)
def decibels(world: World, intensity: Term) -> Node:
    faintest = Operation("^", whole(10), Negative(whole(12)))
    return world.by(Law.DECIBELS, times(whole(10), Call("log", (over(world.value(intensity), faintest),))))


@meaning(m.QUAKE_INTENSITY)
def quake_intensity(world: World, magnitude: Term) -> Node:
    return world.by(Law.RICHTER, Operation("^", whole(10), world.value(magnitude)))
