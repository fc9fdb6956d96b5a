"""Perimeters, areas and volumes."""

from workings.languages import _
from workings.logic import measures as m
from workings.logic import predicates as p
from workings.logic.gloss import phrase
from workings.logic.terms import FormError, Predicate, Term
from workings.notation.tree import Call, Node, Operation
from workings.solver.meaning.shapes import DECLARATIONS as DECLARATIONS
from workings.solver.meaning.shapes import SOLIDS, TRIANGLES, figure, measure, over, pi, squared, tells
from workings.solver.meaning.triangles import all_three, triangle_area
from workings.solver.meaning.world import CLOSINGS, WORDINGS, World, meaning, times, total, whole
from workings.solver.problem import Law

_ROUND = (p.CIRCLE, m.SECTOR, m.CYLINDER, m.CONE, m.SPHERE)
_OF_THE_BASE = (p.RADIUS, p.DIAMETER, p.PERIMETER, p.WIDTH, p.SIDE, m.SURFACE_AREA, m.LATERAL_AREA)


def _shape(world: World, name: Term) -> Predicate:
    if shape := figure(world, name)[1]:
        return shape
    raise FormError("the shape of the figure is not given")


def _measures(world: World, name: Term, *which: Predicate) -> list[Node]:
    return [measure(each, world, name) for each in which]


def _circumference(world: World, name: Term) -> Node:
    return world.by(Law.CIRCUMFERENCE, times(times(whole(2), pi(world)), measure(p.RADIUS, world, name)))


def _share(world: World, name: Term, of_the_circle: Node) -> Node:
    return world.by(Law.SECTOR, times(over(world.value(p.ANGLE(name)), 360), of_the_circle))


@meaning(m.ARC)
def arc(world: World, name: Term) -> Node:
    return _share(world, name, _circumference(world, name))


@meaning(p.PERIMETER)
def perimeter(world: World, name: Term) -> Node:
    """That of a solid is the distance around its base."""
    shape = _shape(world, name)
    if shape == m.SECTOR:
        return world.by(Law.PERIMETER, total([arc(world, name), world.value(p.DIAMETER(name))]))
    if shape in _ROUND:
        return _circumference(world, name)
    if shape in (p.RECTANGLE, m.BOX):
        doubled = [times(whole(2), each) for each in _measures(world, name, p.LENGTH, p.WIDTH)]
        return world.by(Law.RECTANGLE_PERIMETER, total(doubled))
    if shape in (p.SQUARE, m.CUBE, m.EQUILATERAL):
        return world.by(Law.PERIMETER, times(whole(3 if shape == m.EQUILATERAL else 4), world.value(p.SIDE(name))))
    if shape == m.PARALLELOGRAM:
        return world.by(Law.PERIMETER, total([times(whole(2), world.value(each(name))) for each in (p.BASE, p.SIDE)]))
    return world.by(Law.PERIMETER, total(all_three(p.SIDE, world, name)))


def _circumference_wording(world: World, name: Term) -> str:
    is_round = figure(world, name)[1] in (p.CIRCLE, m.CYLINDER, m.CONE, m.SPHERE)
    return phrase(p.PERIMETER(name)).replace("perimeter", "circumference", 1) if is_round else ""


WORDINGS[p.PERIMETER] = _circumference_wording
WORDINGS[m.ARC] = lambda world, name: _("the length of the arc")


def _flat_area(world: World, name: Term) -> Node:
    shape = _shape(world, name)
    if shape in TRIANGLES:
        return triangle_area(world, name)
    if shape in _ROUND:
        circle = world.by(Law.CIRCLE_AREA, times(pi(world), squared(measure(p.RADIUS, world, name))))
        return _share(world, name, circle) if shape == m.SECTOR else circle
    if shape in (p.SQUARE, m.CUBE):
        return world.by(Law.SQUARE_AREA, squared(measure(p.LENGTH, world, name)))
    if shape == m.PARALLELOGRAM:
        return world.by(Law.PARALLELOGRAM_AREA, times(*_measures(world, name, p.BASE, p.HEIGHT)))
    if shape == m.TRAPEZOID:
        *bases, height = _measures(world, name, p.BASE, m.OTHER_BASE, p.HEIGHT)
        return world.by(Law.TRAPEZOID_AREA, times(over(total(bases), 2), height))
    return world.by(Law.RECTANGLE_AREA, times(*_measures(world, name, p.LENGTH, p.WIDTH)))


@meaning(p.AREA)
def area(world: World, name: Term) -> Node:
    if _shape(world, name) in SOLIDS:
        raise FormError("a solid has a surface area and the area of its base")
    return _flat_area(world, name)


@meaning(m.BASE_AREA)
def base_area(world: World, name: Term) -> Node:
    named, shape = figure(world, name)
    if shape == m.CUBE or tells(world, name, *_OF_THE_BASE):
        return _flat_area(world, name)
    return world.unknown(m.BASE_AREA(named), hint="B")


@meaning(m.VOLUME)
def volume(world: World, name: Term) -> Node:
    """A flat figure with a depth, such as a rectangular pool, is a prism."""
    named, shape = figure(world, name)
    if shape == m.SPHERE:
        cubed = Operation("^", measure(p.RADIUS, world, name), whole(3))
        return world.by(Law.SPHERE_VOLUME, times(times(over(whole(4), 3), pi(world)), cubed))
    if shape in (*TRIANGLES, m.TRAPEZOID, m.PARALLELOGRAM, p.SQUARE):
        raise FormError("a flat figure has no volume")
    if not tells(world, name, p.HEIGHT, p.LENGTH, m.BASE_AREA, *_OF_THE_BASE):
        return world.unknown(m.VOLUME(named), hint="v")
    prism = times(base_area(world, name), measure(p.HEIGHT, world, name))
    return world.by(Law.CONE_VOLUME, over(prism, 3)) if shape == m.CONE else world.by(Law.PRISM_VOLUME, prism)


@meaning(m.LATERAL_AREA)
def lateral_area(world: World, name: Term) -> Node:
    shape = _shape(world, name)
    if shape not in SOLIDS or shape == m.SPHERE:
        raise FormError("the figure has no lateral area")
    height = measure(p.HEIGHT, world, name)
    if shape != m.CONE:
        return world.by(Law.LATERAL_AREA, times(perimeter(world, name), height))
    radius = measure(p.RADIUS, world, name)
    slant = Call("sqrt", (total([squared(radius), squared(height)]),))
    return world.by(Law.CONE_SURFACE, times(times(pi(world), radius), slant))


@meaning(m.SURFACE_AREA)
def surface_area(world: World, name: Term) -> Node:
    shape = _shape(world, name)
    if shape == m.SPHERE:
        return world.by(Law.SPHERE_SURFACE, times(times(whole(4), pi(world)), squared(measure(p.RADIUS, world, name))))
    sides, end = lateral_area(world, name), _flat_area(world, name)
    has_one_end = shape == m.CONE or tells(world, name, m.OPEN_TOP)
    return world.by(Law.SURFACE, total([sides, end if has_one_end else times(whole(2), end)]))


@meaning(m.DIAGONAL)
def diagonal(world: World, name: Term) -> Node:
    return world.unknown(m.DIAGONAL(figure(world, name)[0]), hint="d")


def _diagonal_law(world: World) -> None:
    for name in world.subjects(m.DIAGONAL)[:1]:
        shape = _shape(world, name)
        if shape not in (p.RECTANGLE, p.SQUARE, m.BOX, m.CUBE):
            raise FormError("the diagonal does not follow from the sides")
        dimensions = _measures(world, name, p.LENGTH, p.WIDTH, *([p.HEIGHT] if shape in SOLIDS else []))
        world.equate(total([*map(squared, dimensions)]), world.by(Law.DIAGONAL, squared(diagonal(world, name))))


CLOSINGS.append(_diagonal_law)
