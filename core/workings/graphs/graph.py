"""A graph as plain data. Its formulas are trees in x and y, so that they can be sampled again for any view."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from workings.notation.tree import Node

Place = tuple[float, float]


class Role(Enum):
    GIVEN = auto()
    ANSWER = auto()
    GUIDE = auto()  # an asymptote, a directrix, a root that was not asked for


class View(NamedTuple):
    left: float
    right: float
    bottom: float
    top: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.top - self.bottom

    def at(self, across: float, up: float) -> Place:
        """Both run from 0 to 1."""
        return self.left + across * self.width, self.bottom + up * self.height

    def moved(self, across: float, up: float) -> "View":
        (left, bottom), (right, top) = self.at(across, up), self.at(across + 1, up + 1)
        return View(left, right, bottom, top)

    def widened(self, shape: float) -> "View":
        """The least view about it whose width is `shape` times its height."""
        stretch = shape * self.height / self.width
        return self.scaled(max(stretch, 1), max(1 / stretch, 1))

    def scaled(self, wider: float, taller: float, about: Place = (0.5, 0.5)) -> "View":
        x, y = self.at(*about)
        return View(
            *(x + (end - x) * wider for end in (self.left, self.right)),
            *(y + (end - y) * taller for end in (self.bottom, self.top)),
        )


_USUAL_VIEW = View(-5, 5, -5, 5)


@dataclass(frozen=True)
class Curve:
    """y = formula, or formula = 0 if it is implicit."""

    label: str
    formula: Node
    role: Role = Role.GIVEN
    is_implicit: bool = False
    is_excluded: bool = False  # the edge of a strict inequality
    breaks: tuple[float, ...] = ()  # poles that samples could straddle unnoticed


@dataclass(frozen=True)
class Mark:
    x: float
    y: float
    label: str
    role: Role = Role.GIVEN
    is_open: bool = False  # the point itself is left out


@dataclass(frozen=True)
class Region:
    label: str
    conditions: tuple[Node, ...]


@dataclass(frozen=True)
class Area:
    """Between a curve and the horizontal axis."""

    label: str
    curve: Curve
    low: float
    high: float


@dataclass(frozen=True)
class Graph:
    title: str
    curves: tuple[Curve, ...] = ()
    marks: tuple[Mark, ...] = ()
    segments: tuple[tuple[Place, Place], ...] = ()
    stretches: tuple[tuple[float, float], ...] = ()  # of the horizontal axis; an end may be infinite
    region: Region | None = None
    area: Area | None = None
    axes: tuple[str, str] = ("x", "y")
    note: str = ""
    view: View = _USUAL_VIEW
    is_to_scale: bool = False  # a unit is as long on one axis as on the other
    is_number_line: bool = False
    is_in_radians: bool = False
