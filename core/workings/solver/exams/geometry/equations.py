"""From an equation in x and y to the curve that it stands for."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise, product
from typing import Any

import sympy as sp

from workings.logic import predicates as p
from workings.logic.exams import general
from workings.logic.exams import geometry as g
from workings.logic.terms import FormError, Predicate, subterms
from workings.notation.tree import Letter, Listing, Node, Relation, letters, walk
from workings.solver.derivation import Step
from workings.solver.exams.constraints.hooks import means, reads, states
from workings.solver.exams.constraints.scene import Scene
from workings.solver.exams.constraints.values import Impossible, Several, members
from workings.solver.exams.geometry.incidence import equate, nonzero
from workings.solver.exams.geometry.rules import Geometry
from workings.solver.exams.geometry.shapes import (
    ZERO,
    Central,
    Circle,
    Coefficients,
    Curve,
    Graph,
    Limit,
    Line,
    Parabola,
    Part,
    X,
    Y,
    coefficients_of,
)
from workings.solver.exams.geometry.survey import is_a, is_geometric, survey, tree_of
from workings.solver.exams.geometry.vectors import Point, Vector, tidy
from workings.solver.exams.geometry.writing import chain
from workings.solver.roots import Stuck

_OF_ANY_CURVE = (g.INTERSECTION, g.MEETS, g.ON, g.EQUATION_OF, g.GRAPH_OF, g.AXIS_X, g.AXIS_Y, g.IS_LINE, g.SEGMENT)


def _is_equation_of_curve(node: Node | None) -> bool:
    match node:
        case Relation(("=",), (Letter(name), _)) if name[0].isupper():
            return False
    return isinstance(node, Relation) and node.operators == ("=",) and not {"x", "y"}.isdisjoint(letters(node))


@reads
def _curve(scene: Scene, node: Node) -> Any:
    if not isinstance(node, Relation) or not _is_equation_of_curve(node):
        return NotImplemented
    left, right = (scene.evaluate(side, x=X, y=Y) for side in node.sides)
    kind, limits = survey(scene.exam).kind_of(node), tuple(_written_limits(scene, node))
    pairs = [(scene.number(one), scene.number(other)) for one in members(left) for other in members(right)]
    shapes = tuple(_shape(scene, *pair, kind, limits) for pair in pairs)
    return shapes[0] if len(shapes) == 1 else Several(shapes)


def _is_restriction(scene: Scene, node: Node | None) -> bool:
    """An inequality in x or y, where those are not the coordinates of a named point."""
    if isinstance(node, Listing):
        return all(_is_restriction(scene, each) for each in node.items)
    if not isinstance(node, Relation) or not set(node.operators) <= {"<", "<=", ">", ">=", "!="}:
        return False
    return bool(({"x", "y"} - survey(scene.exam).coordinates).intersection(letters(node)))


def _restrictions(scene: Scene) -> dict[Node, Node]:
    """Each condition such as the (x > 0) after an equation, with that equation."""
    found: dict[Node, Node] = {}
    for said in scene.exam.givens:
        tree = tree_of(said.form.arguments[0]) if said.form.predicate == p.HOLDS else None
        if tree and _is_restriction(scene, tree):
            beside = (each.form for each in scene.exam.givens if each.sentence == said.sentence)
            trees = (tree_of(term) for form in beside if form.predicate != p.HOLDS for term in subterms(form))
            if curves := [each for each in trees if each and _is_equation_of_curve(each)]:
                found[tree] = max(curves, key=partial(_nearness, tree))
    return found


def _nearness(condition: Node, curve: Node) -> tuple[bool, int]:
    start, end = (curve.span or (0, 0))[0], (condition.span or (0, 0))[0]
    return start <= end, start


def _written_limits(scene: Scene, node: Node) -> Iterator[Limit]:
    conditions = [
        each for each, curve in scene.once("restrictions", partial(_restrictions, scene)).items() if curve == node
    ]
    for relation in (each for condition in conditions for each in walk(condition) if isinstance(each, Relation)):
        sides = [members(scene.evaluate(side, x=X, y=Y)) for side in relation.sides]
        for operator, neighbours in zip(relation.operators, pairwise(sides), strict=True):
            yield from ((scene.number(left) - scene.number(right), operator) for left, right in product(*neighbours))


@states
def _restriction(scene: Scene, node: Node) -> Any:
    """It is part of its curve already. One with no curve beside it may have been meant for a curve."""
    if node in scene.once("restrictions", partial(_restrictions, scene)):
        return None
    if g.EQUATION_OF in survey(scene.exam).predicates and _is_restriction(scene, node):
        scene.doubt()
    return NotImplemented


def _shape(scene: Scene, left: sp.Expr, right: sp.Expr, kind: Predicate | None, limits: tuple[Limit, ...]) -> Any:
    roots = [each for each in (left - right).atoms(sp.Pow) if each.exp == sp.S.Half and each.has(X, Y)]
    if len(roots) == 1 and (value := _isolated(left - right, roots[0])) is not None:
        left, right, limits = value**2, roots[0].base, (*limits, (value, ">="))
    curve = curve_of(scene, left, right, kind)
    if not isinstance(curve, Line | Graph) and not limits:
        _show_standard_form(scene, Graph(left, right), curve)
    return Part(curve, limits) if limits else curve


def _isolated(form: sp.Expr, root: sp.Expr) -> sp.Expr | None:
    """What the root equals, where the equation is that of half a conic: y = 1 + √(4 − x²)."""
    rest = form.xreplace({root: ZERO})
    factor = sp.expand((form - rest) / root)
    if factor.has(X, Y) or not coefficients_of((rest / factor) ** 2 - root.base):
        return None
    return -rest / factor


def _show_standard_form(scene: Scene, given: Graph, curve: Curve) -> None:
    before, after = chain(given), chain(curve)
    if before and after and given.sides(Vector(X, Y)) != curve.sides(Vector(X, Y)):
        scene.show(Step(Geometry.STANDARD_FORM, before, after))


def curve_of(scene: Scene, left: sp.Expr, right: sp.Expr, kind: Predicate | None = None) -> Curve:
    coefficients = coefficients_of(left - right)
    if not coefficients or (coefficients[1] != 0 and kind != g.IS_CIRCLE):
        return Graph(left, right)
    a, _b, c, d, e, f = coefficients
    if kind == g.IS_LINE or a == c == 0:
        equate(scene, a, ZERO, Geometry.SAME_CURVE)
        equate(scene, c, ZERO, Geometry.SAME_CURVE)
        nonzero(scene, Vector(d, e))
        return Line(d, e, f)
    if kind == g.IS_CIRCLE or (a == c and kind not in (g.ELLIPSE, g.HYPERBOLA)):
        return _circle(scene, coefficients)
    if a != 0 and c != 0:
        return _central(scene, coefficients, kind)
    if (d if a == 0 else e) == 0:
        return Graph(left, right)
    if kind is None and not (a + c).is_nonzero and _only_counts_points(scene) and scene.choose(2):
        return curve_of(scene, left, right, g.IS_LINE)
    return _parabola(scene, coefficients)


def _only_counts_points(scene: Scene) -> bool:
    """Then y = ax² + x + 1 may be a line. A focus, a chord or a named common point would take it for a parabola."""
    terms = survey(scene.exam).terms
    meetings = [each for each in terms if is_a(each, g.INTERSECTION, g.MEETS)]
    is_counted = all(is_a(each, g.MEETS) or general.COUNT_OF(each) in terms for each in meetings)
    return bool(meetings) and is_counted and all(is_a(each, *_OF_ANY_CURVE) for each in terms if is_geometric(each))


def _center(coefficients: Coefficients) -> tuple[Point, sp.Expr]:
    """Completing the squares gives the center, and what is left on the right."""
    a, _b, c, d, e, f = coefficients
    rest = d**2 / (4 * a) + e**2 / (4 * c) - f
    return Point(tidy(-d / (2 * a)), tidy(-e / (2 * c))), rest if d == e == 0 else sp.expand(rest)


def _circle(scene: Scene, coefficients: Coefficients) -> Circle:
    a, b, c, d, e, f = coefficients
    equate(scene, a, c, Geometry.IS_CIRCLE)
    equate(scene, b, ZERO, Geometry.IS_CIRCLE)
    center, rest = _center((a, b, a, d, e, f))
    if not (rest / a).is_positive:
        scene.require(rest / a, ">", 0, Geometry.IS_CIRCLE)
    return Circle(center, sp.sqrt(rest / a))


def _parabola(scene: Scene, coefficients: Coefficients) -> Parabola:
    a, _b, c, d, e, f = coefficients
    square, beside, along = (a, d, e) if c == 0 else (c, e, d)
    middle, tip = -beside / (2 * square), tidy((beside**2 / (4 * square) - f) / along)
    if not (square * along).is_nonzero:
        scene.require(square * along, "!=", 0)
    return Parabola(Point(middle, tip) if c == 0 else Point(tip, middle), tidy(-along / square), is_upright=c == 0)


def _central(scene: Scene, coefficients: Coefficients, kind: Predicate | None) -> Curve:
    center, rest = _center(coefficients)
    if rest == 0:
        raise Stuck("the conic is degenerate")
    across, up = tidy(rest / coefficients[0]), tidy(rest / coefficients[2])
    if kind not in (g.ELLIPSE, g.HYPERBOLA):
        kind = _kind_by_signs(scene, across * up)
    if kind == g.IS_CIRCLE:
        return _circle(scene, coefficients)
    opposite = -sp.sign(across) * up if across.is_number else -across * (sp.sign(up) if up.is_number else up)
    for value in (across, up) if kind == g.ELLIPSE else (opposite,):
        if not value.is_positive:
            is_plain = value.is_nonnegative
            scene.require(value, ">", 0, None if is_plain else _BECAUSE[kind])
    if kind == g.ELLIPSE and not (across - up).is_nonzero:
        scene.require(across, "!=", up)
    return Central(center, across, up, is_ellipse=kind == g.ELLIPSE)


_BECAUSE = {g.ELLIPSE: Geometry.IS_ELLIPSE, g.HYPERBOLA: Geometry.IS_HYPERBOLA}


def _kind_by_signs(scene: Scene, both: sp.Expr) -> Predicate:
    if both.is_nonpositive or both.is_nonnegative:
        return g.HYPERBOLA if both.is_nonpositive else g.ELLIPSE
    kinds = (g.ELLIPSE, g.HYPERBOLA) if g.IS_CONIC in scene.exam.predicates else (g.ELLIPSE, g.HYPERBOLA, g.IS_CIRCLE)
    return kinds[scene.choose(len(kinds))]


def _teach_kind(kind: Predicate, test: Any) -> None:
    @means(kind)
    def is_of_kind(scene: Scene, value: Any) -> None:
        """What the kind requires of an equation was required when the curve was made."""
        curve = value.curve if isinstance(value, Part) else value
        if scene.names.is_supposing:
            raise Stuck("cannot deny what kind a curve is")
        if isinstance(curve, Vector | sp.Expr):
            raise FormError(f"a {type(curve).__name__} is not a curve")
        if isinstance(curve, Graph) and kind != g.IS_CONIC:
            scene.doubt()
        elif isinstance(curve, Curve) and not test(curve):
            raise Impossible


_teach_kind(g.ELLIPSE, lambda curve: isinstance(curve, Central) and curve.is_ellipse)
_teach_kind(g.HYPERBOLA, lambda curve: isinstance(curve, Central) and not curve.is_ellipse)
_teach_kind(g.PARABOLA, lambda curve: isinstance(curve, Parabola))
_teach_kind(g.IS_CIRCLE, lambda curve: isinstance(curve, Circle))
_teach_kind(g.IS_LINE, lambda curve: isinstance(curve, Line))
_teach_kind(g.IS_CONIC, lambda curve: not isinstance(curve, Line))
