"""The flat figures: bases, axial sections, nets and sectors."""

from typing import Any

import sympy as sp

from workings.logic.exams import geometry as g
from workings.logic.exams import solids as s
from workings.solver.exams.algebra import angles
from workings.solver.exams.constraints.hooks import means
from workings.solver.exams.constraints.scene import Scene
from workings.solver.exams.solids.measures import face_area, slant
from workings.solver.exams.solids.rules import Solids, told
from workings.solver.exams.solids.shapes import ROUND, Face, Sector, Trapezoid, Upright


def _is_round(solid: Any) -> bool:
    return isinstance(solid, Upright) and solid.base.sides == ROUND


@means(s.BASE_OF)
def _base(scene: Scene, solid: Any) -> Any:
    return solid.base if isinstance(solid, Upright) else NotImplemented


@means(s.TOP_OF)
def _top(scene: Scene, solid: Any) -> Any:
    return solid.top if isinstance(solid, Upright) and not solid.is_pointed else NotImplemented


@means(s.AXIAL_SECTION)
def _axial_section(scene: Scene, solid: Any) -> Any:
    return Trapezoid(2 * solid.base.size, 2 * solid.top.size, solid.height) if _is_round(solid) else NotImplemented


@means(s.NET_OF)
def _net(scene: Scene, solid: Any) -> Any:
    if _is_round(solid) and solid.is_pointed:
        radius = slant(scene, solid)
        return Sector(radius, told(scene, Solids.CONE_NET, "theta", solid.base.perimeter / radius))
    if _is_round(solid) and solid.is_straight:
        width = told(scene, Solids.CYLINDER_NET, "w", solid.base.perimeter)
        return Trapezoid(width, width, solid.height)
    return NotImplemented


@means(g.AREA_OF)
def _area(scene: Scene, figure: Any) -> Any:
    match figure:
        case Face():
            return face_area(scene, figure)
        case Sector(radius, angle):
            return told(scene, Solids.SECTOR_AREA, "A", angle * radius**2 / 2)
        case Trapezoid(bottom, top, height):
            return told(scene, Solids.SECTION_AREA, "A", (bottom + top) * height / 2)
    return NotImplemented


@means(g.PERIMETER_OF)
def _perimeter(scene: Scene, figure: Any) -> Any:
    if isinstance(figure, Sector):
        return told(scene, Solids.SECTOR_PERIMETER, "P", 2 * figure.radius + _arc(scene, figure))
    return figure.perimeter if isinstance(figure, Face) else NotImplemented


@means(s.ARC_OF)
def _arc(scene: Scene, figure: Any) -> Any:
    return told(scene, Solids.ARC, "s", figure.radius * figure.angle) if isinstance(figure, Sector) else NotImplemented


@means(s.CENTRAL_ANGLE)
def _central_angle(scene: Scene, figure: Any) -> Any:
    return angles.Angle(figure.angle) if isinstance(figure, Sector) else NotImplemented


@means(s.IS_SEMICIRCLE)
def _is_semicircle(scene: Scene, figure: Any) -> Any:
    return scene.equal(figure.angle, sp.pi, Solids.SEMICIRCLE) if isinstance(figure, Sector) else NotImplemented


@means(s.IS_SQUARE)
def _is_square(scene: Scene, figure: Any) -> Any:
    is_rectangle = isinstance(figure, Trapezoid) and figure.top == figure.bottom
    return scene.equal(figure.height, figure.bottom, Solids.SQUARE) if is_rectangle else NotImplemented


def _has_proportion(scene: Scene, figure: Any, ratio: sp.Expr, why: Solids) -> Any:
    """The triangle's height is `ratio` times its base."""
    is_triangle = isinstance(figure, Trapezoid) and figure.top == 0
    return scene.equal(figure.height, ratio * figure.bottom, why) if is_triangle else NotImplemented


@means(g.IS_EQUILATERAL)
def _is_equilateral(scene: Scene, figure: Any) -> Any:
    return _has_proportion(scene, figure, sp.sqrt(3) / 2, Solids.EQUILATERAL)


@means(g.IS_RIGHT)
def _is_right(scene: Scene, figure: Any) -> Any:
    return _has_proportion(scene, figure, sp.S.Half, Solids.RIGHT_ANGLED)
