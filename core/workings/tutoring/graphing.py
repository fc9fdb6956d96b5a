"""The graphs of a solution, from the reading that it was worked from. For `Tutor.run`."""

from collections.abc import Sequence
from dataclasses import replace

from workings.graphs.choosing import graphs_of
from workings.graphs.graph import Graph
from workings.languages import _
from workings.notation.sentences import split
from workings.notation.tokens import NotationError
from workings.notation.tree import Call, Node, Number, Relation, walk
from workings.solver.outcome import Outcome, Verdict
from workings.solver.problem import Fact, Problem, Question, Task
from workings.tutoring.solution import Basis
from workings.tutoring.solving import settled_again


def graphs(text: str, bases: Sequence[Basis]) -> list[Graph]:
    parts = [graphs_of(*settled_again(each)) for each in bases] or [_of_lone_formula(text)]
    if len(parts) == 1:
        return parts[0]
    numbered = ((number, graph) for number, own in enumerate(parts, start=1) for graph in own)
    return [replace(graph, title=_("Part {0}: {1}").format(number, graph.title)) for number, graph in numbered]


def _of_lone_formula(text: str) -> list[Graph]:
    """Though the words were not understood, the one equation or inequality among them has its graph."""
    try:
        tokens = [token for sentence in split(text) for token in sentence.tokens]
    except NotationError:
        return []
    lines = [each.tree for each in tokens if each.tree and not isinstance(each.tree, Number)]
    if len(lines) != 1 or not isinstance(lines[0], Relation) or any(map(_lacks_base, walk(lines[0]))):
        return []
    found = graphs_of(Problem((), (Fact(lines[0]),), (Question(Task.UNKNOWNS),)), Outcome(Verdict.OPEN))
    return [replace(each, note=_("This shows only the formula. I did not understand the rest.")) for each in found]


def _lacks_base(node: Node) -> bool:
    """The class's base for log comes only with a reading."""
    return isinstance(node, Call) and node.function == "log" and len(node.arguments) == 1
