"""The foci, vertices, directrix and asymptotes of a conic whose axes are level and upright."""

from dataclasses import dataclass, field

import sympy as sp

from workings.graphs.graph import Curve, Mark, Place, Role
from workings.graphs.parts import X, Y, guide, is_real, mark
from workings.languages import _


@dataclass
class Conic:
    """Empty for any other curve."""

    foci: list[Mark] = field(default_factory=list)  # of a circle, its center
    vertices: list[Mark] = field(default_factory=list)
    guides: list[Curve] = field(default_factory=list)
    extent: list[Place] = field(default_factory=list)  # what a view must hold to show its shape


def conic(form: sp.Expr) -> Conic:
    """Of the curve form = 0."""
    if not form.is_polynomial(X, Y) or (terms := sp.Poly(form, X, Y)).total_degree() > 2:
        return Conic()
    found = [terms.coeff_monomial(each) for each in (X**2, X * Y, Y**2, X, Y, 1)]
    if not all(map(is_real, found)):
        return Conic()
    a, b, c, d, e, f = (sp.S.Zero if each.is_Float and abs(each) < 1e-13 else each for each in found)
    if b != 0:
        return Conic()
    if a == c == 0:
        square = d**2 + e**2
        ends = [(-f / d, 0)] * (d != 0) + [(0, -f / e)] * (e != 0) if square else []
        return Conic(extent=[(float(x), float(y)) for x, y in ends if x**2 + y**2 <= 30 * f**2 / square])
    if a == 0 or c == 0:
        return _parabola(a, d, e, f, is_upright=True) if c == 0 else _parabola(c, e, d, f, is_upright=False)
    level = d**2 / (4 * a) + e**2 / (4 * c) - f
    return _central(-d / (2 * a), -e / (2 * c), level / a, level / c)


def _parabola(square: sp.Expr, linear: sp.Expr, other: sp.Expr, constant: sp.Expr, is_upright: bool) -> Conic:
    """square·u² + linear·u + other·v + constant = 0, where v runs along its axis."""
    if other == 0:
        return Conic()
    u, v, focal = -linear / (2 * square), (linear**2 / (4 * square) - constant) / other, -other / (4 * square)
    order = 1 if is_upright else -1
    focus, vertex = (u, v + focal)[::order], (u, v)[::order]
    reach = [(u - 4 * focal, v + 4 * focal), (u + 4 * focal, v + 4 * focal), (u, v - focal)]
    return Conic(
        [mark(focus[0], focus[1], Role.GUIDE, _("focus {0}"))],
        [mark(vertex[0], vertex[1], Role.GUIDE, _("vertex {0}"))],
        [guide(Y if is_upright else X, v - focal, _("directrix {0}"))],
        [(float(x), float(y)) for x, y in (each[::order] for each in reach)],
    )


def _central(h: sp.Expr, k: sp.Expr, across: sp.Expr, up: sp.Expr) -> Conic:
    """(x − h)²/across + (y − k)²/up = 1."""
    if max(across, up) <= 0:
        return Conic()
    wide, tall, is_ellipse = sp.sqrt(abs(across)), sp.sqrt(abs(up)), min(across, up) > 0
    room = 1 if is_ellipse else 1.8
    extent = [(float(h + side * room * wide), float(k + side * room * tall)) for side in (-1, 1)]
    if abs(across - up) < 1e-9 * abs(up):
        return Conic([mark(h, k, Role.GUIDE, _("center {0}"))], extent=extent)

    def both(distance: sp.Expr, wording: str) -> list[Mark]:
        dx, dy = (distance, 0) if across > up else (0, distance)
        return [mark(h + side * dx, k + side * dy, Role.GUIDE, wording) for side in (-1, 1)]

    slopes = () if is_ellipse else (tall / wide, -tall / wide)
    return Conic(
        both(sp.sqrt(abs(across - up)), _("focus {0}")),
        both(sp.sqrt(max(across, up)), _("vertex {0}")),
        [guide(Y, sp.expand(k + slope * (X - h)), _("asymptote {0}")) for slope in slopes],
        extent,
    )
