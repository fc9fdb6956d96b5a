"""Volumes, surface areas and the lengths in a solid."""

from typing import Any

import sympy as sp

from workings.logic.exams import geometry as g
from workings.logic.exams import solids as s
from workings.solver.exams.constraints.hooks import means
from workings.solver.exams.constraints.scene import Scene
from workings.solver.exams.solids.rules import Solids, told
from workings.solver.exams.solids.shapes import ROUND, Cuboid, Face, Sector, Sphere, Trapezoid, Upright


def face_area(scene: Scene, face: Face, letter: str = "B") -> sp.Expr:
    return told(scene, Solids.CIRCLE_AREA if face.sides == ROUND else Solids.POLYGON_AREA, letter, face.area)


@means(s.VOLUME_OF)
def _volume(scene: Scene, solid: Any) -> Any:
    match solid:
        case Sphere(radius):
            return told(scene, Solids.SPHERE_VOLUME, "V", 4 * sp.pi * radius**3 / 3)
        case Cuboid(length, width, height):
            return told(scene, Solids.CUBOID_VOLUME, "V", length * width * height)
        case Upright(base, _, height) if solid.is_straight:
            return told(scene, Solids.PRISM_VOLUME, "V", face_area(scene, base) * height)
        case Upright(base, _, height) if solid.is_pointed:
            return told(scene, Solids.PYRAMID_VOLUME, "V", face_area(scene, base) * height / 3)
        case Upright(base, top, height):
            areas = face_area(scene, base) + face_area(scene, top, "T") + sp.sqrt(base.area * top.area)
            return told(scene, Solids.FRUSTUM_VOLUME, "V", areas * height / 3)
    return NotImplemented


@means(s.SURFACE_OF)
def _surface(scene: Scene, solid: Any) -> Any:
    match solid:
        case Sphere(radius):
            return told(scene, Solids.SPHERE_SURFACE, "S", 4 * sp.pi * radius**2)
        case Cuboid(a, b, c):
            return told(scene, Solids.CUBOID_SURFACE, "S", 2 * (a * b + b * c + c * a))
        case Upright(base, top):
            ends = face_area(scene, base) + (top.area if solid.is_straight else face_area(scene, top, "T"))
            return told(scene, Solids.WHOLE_SURFACE, "S", _lateral_surface(scene, solid) + ends)
    return NotImplemented


@means(s.LATERAL_SURFACE_OF)
def _lateral_surface(scene: Scene, solid: Any) -> Any:
    match solid:
        case Cuboid(length, width, height):
            return told(scene, Solids.PRISM_SIDE, "L", 2 * (length + width) * height)
        case Upright(base, _, height) if solid.is_straight:
            return told(scene, Solids.PRISM_SIDE, "L", base.perimeter * height)
        case Upright(base, top):
            why = Solids.PYRAMID_SIDE if solid.is_pointed else Solids.FRUSTUM_SIDE
            return told(scene, why, "L", (base.perimeter + top.perimeter) * slant(scene, solid) / 2)
    return NotImplemented


@means(s.SLANT_OF)
def slant(scene: Scene, solid: Any) -> Any:
    if not isinstance(solid, Upright):
        return NotImplemented
    return solid.height if solid.is_straight else told(scene, Solids.SLANT, "l", solid.slant)


@means(s.LATERAL_EDGE_OF)
def _lateral_edge(scene: Scene, solid: Any) -> Any:
    if not isinstance(solid, Upright) or solid.is_straight:
        return _height(scene, solid)
    lean = solid.base.circumradius - solid.top.circumradius
    return told(scene, Solids.LATERAL_EDGE, "s", sp.sqrt(solid.height**2 + lean**2))


@means(s.DIAGONAL_OF)
def _diagonal(scene: Scene, solid: Any) -> Any:
    match solid:
        case Cuboid():
            return told(scene, Solids.DIAGONAL, "d", solid.diagonal)
        case Upright(Face(4, edge), _, height) if solid.is_straight:
            return _diagonal(scene, Cuboid(edge, edge, height))
    return NotImplemented


@means(s.HEIGHT_OF)
def _height(scene: Scene, solid: Any) -> Any:
    return solid.height if isinstance(solid, Cuboid | Upright | Trapezoid) else NotImplemented


@means(g.LENGTH_OF)
def _length(scene: Scene, solid: Any) -> Any:
    return solid.length if isinstance(solid, Cuboid) else NotImplemented


@means(s.WIDTH_OF)
def _width(scene: Scene, solid: Any) -> Any:
    return solid.width if isinstance(solid, Cuboid) else NotImplemented


@means(s.EDGE_OF)
def _edge(scene: Scene, shape: Any) -> Any:
    """That of a prism, a pyramid or a frustum is the side of its base."""
    match shape:
        case Cuboid(length, width, height) if length == width == height:
            return length
        case Face(sides, size) | Upright(Face(sides, size)) if sides != ROUND:
            return size
        case Trapezoid(bottom):
            return bottom
    return NotImplemented


@means(g.RADIUS_OF)
def _radius(scene: Scene, shape: Any) -> Any:
    match shape:
        case Sphere(radius) | Sector(radius):
            return radius
        case Face(sides, size) | Upright(Face(sides, size)) if sides == ROUND:
            return size
    return NotImplemented


@means(g.DIAMETER_OF)
def _diameter(scene: Scene, shape: Any) -> Any:
    radius = _radius(scene, shape)
    return radius if radius is NotImplemented else 2 * radius
