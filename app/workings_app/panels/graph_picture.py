"""What passes between the graph's widget and the thread that draws it."""

from dataclasses import dataclass

from workings.graphs.graph import Graph, Role, View
from workings.languages import _
from workings_app.theme import Theme


@dataclass(frozen=True)
class Sheet:
    width: int
    height: int
    theme: Theme
    sharpness: float = 1.0  # device pixels to a pixel


@dataclass(frozen=True)
class Picture:
    pixels: bytes  # RGBA
    width: int
    height: int
    view: View
    plot: tuple[float, float, float, float]  # its left, bottom, width and height, as parts of the whole


def described(graph: Graph) -> str:
    """The same in words, for a screen reader."""
    lines = [graph.title]
    if graph.is_number_line:
        lines.append(graph.axes[0])
    else:
        lines.append(_("The horizontal axis is {0}, and the vertical axis is {1}.").format(*graph.axes))
    for curve in graph.curves:
        wording = _("The answer is drawn: {0}.") if curve.role is Role.ANSWER else _("Drawn: {0}.")
        lines += [wording.format(curve.label)] * bool(curve.label)
    lines += [_("Shaded: {0}.").format(each.label) for each in (graph.region, graph.area) if each]
    for mark in [each for each in graph.marks if each.label][:12]:
        wording = _("The answer is marked: {0}.") if mark.role is Role.ANSWER else _("Marked: {0}.")
        if graph.stretches and mark.role is Role.ANSWER:
            wording = _("A filled circle at {0}.")
        lines.append((_("An open circle at {0}.") if mark.is_open else wording).format(mark.label))
    return "\n".join(filter(None, (*lines, graph.note)))
