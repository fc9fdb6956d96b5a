"""Points and vectors of the plane, whose coordinates are SymPy expressions."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Self

import sympy as sp


@dataclass(frozen=True)
class Vector:
    x: sp.Expr
    y: sp.Expr

    def __add__(self, other: Vector) -> Self:
        return type(self)(self.x + other.x, self.y + other.y)

    def __sub__(self, other: Vector) -> Vector:
        return Vector(self.x - other.x, self.y - other.y)

    def __mul__(self, factor: sp.Expr | int) -> Self:
        return type(self)(self.x * factor, self.y * factor)

    __rmul__ = __mul__

    def dot(self, other: Vector) -> sp.Expr:
        return self.x * other.x + self.y * other.y

    def cross(self, other: Vector) -> sp.Expr:
        return self.x * other.y - self.y * other.x

    @property
    def square(self) -> sp.Expr:
        return tidy(self.x**2 + self.y**2)

    @property
    def length(self) -> sp.Expr:
        return sp.sqrt(self.square)

    @property
    def turned(self) -> Vector:
        """By a right angle, counterclockwise."""
        return Vector(-self.y, self.x)


@dataclass(frozen=True)
class Point(Vector):
    """It calculates as its position vector does."""


ORIGIN = Point(sp.S.Zero, sp.S.Zero)


def tidy(value: sp.Expr) -> sp.Expr:
    """Arithmetic is carried out, so that (1 + √2)² is 3 + 2√2. Letters are left as they stand."""
    return sp.expand(value) if not value.is_Atom and value.is_number else value


def midpoint(one: Point, other: Point) -> Point:
    return (one + other) * sp.S.Half
