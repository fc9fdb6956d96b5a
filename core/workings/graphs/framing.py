"""The view that a graph opens on."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from workings.graphs.graph import Graph, Place, Role, View
from workings.graphs.sampling import traced
from workings.graphs.values import NoGraph, values

_MOST_POINTS = 6
_MOST_WAVE_POINTS = 4


def framed(graph: Graph, also: Sequence[Place] = ()) -> Graph:
    """Raises NoGraph if there would be nothing to see."""
    places = [*_chief_places(graph), *also, *_beside_poles(graph)]
    left, right = _around([x for x, _y in places], graph.is_to_scale)
    if graph.is_in_radians and not (graph.area or graph.is_to_scale):
        left, right = min(left, -0.6), max(right, min(6.9, left + 3 * (right - left)))
    heights = [y for _x, y in places]
    if graph.is_to_scale or any(each.is_implicit and each.role is not Role.GUIDE for each in graph.curves):
        view = View(left, right, *_around(heights, graph.is_to_scale))
    else:
        view = View(left, right, *_heights(graph, left, right, heights))
    if not (graph.marks or graph.is_number_line or any(np.isfinite(traced(c, view)[1]).any() for c in graph.curves)):
        raise NoGraph
    return replace(graph, view=view)


def _chief_places(graph: Graph) -> list[Place]:
    """A wave has marks without end, so those near the origin stand for the rest."""
    if graph.is_to_scale or graph.is_number_line:
        return [(each.x, each.y) for each in graph.marks]
    marks = sorted(graph.marks, key=lambda each: (each.role is Role.GUIDE, abs(each.x - 0.1)))
    return [(each.x, each.y) for each in marks[: _MOST_WAVE_POINTS if graph.is_in_radians else _MOST_POINTS]]


def _beside_poles(graph: Graph) -> list[Place]:
    """So that both branches show."""
    poles = [(curve, x) for curve in graph.curves for x in curve.breaks[:2]]
    near = [(curve, x + side * max(1.0, abs(x) / 2)) for curve, x in poles for side in (-1, 1)]
    return [(x, y) for curve, x in near if abs(y := float(values(curve.formula, x))) < 1e4]


def _around(numbers: Sequence[float], is_tight: bool) -> tuple[float, float]:
    """The origin is taken in unless it is far away."""
    low, high = min(numbers, default=0), max(numbers, default=0)
    if low == high or max(low, -high) < 3 * (high - low):
        low, high = min(low, 0), max(high, 0)
    span = high - low
    half = (0.66 * span if is_tight else max(0.93 * span, min(2.5, 7 * span))) or 5
    return (low + high) / 2 - half, (low + high) / 2 + half


def _heights(graph: Graph, left: float, right: float, marked: list[float]) -> tuple[float, float]:
    """Most of each curve, but not so much of a steep one that the marks run together."""
    x = np.linspace(left, right, 200)
    samples = [values(each.formula, x) for each in graph.curves if not each.is_implicit]
    is_bounded = graph.is_in_radians and not any(each.breaks for each in graph.curves)
    shares = (0, 100) if is_bounded else (12, 88)
    ends = [float(end) for y in samples if np.isfinite(y).any() for end in np.nanpercentile(y, shares)]
    low, high = min([0, *marked]), max([0, *marked])
    reach = (6 if is_bounded else 1.2) * (high - low) or np.inf
    low, high = max(min([low, *ends]), low - reach), min(max([high, *ends]), high + reach)
    margin = 0.18 * (high - low) or 2
    return low - margin, high + margin
