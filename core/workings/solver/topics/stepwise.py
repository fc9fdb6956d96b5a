"""Topics whose answer is whatever their steps arrive at, so that checking the steps checks the answer."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial

import sympy as sp

from workings.logic.terms import Predicate
from workings.notation.symbolic import from_sympy, to_sympy
from workings.notation.tree import Constant, Listing, Node, letters, walk
from workings.solver.derivation import Move, Step
from workings.solver.outcome import Answer, Outcome, Verdict
from workings.solver.problem import Problem
from workings.solver.roots import Stuck
from workings.solver.steps.arithmetic import calculate
from workings.solver.steps.checks import is_sound
from workings.solver.steps.terms import bare, has_decimals, write
from workings.solver.topics.topic import Topic

ELLIPSIS = Constant("ellipsis")
_MOST_SUBSTEPS = 12


class Unsettled(Exception):
    """The problem does not say enough."""


@dataclass(frozen=True)
class Result:
    value: sp.Basic
    shown: Node | None = None
    record: str = ""


@dataclass(frozen=True)
class Working:
    """With no results, there is no such thing as was asked for."""

    steps: Sequence[Step]
    results: Sequence[Result]
    meaning: str = ""
    conclusion: Step | None = None
    is_certain: bool = True  # false where the steps rest on a choice that the problem leaves open


Work = Callable[[Problem], Working]


def stepwise(claims: Callable[[Problem], bool], work: Work, heeds: tuple[Predicate, ...] = ()) -> Topic:
    return Topic(claims, partial(_answer, work), lambda problem, outcome: list(work(problem).steps), heeds=heeds)


def _answer(work: Work, problem: Problem) -> Outcome:
    try:
        working = work(problem)
    except Unsettled:
        return Outcome(Verdict.OPEN)
    if any(each.value.has(sp.zoo, sp.nan) for each in working.results):
        raise Stuck
    question = replace(problem.questions[0], meaning=working.meaning)
    answers = tuple(Answer(question, each.value, shown=each.shown, record=each.record) for each in working.results)
    checked = working.is_certain and all(map(is_sound, filter(None, (*working.steps, working.conclusion))))
    verdict = Verdict.SOLVED if answers else Verdict.NO_SOLUTION
    return Outcome(verdict, answers, checked=checked, conclusion=working.conclusion)


def arguments(problem: Problem) -> tuple[Node, ...]:
    goal = problem.questions[0].goal
    return goal.trees if goal else ()


def lone_expression(problem: Problem) -> Node | None:
    """What is to be rewritten, if the problem is no story and gives no equations."""
    question = problem.questions[0]
    return None if problem.facts or problem.unknowns or question.meaning else question.expression


def items(node: Node) -> tuple[Node, ...]:
    inner = bare(node)
    return inner.items if isinstance(inner, Listing) else (node,)


def rational(node: Node) -> sp.Rational:
    value = None if letters(node) or ELLIPSIS in walk(node) else to_sympy(node)
    if not isinstance(value, sp.Rational):
        raise Stuck
    return value


def whole(node: Node, least: int = 1, most: int = 10**12) -> int:
    value = rational(node)
    if not value.is_Integer or not least <= value <= most:
        raise Stuck
    return int(value)


def numbers(values: Iterable[int | sp.Rational]) -> Listing:
    return Listing(tuple(map(from_sympy, values)))


def shown(node: Node) -> Result:
    return Result(to_sympy(node), node)


def worked_out(line: Node) -> list[Step]:
    """The routine arithmetic as one step, or none if there is nothing to do."""
    result = write(sp.expand(to_sympy(line)), has_decimals(line))
    inner = [] if letters(line) else calculate(line)
    if result == line or (not inner and to_sympy(line).is_Rational and not letters(line)):
        return []
    return [Step(Move.CALCULATE, line, result, substeps=tuple(inner) if 1 < len(inner) <= _MOST_SUBSTEPS else ())]
