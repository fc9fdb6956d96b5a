"""Puts the marks on a graph, each with its label where it hides the least."""

import unicodedata

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.transforms import Bbox

from workings.graphs.graph import Graph, Mark, Role, View
from workings.graphs.values import Array
from workings_app.theme import Theme

_SIDES = ((1, 1), (-1, 1), (1, -1), (-1, -1), (0, 1), (0, -1), (1, 0), (-1, 0))
_HIDDEN = 1e4  # the cost of covering another label or a mark, or of leaving the plot
_MOST_LABELS = 9
_ORDER = (Role.ANSWER, Role.GIVEN, Role.GUIDE)


def text_width(text: str) -> float:
    """A rough one, in points."""
    widths = (1.0 if unicodedata.east_asian_width(c) == "W" else 0.36 if c in " ,.()/:ilftr" else 0.68 for c in text)
    return sum(widths) * matplotlib.rcParams["font.size"]


def label_marks(axes: Axes, graph: Graph, view: View, theme: Theme, room: tuple[float, float]) -> None:
    """A label with no free place is left out until the student zooms in."""

    def on_plot(points: Array) -> Array:
        return (points - (view.left, view.bottom)) / (view.width, view.height) * room

    marks = [each for each in graph.marks if view.left <= each.x <= view.right and view.bottom <= each.y <= view.top]
    marks.sort(key=lambda each: _ORDER.index(each.role))
    places = on_plot(np.array([(each.x, each.y) for each in marks]).reshape(-1, 2))
    drawn = [np.asarray(each.get_xydata()) for each in axes.lines]
    ink = on_plot(np.vstack([*(each for each in drawn if len(each) > 2), *_along_segments(graph), np.empty((0, 2))]))
    ink = np.unique(np.round(ink[np.isfinite(ink).all(1)] / 3), axis=0) * 3
    taken = [Bbox.from_bounds(x - 3, y - 3, 6, 6) for x, y in places]
    for mark, place in zip(marks, places, strict=True):
        _dot(axes, mark, theme)
        sides = [(0, 1), (0, 2.2)] if graph.is_number_line else _SIDES
        boxes = [_box(mark, place, side, theme) for side in sides]
        cost, box = min(((_cost(each, taken, ink, room), each) for each in boxes), key=lambda pair: pair[0])
        if mark.label and cost < _HIDDEN and len(taken) < len(marks) + _MOST_LABELS:
            taken.append(box)
            _write(axes, mark, ((box.x0 + box.x1) / 2 / room[0], (box.y0 + box.y1) / 2 / room[1]), theme)


def _along_segments(graph: Graph) -> list[Array]:
    return [np.linspace(start, end, 60) for start, end in graph.segments]


def _dot(axes: Axes, mark: Mark, theme: Theme) -> None:
    colour = _colour(mark, theme)
    size = 9 if mark.role is Role.ANSWER else 7 if mark.is_open else 5
    face = theme.card if mark.is_open else colour
    axes.plot(mark.x, mark.y, "o", ms=size * theme.zoom, mfc=face, mec=colour, mew=1.6 * theme.zoom, zorder=5)


def _write(axes: Axes, mark: Mark, middle: tuple[float, float], theme: Theme) -> None:
    text = axes.text(*middle, mark.label, transform=axes.transAxes, ha="center", va="center", zorder=4)
    text.set_color(_colour(mark, theme))
    text.set_bbox({"facecolor": theme.card, "alpha": 0.75, "linewidth": 0, "pad": 1})


def _colour(mark: Mark, theme: Theme) -> str:
    return {Role.ANSWER: theme.good, Role.GIVEN: theme.ink, Role.GUIDE: theme.muted}[mark.role]


def _box(mark: Mark, place: Array, side: tuple[float, float], theme: Theme) -> Bbox:
    half = np.array([text_width(mark.label), 1.15 * matplotlib.rcParams["font.size"]]) / 2
    gap = (5 if all(side) else 9) * theme.zoom
    middle = place + np.array(side) * (half + gap)
    return Bbox([middle - half, middle + half])


def _cost(box: Bbox, taken: list[Bbox], ink: Array, room: tuple[float, float]) -> float:
    is_outside = box.x0 < 0 or box.y0 < 0 or box.x1 > room[0] or box.y1 > room[1]
    return _HIDDEN * (is_outside + box.count_overlaps(taken)) + box.count_contains(ink)
