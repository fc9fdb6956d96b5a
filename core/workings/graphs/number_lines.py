"""A set of real numbers, on a number line."""

from typing import Any

import sympy as sp

from workings.graphs.framing import framed
from workings.graphs.graph import Graph, Mark, Role
from workings.graphs.parts import is_real, written
from workings.graphs.values import NoGraph
from workings.languages import _
from workings.notation.printer import pretty
from workings.solver.outcome import Answer


def stretches(numbers: Any) -> tuple[tuple[tuple[float, float], ...], tuple[Mark, ...]]:
    """Its intervals, and a mark for each end and each lone number."""
    spans, ends = [], []
    for part in numbers.args if isinstance(numbers, sp.Union) else (numbers,):
        if isinstance(part, sp.Interval) and not part.free_symbols:
            spans.append((float(part.start), float(part.end)))
            ends += [(part.start, part.left_open), (part.end, part.right_open)]
        elif isinstance(part, sp.FiniteSet) and all(map(is_real, part)):
            ends += [(each, False) for each in part]
        else:
            raise NoGraph
    marks = (Mark(float(x), 0, written(x), Role.ANSWER, bool(is_open)) for x, is_open in ends if is_real(x))
    return tuple(spans), tuple(dict.fromkeys(marks))


def number_line(answer: Answer, letter: str = "") -> Graph:
    spans, marks = stretches(answer.value)
    shown = pretty(answer.shown) if answer.shown else ""
    axes = (f"{letter} ∈ {shown}" if letter and shown[:1] in tuple("([{") else shown or letter, "")
    note = _("A filled circle belongs to the answer, and an open one does not.") if marks else ""
    return framed(Graph(_("Number line"), marks=marks, stretches=spans, axes=axes, note=note, is_number_line=True))
