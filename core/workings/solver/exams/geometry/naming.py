"""Coordinates for the named points and curves that no fact defines, with as few unknowns as the facts allow."""

from functools import partial
from itertools import combinations
from typing import Any

import sympy as sp

from workings.logic import predicates as p
from workings.logic.exams import general
from workings.logic.exams import geometry as g
from workings.logic.terms import Predicate, Term
from workings.notation.tree import Constant, Letter, Node, letters
from workings.solver.exams.constraints.hooks import finishes, means, names, prepares, reads
from workings.solver.exams.constraints.naming import key_of
from workings.solver.exams.constraints.scene import Scene
from workings.solver.exams.constraints.values import Several, members
from workings.solver.exams.geometry import drawing
from workings.solver.exams.geometry.conics import eccentricity, frame_of, half_focal_distance
from workings.solver.exams.geometry.incidence import (
    as_curve,
    as_point,
    as_span,
    coincide,
    curves_through,
    equate,
    lies_on,
    nonzero,
    size,
)
from workings.solver.exams.geometry.measures import as_circle
from workings.solver.exams.geometry.meeting import cut_points
from workings.solver.exams.geometry.rules import Geometry
from workings.solver.exams.geometry.shapes import Parabola, Span
from workings.solver.exams.geometry.survey import KINDS, Survey, is_a, listed, parts, survey, tree_of
from workings.solver.exams.geometry.vectors import ORIGIN, Point, midpoint
from workings.solver.exams.geometry.writing import chain, rename, say

_E = Constant("e")


@prepares
def _define_names(scene: Scene) -> None:
    facts = survey(scene.exam)
    for name, equation in reversed(facts.facts(g.EQUATION_OF)):
        if key := key_of(name):
            scene.define(key, partial(scene.value, equation))
    for key in _origins(facts):
        if key and not facts.kind_of(key) and not facts.equation_of(key):
            scene.define(key, lambda: ORIGIN)
    for term in (parts(each)[0] for each in facts.terms if is_a(each, general.ONE_OF)):
        for at, key in list(enumerate(facts.picks(term)))[1:]:
            scene.define(key, partial(_another, scene, term, at))


def _origins(facts: Survey) -> list[str | None]:
    """Beside a conic, a circle "with center O" is about the origin."""
    said = facts.definition("O")
    is_center = said and is_a(said, g.CENTER_OF) and not _letters_of(facts, parts(said)[0])
    has_conic = facts.predicates & {g.ELLIPSE, g.HYPERBOLA, g.PARABOLA}
    is_plain = said and is_center and key_of(parts(said)[0]) and has_conic
    return [*(key_of(name) for (name,) in facts.facts(g.IS_ORIGIN)), "O" if is_plain else None]


@prepares
def _give_defaults(scene: Scene) -> None:
    facts = survey(scene.exam)
    for name, curve in facts.facts(g.IS_CHORD, g.IS_DIAMETER):
        if key := key_of(name):
            scene.default(key, partial(drawing.free_chord, scene, key, curve))
    for one, other in facts.both_ways(p.EQUALS):
        if is_a(one, g.ENDPOINT) and (key := key_of(parts(one)[0])) and len(listed(other)) == 2:
            scene.default(key, partial(_between, scene, other))
    for kind in KINDS:
        for (name,) in facts.facts(kind):
            if key := key_of(name):
                scene.default(key, partial(drawing.free_curve, scene, key, kind))
    if facts.has_coordinates:
        _give_usual_meanings(scene, facts)
        for letter in facts.positives:
            scene.default(letter, partial(scene.unknown, letter, positive=True))


def _between(scene: Scene, ends: Term) -> Span:
    return as_span(scene.value(ends))


def _another(scene: Scene, term: Term, at: int) -> Any:
    """One focus, and then the other."""
    taken = [scene.value(general.ONE_OF(term)), *map(scene.named, survey(scene.exam).picks(term)[1:at])]
    return scene.one_of(Several(tuple(each for each in members(scene.value(term)) if each not in taken)))


def _conics(facts: Survey, *kinds: Predicate) -> list[Term]:
    return list(dict.fromkeys(name for (name,) in facts.facts(*kinds)))


def _letters_of(facts: Survey, curve: Term) -> tuple[str, ...]:
    key = key_of(curve)
    equation = facts.equation_of(key) if key else curve
    tree = tree_of(equation) if equation else None
    return letters(tree) if tree else ()


def _give_usual_meanings(scene: Scene, facts: Survey) -> None:
    """a, b, c, e and p are the conic's own, unless the problem uses them for something else."""
    central = _conics(facts, g.ELLIPSE, g.HYPERBOLA)
    in_equations = {name for curve in _conics(facts, *KINDS) for name in _letters_of(facts, curve)}
    in_points = facts.coordinates
    bare = [each for each in central if not _letters_of(facts, each)]
    lettered = [each for each in central if {"a", "b"} & set(_letters_of(facts, each))] or bare
    owners = facts.owners(Letter("c"), g.FOCAL_DISTANCE, g.HALF_FOCAL_DISTANCE)
    owners = owners or ([] if "c" in in_equations and not lettered else lettered or central * ("c" not in in_points))
    if owners and "c" not in _letters_of(facts, owners[0]):
        scene.default("c", lambda: half_focal_distance(scene, frame_of(scene, scene.value(owners[0]))))
    if central and not facts.owners(_E, g.ECCENTRICITY) and not facts.owners(Letter("e"), g.ECCENTRICITY):
        scene.default("e", lambda: eccentricity(scene, scene.value((lettered or central)[0])))
    for letter in {"a", "b"} - in_equations - in_points if len(bare) == 1 else ():
        scene.default(letter, partial(_semi_axis, scene, bare[0], letter))
    parabolas = _conics(facts, g.PARABOLA)
    if len(parabolas) == 1 and "p" not in in_equations | in_points:
        scene.default("p", partial(_focal_parameter, scene, parabolas[0]))


def _semi_axis(scene: Scene, conic: Term, letter: str) -> sp.Expr:
    frame = frame_of(scene, scene.value(conic))
    return frame.a if letter == "a" else frame.b


def _focal_parameter(scene: Scene, conic: Term) -> sp.Expr:
    curve = as_curve(scene, scene.value(conic))
    return size(curve.width / 2) if isinstance(curve, Parabola) else scene.unknown("p")


@reads
def _eccentricity_letter(scene: Scene, node: Node) -> Any:
    is_conic = node == _E and survey(scene.exam).predicates & {g.ELLIPSE, g.HYPERBOLA, g.ECCENTRICITY}
    return scene.named("e") if is_conic else NotImplemented


@names
def _figure(scene: Scene, key: str) -> Any:
    facts = survey(scene.exam)
    if key == "O" and facts.has_coordinates:
        return ORIGIN
    if key[0].isupper() and key not in facts.numbers and (key in facts.figures or key != "S"):
        return drawing.named_point(scene, key)
    if key not in facts.figures or key in facts.numbers:
        return NotImplemented
    if key.partition("_")[0].rstrip("'") in ("l", "m", "n"):
        return drawing.free_curve(scene, key, g.IS_LINE)
    return drawing.named_point(scene, key) if len(key.partition("_")[0]) > 1 or not key.isascii() else NotImplemented


@means(g.GRAPH_OF, whole=True)
def _itself(scene: Scene, value: Any) -> Any:
    return value


@means(g.EQUATION_OF, whole=True)
def _has_equation(scene: Scene, shape: Any, curve: Any) -> None:
    scene.relate("=", shape, curve)


@means(p.EQUALS, raw=True)
def _tell_place(scene: Scene, left: Term, right: Term) -> Any:
    """Says where a point is that the fact has named, and leaves the fact itself to the engine."""
    facts = survey(scene.exam)
    for side, other in ((left, right), (right, left)):
        scene.value(side)
        if is_a(side, general.ONE_OF) and key_of(other) in facts.picks(parts(side)[0])[1:]:
            return None
    for key in (*listed(left), *listed(right)):
        point = scene.names.values.get(key or "")
        is_new = isinstance(point, Point) and key not in facts.placed and point not in drawing.free_points(scene)
        if is_new and key and key[0].isupper() and not rename(scene, key, scene.named(key)):
            say(scene, Geometry.SO_POINT, chain(key, point))
    return NotImplemented


@means(g.IS_ORIGIN)
def _is_origin(scene: Scene, value: Any) -> None:
    coincide(scene, as_point(scene, value), ORIGIN)


@means(g.IS_CHORD)
def _is_chord(scene: Scene, value: Any, curve: Any) -> None:
    span = as_span(value)
    nonzero(scene, span.arrow)
    lies_on(scene, span.start, curve)
    lies_on(scene, span.end, curve)


@means(g.IS_DIAMETER)
def _is_diameter(scene: Scene, value: Any, curve: Any) -> None:
    span, circle = as_span(value), as_circle(scene, curve)
    coincide(scene, circle.center, midpoint(span.start, span.end), Geometry.MIDPOINT)
    equate(scene, circle.radius, nonzero(scene, span.arrow).length / 2, Geometry.DISTANCE)


@finishes
def keep_apart(scene: Scene) -> None:
    """A common point of two curves is no other named point, and two points picked on one curve are two."""
    named = [(key, value) for key, value in scene.names.values.items() if isinstance(value, Point)]
    cut, free = cut_points(scene), drawing.free_points(scene)
    sides = survey(scene.exam).both_ways(p.EQUALS)
    crossings = {key_of(name) for name, other in sides if is_a(other, g.INTERSECTION)}
    for (first, one), (second, other) in combinations(named, 2):
        if not (first[0].isupper() and second[0].isupper()):
            continue
        shares_curve = any(each in curves_through(scene, other) for each in curves_through(scene, one))
        are_crossings = {first, second} <= crossings and one != other
        if one in cut or other in cut or are_crossings or (shares_curve and one in free and other in free):
            nonzero(scene, one - other)
