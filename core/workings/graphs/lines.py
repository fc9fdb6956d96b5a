"""Exercises on points, lines and circles."""

from dataclasses import replace

import sympy as sp

from workings.graphs.conics import conic
from workings.graphs.framing import framed
from workings.graphs.graph import Graph, Role
from workings.graphs.parts import curve_of, distinct, form_of, mark
from workings.graphs.values import NoGraph
from workings.languages import _
from workings.logic.terms import Predicate
from workings.logic.topics import lines as said
from workings.notation.symbolic import to_sympy
from workings.notation.tree import Relation
from workings.solver.outcome import Outcome
from workings.solver.problem import Problem
from workings.solver.topics.lines.givens import givens_of

_GOALS = [each for each in vars(said).values() if isinstance(each, Predicate)]
_JOINED = (said.SLOPE, said.POINT_DISTANCE, said.MIDPOINT)


def points_and_lines(problem: Problem, outcome: Outcome) -> Graph:
    goals = [each.goal.predicate for each in problem.questions if each.goal]
    if not goals or not all(each in _GOALS for each in goals):
        raise NoGraph
    givens = givens_of(problem)
    names = (givens.across.name, "y")
    curves = [curve_of(each, names) for each in givens.curves]
    marks = [mark(*to_sympy(each)) for each in givens.points]
    is_joined = len(marks) == 2 and any(each in _JOINED for each in goals)
    segments = (((marks[0].x, marks[0].y), (marks[1].x, marks[1].y)),) if is_joined else ()
    for answer in outcome.answers:
        if isinstance(answer.value, sp.Tuple):
            marks.append(mark(answer.value[0], answer.value[1], Role.ANSWER))
        elif isinstance(answer.shown, Relation) and isinstance(answer.value, sp.Eq):
            curves.append(curve_of(answer.shown, names, Role.ANSWER))
    shapes = [conic(form_of(each)) for each in curves]
    marks += [each for shape in shapes for each in shape.foci if not shape.guides]
    graph = Graph(_("Points and lines"), tuple(curves), distinct(marks), segments, axes=names, is_to_scale=True)
    graph = framed(graph, [place for shape in shapes for place in shape.extent])
    is_lopsided = not 1 / 6 < graph.view.width / graph.view.height < 6
    has_angles = len(curves) > 1 or any(shape.foci for shape in shapes)
    return replace(graph, is_to_scale=has_angles or not is_lopsided)
