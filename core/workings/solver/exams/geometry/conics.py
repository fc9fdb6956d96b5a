"""The foci, vertices, axes, directrices and asymptotes of a conic, from its standard form."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import sympy as sp

from workings.logic.exams import geometry as g
from workings.logic.terms import FormError, Predicate, Term
from workings.notation.tree import Call, Letter, Node, Number, Operation, equation
from workings.solver.exams.constraints.conventions import Convention
from workings.solver.exams.constraints.hooks import means
from workings.solver.exams.constraints.scene import Scene
from workings.solver.exams.constraints.values import Impossible
from workings.solver.exams.geometry.incidence import as_curve, size
from workings.solver.exams.geometry.rules import Geometry
from workings.solver.exams.geometry.shapes import (
    ANYWHERE,
    ZERO,
    Central,
    Circle,
    Either,
    Line,
    Parabola,
    Part,
    Polygon,
    Stretch,
    X,
    line_through,
    unit,
)
from workings.solver.exams.geometry.survey import listed, survey
from workings.solver.exams.geometry.vectors import ORIGIN, Point, Vector, tidy
from workings.solver.exams.geometry.writing import chain, polynomial, say, written

_A, _B, _C, _TWO = Letter("a"), Letter("b"), Letter("c"), Number("2")
_SHAPES = {
    (True, False): Geometry.ELLIPSE_ON_X,
    (True, True): Geometry.ELLIPSE_ON_Y,
    (False, False): Geometry.HYPERBOLA_ON_X,
    (False, True): Geometry.HYPERBOLA_ON_Y,
}


@dataclass(frozen=True)
class Frame:
    """A central conic once it is known which axis its foci lie on."""

    conic: Central
    is_upright: bool
    a: sp.Expr
    b: sp.Expr

    @property
    def axis(self) -> Vector:
        return unit(self.is_upright)

    def both_ways(self, distance: sp.Expr, is_across: bool = False) -> tuple[Point, Point]:
        step = unit(self.is_upright != is_across) * distance
        return self.conic.center + step * -1, self.conic.center + step


def frame_of(scene: Scene, value: Any) -> Frame:
    conic = as_curve(scene, value)
    if not isinstance(conic, Central):
        raise FormError(f"a {type(conic).__name__} is not an ellipse or a hyperbola")
    return scene.once(("frame", conic), lambda: _frame(scene, conic))


def _frame(scene: Scene, conic: Central) -> Frame:
    is_upright = _evident_axis(scene, conic)
    if is_upright is None:
        is_upright = bool(scene.choose(2))
    main, other = (conic.up, conic.across) if is_upright else (conic.across, conic.up)
    if not main.is_number or not other.is_number:
        why = Geometry.FOCI_ON_Y if is_upright else Geometry.FOCI_ON_X
        is_evident = _evident_axis(scene, conic) is not None
        scene.require(main, ">", other if conic.is_ellipse else 0, None if is_evident else why)
    other = other if conic.is_ellipse else -other
    _say_squares(scene, _SHAPES[conic.is_ellipse, is_upright], main, other)
    return Frame(conic, is_upright, sp.sqrt(main), sp.sqrt(other))


def _say_squares(scene: Scene, why: Geometry, main: sp.Expr, other: sp.Expr) -> None:
    """Not that a² is a², nor that b² is a² where the problem has an a of its own."""
    new = {letter: value for letter, value in ((_A, main), (_B, other)) if str(value) != f"{letter.name}**2"}
    if not any(str(each) in ("a", "b") for value in new.values() for each in value.free_symbols):
        say(scene, why, *(chain(Operation("^", letter, _TWO), value) for letter, value in new.items()))


def _evident_axis(scene: Scene, conic: Central) -> bool | None:
    """Whether the foci are on the vertical axis, if that shows in the equation and the written inequalities."""
    across, up = conic.across, conic.up
    if conic.is_upright is not None:
        return conic.is_upright
    if not conic.is_ellipse:
        if across.is_nonnegative or up.is_nonpositive:
            return False
        return True if up.is_nonnegative or across.is_nonpositive else None
    if (up - across).is_nonnegative or (up - across).is_nonpositive:
        return bool((up - across).is_nonnegative)
    roots = sp.sqrt(across), sp.sqrt(up)
    for pair in ((across, up), roots) if not any(each.has(sp.Abs) for each in roots) else ((across, up),):
        low, high = map(written, pair)
        if {(low, high), (high, low)} & survey(scene.exam).order:
            return (low, high) in survey(scene.exam).order
    return None


def half_focal_distance(scene: Scene, frame: Frame) -> sp.Expr:
    return scene.once(("c", frame), lambda: _find_c(scene, frame))


def _find_c(scene: Scene, frame: Frame) -> sp.Expr:
    is_ellipse = frame.conic.is_ellipse
    why, square = (Geometry.ELLIPSE_C, -1) if is_ellipse else (Geometry.HYPERBOLA_C, 1)
    total = tidy(frame.a**2 + square * frame.b**2)
    if total.is_number:
        scene.require(total, ">", 0)
        working = Operation("-" if is_ellipse else "+", written(frame.a**2), written(frame.b**2))
        say(scene, why, chain(_C, Call("sqrt", (working,)), sp.sqrt(total)))
        return sp.sqrt(total)
    c = scene.unknown("c", positive=True)
    scene.equal(c**2, total, why)
    return c


def _known_foci(scene: Scene) -> dict[tuple[Central, Point], tuple[Frame, sp.Expr]]:
    return scene.once("foci", dict)


def foci(scene: Scene, frame: Frame) -> tuple[Point, Point]:
    c = half_focal_distance(scene, frame)
    points = frame.both_ways(c)
    for point, signed_c in zip(points, (-c, c), strict=True):
        _known_foci(scene)[frame.conic, point] = frame, signed_c
    say(scene, Geometry.FOCI, *points)
    return points


def _told(scene: Scene, parabola: Parabola) -> Parabola:
    why = Geometry.PARABOLA_ON_Y if parabola.is_upright else Geometry.PARABOLA_ON_X
    if parabola.width.is_number:
        width = abs(parabola.width)
        say(scene, why, chain(Operation("·", _TWO, Letter("p")), width), chain("p", width / 2))
    return parabola


@means(g.FOCUS, raw=True)
def _focus(scene: Scene, term: Term) -> Any:
    """F₁ is the left or lower one, unless the problem says more of it."""
    curve = as_curve(scene, scene.value(term))
    if isinstance(curve, Parabola):
        say(scene, Geometry.FOCUS, _told(scene, curve).focus)
        return curve.focus
    facts = survey(scene.exam)
    namings = [listed(each) for each in facts.equals(g.FOCUS(term))]
    is_fresh = bool(namings) and all(
        len(keys) == 2 and None not in keys and all(facts.definitions(key) == 1 for key in keys) for keys in namings
    )
    points = foci(scene, frame_of(scene, curve))
    is_turned = is_fresh and facts.tells_sides_apart and not scene.conventions.keep(Convention.ORDER)
    return Either(points[::-1] if is_turned else points, interchangeable=is_fresh)


def _teach_side(predicate: Predicate, is_upright: bool, end: int, find: Callable[[Scene, Frame, bool], Any]) -> None:
    means(predicate)(lambda scene, value: find(scene, frame_of(scene, value), is_upright)[end])


def _foci_along(scene: Scene, frame: Frame, is_upright: bool) -> tuple[Point, Point]:
    if frame.is_upright != is_upright:
        raise Impossible
    return foci(scene, frame)


def _vertices_along(scene: Scene, frame: Frame, is_upright: bool) -> tuple[Point, Point]:
    """Of a hyperbola, the upper vertex may mean the end of the conjugate axis."""
    is_across = frame.is_upright != is_upright
    if is_across and not frame.conic.is_ellipse and not is_upright:
        raise Impossible
    points = frame.both_ways(frame.b if is_across else frame.a, is_across)
    say(scene, Geometry.VERTICES, *points)
    return points


def _directrices_along(scene: Scene, frame: Frame, is_upright: bool) -> tuple[Line, ...]:
    if frame.is_upright != is_upright:
        raise Impossible
    feet = frame.both_ways(tidy(frame.a**2 / half_focal_distance(scene, frame)))
    lines = tuple(line_through(each, frame.axis.turned) for each in feet)
    say(scene, Geometry.DIRECTRICES, *lines)
    return lines


for _find, _predicates in (
    (_foci_along, (g.LEFT_FOCUS, g.RIGHT_FOCUS, g.LOWER_FOCUS, g.UPPER_FOCUS)),
    (_vertices_along, (g.LEFT_VERTEX, g.RIGHT_VERTEX, g.LOWER_VERTEX, g.UPPER_VERTEX)),
    (_directrices_along, (g.LEFT_DIRECTRIX, g.RIGHT_DIRECTRIX)),
):
    for _at, _predicate in enumerate(_predicates):
        _teach_side(_predicate, _at > 1, _at % 2, _find)


@means(g.VERTEX_OF)
def _vertex(scene: Scene, value: Any) -> Any:
    if isinstance(value, Polygon):
        return Either(value.corners)
    if isinstance(curve := as_curve(scene, value), Parabola):
        return curve.vertex
    frame = frame_of(scene, curve)
    ways = (frame.is_upright, not frame.is_upright) if frame.conic.is_ellipse else (frame.is_upright,)
    return Either(tuple(point for way in ways for point in _vertices_along(scene, frame, way)))


@means(g.DIRECTRIX)
def _directrix(scene: Scene, value: Any) -> Any:
    if isinstance(curve := as_curve(scene, value), Parabola):
        line = line_through(_told(scene, curve).vertex + (curve.vertex - curve.focus), curve.axis.turned)
        say(scene, Geometry.DIRECTRIX, line)
        return line
    frame = frame_of(scene, curve)
    return Either(_directrices_along(scene, frame, frame.is_upright))


@means(g.ASYMPTOTE)
def _asymptotes(scene: Scene, value: Any) -> Either:
    frame = frame_of(scene, value)
    if frame.conic.is_ellipse:
        raise FormError("an ellipse has no asymptotes")
    slope = tidy(frame.a / frame.b if frame.is_upright else frame.b / frame.a)
    lines = tuple(line_through(frame.conic.center, Vector(sp.S.One, each)) for each in (slope, -slope))
    both = equation(Letter("y"), Call("plusminus", (polynomial(X, slope, ZERO),)))
    shown = (both,) if frame.conic.center == ORIGIN else lines
    say(scene, Geometry.ASYMPTOTES_Y if frame.is_upright else Geometry.ASYMPTOTES_X, *shown)
    return Either(lines)


def _branch(scene: Scene, value: Any, operator: str) -> Part:
    frame = frame_of(scene, value)
    if frame.is_upright and not frame.conic.is_ellipse:
        raise Impossible
    return Part(frame.conic, ((ANYWHERE.x - frame.conic.center.x, operator),))


means(g.LEFT_BRANCH)(lambda scene, value: _branch(scene, value, "<"))
means(g.RIGHT_BRANCH)(lambda scene, value: _branch(scene, value, ">"))


@means(g.SYMMETRY_AXIS)
def _symmetry_axis(scene: Scene, value: Any) -> Any:
    curve = as_curve(scene, value)
    if isinstance(curve, Parabola):
        return line_through(curve.vertex, curve.axis)
    if isinstance(curve, Central):
        return Either(tuple(line_through(curve.center, unit(each)) for each in (False, True)))
    if not isinstance(curve, Circle):
        raise FormError(f"a {type(curve).__name__} has no axis of symmetry")
    angle = scene.unknown("theta", near=(0, 3.1))
    return line_through(curve.center, Vector(sp.cos(angle), sp.sin(angle)))


def _twice(letter: Node, value: sp.Expr) -> Node | None:
    """None where it would only say that 2a is 2a."""
    return None if written(value) == letter else chain(Operation("·", _TWO, letter), 2 * value)


@means(g.MAJOR_AXIS, g.TRANSVERSE_AXIS)
def _main_axis(scene: Scene, value: Any) -> Stretch:
    frame = frame_of(scene, value)
    say(scene, Geometry.AXIS_A, _twice(_A, frame.a))
    return Stretch(*frame.both_ways(frame.a))


@means(g.MINOR_AXIS, g.CONJUGATE_AXIS)
def _other_axis(scene: Scene, value: Any) -> Stretch:
    frame = frame_of(scene, value)
    say(scene, Geometry.AXIS_B, _twice(_B, frame.b))
    return Stretch(*frame.both_ways(frame.b, is_across=True))


@means(g.ECCENTRICITY)
def eccentricity(scene: Scene, value: Any) -> sp.Expr:
    if isinstance(as_curve(scene, value), Parabola):
        return sp.S.One
    frame = frame_of(scene, value)
    ratio = tidy(half_focal_distance(scene, frame) / frame.a)
    say(scene, Geometry.ECCENTRICITY, chain("e", Operation("/", _C, _A), ratio))
    return ratio


@means(g.HALF_FOCAL_DISTANCE)
def _half_focal_distance(scene: Scene, value: Any) -> sp.Expr:
    return half_focal_distance(scene, frame_of(scene, value))


@means(g.FOCAL_DISTANCE)
def _focal_distance(scene: Scene, value: Any) -> sp.Expr:
    c = _half_focal_distance(scene, value)
    say(scene, Geometry.FOCAL_DISTANCE, _twice(_C, c))
    return 2 * c


def focal_radius(scene: Scene, curve: Any, point: Point, other: Point) -> sp.Expr | None:
    """The distance from a point of the conic to `other` without a root, if that is a focus."""
    if isinstance(curve, Parabola) and other == curve.focus:
        along = curve.axis.dot(point - curve.vertex) + curve.width / 4
        return along if curve.width.is_positive else -along if curve.width.is_negative else size(along)
    if (curve, other) not in _known_foci(scene):
        return None
    frame, signed_c = _known_foci(scene)[curve, other]
    radius = frame.a - signed_c / frame.a * frame.axis.dot(point - curve.center)
    return radius if curve.is_ellipse else size(radius)
