"""Equations and inequalities: both sides in one letter, and curves or a region in two."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import combinations, pairwise

import sympy as sp

from workings.graphs.conics import conic
from workings.graphs.features import features, height
from workings.graphs.framing import framed
from workings.graphs.functions import graph_of
from workings.graphs.graph import Curve, Graph, Mark, Region, Role, View
from workings.graphs.number_lines import stretches
from workings.graphs.parts import X, Y, curve_of, distinct, form_of, has_waves, in_xy, is_real, lies_on, mark
from workings.graphs.sampling import grid
from workings.graphs.values import NoGraph, values
from workings.languages import _
from workings.logic.topics.equations import EITHER
from workings.notation.printer import pretty
from workings.notation.tree import Letter, Listing, Relation, letters
from workings.solver.outcome import Outcome, Verdict
from workings.solver.problem import Problem
from workings.solver.topics.functions.definitions import Definition

_TURNS = range(-8, 9)
_FINE = 1e-7


def both_sides(problem: Problem, outcome: Outcome) -> Graph:
    lines = [each.relation for each in problem.facts]
    equations = [each for each in lines if each.operators == ("=",)]
    if len(equations or lines) != 1 or len(names := letters(Listing(tuple(lines)))) != 1:
        raise NoGraph
    line, up = (equations or lines)[0], "y" if names != ("y",) else "z"
    if all(isinstance(side, Letter) or not letters(side) for side in line.sides):
        raise NoGraph
    sides = [in_xy(side, names) for side in line.sides]
    found = [features(side) for side in sides]
    curves = [
        Curve(f"{up} = {pretty(written)}", side, breaks=tuple(own.poles))
        for written, side, own in zip(line.sides, sides, found, strict=True)
    ]
    holes = [each for own in found for each in own.marks if each.is_open]
    graph = Graph(_("Both sides"), tuple(curves), axes=(_axis(problem, names[0]), up), is_in_radians=has_waves(line))
    if not equations:
        spans, ends = stretches(outcome.answers[0].value if outcome.answers else None)
        note = _("The inequality holds over the marked part of the horizontal axis.")
        levels = [(each.x, float(y)) for each in ends for side in sides if abs(y := values(side, each.x)) < 1e6]
        return framed(replace(graph, stretches=spans, marks=distinct((*ends, *holes)), note=note), levels)
    marks = tuple(_crossings(outcome, names[0], curves))
    note = _("The two sides are equal where the curves meet.") if marks else ""
    if marks and (problem.details or problem.unknowns or lines[1:]):
        note = _("The two sides are equal where the curves meet. Only solutions that fit the problem are marked.")
    if (
        outcome.verdict is Verdict.NO_SOLUTION
        and outcome.checked
        and not (problem.details or problem.unknowns or lines[1:])
    ):
        note = _("The curves never meet, so there is no real solution.")
    turns = [(each.x, each.y) for own in found for each in own.marks[:2] if each.x or not marks]
    return framed(replace(graph, marks=distinct((*marks, *holes)), note=note), () if graph.is_in_radians else turns)


def _crossings(outcome: Outcome, name: str, curves: Sequence[Curve]) -> Iterator[Mark]:
    for solution in outcome.solutions:
        root = solution.get(sp.Symbol(name), sp.nan)
        turns = root.free_symbols  # the k of π/6 + 2πk
        for x in [root.subs(dict.fromkeys(turns, turn)) for turn in _TURNS] if turns else [root]:
            y = height(min(curves, key=lambda each: len(letters(each.formula))).formula, x)
            if y is not None and all(lies_on(mark(x, y), each) for each in curves):
                yield mark(x, y, Role.ANSWER)


def in_the_plane(problem: Problem, outcome: Outcome) -> Graph:
    lines = [each.relation for each in problem.facts]
    used = letters(Listing(tuple(lines)))
    names = [each.letter for each in problem.unknowns if each.letter in used] or sorted(used)
    if len(used) != 2 or len(names) != 2:
        raise NoGraph
    equations = [each for each in lines if each.operators == ("=",)]
    match lines:
        case [Relation(("=",), (Letter(name) as head, body))] if not {name, "y"} & set(letters(body)):
            return framed(graph_of(Definition(head, Letter(letters(body)[0]), body)))
    if len(equations) == 1 < len(lines) or problem.told(EITHER):
        raise NoGraph
    graph = _system(equations, names, outcome) if equations else _region(lines, names)
    forms = [form_of(each) for each in graph.curves]
    shapes = [conic(each) for each in forms]
    is_bent = any(each.foci for each in shapes)
    if len(lines) == 1 and names == ["x", "y"]:
        marks = (*shapes[0].foci, *shapes[0].vertices, *_intercepts(forms[0]))
        graph = replace(graph, curves=(*graph.curves, *shapes[0].guides), marks=distinct(marks))
    graph = replace(graph, axes=(_axis(problem, names[0]), _axis(problem, names[1])))
    extent = [place for each in shapes for place in each.extent if is_bent or not graph.marks or graph.region]
    extent += [(1.4 * each.x, 1.4 * each.y) for each in graph.marks if not is_bent]  # room beyond the crossing
    return framed(replace(graph, is_to_scale=is_bent and not problem.unknowns), extent)


def _system(equations: Sequence[Relation], names: Sequence[str], outcome: Outcome) -> Graph:
    curves = tuple(curve_of(each, names) for each in equations)
    pairs = [[solution.get(sp.Symbol(name)) for name in names] for solution in outcome.solutions]
    points = [mark(x, y, Role.ANSWER) for x, y in pairs if is_real(x) and is_real(y)]
    marks = tuple(point for point in points if all(lies_on(point, each) for each in curves))
    if len(curves) == 1:
        return Graph(_("The equation"), curves, marks)
    return Graph(_("The equations"), curves, marks, note=_("A solution is a point that lies on every curve."))


def _region(lines: Sequence[Relation], names: Sequence[str]) -> Graph:
    edges: list[Curve] = []
    for line in lines:
        for operator, sides in zip(line.operators, pairwise(line.sides), strict=True):
            edge = curve_of(Relation(("=",), sides), names)
            edges.append(replace(edge, is_excluded=operator in ("<", ">", "!=")))
    region = Region(", ".join(map(pretty, lines)), tuple(in_xy(each, names) for each in lines))
    note = _("The solutions are shaded. A solid edge belongs to them, and a dashed one does not.")
    return Graph(_("The region"), tuple(edges), distinct(_corners(edges, region)), region=region, note=note)


def _corners(edges: Sequence[Curve], region: Region) -> Iterator[Mark]:
    straight = [each for each in edges if _is_straight(form_of(each))]
    for pair in combinations(straight, 2):
        for x, y in sp.linsolve([form_of(each) for each in pair], X, Y):
            with suppress(NoGraph):  # the two edges are one line
                corner = mark(x, y)
                through = [each for each in edges if lies_on(corner, each)]
                if _touches(region, corner):
                    yield replace(corner, is_open=any(each.is_excluded for each in through))


def _touches(region: Region, point: Mark) -> bool:
    x, y = grid(View(point.x - _FINE, point.x + _FINE, point.y - _FINE, point.y + _FINE), 41)
    return bool((values(Listing(region.conditions), x, y) == 1).any())


def _is_straight(form: sp.Expr) -> bool:
    return bool(form.is_polynomial(X, Y) and sp.Poly(form, X, Y).total_degree() == 1)


def _intercepts(form: sp.Expr) -> Iterator[Mark]:
    for zero in (X, Y) if _is_straight(form) else ():
        for x, y in sp.linsolve([form, zero], X, Y):
            if is_real(x) and is_real(y):
                yield mark(x, y, Role.GUIDE)


def _axis(problem: Problem, name: str) -> str:
    meaning = next((each.meaning for each in problem.unknowns if each.letter == name), "")
    return _("{0}: {1}").format(name, meaning) if meaning else pretty(Letter(name))
