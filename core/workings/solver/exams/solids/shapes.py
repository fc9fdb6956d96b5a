"""The solids and the flat figures that belong to them. Every dimension is an expression in the scene's unknowns."""

from dataclasses import dataclass

import sympy as sp

ROUND = 0  # in place of a number of sides


@dataclass(frozen=True)
class Face:
    """A circle by its radius, or a regular polygon by its side."""

    sides: int
    size: sp.Expr

    @property
    def inradius(self) -> sp.Expr:
        return self.size if self.sides == ROUND else self.size / (2 * sp.tan(sp.pi / self.sides))

    @property
    def circumradius(self) -> sp.Expr:
        return self.size if self.sides == ROUND else self.size / (2 * sp.sin(sp.pi / self.sides))

    @property
    def perimeter(self) -> sp.Expr:
        return self.size * (self.sides or 2 * sp.pi)

    @property
    def area(self) -> sp.Expr:
        return self.perimeter * self.inradius / 2


@dataclass(frozen=True)
class Cut(Face):
    """The circle in which a plane meets a sphere."""

    sphere: "Sphere"
    depth: sp.Expr  # from the sphere's center


@dataclass(frozen=True)
class Sphere:
    radius: sp.Expr


@dataclass(frozen=True)
class Cuboid:
    length: sp.Expr
    width: sp.Expr
    height: sp.Expr

    @property
    def diagonal(self) -> sp.Expr:
        return sp.sqrt(self.length**2 + self.width**2 + self.height**2)


@dataclass(frozen=True)
class Upright:
    """A right frustum. With a top like its base it is a prism or a cylinder, and with none, a pyramid or a cone."""

    base: Face
    top: Face
    height: sp.Expr

    @property
    def is_straight(self) -> bool:
        return self.top == self.base

    @property
    def is_pointed(self) -> bool:
        return bool(self.top.size == 0)

    @property
    def slant(self) -> sp.Expr:
        return sp.sqrt(self.height**2 + (self.base.inradius - self.top.inradius) ** 2)


@dataclass(frozen=True)
class Sector:
    radius: sp.Expr
    angle: sp.Expr


@dataclass(frozen=True)
class Trapezoid:
    """An isosceles one, which may be a rectangle or a triangle: an axial section, or a cylinder unrolled."""

    bottom: sp.Expr
    top: sp.Expr
    height: sp.Expr
