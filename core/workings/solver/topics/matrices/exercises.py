"""Exercises on matrices that are written out or given by name."""

from functools import lru_cache

from workings.languages import N_, _
from workings.logic.topics import functions
from workings.logic.topics import matrices as m
from workings.notation.symbolic import to_sympy
from workings.notation.tokens import NotationError
from workings.notation.tree import (
    Call,
    Letter,
    Listing,
    Negative,
    Node,
    Operation,
    equation,
    letters,
    map_children,
    substitute,
    walk,
)
from workings.solver.derivation import Step
from workings.solver.problem import Problem
from workings.solver.roots import Stuck
from workings.solver.steps.terms import ONE, bare
from workings.solver.topics.matrices.operations import Undefined, worked
from workings.solver.topics.matrices.rows import Reduction
from workings.solver.topics.matrices.rules import Matrices as M
from workings.solver.topics.matrices.rules import Rows
from workings.solver.topics.matrices.writing import TRANSPOSED, is_matrix, shape
from workings.solver.topics.stepwise import Result, Unsettled, Working
from workings.solver.topics.topic import asked

_MEANINGS = {
    m.DETERMINANT: N_("the determinant"),
    m.MATRIX_INVERSE: N_("the inverse"),
    m.TRANSPOSE: N_("the transpose"),
    m.REDUCED_ROWS: N_("the reduced row echelon form"),
}


def claims(problem: Problem) -> bool:
    expression = problem.questions[0].expression
    is_given = any(is_matrix(part) for each in problem.facts for part in walk(each.relation))
    return asked(problem) in _MEANINGS or is_given or bool(expression and any(map(is_matrix, walk(expression))))


@lru_cache(maxsize=32)
def work(problem: Problem) -> Working:
    named = _named(problem)
    line = _asked_for(problem, named)
    stated = _with_determinants(substitute(line, named))
    if not any(map(is_matrix, walk(stated))) or any(
        each.isupper() and each != TRANSPOSED.name for each in letters(stated)
    ):
        raise Unsettled  # a capital would be a matrix that was not given
    given = Listing(tuple(equation(Letter(name), named[name]) for name in letters(line) if name in named))
    steps = [Step(M.WRITE_OUT, line, stated, given)] * bool(given.items)
    try:
        steps += _reduced(stated) if asked(problem) == m.REDUCED_ROWS else _unfolded(worked(stated))
    except Undefined as fault:
        return Working([*steps, *fault.steps], [], conclusion=fault.reason)
    except NotationError as error:
        raise Stuck from error
    if not steps:
        raise Unsettled
    result = steps[-1].after
    value = to_sympy(result)
    goal = m.DETERMINANT if _is_determinant(stated) else asked(problem)
    meaning = _(_MEANINGS[goal]) if goal else ""
    return Working(steps, [Result(value, result, f"Matrix({value.tolist()})" if value.is_Matrix else "")], meaning)


def _named(problem: Problem) -> dict[str, Node]:
    named: dict[str, Node] = {}
    for fact in problem.facts:
        name, value = fact.relation.sides[0], fact.relation.sides[-1]
        if fact.relation.operators != ("=",) or not isinstance(name, Letter) or name.name in named:
            raise Stuck
        named[name.name] = substitute(bare(value), named)
    return named


def _asked_for(problem: Problem, named: dict[str, Node]) -> Node:
    goal, expression = asked(problem), problem.questions[0].expression
    if goal is None and expression:
        return bare(expression)
    subjects = [tree for each in problem.told(functions.FUNCTION) for tree in each.trees] or list(map(Letter, named))
    if goal not in _MEANINGS or len(subjects) != 1:
        raise Stuck
    subject = bare(subjects[0])
    if goal == m.DETERMINANT:
        return subject if _is_determinant(_with_determinants(substitute(subject, named))) else Call("det", (subject,))
    exponent = {m.MATRIX_INVERSE: Negative(ONE), m.TRANSPOSE: TRANSPOSED}.get(goal)
    is_said_twice = isinstance(subject, Operation) and subject.operator == "^" and bare(subject.right) == exponent
    return Operation("^", subject, exponent) if exponent and not is_said_twice else subject


def _is_determinant(node: Node) -> bool:
    return isinstance(node, Call) and node.function == "det"


def _with_determinants(node: Node) -> Node:
    """|A| is read as an absolute value until A turns out to be a matrix."""
    node = map_children(node, _with_determinants)
    if isinstance(node, Call) and node.function == "abs" and any(map(is_matrix, walk(node))):
        is_number = any(map(_is_determinant, walk(node)))
        return node if is_number else Call("det", node.arguments)
    return node


def _unfolded(steps: list[Step]) -> list[Step]:
    """Where finding an inverse is the whole exercise, its work is not routine."""
    return list(steps[0].substeps) if len(steps) == 1 and steps[0].move is M.INVERT else steps


def _reduced(line: Node) -> list[Step]:
    if not is_matrix(line):
        raise Stuck
    reduction = Reduction(line)
    reduction.downwards(shape(line)[1])
    reduction.upwards()
    return reduction.steps or [Step(Rows.REDUCED, line, line)]
