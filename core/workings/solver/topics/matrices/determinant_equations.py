"""Equations with a determinant in them, which is expanded before the rest is handed back."""

from dataclasses import replace

from workings.notation.symbolic import to_sympy
from workings.notation.tokens import NotationError
from workings.notation.tree import Call, Node, Relation, children, map_children
from workings.solver.derivation import Step
from workings.solver.outcome import Outcome
from workings.solver.problem import Problem
from workings.solver.roots import Stuck
from workings.solver.steps.terms import bare, bracketed, has_decimals
from workings.solver.topics.matrices.rules import Matrices
from workings.solver.topics.matrices.writing import is_matrix, written
from workings.solver.topics.topic import worked


def _is_determinant(node: Node) -> bool:
    return isinstance(node, Call) and node.function == "det" and is_matrix(bare(node.arguments[0]))


def _matrices(node: Node) -> list[bool]:
    """For each matrix, whether it is that of a determinant."""
    if _is_determinant(node) or is_matrix(node):
        return [_is_determinant(node)]
    return [each for child in children(node) for each in _matrices(child)]


def claims(problem: Problem) -> bool:
    found = [each for fact in problem.facts for each in _matrices(fact.relation)]
    return bool(found) and all(found)


def _expanded(node: Node) -> Node:
    if not _is_determinant(node):
        return map_children(node, _expanded)
    try:
        return bracketed(written(to_sympy(node), has_decimals(node)))
    except NotationError as error:
        raise Stuck from error


def _plain(problem: Problem) -> Problem:
    def plain(line: Relation) -> Relation:
        return replace(line, sides=tuple(bare(_expanded(side)) for side in line.sides))

    return replace(problem, facts=tuple(replace(each, relation=plain(each.relation)) for each in problem.facts))


def answer(problem: Problem) -> Outcome:
    return worked(_plain(problem))[0]


def steps(problem: Problem, outcome: Outcome) -> list[Step]:
    plain = _plain(problem)
    pairs = [(old.relation, new.relation) for old, new in zip(problem.facts, plain.facts, strict=True)]
    return [Step(Matrices.EXPAND, old, new) for old, new in pairs if old != new] + worked(plain)[1]
