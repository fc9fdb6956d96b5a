"""The points of a curve within a view. A NaN between two points lifts the pen."""

import numpy as np
from contourpy import contour_generator
from numpy.typing import NDArray

from workings.graphs.graph import Curve, View
from workings.graphs.values import Array, values
from workings.notation.tree import Node

_COLUMNS, _GRID, _HALVINGS = 1201, 240, 52
_VISIBLE_JUMP = 1 / 400  # of the view's height


def traced(curve: Curve, view: View) -> tuple[Array, Array]:
    return _zeros(curve.formula, view) if curve.is_implicit else _heights(curve, view)


def grid(view: View, count: int = _GRID) -> tuple[Array, Array]:
    """A little past the view, and off round numbers, where a formula is most apt to have no value."""
    steps = np.linspace(-0.01037, 1.01, count)
    x, y = np.meshgrid(view.left + steps * view.width, view.bottom + steps * view.height)
    return x, y


def _heights(curve: Curve, view: View) -> tuple[Array, Array]:
    breaks = np.array([each for each in curve.breaks if view.left < each < view.right])
    beside = np.add.outer(breaks, view.width * np.array([-1e-5, -1e-7, 1e-7, 1e-5])).ravel()
    x = np.union1d(np.linspace(view.left, view.right, _COLUMNS), beside)
    before, after = _gaps(curve.formula, x, view.height * _VISIBLE_JUMP)
    x = np.unique(np.concatenate([x, before, after]))
    y = np.clip(values(curve.formula, x), view.bottom - 50 * view.height, view.top + 50 * view.height)
    y[np.isin(x, breaks)] = np.nan
    lifts = np.concatenate([np.searchsorted(x, after), np.searchsorted(x, breaks)])
    return np.insert(x, lifts, np.nan), np.insert(y, lifts, np.nan)


def _gaps(formula: Node, x: Array, visible: float) -> tuple[Array, Array]:
    """Both sides of each jump, pole and end of the domain. Halving flattens a steep stretch, but never one of these."""
    y = values(formula, x)
    low, high, first, last = x[:-1], x[1:], y[:-1], y[1:]
    for _halving in range(_HALVINGS):
        is_gap = _change(first, last) > visible
        low, high, first, last = low[is_gap], high[is_gap], first[is_gap], last[is_gap]
        if not len(low):
            break
        middle = (low + high) / 2
        there = values(formula, middle)
        is_left = _change(first, there) >= _change(there, last)
        low, high = np.where(is_left, low, middle), np.where(is_left, middle, high)
        first, last = np.where(is_left, first, there), np.where(is_left, there, last)
    return low, high


def _change(first: Array, last: Array) -> Array:
    with np.errstate(over="ignore"):
        return np.where(np.isnan(first) != np.isnan(last), np.inf, np.nan_to_num(np.abs(last - first)))


def _zeros(formula: Node, view: View) -> tuple[Array, Array]:
    across, up = grid(view)
    lines = contour_generator(across, up, values(formula, across, up), line_type="ChunkCombinedNan").lines(0)[0][0]
    if lines is None:
        return np.empty(0), np.empty(0)
    x, y = np.asarray(lines, float).T
    is_true = _is_zero(formula, x, y, view)
    return np.where(is_true, x, np.nan), np.where(is_true, y, np.nan)


def _is_zero(formula: Node, x: Array, y: Array, view: View) -> NDArray[np.bool_]:
    """A sign also changes at a pole or a jump. Only at a zero does Newton's method close in."""
    dx, dy = view.width * 1e-6, view.height * 1e-6
    start = here = values(formula, x, y)
    is_close = np.zeros(len(x), bool)
    with np.errstate(all="ignore"):
        for _step in range(2):
            across, up = values(formula, x + dx, y) - here, values(formula, x, y + dy) - here
            stride = here / (across**2 + up**2)
            length = np.abs(stride) * np.hypot(across, up)  # in millionths of the view
            is_close |= (here == 0) | (length < 1e-2)
            stride = np.where(length < 1e4, stride, np.nan)
            x, y = x - stride * across * dx, y - stride * up * dy
            here = values(formula, x, y)
    return is_close | (np.abs(here) < 0.1 * np.abs(start))
