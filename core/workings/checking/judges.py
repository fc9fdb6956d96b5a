"""Chooses how the work on a problem is judged."""

from contextlib import suppress

import sympy as sp

from workings.checking.answers import Answers
from workings.checking.chains import Chains
from workings.checking.findings import Judge
from workings.checking.one_unknown import OneUnknown
from workings.checking.stories import Story
from workings.checking.systems import System
from workings.checking.values import Agreement, agreement, is_equation, value_of
from workings.notation.tree import Letter, Listing, Node, Relation, is_own_function, letters, substitute, walk
from workings.solver.derivation import Alternatives
from workings.solver.outcome import Outcome
from workings.solver.problem import Problem, Task
from workings.solver.roots import Stuck
from workings.solver.topics.equations.exercise import Exercise, exercise, is_periodic


def judge_for(problem: Problem, outcome: Outcome) -> Judge:
    answers = Answers(problem, outcome)
    if problem.givens:
        return Chains(answers, None, {})
    if problem.unknowns or any(each.meaning and not each.goal and not each.as_written for each in problem.questions):
        return Story(answers)
    with suppress(Stuck):
        if len(problem.questions) == 1:
            return _for_equation(exercise(problem), answers)
    given = _given_values(problem)
    if len(given) < len(problem.facts) and _is_system(problem, outcome):
        asks_unknowns = problem.questions[0].task is Task.UNKNOWNS
        return System([each.relation for each in problem.facts], outcome.solutions, None if asks_unknowns else answers)
    return Chains(answers, _start(problem, outcome, given), given)


def _for_equation(task: Exercise, answers: Answers) -> Judge:
    statement, unknown = task.statement, task.setting.unknown
    values = [each.value for each in answers.outcome.answers]
    if is_periodic(statement, unknown):
        return Chains(answers, None, {})
    if task.is_literal or task.setting.is_complex or any(each.has(sp.I) for each in values):
        if not isinstance(statement, Relation) or not values or not all(isinstance(x, sp.Expr) for x in values):
            raise Stuck
        return System([statement], [{sp.Symbol(unknown): each} for each in values], None)
    items = statement.items if isinstance(statement, Listing) else (statement,)
    cases = tuple((each,) for each in items) if isinstance(statement, Alternatives) else (items,)
    try:
        return OneUnknown(unknown, cases, task.conditions, task.places)
    except NotImplementedError:
        raise Stuck from None


def _is_system(problem: Problem, outcome: Outcome) -> bool:
    relations = Listing(tuple(each.relation for each in problem.facts))
    is_plain = all(map(is_equation, relations.items)) and not any(map(is_own_function, walk(relations)))
    return is_plain and bool(outcome.solutions) and not any(each.goal for each in problem.questions)


def _given_values(problem: Problem) -> dict[str, Node]:
    pairs = (each.relation.sides for each in problem.facts if each.relation.operators == ("=",))
    return {left.name: right for left, right in pairs if isinstance(left, Letter) and not letters(right)}


def _start(problem: Problem, outcome: Outcome, given: dict[str, Node]) -> Node | None:
    """The expression of which the answer is another way of writing."""
    if len(outcome.answers) != 1:
        return None
    answer = outcome.answers[0]
    question = answer.question
    for tree in filter(None, (question.expression, *(question.goal.trees if question.goal else ()))):
        is_rewritten = question.task in (Task.SIMPLIFY, Task.FACTOR, Task.EXPAND) and not question.percent
        with suppress(ValueError):
            if is_rewritten or agreement(value_of(substitute(tree, given)), answer.value) is Agreement.SAME:
                return tree
    return None


def own_letters(problem: Problem) -> frozenset[str]:
    """Those that the text itself uses."""
    trees = [each.relation for each in problem.facts] + [x for each in problem.details for x in each.trees]
    asked = (x for each in problem.questions for x in (each.expression, *(each.goal.trees if each.goal else ())) if x)
    return frozenset(letters(Listing((*trees, *asked)))) - {each.letter for each in problem.unknowns}
