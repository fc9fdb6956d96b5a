"""Lines, curves and figures. A curve is an equation in X and Y, whose coefficients may hold unknowns."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property

import sympy as sp

from workings.solver.exams.constraints.values import Several
from workings.solver.exams.geometry.vectors import Point, Vector, tidy

X, Y = sp.Dummy("x", real=True), sp.Dummy("y", real=True)
ANYWHERE = Point(X, Y)
ZERO, ONE = sp.S.Zero, sp.S.One
POWERS = ((2, 0), (1, 1), (0, 2), (1, 0), (0, 1), (0, 0))  # of X and Y, in the order of a curve's coefficients

Coefficients = tuple[sp.Expr, ...]
Limit = tuple[sp.Expr, str]  # an expression in X and Y, and how it compares with 0


class Either(Several):
    """Both foci or both asymptotes, of which a fact about "the focus" or "the asymptote" needs only one."""


@dataclass(frozen=True)
class Curve:
    def sides(self, point: Vector) -> tuple[sp.Expr, sp.Expr]:
        """Its equation, with the point put in."""
        raise NotImplementedError

    def form(self, point: Vector) -> sp.Expr:
        left, right = self.sides(point)
        return tidy(left - right)

    @cached_property
    def coefficients(self) -> Coefficients | None:
        """None unless its degree is at most 2."""
        return coefficients_of(self.form(ANYWHERE))

    def normal_at(self, point: Point) -> Vector:
        if self.coefficients:
            a, b, c, d, e, _f = self.coefficients
            return Vector(2 * a * point.x + b * point.y + d, b * point.x + 2 * c * point.y + e)
        return Vector(*(put(self.form(ANYWHERE).diff(each), point) for each in (X, Y)))


@dataclass(frozen=True)
class Line(Curve):
    """ax + by + c = 0."""

    a: sp.Expr
    b: sp.Expr
    c: sp.Expr
    anchor: Point | None = field(default=None, compare=False)

    def sides(self, point: Vector) -> tuple[sp.Expr, sp.Expr]:
        if self.anchor and not (self.a.is_number and self.b.is_number):
            return self.normal.dot(point - self.anchor), ZERO
        return self.normal.dot(point) + self.c, ZERO

    @property
    def normal(self) -> Vector:
        return Vector(self.a, self.b)

    @property
    def direction(self) -> Vector:
        return Vector(-self.b, self.a)


@dataclass(frozen=True)
class Circle(Curve):
    center: Point
    radius: sp.Expr

    def sides(self, point: Vector) -> tuple[sp.Expr, sp.Expr]:
        return (point - self.center).square, self.radius**2


@dataclass(frozen=True)
class Central(Curve):
    """An ellipse or a hyperbola: x²/across + y²/up = 1, about its center."""

    center: Point
    across: sp.Expr
    up: sp.Expr
    is_ellipse: bool
    is_upright: bool | None = field(default=None, compare=False)  # whether the foci are one above the other, if known

    def sides(self, point: Vector) -> tuple[sp.Expr, sp.Expr]:
        offset = point - self.center
        return offset.x**2 / self.across + offset.y**2 / self.up, ONE


@dataclass(frozen=True)
class Parabola(Curve):
    """y² = width·x about its vertex, or x² = width·y if it is upright. The width is ±2p."""

    vertex: Point
    width: sp.Expr
    is_upright: bool

    def sides(self, point: Vector) -> tuple[sp.Expr, sp.Expr]:
        offset = point - self.vertex
        return self.axis.cross(offset) ** 2, self.width * self.axis.dot(offset)

    @property
    def axis(self) -> Vector:
        return unit(self.is_upright)

    @property
    def focus(self) -> Point:
        return self.vertex + self.axis * (self.width / 4)


@dataclass(frozen=True)
class Graph(Curve):
    left: sp.Expr
    right: sp.Expr

    def sides(self, point: Vector) -> tuple[sp.Expr, sp.Expr]:
        return put(self.left, point), put(self.right, point)


@dataclass(frozen=True)
class Part:
    """A branch, a semicircle or a segment: the points of a curve that keep within limits."""

    curve: Curve
    limits: tuple[Limit, ...]


@dataclass(frozen=True)
class Span:
    """AB, which is a line where a curve is needed and a length where a number is."""

    start: Point
    end: Point
    is_bounded: bool = field(default=False, kw_only=True)

    @property
    def arrow(self) -> Vector:
        return self.end - self.start


@dataclass(frozen=True)
class Stretch(Span):
    """A chord or an axis: to say that it is AB names its ends, where AB = CD only compares lengths."""


@dataclass(frozen=True)
class Polygon:
    corners: tuple[Point, ...]

    @property
    def edges(self) -> tuple[Span, ...]:
        return tuple(map(Span, self.corners, (*self.corners[1:], self.corners[0])))


X_AXIS, Y_AXIS = Line(ZERO, ONE, ZERO), Line(ONE, ZERO, ZERO)
AXES = Either((X_AXIS, Y_AXIS))


def unit(is_upright: bool) -> Vector:
    return Vector(ZERO, ONE) if is_upright else Vector(ONE, ZERO)


def put(expression: sp.Expr, point: Vector) -> sp.Expr:
    return expression.xreplace({X: point.x, Y: point.y})


def line_through(point: Point, direction: Vector) -> Line:
    if direction.x == 0 or direction.y == 0:
        normal = unit(is_upright=direction.y == 0)
    else:
        normal = Vector(tidy(direction.y), tidy(-direction.x))
    return Line(normal.x, normal.y, tidy(-normal.dot(point)), point)


def coefficients_of(form: sp.Expr) -> Coefficients | None:
    terms = _terms(form)
    if terms is None or any(value != 0 for powers, value in terms.items() if powers not in POWERS):
        return None
    return tuple(tidy(terms.get(powers, ZERO)) for powers in POWERS)


def _terms(form: sp.Expr) -> dict[tuple[int, int], sp.Expr] | None:
    """Multiplies out in X and Y alone, which is quicker than SymPy's Poly and leaves 1/(m − 2) as it is."""
    if not form.has(X, Y):
        return {(0, 0): form}
    if form in (X, Y):
        return {(int(form == X), int(form == Y)): ONE}
    if not (form.is_Add or form.is_Mul or (form.is_Pow and form.exp == 2)):
        return None
    total = {(0, 0): ZERO if form.is_Add else ONE}
    for part in map(_terms, (form.base, form.base) if form.is_Pow else form.args):
        if part is None:
            return None
        products = (((i + k, j + m), u * v) for (i, j), u in total.items() for (k, m), v in part.items())
        pieces, total = [*total.items(), *part.items()] if form.is_Add else list(products), {}
        for powers, value in pieces:
            total[powers] = total.get(powers, ZERO) + value
    return total
