"""The sides and angles of triangles, and similar figures. Angle n faces side n; side 3 is a hypotenuse or a base."""

from functools import partial, reduce

from workings.logic import measures as m
from workings.logic import predicates as p
from workings.logic.terms import FormError, Predicate, Term, subterms
from workings.notation.tree import Call, Constant, Node, Operation
from workings.solver.meaning.shapes import TRIANGLES, figure, measure, over, squared, tells
from workings.solver.meaning.things import group_of, member_number, words
from workings.solver.meaning.world import CLOSINGS, MEANINGS, SPREADS, World, meaning, times, total, whole
from workings.solver.problem import Law

_UPRIGHT = (p.HEIGHT, p.BASE, m.SHADOW)
_RATIOS = {(0, 1): "tan", (0, 2): "sin", (1, 2): "cos"}  # by the places of the opposite, adjacent and longest side


def _side(world: World, name: Term) -> Node:
    named, shape = figure(world, name)
    number = member_number(name) or 1
    if shape in (p.SQUARE, m.CUBE, m.EQUILATERAL, m.PARALLELOGRAM):
        return world.unknown(p.SIDE(named), hint="s")
    if shape not in TRIANGLES or number > 3:
        raise FormError("the figure has no such side")
    if shape == p.RIGHT_TRIANGLE and number < 3 and _stands_upright(world, name):
        leg = p.HEIGHT if number == 1 else m.SHADOW if tells(world, name, m.SHADOW) else p.BASE
        return measure(leg, world, name)
    if shape == p.RIGHT_TRIANGLE and number == 3:
        return world.unknown(p.HYPOTENUSE(named), hint="c")
    number = 1 if shape == m.ISOSCELES and number == 2 else number
    return world.unknown(p.SIDE(p.MEMBERS[number - 1](named)), hint="abc")


def _stands_upright(world: World, name: Term) -> bool:
    return tells(world, name, *_UPRIGHT) and not tells(world, name, p.SIDE)


def _angle(world: World, name: Term) -> Node:
    named, shape = figure(world, name)
    number = member_number(name) or 1
    if shape in (m.SECTOR, p.CIRCLE):
        return world.unknown(p.ANGLE(named), hint="A")
    if shape not in TRIANGLES or number > 3:
        raise FormError("the figure has no such angle")
    number = 1 if shape == m.EQUILATERAL or (shape == m.ISOSCELES and number == 2) else number
    return world.unknown(p.ANGLE(p.MEMBERS[number - 1](named)), hint="ABC")


def all_three(which: Predicate, world: World, name: Term) -> list[Node]:
    return [world.value(which(member(group_of(name)))) for member in p.MEMBERS[:3]]


def _spread(which: Predicate, world: World, name: Term) -> list[Term]:
    shape = figure(world, name)[1]
    if member_number(name) or shape not in TRIANGLES or shape == m.EQUILATERAL:
        return [which(name)]
    return [which(member(name)) for member in p.MEMBERS[:3]]


MEANINGS.update({p.SIDE: _side, p.ANGLE: _angle})
SPREADS.update({each: partial(_spread, each) for each in (p.SIDE, p.ANGLE)})
MEANINGS[p.HYPOTENUSE] = lambda world, name: _side(world, p.MEMBERS[2](name))


@meaning(m.INCLINE)
def incline(world: World) -> Node:
    return world.unknown(m.INCLINE(), hint="A")


def triangle_area(world: World, name: Term) -> Node:
    shape = figure(world, name)[1]
    if tells(world, name, p.HEIGHT, p.BASE) or not tells(world, name, p.SIDE, p.PERIMETER, p.HYPOTENUSE):
        base, height = (measure(each, world, name) for each in (p.BASE, p.HEIGHT))
        return world.by(Law.TRIANGLE_AREA, over(times(base, height), 2))
    first, second, third = sides = all_three(p.SIDE, world, name)
    if shape == p.RIGHT_TRIANGLE:
        return world.by(Law.TRIANGLE_AREA, over(times(first, second), 2))
    if shape == m.EQUILATERAL:
        return world.by(Law.EQUILATERAL_AREA, times(over(Call("sqrt", (whole(3),)), 4), squared(third)))
    if tells(world, name, p.ANGLE):
        sine = Call("sin", (Call("degrees", (all_three(p.ANGLE, world, name)[2],)),))
        return world.by(Law.INCLUDED_ANGLE, times(over(times(first, second), 2), sine))
    half = over(total(sides), 2)
    return world.by(Law.HERON, Call("sqrt", (reduce(times, [half, *(Operation("-", half, each) for each in sides)]),)))


def _angle_sum(world: World) -> None:
    for name in world.subjects(p.ANGLE)[:1]:
        shape = figure(world, name)[1]
        if shape not in TRIANGLES or (tells(world, name, p.AREA) and not tells(world, name, p.BASE)):
            continue
        angles = all_three(p.ANGLE, world, name)
        if shape == p.RIGHT_TRIANGLE:
            world.equate(angles[2], world.by(Law.TRIANGLE_ANGLES, whole(90)))
        world.equate(total(angles), world.by(Law.TRIANGLE_ANGLES, whole(180)))


def _sides_told(world: World) -> list[int]:
    places = {p.HEIGHT: 0, p.BASE: 1, m.SHADOW: 1, p.HYPOTENUSE: 2}
    told = world.mentions(p.SIDE, *places)
    return list(dict.fromkeys(places.get(each.predicate, (member_number(each.arguments[0]) or 1) - 1) for each in told))


def _right_triangle(world: World) -> None:
    for name in world.subjects(p.SIDE, p.HYPOTENUSE, *_UPRIGHT)[:1]:
        if figure(world, name)[1] != p.RIGHT_TRIANGLE:
            continue
        sides, told = all_three(p.SIDE, world, name), _sides_told(world)
        acute = [each for each in world.mentions(m.INCLINE, p.ANGLE) if p.MEMBERS[2] not in _predicates(each)]
        if acute and len(told) > 1:
            _trigonometry(world, acute[0], sides, told)
        if (not acute or len(told) > 2) and tells(world, name, p.SIDE, p.HYPOTENUSE, p.PERIMETER):
            *legs, hypotenuse = map(squared, sides)
            world.equate(total(legs), world.by(Law.PYTHAGORAS, hypotenuse))


def _predicates(term: Term) -> set[Predicate | None]:
    return {getattr(each, "predicate", None) for each in subterms(term)}


def _trigonometry(world: World, angle: Term, sides: list[Node], told: list[int]) -> None:
    if p.MEMBERS[1] in _predicates(angle):  # the second angle sees the legs the other way round
        sides, told = [sides[1], sides[0], sides[2]], [(1, 0, 2)[each] for each in told]
    top, bottom = sorted(told[:2])
    function, ratio, size = _RATIOS[top, bottom], over(sides[top], sides[bottom]), world.value(angle)
    if any(form.predicate == p.EQUALS and angle in form.arguments for _, form in world.forms):
        world.equate(world.by(Law.TRIGONOMETRY, Call(function, (Call("degrees", (size,)),))), ratio)
    else:
        in_degrees = times(Call(f"arc{function}", (ratio,)), over(whole(180), Constant("pi")))
        world.equate(size, world.by(Law.TRIGONOMETRY, in_degrees))


def _in_proportion(world: World, pairs: list[tuple[Term, Term]], law: Law) -> None:
    ratios = [over(world.value(top), world.value(bottom)) for top, bottom in pairs]
    for other in ratios[1:]:
        world.equate(ratios[0], world.by(law, other))


def _shadows(world: World) -> None:
    things = {words(figure(world, each)[0]): each for each in world.subjects(m.SHADOW)}
    if len(things) > 1:
        _in_proportion(world, [(p.HEIGHT(each), m.SHADOW(each)) for each in things.values()], Law.SHADOWS)


def _similar(world: World) -> None:
    lengths = world.mentions(p.SIDE, p.LENGTH, p.WIDTH, p.BASE, p.HEIGHT, p.HYPOTENUSE, p.PERIMETER)
    for statement in world.mentions(m.SIMILAR):
        one, other = (
            {
                (each.predicate, member_number(each.arguments[0])): each
                for each in lengths
                if words(group_of(each.arguments[0])) == words(name)
            }
            for name in statement.arguments
        )
        _in_proportion(world, [(one[each], other[each]) for each in one if each in other], Law.SIMILAR)


CLOSINGS += [_angle_sum, _right_triangle, _shadows, _similar]
