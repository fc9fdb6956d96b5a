"""The graph of a function, with what was asked about it."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

import sympy as sp

from workings.graphs.features import features, height
from workings.graphs.framing import framed
from workings.graphs.graph import Area, Curve, Graph, Mark, Role
from workings.graphs.number_lines import stretches
from workings.graphs.parts import curve_of, distinct, has_waves, in_xy, is_real, lies_on, mark, written
from workings.graphs.values import NoGraph
from workings.languages import _
from workings.logic.terms import Predicate
from workings.logic.topics import calculus as c
from workings.logic.topics import equations as e
from workings.logic.topics import functions as f
from workings.logic.topics.trigonometry import MIDLINE
from workings.notation.printer import pretty
from workings.notation.symbolic import from_sympy, to_sympy
from workings.notation.tokens import NotationError
from workings.notation.tree import LIMITS, Call, Letter, Node, Relation, equation, letters
from workings.solver.outcome import Answer, Outcome
from workings.solver.problem import Problem, Task
from workings.solver.roots import Stuck
from workings.solver.steps.terms import bare
from workings.solver.topics.calculus import givens as calculus
from workings.solver.topics.functions import definitions
from workings.solver.topics.functions.definitions import Definition

_Y = Letter("y")
_OF_CALCULUS = (*LIMITS, "integral", "derivative")
_LINES = (c.TANGENT_LINE, f.AXIS_OF_SYMMETRY, f.VERTICAL_ASYMPTOTES, f.HORIZONTAL_ASYMPTOTE, MIDLINE)
_PEAKS = (f.MAXIMUM, f.MINIMUM, f.EXTREMUM)
_PLACES = (e.ZEROS, e.ZEROS_OF, f.EXTREMUM_PLACE)


def graph_of(function: Definition, bounds: tuple[Relation, ...] = ()) -> Graph:
    """Not yet framed."""
    name = function.letter.name
    label = ", ".join(map(pretty, (function.line, *bounds)))
    body = in_xy(function.body, (name,))
    for bound in bounds:
        body = Call("piecewise", (body, in_xy(bound, (name,))))
    found = features(body)
    curves = (Curve(label, body, breaks=tuple(found.poles)), *found.asymptotes)
    if name != "x":
        curves = (curves[0], *(replace(each, label=_("asymptote")) for each in curves[1:]))
    axes = (pretty(function.letter), pretty(function.head) if isinstance(function.head, Letter) else "y")
    return Graph(_("The function"), curves, distinct(found.marks), axes=axes, is_in_radians=has_waves(body))


def function_graph(problem: Problem, outcome: Outcome) -> Graph:
    function = _subject(problem)
    bounds = () if _is_calculus(problem) else tuple(definitions.bounds(definitions.facts_of(problem), function.letter))
    graph = graph_of(function, bounds)
    for found in outcome.answers:
        answer = replace(found, question=problem.questions[0]) if len(problem.questions) == 1 else found
        with suppress(NoGraph, Stuck, NotationError):  # the function is still worth seeing
            graph = _with_answer(graph, problem, function, answer)
            graph = replace(graph, marks=(*graph.marks, *_answer_marks(graph, problem, function, answer)))
    ends = [(end, 0.0) for end in (graph.area.low, graph.area.high) if abs(end) < 1e100] if graph.area else []
    return framed(replace(graph, marks=distinct(graph.marks)), ends)


def _is_calculus(problem: Problem) -> bool:
    goals = (c.LIMIT, c.DERIVATIVE, c.NTH_DERIVATIVE, c.TANGENT_LINE, c.INTEGRAL)
    return any(each.goal and each.goal.predicate in goals for each in problem.questions)


def _subject(problem: Problem) -> Definition:
    question, facts = problem.questions[0], definitions.facts_of(problem)
    asked = question.expression or next(iter(question.goal.trees if question.goal else ()), None)
    if isinstance(call := asked and bare(asked), Call) and call.function in _OF_CALCULUS and not facts:
        body, letter, *_ends = call.arguments
        return _as_y(body, letters(letter)[0])
    if _is_calculus(problem):
        givens = calculus.Givens.of(problem)
        name = calculus.subject(problem, givens)
        body = givens.expanded(name)
        letter = calculus.variable(problem, name, body)[0]
        return Definition(name, letter, body) if name in givens.formulas else _as_y(body, letter.name)
    is_about_it = question.task in (Task.FACTOR, Task.EXPAND, Task.SIMPLIFY) or question.goal
    if asked and is_about_it and not facts and len(letters(asked)) == 1 and not isinstance(asked, Relation):
        return _as_y(asked, letters(asked)[0])
    if problem.unknowns or not (question.goal or definitions.defined_by(facts)):
        raise NoGraph
    return definitions.subject(problem)


def _as_y(body: Node, name: str) -> Definition:
    return Definition(Call("f", (Letter(name),)) if name == "y" else _Y, Letter(name), bare(body))


def _asked(answer: Answer) -> tuple[Predicate | None, Call]:
    """The goal, or else the notation that asks the question, such as f(2) or an integral."""
    question = answer.question
    asked = bare(question.expression) if question.expression else None
    return question.goal.predicate if question.goal else None, asked if isinstance(asked, Call) else Call("", ())


def _with_answer(graph: Graph, problem: Problem, function: Definition, answer: Answer) -> Graph:
    (goal, call), value = _asked(answer), answer.value
    if (goal == c.INTEGRAL or call.function == "integral") and is_real(value):
        return _with_area(graph, call.arguments[2:] or calculus.bounds(problem, calculus.Givens.of(problem)), value)
    if goal == f.DOMAIN:
        note = _("The domain is marked on the horizontal axis.")
        return replace(graph, stretches=stretches(value)[0], note=note, marks=(*stretches(value)[1], *graph.marks))
    if goal in _LINES and isinstance(answer.shown, Relation):
        graph = _with_line(graph, curve_of(answer.shown, (function.letter.name, "y"), Role.ANSWER))
    elif goal in (f.INVERSE_FUNCTION, c.DERIVATIVE, c.NTH_DERIVATIVE) or call.function == "derivative":
        graph = _with_function(graph, function, answer, is_inverse=goal == f.INVERSE_FUNCTION)
    return graph


def _with_area(graph: Graph, ends: tuple[Node, ...], value: sp.Expr) -> Graph:
    if len(ends) != 2:
        raise NoGraph
    low, high = (float(to_sympy(each)) for each in ends)
    area = Area(_("the integral: {0}").format(written(value)), graph.curves[0], min(low, high), max(low, high))
    note = _("Area below the axis counts as negative.")
    if low > high:
        note = _("The integral runs from right to left, so area above the axis counts as negative.")
    edges = [(x, height(graph.curves[0].formula, x)) for x in map(to_sympy, ends)]
    marks = [mark(x, y) for x, y in edges if y is not None]
    return replace(graph, area=area, note=note, marks=(*marks, *(m for m in graph.marks if low <= m.x <= high)))


def _with_line(graph: Graph, line: Curve) -> Graph:
    """An asymptote that is the answer is not drawn twice."""
    same = [each for each in graph.curves[1:] if each.formula == line.formula]
    line = replace(line, label=same[0].label) if same else line
    return replace(graph, curves=(*(each for each in graph.curves if each not in same), line))


def _with_function(graph: Graph, function: Definition, answer: Answer, is_inverse: bool) -> Graph:
    if not isinstance(answer.value, sp.Expr) or not answer.value.free_symbols:
        return graph
    body = in_xy(from_sympy(answer.value), (function.letter.name,))
    own, shown = graph.curves[0].formula, pretty(answer.shown or from_sympy(answer.value))
    if not is_inverse:
        where = Relation(("=",), (own, own))  # a function has no derivative where it has no value
        label = shown if isinstance(answer.shown, Relation) else _("the derivative: {0}").format(shown)
        slopes = Curve(label, Call("piecewise", (body, where)), Role.ANSWER, breaks=graph.curves[0].breaks)
        marks = tuple(replace(each, label="") for each in graph.marks)  # a label could be taken for either curve's
        return replace(graph, curves=(*graph.curves, slopes), marks=marks)
    mirrored = curve_of(equation(Letter("x"), in_xy(own, ("y", "x"))), role=Role.ANSWER)  # so only over the range
    mirror = curve_of(equation(_Y, Letter("x")), role=Role.GUIDE)
    swapped = [Mark(each.y, each.x, "", Role.GUIDE, each.is_open) for each in graph.marks]
    curves = (graph.curves[0], replace(mirrored, label=shown), mirror)
    return replace(graph, curves=curves, marks=(*graph.marks, *swapped), is_to_scale=True)


def _answer_marks(graph: Graph, problem: Problem, function: Definition, answer: Answer) -> Iterator[Mark]:
    (goal, call), value, curve = _asked(answer), answer.value, graph.curves[0]
    places: list[sp.Expr] = []
    if isinstance(value, sp.Tuple) and lies_on(point := mark(value[0], value[1], Role.ANSWER), curve):
        yield replace(point, label=_("vertex {0}").format(point.label)) if goal == f.VERTEX else point
    elif goal in _PEAKS and is_real(value) and not problem.told(f.ON_INTERVAL):
        yield from (replace(m, role=Role.ANSWER) for m in graph.marks if abs(m.y - value) < 1e-9 and not m.is_open)
    elif goal in _PLACES:
        places = [value]
    elif answer.question.task is Task.FACTOR:
        yield from (replace(each, role=Role.ANSWER) for each in graph.marks if each.y == 0 and not each.is_open)
    elif goal == c.LIMIT or call.function in LIMITS:
        place = to_sympy(call.arguments[2] if call.function in LIMITS else _place(problem, function))
        yield mark(place, value, Role.ANSWER, is_open=height(curve.formula, place) != value)
    elif goal == c.TANGENT_LINE:
        place = to_sympy(_place(problem, function))
        places = [place[0] if isinstance(place, sp.Tuple) else place]
    elif isinstance(function.head, Call) and call.function == function.head.function:
        places = [to_sympy(call.arguments[0])]
    yield from (mark(x, y, Role.ANSWER) for x in places if (y := height(curve.formula, x)) is not None)


def _place(problem: Problem, function: Definition) -> Node:
    place = calculus.place(problem, calculus.Givens.of(problem), function.letter)
    if place is None:
        raise NoGraph
    return place
