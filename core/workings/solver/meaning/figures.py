"""Rectangles, squares, triangles and circles."""

from functools import partial

from workings.logic import predicates as p
from workings.logic.terms import FormError, Predicate, Term
from workings.notation.tree import Constant, Node, Operation
from workings.solver.meaning.things import group_of, member_number, words
from workings.solver.meaning.world import CLOSINGS, MEANINGS, SPREADS, World, meaning, times, total, whole
from workings.solver.problem import Law

DECLARATIONS = (p.RECTANGLE, p.SQUARE, p.TRIANGLE, p.RIGHT_TRIANGLE, p.CIRCLE)
_TRIANGLES = (p.TRIANGLE, p.RIGHT_TRIANGLE)
_MEASURES = (p.LENGTH, p.WIDTH, p.BASE, p.HEIGHT, p.RADIUS)
_SHAPE_IMPLIED_BY = {p.HYPOTENUSE: p.RIGHT_TRIANGLE, p.RADIUS: p.CIRCLE, p.DIAMETER: p.CIRCLE, p.WIDTH: p.RECTANGLE}


def _figure(world: World, name: Term) -> tuple[Term, Predicate]:
    """The figure's name and shape. Where there is one figure, "the garden" and "the rectangle" are both it."""
    declared = world.mentions(*DECLARATIONS)
    if len({words(each.arguments[0]) for each in declared}) > 1:
        declared = [each for each in declared if words(each.arguments[0]) == words(group_of(name))]
    if declared:
        return declared[-1].arguments[0], declared[-1].predicate
    if implied := world.mentions(*_SHAPE_IMPLIED_BY):
        return implied[0].arguments[0], _SHAPE_IMPLIED_BY[implied[0].predicate]
    raise FormError("the shape of the figure is not given")


def _measure(measure: Predicate, world: World, name: Term) -> Node:
    figure, shape = _figure(world, name)
    if shape == p.SQUARE:
        return world.unknown(p.SIDE(figure), hint="s")
    return world.unknown(measure(figure), hint="L" if measure == p.LENGTH else measure.name[0].lower())


def _of_three(measure: Predicate, world: World, name: Term) -> Node:
    figure, shape = _figure(world, name)
    if shape == p.SQUARE and measure == p.SIDE:
        return _measure(measure, world, name)
    number = member_number(name) or 1
    if shape not in _TRIANGLES or number > 3:
        raise FormError(f"the figure has no such {measure.name.lower()}")
    return world.unknown(measure(p.MEMBERS[number - 1](figure)), hint="abc" if measure == p.SIDE else "ABC")


def _all_three(measure: Predicate, world: World, name: Term) -> list[Node]:
    return [_of_three(measure, world, member(name)) for member in p.MEMBERS[:3]]


def _spread(measure: Predicate, world: World, name: Term) -> list[Term]:
    if member_number(name) or _figure(world, name)[1] not in _TRIANGLES:
        return [measure(name)]
    return [measure(member(name)) for member in p.MEMBERS[:3]]


MEANINGS.update({measure: partial(_measure, measure) for measure in _MEASURES})
MEANINGS.update({measure: partial(_of_three, measure) for measure in (p.SIDE, p.ANGLE)})
SPREADS.update({measure: partial(_spread, measure) for measure in (p.SIDE, p.ANGLE)})
MEANINGS[p.HYPOTENUSE] = lambda world, name: _all_three(p.SIDE, world, name)[2]
MEANINGS[p.DIAMETER] = lambda world, name: times(whole(2), _measure(p.RADIUS, world, name))


def _squared(tree: Node) -> Node:
    return Operation("^", tree, whole(2))


@meaning(p.PERIMETER)
def perimeter(world: World, name: Term) -> Node:
    shape = _figure(world, name)[1]
    if shape in _TRIANGLES:
        tree = total(_all_three(p.SIDE, world, name))
    elif shape == p.CIRCLE:
        tree = times(times(whole(2), Constant("pi")), _measure(p.RADIUS, world, name))
    elif shape == p.SQUARE:
        tree = times(whole(4), _measure(p.SIDE, world, name))
    else:
        tree = total([times(whole(2), _measure(side, world, name)) for side in (p.LENGTH, p.WIDTH)])
    return world.by(Law.PERIMETER, tree)


@meaning(p.AREA)
def area(world: World, name: Term) -> Node:
    shape = _figure(world, name)[1]
    if shape in _TRIANGLES:
        by_legs = shape == p.RIGHT_TRIANGLE and not world.mentions(p.BASE, p.HEIGHT)
        base, height = (
            _all_three(p.SIDE, world, name)[:2] if by_legs else (world.value(m(name)) for m in (p.BASE, p.HEIGHT))
        )
        tree: Node = Operation("/", times(base, height), whole(2))
    elif shape == p.CIRCLE:
        tree = times(Constant("pi"), _squared(_measure(p.RADIUS, world, name)))
    elif shape == p.SQUARE:
        tree = _squared(_measure(p.SIDE, world, name))
    else:
        tree = times(_measure(p.LENGTH, world, name), _measure(p.WIDTH, world, name))
    return world.by(Law.AREA, tree)


def _triangle_laws(world: World) -> None:
    """In a right triangle, the third side is the hypotenuse and the third angle is the right one."""
    for name in world.subjects(p.ANGLE)[:1]:
        angles = _all_three(p.ANGLE, world, group_of(name))
        if _figure(world, name)[1] == p.RIGHT_TRIANGLE:
            world.equate(angles[2], world.by(Law.TRIANGLE_ANGLES, whole(90)))
        world.equate(total(angles), world.by(Law.TRIANGLE_ANGLES, whole(180)))
    for name in world.subjects(p.SIDE, p.HYPOTENUSE)[:1]:
        if _figure(world, name)[1] == p.RIGHT_TRIANGLE:
            *legs, hypotenuse = map(_squared, _all_three(p.SIDE, world, group_of(name)))
            world.equate(total(legs), world.by(Law.PYTHAGORAS, hypotenuse))


CLOSINGS.append(_triangle_laws)
