"""Which graphs a problem has."""

import logging
from collections.abc import Callable, Iterator

import sympy as sp

from workings.graphs.figures import figures
from workings.graphs.framing import framed
from workings.graphs.functions import function_graph, graph_of
from workings.graphs.graph import Graph
from workings.graphs.lines import points_and_lines
from workings.graphs.number_lines import number_line
from workings.graphs.relations import both_sides, in_the_plane
from workings.graphs.values import NoGraph
from workings.logic import predicates as p
from workings.logic.terms import Pointer
from workings.notation.tree import Listing, letters
from workings.solver.exams.exam import Exam
from workings.solver.outcome import Outcome, Verdict
from workings.solver.problem import Problem, Task
from workings.solver.roots import Stuck
from workings.solver.topics.functions.definitions import defined_by

_KINDS = (points_and_lines, function_graph, both_sides, in_the_plane)  # the first that applies


def graphs_of(problem: Problem, outcome: Outcome) -> list[Graph]:
    """The most telling first."""
    lines = list(_number_lines(problem, outcome))
    if problem.givens:
        return [*_of_exam(problem, outcome), *lines]
    planes = next(filter(None, (_tried(kind, problem, outcome) for kind in _KINDS)), [])
    return [*planes, *lines] if problem.questions[0].goal else [*lines, *planes]


def _number_lines(problem: Problem, outcome: Outcome) -> Iterator[Graph]:
    told = (tree for each in problem.details for tree in each.trees)
    names = letters(Listing((*(each.relation for each in problem.facts), *told)))
    for answer in outcome.answers:
        is_of_letter = len(names) == 1 and answer.question.task is Task.UNKNOWNS
        if isinstance(answer.value, sp.Set):
            yield from _tried(number_line, answer, names[0] if is_of_letter else "")


def _of_exam(problem: Problem, outcome: Outcome) -> Iterator[Graph]:
    seen = []
    for question, givens in problem.givens if outcome.verdict is Verdict.SOLVED else ():
        assert question.source
        exam = Exam(givens, question.source)
        for graph in _tried(_lone_function, exam) or _tried(figures, exam, [each.value for each in outcome.answers]):
            if graph not in seen:
                seen.append(graph)
                yield graph


def _lone_function(exam: Exam) -> list[Graph]:
    """Any further fact might narrow the formula to a part of the axis."""
    if len(exam.givens) != 1 or exam.givens[0].form.predicate != p.HOLDS:
        raise NoGraph
    said = exam.givens[0].form.arguments[0]
    trees = [said.token.tree] if isinstance(said, Pointer) and said.token.tree else []
    return [framed(graph_of(each)) for each in defined_by(trees).values()]


def _tried(build: Callable[..., Graph | list[Graph]], *arguments: object) -> list[Graph]:
    try:
        built = build(*arguments)
        return built if isinstance(built, list) else [built]
    except (NoGraph, Stuck):
        return []
    except Exception:  # SymPy objects in many ways, and then there is no graph of this kind
        logging.getLogger(__name__).debug("A graph could not be built", exc_info=True)
        return []
