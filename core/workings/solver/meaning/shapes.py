"""Which figure a name refers to, its shape, and its plain measures."""

from functools import partial

from workings.logic import measures as m
from workings.logic import predicates as p
from workings.logic.terms import FormError, Pointer, Predicate, Term, subterms
from workings.notation.tree import Constant, Node, Number, Operation, walk
from workings.solver.meaning.things import group_of, words
from workings.solver.meaning.world import MEANINGS, World, times, whole
from workings.solver.problem import Law

TRIANGLES = (p.TRIANGLE, p.RIGHT_TRIANGLE, m.EQUILATERAL, m.ISOSCELES)
SOLIDS = (m.BOX, m.CUBE, m.CYLINDER, m.CONE, m.SPHERE)
SHAPES = (p.RECTANGLE, p.SQUARE, p.CIRCLE, m.TRAPEZOID, m.PARALLELOGRAM, m.SECTOR, *TRIANGLES, *SOLIDS)
DECLARATIONS = (*SHAPES, m.OPEN_TOP, m.SIMILAR, m.PI_IS)
_IMPLIED_BY = {p.HYPOTENUSE: p.RIGHT_TRIANGLE, p.RADIUS: p.CIRCLE, p.DIAMETER: p.CIRCLE, p.WIDTH: p.RECTANGLE}
_HINTS = {p.LENGTH: "L", p.WIDTH: "w", p.BASE: "b", p.HEIGHT: "h", p.RADIUS: "r", m.OTHER_BASE: "B", m.SHADOW: "s"}


def figure(world: World, name: Term) -> tuple[Term, Predicate | None]:
    """The figure's name and shape. Where there is one figure, "the garden" and "the rectangle" are both it."""
    declared = world.mentions(*SHAPES)
    own = [each for each in declared if words(each.arguments[0]) == words(group_of(name))]
    if world.mentions(m.SIMILAR):
        return group_of(name), (own or declared)[-1].predicate if declared else p.TRIANGLE
    if len({words(each.arguments[0]) for each in declared}) > 1:
        declared = own
    if declared:
        return declared[-1].arguments[0], declared[-1].predicate
    if world.mentions(m.INCLINE) and (sides := world.subjects(p.HEIGHT, p.BASE, m.SHADOW, p.HYPOTENUSE)):
        return sides[0], p.RIGHT_TRIANGLE
    if implied := world.mentions(*_IMPLIED_BY):
        shape = _IMPLIED_BY[implied[0].predicate]
        return implied[0].arguments[0], m.BOX if shape == p.RECTANGLE and world.mentions(m.VOLUME) else shape
    return group_of(name), None


def tells(world: World, name: Term, *measures: Predicate) -> bool:
    """Whether the problem speaks of any of these measures of the figure."""
    own = words(figure(world, name)[0])
    return any(words(figure(world, each)[0]) == own for each in world.subjects(*measures))


def measure(which: Predicate, world: World, name: Term) -> Node:
    named, shape = figure(world, name)
    if shape in (p.SQUARE, m.CUBE) or (shape == m.EQUILATERAL and which == p.BASE):
        return world.unknown(p.SIDE(named), hint="s")
    if shape == m.ISOSCELES and which == p.BASE:
        return world.value(p.SIDE(p.MEMBERS[2](named)))
    if shape == p.RIGHT_TRIANGLE and which == m.SHADOW and tells(world, name, p.BASE):
        which = p.BASE
    if shape in (m.CYLINDER, m.CONE) and which == p.LENGTH:
        which = p.HEIGHT
    return world.unknown(which(named), hint=_HINTS[which])


MEANINGS.update({each: partial(measure, each) for each in _HINTS})
MEANINGS[p.DIAMETER] = lambda world, name: times(whole(2), measure(p.RADIUS, world, name))


def pi(world: World) -> Node:
    """Chinese schools take π as 3.14, unless the problem itself writes π."""
    if told := world.subjects(m.PI_IS):
        if not isinstance(told[-1], Pointer):
            raise FormError("π must be given as a number")
        tree = world.value(told[-1])
        return tree if tree == Constant("pi") else world.by(Law.ROUGH_PI, tree)
    tokens = [each.token for _, form in world.forms for each in subterms(form) if isinstance(each, Pointer)]
    is_chinese = any("\u4e00" <= character <= "\u9fff" for token in tokens for character in token.text)
    writes_pi = any(part == Constant("pi") for token in tokens if token.tree for part in walk(token.tree))
    return world.by(Law.ROUGH_PI, Number("3.14")) if is_chinese and not writes_pi else Constant("pi")


def squared(tree: Node) -> Node:
    return Operation("^", tree, whole(2))


def over(top: Node, bottom: Node | int) -> Node:
    return Operation("/", top, whole(bottom) if isinstance(bottom, int) else bottom)
