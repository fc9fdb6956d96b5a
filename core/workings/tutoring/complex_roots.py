"""A class that works with complex numbers. This runs in the solver's process."""

from dataclasses import replace

from workings.logic.topics.equations import OVER_COMPLEX, ZEROS, ZEROS_OF
from workings.notation.symbolic import to_sympy
from workings.notation.tree import Call, Node, Operation, is_own_function, letters, walk
from workings.solver.outcome import Verdict
from workings.solver.problem import Detail, Problem
from workings.solver.routing import answer, unheeded
from workings.solver.settling import Settled


def over_complex(settled: Settled) -> Settled:
    """Only algebraic equations gain roots. A story, an inequality or sin x = 1/2 is about real numbers in any class."""
    problem = settled[0]
    if not _is_algebraic(problem) or problem.told(OVER_COMPLEX):
        return settled
    wider = replace(problem, details=(*problem.details, Detail(OVER_COMPLEX)))
    if OVER_COMPLEX in unheeded(wider):
        return settled
    outcome = answer(wider)
    return (wider, outcome) if outcome.verdict in (Verdict.SOLVED, Verdict.NO_SOLUTION) else settled


def may_lack_complex_roots(problem: Problem) -> bool:
    """Whether it was solved over the real numbers, although its equations are algebraic and not linear."""
    if not _is_algebraic(problem) or problem.told(OVER_COMPLEX):
        return False
    sides = (side for fact in problem.facts for side in fact.relation.sides)
    return not all(_is_linear(side) for side in sides if not any(map(is_own_function, walk(side))))


def _is_algebraic(problem: Problem) -> bool:
    goals = [each.goal for each in problem.questions if each.goal]
    if problem.unknowns or any(each.predicate not in (ZEROS, ZEROS_OF) for each in goals):
        return False
    are_equations = all(set(fact.relation.operators) == {"="} for fact in problem.facts)
    trees = [*(fact.relation for fact in problem.facts), *(tree for each in goals for tree in each.trees)]
    return bool(trees) and are_equations and not any(_is_transcendental(node) for each in trees for node in walk(each))


def _is_transcendental(node: Node) -> bool:
    if isinstance(node, Operation) and node.operator == "^" and letters(node):
        return bool(letters(node.right)) or not to_sympy(node.right).is_Integer
    return isinstance(node, Call) and not is_own_function(node) and bool(letters(node))


def _is_linear(side: Node) -> bool:
    value = to_sympy(side)
    return all(not value.diff(letter).free_symbols for letter in value.free_symbols)
