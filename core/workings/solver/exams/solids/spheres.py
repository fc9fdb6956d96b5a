"""The spheres around and within a solid, and a sphere cut by a plane."""

from typing import Any

import sympy as sp

from workings.logic.exams import geometry as g
from workings.logic.exams import solids as s
from workings.solver.exams.constraints.hooks import means
from workings.solver.exams.constraints.scene import Scene
from workings.solver.exams.solids.measures import slant
from workings.solver.exams.solids.naming import dimension
from workings.solver.exams.solids.rules import Solids, told
from workings.solver.exams.solids.shapes import ROUND, Cuboid, Cut, Sphere, Upright


@means(s.CIRCUMSPHERE)
def _circumsphere(scene: Scene, solid: Any) -> Any:
    if isinstance(solid, Cuboid):
        return Sphere(told(scene, Solids.AROUND_CUBOID, "R", solid.diagonal / 2))
    if not isinstance(solid, Upright):
        return NotImplemented
    below, above, height = solid.base.circumradius, solid.top.circumradius, solid.height
    if solid.is_pointed:
        return Sphere(told(scene, Solids.AROUND_PYRAMID, "R", (below**2 + height**2) / (2 * height)))
    rise = (height**2 + above**2 - below**2) / (2 * height)
    why = Solids.AROUND_PRISM if solid.is_straight else Solids.AROUND_FRUSTUM
    return Sphere(told(scene, why, "R", sp.sqrt(below**2 + rise**2)))


@means(s.INSPHERE)
def _insphere(scene: Scene, solid: Any) -> Any:
    """It touches every face, which only some cuboids, prisms and frustums allow."""
    match solid:
        case Cuboid(length, width, height):
            for edge in (length, width):
                scene.equal(edge, height, Solids.TOUCHES_SIDES)
        case Upright(base, _, height) if solid.is_pointed:
            radius = base.inradius * height / (base.inradius + slant(scene, solid))
            return Sphere(told(scene, Solids.WITHIN_PYRAMID, "rho", radius))
        case Upright(base, top, height):
            scene.equal(height, 2 * sp.sqrt(base.inradius * top.inradius), Solids.TOUCHES_SIDES)
        case _:
            return NotImplemented
    return Sphere(told(scene, Solids.BETWEEN_BASES, "rho", solid.height / 2))


@means(s.IS_INSCRIBED)
def _is_inscribed(scene: Scene, inner: Any, outer: Any) -> Any:
    named, fitted = (
        (outer, _circumsphere(scene, inner)) if isinstance(outer, Sphere) else (inner, _insphere(scene, outer))
    )
    if not isinstance(named, Sphere) or fitted is NotImplemented:
        return NotImplemented
    return scene.equal(named.radius, fitted.radius, Solids.SAME_SPHERE)


@means(s.SECTION_OF)
def _section(scene: Scene, solid: Any) -> Any:
    if not isinstance(solid, Sphere):
        return NotImplemented
    radius, depth = dimension(scene, "r"), dimension(scene, "d", positive=False)
    scene.require(depth, ">=", 0)  # a great circle has none
    scene.equal(solid.radius**2, radius**2 + depth**2, Solids.SPHERE_SECTION)
    return Cut(ROUND, radius, solid, depth)


@means(g.DISTANCE_BETWEEN)
def _depth(scene: Scene, first: Any, second: Any) -> Any:
    """A sphere stands for its center."""
    cuts = (cut for cut, other in ((first, second), (second, first)) if isinstance(cut, Cut) and cut.sphere == other)
    return next((cut.depth for cut in cuts), NotImplemented)
