"""Gives each named solid or sector its dimensions, as unknowns."""

from collections.abc import Callable
from functools import partial
from typing import Any

import sympy as sp

from workings.logic.exams import solids as s
from workings.logic.terms import Apply, FormError, Pointer, Predicate, Term
from workings.notation.symbolic import from_sympy
from workings.notation.tree import Listing, letters
from workings.solver.exams.constraints.hooks import means, prepares
from workings.solver.exams.constraints.naming import key_of
from workings.solver.exams.constraints.scene import Scene
from workings.solver.exams.solids.rules import Solids, told
from workings.solver.exams.solids.shapes import ROUND, Cuboid, Face, Sector, Sphere, Upright
from workings.solver.roots import Stuck

_SIDES = {s.ROUND_BASE: ROUND, s.TRIANGLE_BASE: 3, s.SQUARE_BASE: 4, s.HEXAGON_BASE: 6}


def dimension(scene: Scene, letter: str, *, positive: bool = True) -> sp.Symbol:
    """A new unknown. The problem's own letters are left to it."""
    trees = (each.token.tree for each in scene.exam.terms() if isinstance(each, Pointer))
    is_taken = any(letter in letters(tree) for tree in trees if tree)
    return scene.unknown(letter + "'" * is_taken, positive=positive)


def _dimensions(scene: Scene, why: Solids, *names: str) -> list[sp.Symbol]:
    made = [dimension(scene, name) for name in names]
    scene.note(why, Listing(tuple(map(from_sympy, made))))
    return made


def _sphere(scene: Scene) -> Sphere:
    return Sphere(*_dimensions(scene, Solids.NAME_SPHERE, "R"))


def _cube(scene: Scene) -> Cuboid:
    return Cuboid(*_dimensions(scene, Solids.NAME_EDGE, "a") * 3)


def _cuboid(scene: Scene) -> Cuboid:
    return Cuboid(*_dimensions(scene, Solids.NAME_CUBOID, "a", "b", "c"))


def _tetrahedron(scene: Scene) -> Upright:
    (edge,) = _dimensions(scene, Solids.NAME_EDGE, "a")
    height = told(scene, Solids.TETRAHEDRON_HEIGHT, "h", sp.sqrt(6) * edge / 3)
    return Upright(Face(3, edge), Face(3, sp.S.Zero), height)


def _upright(scene: Scene, sides: int = ROUND, *, taper: int) -> Upright:
    """`taper` is the size of the top, as a multiple of the base's."""
    why, letter = (Solids.NAME_ROUND, "r") if sides == ROUND else (Solids.NAME_REGULAR, "a")
    size, height = _dimensions(scene, why, letter, "h")
    return Upright(Face(sides, size), Face(sides, taper * size), height)


def _frustum(scene: Scene, sides: int) -> Upright:
    why, names = (Solids.NAME_ROUND_FRUSTUM, "Rrh") if sides == ROUND else (Solids.NAME_FRUSTUM, "abh")
    base, top, height = _dimensions(scene, why, *names)
    return Upright(Face(sides, base), Face(sides, top), height)


def _sector(scene: Scene) -> Sector:
    radius, angle = _dimensions(scene, Solids.NAME_SECTOR, "r", "theta")
    scene.require(angle, "<", 2 * sp.pi)
    return Sector(radius, angle)


_MAKERS: dict[Predicate, Callable[..., Any]] = {
    s.IS_SPHERE: _sphere,
    s.IS_CUBE: _cube,
    s.IS_CUBOID: _cuboid,
    s.IS_TETRAHEDRON: _tetrahedron,
    s.IS_CYLINDER: partial(_upright, taper=1),
    s.IS_PRISM: partial(_upright, taper=1),
    s.IS_CONE: partial(_upright, taper=0),
    s.IS_PYRAMID: partial(_upright, taper=0),
    s.IS_FRUSTUM: _frustum,
    s.IS_SECTOR: _sector,
}


def _sides(base: Term) -> int:
    if not isinstance(base, Apply) or base.predicate not in _SIDES:
        raise FormError("this is not the shape of a base")
    return _SIDES[base.predicate]


@prepares
def _define(scene: Scene) -> None:
    declared = {
        said.form: key_of(said.form.arguments[0]) for said in scene.exam.givens if said.form.predicate in _MAKERS
    }
    if len(set(declared.values())) < len(declared):
        raise FormError("one thing is said to be two kinds of solid")
    for form, key in declared.items():
        if key:
            scene.define(key, partial(_MAKERS[form.predicate], scene, *map(_sides, form.arguments[1:])))


@means(*_MAKERS, raw=True)
def _is_declared(scene: Scene, name: Term, *_base: Term) -> None:
    """`_define` has done the work, if this is a plain fact about a name."""
    key = key_of(name)
    if not key or key not in scene.names.definitions or scene.names.is_supposing:
        raise Stuck("only a name can be said to be a solid")
    scene.named(key)
