"""Where the center or vertex of a conic with no equation is."""

from workings.logic import predicates as p
from workings.logic.exams import geometry as g
from workings.logic.terms import Pointer, Term, subterms
from workings.notation.tree import Call, Relation, walk
from workings.solver.derivation import Rule
from workings.solver.exams.constraints.conventions import Convention
from workings.solver.exams.constraints.naming import is_placed_point, key_of
from workings.solver.exams.constraints.scene import Scene
from workings.solver.exams.geometry.incidence import as_point
from workings.solver.exams.geometry.rules import Geometry
from workings.solver.exams.geometry.survey import Survey, is_a, parts, survey
from workings.solver.exams.geometry.vectors import ORIGIN, Point

_FEATURES = (
    *(g.FOCUS, g.LEFT_FOCUS, g.RIGHT_FOCUS, g.UPPER_FOCUS, g.LOWER_FOCUS),
    *(g.VERTEX_OF, g.LEFT_VERTEX, g.RIGHT_VERTEX, g.UPPER_VERTEX, g.LOWER_VERTEX),
    *(g.MAJOR_AXIS, g.MINOR_AXIS, g.TRANSVERSE_AXIS, g.CONJUGATE_AXIS, g.SYMMETRY_AXIS),
    *(g.DIRECTRIX, g.LEFT_DIRECTRIX, g.RIGHT_DIRECTRIX, g.ASYMPTOTE),
)


def place(scene: Scene, key: str, is_parabola: bool) -> tuple[Point, Rule]:
    """With the reason for it. Only two written foci, vertices or lines can show that it is not the origin."""
    facts = survey(scene.exam)
    if said := facts.property_of(key, g.VERTEX_OF if is_parabola else g.CENTER_OF):
        return as_point(scene, scene.value(said)), Geometry.ASSUME_FORM
    if _features_written(facts, key) < 2 or scene.conventions.keep(Convention.POSITION):
        return ORIGIN, Geometry.VERTEX_AT_ORIGIN if is_parabola else Geometry.CENTER_AT_ORIGIN
    moved = Point(scene.unknown("h"), scene.unknown("k"))
    return moved, Geometry.VERTEX_ELSEWHERE if is_parabola else Geometry.CENTER_ELSEWHERE


def _features_written(facts: Survey, key: str) -> int:
    said = facts.both_ways(p.EQUALS, g.EQUATION_OF)
    return sum(_places_in(facts, other) for one, other in said if _is_feature(one, key))


def _is_feature(term: Term, key: str) -> bool:
    return any(is_a(each, *_FEATURES) and key_of(parts(each)[0]) == key for each in subterms(term))


def _places_in(facts: Survey, term: Term) -> int:
    """(1 ± 3, 2) is two."""
    pointers = [each for each in subterms(term) if isinstance(each, Pointer)]
    nodes = [node for each in pointers if each.token.tree for node in walk(each.token.tree)]
    points = sum(isinstance(each, Call) and each.function in ("point", "plusminus") for each in nodes)
    lines = sum(isinstance(each, Relation) and not is_placed_point(each) for each in nodes)
    return points + lines + sum(key_of(each) in facts.placed for each in pointers) + is_a(term, g.THE_ORIGIN)
