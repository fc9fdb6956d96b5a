"""Where two curves meet, and how often."""

from dataclasses import dataclass
from itertools import combinations
from typing import Any

import sympy as sp

from workings.logic.exams import general
from workings.logic.exams import geometry as g
from workings.logic.terms import Term
from workings.solver.exams.constraints.conditions import OPPOSITES
from workings.solver.exams.constraints.hooks import means
from workings.solver.exams.constraints.scene import Scene
from workings.solver.exams.constraints.values import Impossible, Several, members
from workings.solver.exams.geometry.incidence import (
    as_curve,
    as_point,
    equate,
    free_point,
    introduced,
    is_known_on,
    keep_within,
    lies_on,
    limits_of,
    nonzero,
    record,
    size,
)
from workings.solver.exams.geometry.rules import Geometry
from workings.solver.exams.geometry.shapes import ANYWHERE, ONE, ZERO, Circle, Curve, Either, Line, Stretch, X, Y, put
from workings.solver.exams.geometry.survey import ends_of, is_a, listed, names_in, parts, survey
from workings.solver.exams.geometry.vectors import ORIGIN, Point, Vector, tidy
from workings.solver.exams.geometry.writing import chain, is_short, polynomial, say
from workings.solver.roots import Stuck


@dataclass(frozen=True)
class Secant:
    """The point base + t·step of a line is on the curve where at² + bt + c = 0."""

    base: Point
    step: Vector
    letter: str  # x or y, where t is that coordinate
    a: sp.Expr
    b: sp.Expr
    c: sp.Expr

    def at(self, t: sp.Expr) -> Point:
        point = self.base + self.step * t
        return Point(tidy(point.x), tidy(point.y))

    @property
    def pace(self) -> sp.Expr:
        """How far the point moves as t grows by 1."""
        square = self.step.square
        is_unit = any(square == each**2 + sp.sin(*each.args) ** 2 for each in square.atoms(sp.cos))
        return ONE if is_unit else sp.sqrt(square)

    @property
    def discriminant(self) -> sp.Expr:
        return tidy(self.b**2 - 4 * self.a * self.c)


def secant(scene: Scene, line: Line, curve: Curve) -> Secant:
    """Substitutes the line into a curve of degree 2."""
    if not curve.coefficients:
        raise Stuck("the curve is not a conic")
    base, step, letter = _parametrised(line)
    xx, xy, yy, *_rest = curve.coefficients
    a = xx * step.x**2 + xy * step.x * step.y + yy * step.y**2
    found = Secant(base, step, letter, tidy(a), tidy(curve.normal_at(base).dot(step)), curve.form(base))
    t = sp.Symbol(letter)
    if letter == "t":
        say(scene, Geometry.ALONG_LINE, found.at(t))
    if all(map(is_short, coefficients := (found.a, found.b, found.c))):
        say(scene, Geometry.SUBSTITUTE_LINE, chain(polynomial(t, *coefficients), ZERO))
    return found


def _parametrised(line: Line) -> tuple[Point, Vector, str]:
    if line.b.is_number and line.b != 0:
        return Point(ZERO, tidy(-line.c / line.b)), Vector(ONE, tidy(-line.a / line.b)), "x"
    if line.a.is_number and line.a != 0:
        return Point(tidy(-line.c / line.a), ZERO), Vector(tidy(-line.b / line.a), ONE), "y"
    return line.anchor or ORIGIN + line.normal * (-line.c / line.normal.square), line.direction, "t"


def line_and_curve(scene: Scene, one: Curve, other: Curve) -> tuple[Line, Curve] | None:
    """Two circles meet where their common chord meets either."""
    if isinstance(one, Circle) and isinstance(other, Circle) and one.coefficients and other.coefficients:
        nonzero(scene, one.center - other.center)
        chord = Line(*(tidy(u - v) for u, v in zip(one.coefficients[3:], other.coefficients[3:], strict=True)))
        say(scene, Geometry.COMMON_CHORD, chord)
        return chord, one
    line, curve = (one, other) if isinstance(one, Line) else (other, one)
    return (line, curve) if isinstance(line, Line) and curve.coefficients else None


def crossing(scene: Scene, one: Line, other: Line) -> Point:
    determinant = tidy(one.normal.cross(other.normal))
    scene.require(determinant, "!=", 0)
    for known in (one.anchor, other.anchor):
        if known and is_known_on(scene, known, one) and is_known_on(scene, known, other):
            return known
    tops = one.b * other.c - other.b * one.c, one.c * other.a - other.c * one.a
    point = Point(
        *(sp.radsimp(top / determinant) if (top / determinant).is_number else top / determinant for top in tops)
    )
    say(scene, Geometry.LINES_MEET, point)
    return record(scene, point, one, other)


def two_points(scene: Scene, one: Curve, other: Curve, names: tuple[str, ...] = ("", "")) -> Several:
    return scene.once(("two points", frozenset((one, other))), lambda: _two_points(scene, one, other, names))


def _two_points(scene: Scene, one: Curve, other: Curve, names: tuple[str, ...]) -> Several:
    if not (pair := line_and_curve(scene, one, other)):
        return _common_points(scene, one, other, names)
    cut = secant(scene, *pair)
    if cut.a == 0:
        raise Impossible
    is_plain = cut.discriminant.is_number and cut.a.is_number and cut.b.is_number
    if is_plain or (cut.b == 0 and cut.letter != "t"):
        scene.require(cut.discriminant, ">", 0)
        half = sp.sqrt(cut.discriminant / (4 * cut.a**2)) if is_plain else sp.sqrt(-cut.c / cut.a)
        roots = [-cut.b / (2 * cut.a) + sign * half for sign in (-1, 1)]
        say(scene, Geometry.MEET_AT, *map(cut.at, roots))
    else:
        roots = [scene.unknown(f"{cut.letter}_{_suffix(name) or at}") for at, name in enumerate(names, start=1)]
        scene.equal(sum(roots), -cut.b / cut.a, Geometry.SUM_OF_ROOTS)
        scene.equal(roots[0] * roots[1], cut.c / cut.a, Geometry.PRODUCT_OF_ROOTS)
        scene.require(roots[0], "!=", roots[1])
    points = tuple(record(scene, cut.at(each), one, other, pair[0]) for each in roots)
    cut_lengths(scene)[frozenset(points)] = cut.pace * size(roots[0] - roots[1])
    return Several(points, interchangeable=all(each.is_Symbol for each in roots))


def cut_lengths(scene: Scene) -> dict[frozenset[Point], sp.Expr]:
    """The distance between each pair of points where a line meets a conic."""
    return scene.once("cut lengths", dict)


def _suffix(name: str) -> str:
    return name.replace("_", "") if name.isascii() else ""


def _common_points(scene: Scene, one: Any, other: Any, names: tuple[str, ...]) -> Several:
    points = tuple(introduced(scene, name or "P", free_point(scene, name)) for name in names)
    for point in points:
        lies_on(scene, point, one)
        lies_on(scene, point, other)
    for first, second in combinations(points, 2):
        nonzero(scene, first - second)
    return Several(points, interchangeable=True)


def _one_point(scene: Scene, one: Curve, other: Curve, name: str) -> Any:
    """Either common point. A line may touch the curve or meet it only once, so no formula with a root will do."""
    pair = line_and_curve(scene, one, other)
    if pair and all(each.is_number for curve in pair for each in curve.coefficients or ()):
        cut = secant(scene, *pair)
        if cut.a != 0 and cut.discriminant != 0:
            return two_points(scene, one, other)
        if cut.a == cut.b == 0:
            raise Impossible
        point = cut.at(-cut.c / cut.b if cut.a == 0 else -cut.b / (2 * cut.a))
        say(scene, Geometry.MEET_AT, point)
        return record(scene, point, one, other)
    return _common_points(scene, one, other, (name,)).items[0]


def _second_point(scene: Scene, known: Point, line: Line, curve: Curve) -> Point:
    """By the sum of the roots, one of which is 0."""
    assert curve.coefficients
    (xx, xy, yy, *_rest), step = curve.coefficients, line.direction
    t = -curve.normal_at(known).dot(step) / (xx * step.x**2 + xy * step.x * step.y + yy * step.y**2)
    scene.require(t, "!=", 0)
    return record(scene, known + step * tidy(t), line, curve)


@means(g.INTERSECTION, raw=True)
def _intersection(scene: Scene, first: Term, second: Term) -> Any:
    """It gives as many points as the facts name."""
    facts, term = survey(scene.exam), g.INTERSECTION(first, second)
    namings = [listed(each) for whole in (term, general.ONE_OF(term)) for each in facts.equals(whole)]
    names = tuple(each or "" for each in max(namings, key=len, default=()))
    names = max(names, tuple(facts.picks(term)), key=len)
    shapes = [members(scene.value(each)) for each in (first, second)]
    pairs = [(one, other) for one in shapes[0] for other in shapes[1]]
    if len(pairs) > 1 and len(names) == 1:
        pairs = [scene.one_of(Several(tuple(pairs)))]
    if len(pairs) > 1:
        return Either(tuple(point for pair in pairs for point in members(_meet(scene, *pair, ("",)))))
    ends = [key for key in names if key in (*ends_of(first), *ends_of(second))]
    if ends and not all(isinstance(as_curve(scene, each), Line) for each in pairs[0]):
        return _through_ends(scene, pairs[0], names, ends)
    return _meet(scene, *pairs[0], names)


def _through_ends(scene: Scene, shapes: tuple[Any, Any], names: tuple[str, ...], ends: list[str]) -> Any:
    """AB meets the curve at A, and perhaps at another point."""
    known = {key: as_point(scene, scene.named(key)) for key in ends}
    for point in known.values():
        for shape in shapes:
            lies_on(scene, point, shape)
    if len(names) > len(ends):
        pair = line_and_curve(scene, *(as_curve(scene, each) for each in shapes))
        if not pair or len(names) > 2:
            raise Stuck("too many common points")
        other = _second_point(scene, known[ends[0]], *pair)
        keep_within(scene, other, *shapes)
        known = dict.fromkeys(names, other) | known
    return Several(tuple(known[key] for key in names), interchangeable=True) if len(names) > 1 else known[names[0]]


def _meet(scene: Scene, first: Any, second: Any, names: tuple[str, ...]) -> Any:
    one, other = as_curve(scene, first), as_curve(scene, second)
    if isinstance(one, Line) and isinstance(other, Line):
        found: Any = crossing(scene, one, other)
    elif len(names) > 2:
        found = _common_points(scene, one, other, names)
    elif len(names) == 2:
        found = two_points(scene, one, other, names)
    else:
        found = _one_point(scene, one, other, names[0] if names else "")
        if limits_of(first) or limits_of(second):
            found = scene.one_of(found)
    for point in members(found):
        keep_within(scene, point, first, second)
        if not isinstance(one, Line) or not isinstance(other, Line):
            cut_points(scene).add(point)
    return found


def cut_points(scene: Scene) -> set[Point]:
    """Those that were picked from among several common points, and so are no other named point."""
    return scene.once("cut points", set)


def chord(scene: Scene, first: Any, second: Any) -> Stretch:
    first, second = scene.one_of(first), scene.one_of(second)
    points = two_points(scene, as_curve(scene, first), as_curve(scene, second)).items
    for point in points:
        keep_within(scene, point, first, second)
    return Stretch(*points)


@means(general.COUNT_OF, raw=True)
def _count(scene: Scene, term: Term) -> Any:
    if not is_a(term, g.INTERSECTION):
        return NotImplemented
    firsts, seconds = (members(scene.value(each)) for each in parts(term))
    return sum(_count_common(scene, one, other) for one in firsts for other in seconds)


def _count_common(scene: Scene, first: Any, second: Any) -> sp.Expr:
    """Each number of points is a case of its own."""
    if not (pair := line_and_curve(scene, as_curve(scene, first), as_curve(scene, second))):
        raise Stuck("cannot count where these curves meet")
    if _may_mean_always(scene, pair[0]):
        scene.doubt()
    limits = (*limits_of(first), *limits_of(second))
    points = _cases(scene, *pair, needs_points=bool(limits))
    return sp.Integer(sum(_is_within(scene, point, limits) for point in points))


def _may_mean_always(scene: Scene, line: Line) -> bool:
    """A line with a letter that is neither asked about nor tied to anything may be meant for every value of it."""
    facts = survey(scene.exam)
    letters = {each.name for each in line.form(ANYWHERE).free_symbols - {X, Y}} - names_in(scene.exam.asked)
    return is_a(scene.exam.asked, general.RANGE_OF) and bool(letters - facts.coordinates - {"a", "b", "c", "p"})


def _cases(scene: Scene, line: Line, curve: Curve, needs_points: bool) -> tuple[Point, ...]:
    cut = secant(scene, line, curve)
    case = 3 + scene.choose(2) if cut.a == 0 else scene.choose(3 if cut.a.is_nonzero or _is_closed(curve) else 5)
    if case > 2:
        equate(scene, cut.a, ZERO, Geometry.NOT_QUADRATIC)
        scene.require(cut.b, "!=" if case == 3 else "=", 0)
        if case == 4:
            scene.require(cut.c, "!=", 0)
        return (cut.at(-cut.c / cut.b),) if case == 3 else ()
    scene.require(cut.a, "!=", 0)
    why = (Geometry.NO_POINT, Geometry.ONE_POINT, Geometry.TWO_POINTS)[case]
    scene.require(cut.discriminant, ("<", "=", ">")[case], 0, why)
    half = sp.sqrt(cut.discriminant) if case == 2 and needs_points else ZERO
    return tuple(cut.at((sign * half - cut.b) / (2 * cut.a)) for sign in (1, -1)[:case])


def _is_closed(curve: Curve) -> bool:
    return isinstance(curve, Circle) or getattr(curve, "is_ellipse", False)


def _is_within(scene: Scene, point: Point, limits: tuple[tuple[sp.Expr, str], ...]) -> bool:
    broken = scene.choose(len(limits) + 1) if limits else 0
    for at, (limit, operator) in enumerate(limits[: broken + 1]):
        scene.require(put(limit, point), OPPOSITES[operator] if at == broken else operator, 0)
    return broken == len(limits)


@means(g.MEETS, whole=True)
def _meets(scene: Scene, first: Any, second: Any) -> None:
    """They have a point in common."""
    first, second = scene.one_of(first), scene.one_of(second)
    one, other = as_curve(scene, first), as_curve(scene, second)
    if line_and_curve(scene, one, other):
        count = scene.once(("count", first, second), lambda: _count_common(scene, first, second))
        scene.require(count, ">", 0)
    elif scene.names.is_supposing:
        raise Stuck("cannot deny that these curves meet")
    else:
        _common_points(scene, first, second, ("",))
