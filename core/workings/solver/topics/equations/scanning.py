"""The roots of an equation, found by walking along the number line."""

import math
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import pairwise

from workings.notation.tree import Node, Operation, Relation, children
from workings.solver.topics.equations.sampling import function, is_near

Curve = Callable[[float], float]
Bounds = tuple[float, float]

_OFFSET = 0.0137  # keeps the samples off the round numbers, where the poles are
_FAR = [20 * 1.1**n for n in range(1, 190)] + [0.01 / 3**n for n in range(16)]
LINE = tuple(sorted([n / 20 + _OFFSET for n in range(-400, 400)] + _FAR + [-each for each in _FAR]))
_HALVINGS = 70


def samples(bounds: Bounds | None) -> tuple[float, ...]:
    """They run a little past the bounds, so that a root at either end is found."""
    if bounds is None:
        return LINE
    low, high = bounds
    count = min(max(600, round(60 * (high - low))), 20_000)
    return tuple(low + (high - low) * (n + _OFFSET) / count for n in range(-2, count + 2))


@lru_cache(maxsize=256)
def scan(
    line: Node, unknown: str, bounds: Bounds | None = None, others: tuple[tuple[str, float], ...] = ()
) -> tuple[float, ...]:
    """Of an equation or of alternatives. Where the sides agree along a stretch, every sample there is a root."""
    if not isinstance(line, Relation):
        return tuple(root for each in children(line) for root in scan(each, unknown, bounds, others))
    gap, fixed = function(Operation("-", line.sides[0], line.sides[-1])), dict(others)
    found: list[float] = []
    for root in sorted(_roots(lambda x: gap({**fixed, unknown: x}), samples(bounds))):
        if not found or not is_near(root, found[-1]):
            found.append(root)
    return tuple(found)


def _roots(curve: Curve, places: tuple[float, ...]) -> Iterator[float]:
    points = [(x, curve(x)) for x in places]
    edges = [_edge(curve, a, b) for (a, u), (b, v) in pairwise(points) if math.isnan(u) != math.isnan(v)]
    points = sorted(points + [(x, curve(x)) for x in edges])
    yield from (x for x, height in points if height == 0)
    for (a, u), (b, v) in pairwise(points):
        if u * v < 0:
            yield from _crossing(curve, a, b)
    for (a, u), (_, v), (c, w) in zip(points, points[1:], points[2:], strict=False):
        if u * v > 0 and v * w > 0 and abs(v) <= min(abs(u), abs(w)) and abs(v) < 0.7 * max(abs(u), abs(w)):
            yield from _dip(curve, a, c)


def _edge(curve: Curve, a: float, b: float) -> float:
    """The last point at which the curve is defined."""
    inside, outside = (b, a) if math.isnan(curve(a)) else (a, b)
    for _ in range(_HALVINGS):
        middle = (inside + outside) / 2
        inside, outside = (inside, middle) if math.isnan(curve(middle)) else (middle, outside)
    return inside


def _crossing(curve: Curve, a: float, b: float) -> Iterator[float]:
    """The sign also changes at a pole or a jump, but there the curve does not come near 0."""
    start, size = curve(a), min(abs(curve(a)), abs(curve(b)))
    for _ in range(_HALVINGS):
        middle = (a + b) / 2
        if (height := curve(middle)) == 0:
            break
        a, b = (middle, b) if height * start > 0 else (a, middle)
    if abs(height) <= 1e-3 * size:
        yield middle


def _dip(curve: Curve, a: float, b: float) -> Iterator[float]:
    """Between two samples the curve may touch 0, or cross it twice."""
    low, high, start = a, b, curve(a)
    for _ in range(_HALVINGS):
        left, right = (2 * low + high) / 3, (low + 2 * high) / 3
        low, high = (low, right) if curve(left) / start < curve(right) / start else (left, high)
    lowest = curve(low) / start
    if lowest < 0:
        yield from (*_crossing(curve, a, low), *_crossing(curve, low, b))
    elif lowest < 1e-10:
        yield low
