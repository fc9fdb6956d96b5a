"""The formulas that the steps name, and how one is put in a step."""

from enum import auto

import sympy as sp

from workings.notation.symbolic import from_sympy
from workings.notation.tree import Letter, equation
from workings.solver.derivation import Rule
from workings.solver.exams.constraints.scene import Scene


class Solids(Rule):
    NAME_SPHERE = auto()
    NAME_ROUND = auto()
    NAME_REGULAR = auto()
    NAME_EDGE = auto()
    NAME_CUBOID = auto()
    NAME_ROUND_FRUSTUM = auto()
    NAME_FRUSTUM = auto()
    NAME_SECTOR = auto()
    TETRAHEDRON_HEIGHT = auto()

    SPHERE_VOLUME = auto()
    CUBOID_VOLUME = auto()
    PRISM_VOLUME = auto()
    PYRAMID_VOLUME = auto()
    FRUSTUM_VOLUME = auto()
    SPHERE_SURFACE = auto()
    CUBOID_SURFACE = auto()
    WHOLE_SURFACE = auto()
    PRISM_SIDE = auto()
    PYRAMID_SIDE = auto()
    FRUSTUM_SIDE = auto()
    SLANT = auto()
    LATERAL_EDGE = auto()
    DIAGONAL = auto()

    CIRCLE_AREA = auto()
    POLYGON_AREA = auto()
    ARC = auto()
    SECTOR_AREA = auto()
    SECTOR_PERIMETER = auto()
    CONE_NET = auto()
    CYLINDER_NET = auto()
    SEMICIRCLE = auto()
    SECTION_AREA = auto()
    SQUARE = auto()
    EQUILATERAL = auto()
    RIGHT_ANGLED = auto()

    SPHERE_SECTION = auto()
    AROUND_CUBOID = auto()
    AROUND_PRISM = auto()
    AROUND_PYRAMID = auto()
    AROUND_FRUSTUM = auto()
    WITHIN_PYRAMID = auto()
    BETWEEN_BASES = auto()
    TOUCHES_SIDES = auto()
    SAME_SPHERE = auto()


def told(scene: Scene, why: Solids, letter: str, value: sp.Expr) -> sp.Expr:
    """The value, after a step that gives it as `letter`."""
    if value != 0 and getattr(value, "name", None) != letter:
        scene.note(why, equation(Letter(letter), from_sympy(value)))
    return value
