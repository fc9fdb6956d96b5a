"""Draws a graph with matplotlib, which is slow to import and not thread-safe: use this on the typesetting thread."""

from collections.abc import Iterator
from contextlib import contextmanager
from fractions import Fraction
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Any

import matplotlib
import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.backends.backend_pdf import FigureCanvasPdf
from matplotlib.backends.backend_svg import FigureCanvasSVG
from matplotlib.figure import Figure
from matplotlib.font_manager import fontManager
from matplotlib.patches import Patch
from matplotlib.ticker import FuncFormatter, MaxNLocator, MultipleLocator

from workings.graphs.graph import Curve, Graph, Role, View
from workings.graphs.sampling import grid, traced
from workings.graphs.values import values
from workings.notation.tree import Listing
from workings_app.panels.graph_labels import label_marks, text_width
from workings_app.panels.graph_picture import Picture, Sheet
from workings_app.theme import Theme

_DPI = 72  # so that a point is a pixel
_CHINESE = (
    *("PingFang SC", "Hiragino Sans GB", "Heiti TC", "Microsoft YaHei", "SimHei", "Noto Sans CJK SC"),
    *("Noto Sans CJK JP", "Source Han Sans SC", "WenQuanYi Micro Hei", "WenQuanYi Zen Hei", "Arial Unicode MS"),
)
_DASHES: tuple[Any, ...] = ("-", (0, (6, 2)), (0, (5, 1.5, 1, 1.5)), (0, (2, 1.2)), (0, (8, 1.5, 1, 1.5, 1, 1.5)))
_CANVASES = {".svg": FigureCanvasSVG, ".pdf": FigureCanvasPdf}
_MOST_GUIDES_NAMED = 3


def render(graph: Graph, view: View, sheet: Sheet) -> Picture:
    with _style(sheet.theme):
        figure, shown = draw(graph, view, sheet)
        canvas = FigureCanvasAgg(figure)
        canvas.draw()
    pixels = np.asarray(canvas.buffer_rgba())
    return Picture(pixels.tobytes(), pixels.shape[1], pixels.shape[0], shown, figure.axes[0].get_position().bounds)


def save(graph: Graph, view: View, sheet: Sheet, path: Path) -> Path:
    """As SVG or PDF if the name ends so, or else PNG. Raises OSError."""
    kind, data = path.suffix.lower(), BytesIO()
    with _style(sheet.theme):
        canvas = _CANVASES.get(kind, FigureCanvasAgg)(draw(graph, view, sheet)[0])
        canvas.print_figure(data, format=kind[1:] if kind in _CANVASES else "png")
    path.write_bytes(data.getvalue())
    return path


@cache
def _fonts() -> list[str]:
    installed = {each.name for each in fontManager.ttflist}
    return ["DejaVu Sans", *[each for each in _CHINESE if each in installed][:1]]


@contextmanager
def _style(theme: Theme) -> Iterator[None]:
    with matplotlib.rc_context():
        matplotlib.rcdefaults()
        matplotlib.rcParams.update(
            {
                "text.parse_math": False,  # a student's $5 and $8 are no formula
                "font.family": _fonts(),
                "font.size": 11.5 * theme.zoom,
                **dict.fromkeys(("figure.facecolor", "axes.facecolor"), theme.card),
                **dict.fromkeys(("text.color", "axes.labelcolor"), theme.ink),
                **dict.fromkeys(("xtick.color", "ytick.color"), theme.muted),
                **dict.fromkeys(("axes.edgecolor", "grid.color"), theme.rule),
                "axes.formatter.useoffset": False,
            }
        )
        yield


def draw(graph: Graph, view: View, sheet: Sheet) -> tuple[Figure, View]:
    """The view comes back widened, if the graph is to scale."""
    figure = Figure((sheet.width / _DPI, sheet.height / _DPI), _DPI * sheet.sharpness)
    theme, size = sheet.theme, matplotlib.rcParams["font.size"]
    names = _legend_names(graph, sheet.width - 4 * size)
    columns = max(1, int(sheet.width // (max(map(text_width, filter(None, names)), default=0) + 4.2 * size)))
    rows = -(-len(set(filter(None, names))) // columns)
    left = size if graph.is_number_line else 4.8 * size
    bottom = min(3.3 * size + 1.45 * size * rows, 0.6 * sheet.height)
    width, height = max(sheet.width - left - size, 20), max(sheet.height - bottom - 0.6 * size, 20)
    axes = figure.add_axes((left / sheet.width, bottom / sheet.height, width / sheet.width, height / sheet.height))
    view = _fitted(graph, view, width / height)
    axes.set(xlim=view[:2], ylim=view[2:], autoscale_on=False)
    _rule(axes, graph, view, theme, (width, height))
    handles = [*_curves(axes, graph, view, theme), *_shading(axes, graph, view, theme)]
    _straight_parts(axes, graph, view, theme)
    label_marks(axes, graph, view, theme, (width, height))
    if shown := {name: handle for name, handle in zip(names, handles, strict=True) if name}:
        spacing = {"borderaxespad": 0, "labelspacing": 0.35, "columnspacing": 1.0, "handlelength": 2.4}
        figure.legend(shown.values(), shown, loc="lower center", ncols=columns, frameon=False, **spacing)
    return figure, view


def _fitted(graph: Graph, view: View, shape: float) -> View:
    if graph.is_number_line:
        return view._replace(bottom=-1, top=1)
    return view.widened(shape) if graph.is_to_scale else view


def _legend_names(graph: Graph, room: float) -> list[str]:
    guides = [each for each in graph.curves if each.role is Role.GUIDE][_MOST_GUIDES_NAMED:]
    names = ["" if each in guides else each.label for each in graph.curves]
    return [_shortened(each, room) for each in (*names, *(each.label for each in (graph.region, graph.area) if each))]


def _shortened(text: str, room: float) -> str:
    width = text_width(text)
    return text if width <= room else text[: max(int(len(text) * room / width) - 1, 1)] + "…"


def _rule(axes: Axes, graph: Graph, view: View, theme: Theme, room: tuple[float, float]) -> None:
    """The axes, with their numbers and names."""
    size = matplotlib.rcParams["font.size"]
    axes.set_xlabel(_shortened(graph.axes[0], room[0]), labelpad=2)
    axes.xaxis.set_major_locator(MaxNLocator(max(2, int(room[0] / (4.5 * size))), steps=[1, 2, 5, 10]))
    if graph.is_number_line:
        axes.yaxis.set_visible(False)
        axes.spines[["left", "right", "top"]].set_visible(False)
        axes.spines["bottom"].set(position="zero", color=theme.ink, linewidth=1.2)
        axes.tick_params(direction="inout", length=9 * theme.zoom, pad=6 * theme.zoom)
        return
    if graph.is_in_radians and 1 < view.width < 300:
        axes.xaxis.set_major_locator(MultipleLocator(np.pi * 2 ** np.ceil(np.log2(view.width / np.pi / 8))))
        axes.xaxis.set_major_formatter(FuncFormatter(lambda x, _place: _in_radians(x)))
    axes.set_ylabel(_shortened(graph.axes[1], room[1]), labelpad=3, rotation=90 if len(graph.axes[1]) > 1 else 0)
    axes.yaxis.set_label_coords(-3.6 * size / room[0], 0.5)
    axes.yaxis.set_major_locator(MaxNLocator(max(2, int(room[1] / (2.8 * size))), steps=[1, 2, 5, 10]))
    axes.ticklabel_format(axis="y", scilimits=(-3, 4))
    axes.tick_params(length=0, labelsize=0.9 * size)
    axes.grid(linewidth=0.6, alpha=0.3 if theme.outline else 0.8)
    axes.set_axisbelow(True)
    axes.axhline(0, color=theme.muted, linewidth=0.9, zorder=1)
    axes.axvline(0, color=theme.muted, linewidth=0.9, zorder=1)


def _in_radians(x: float) -> str:
    turns = Fraction(x / np.pi).limit_denominator(64)
    top = {0: "0", 1: "π", -1: "−π"}.get(turns.numerator, f"{turns.numerator}π".replace("-", "−"))
    return top if turns.denominator == 1 else f"{top}/{turns.denominator}"


def _curves(axes: Axes, graph: Graph, view: View, theme: Theme) -> Iterator[Artist]:
    order = [each for role in (Role.GIVEN, Role.ANSWER, Role.GUIDE) for each in graph.curves if each.role is role]
    for curve in graph.curves:
        pen = _pen(curve, order.index(curve), bool(graph.region), theme)
        yield axes.plot(*traced(curve, view), **pen | {"linewidth": pen["linewidth"] * theme.zoom})[0]


def _pen(curve: Curve, number: int, is_edge: bool, theme: Theme) -> dict[str, Any]:
    """Dashes tell curves apart. On the edges of a region they have a meaning, so there the width does."""
    if curve.role is Role.GUIDE:
        return {"color": theme.muted, "linestyle": (0, (1.5, 2.5)), "linewidth": 1.3}
    colours = (theme.accent, theme.doubt, theme.bad, theme.ink)
    colour = theme.good if curve.role is Role.ANSWER else colours[number % len(colours)]
    if is_edge:
        return {"color": colour, "linestyle": "--" if curve.is_excluded else "-", "linewidth": 1.4 + 0.9 * (number % 4)}
    width = 2.6 if curve.role is Role.ANSWER else 1.9
    return {"color": colour, "linestyle": _DASHES[number % len(_DASHES)], "linewidth": width}


def _shading(axes: Axes, graph: Graph, view: View, theme: Theme) -> Iterator[Artist]:
    if graph.region:
        x, y = grid(view, 400)
        if (inside := values(Listing(graph.region.conditions), x, y)).any():
            axes.contourf(x, y, inside, levels=(0.5, 1.5), colors=[theme.good], alpha=0.25)
        yield Patch(color=theme.good, alpha=0.25, linewidth=0)
    if graph.area:
        part = view._replace(left=max(view.left, graph.area.low), right=min(view.right, graph.area.high))
        if part.width > 0:
            axes.fill_between(*traced(graph.area.curve, part), color=theme.good, alpha=0.25, linewidth=0)
        yield Patch(color=theme.good, alpha=0.25, linewidth=0)


def _straight_parts(axes: Axes, graph: Graph, view: View, theme: Theme) -> None:
    for ends in graph.segments:
        axes.plot(*zip(*ends, strict=True), color=theme.ink, linewidth=1.2 * theme.zoom)
    pen: dict[str, Any] = {"color": theme.good, "zorder": 3, "markersize": 11 * theme.zoom, "solid_capstyle": "butt"}
    for low, high in graph.stretches:
        if low < view.right and high > view.left and view.bottom < 0 < view.top:
            axes.plot([max(low, view.left), min(high, view.right)], [0, 0], linewidth=4.5 * theme.zoom, **pen)
            for runs_on, edge, arrow in ((low == -np.inf, view.left, "<"), (high == np.inf, view.right, ">")):
                axes.plot([edge] * runs_on, [0] * runs_on, marker=arrow, clip_on=False, **pen)
