"""Equations and inequalities that use a defined function."""

from dataclasses import replace

import sympy as sp

from workings.logic.topics import functions as goals
from workings.logic.topics.equations import WITHIN
from workings.notation.symbolic import from_sympy, to_sympy
from workings.notation.tree import (
    Letter,
    Listing,
    Relation,
    children,
    equation,
    letters,
)
from workings.solver.derivation import Step
from workings.solver.outcome import Answer, Outcome, Verdict
from workings.solver.problem import Fact, Problem
from workings.solver.roots import Stuck
from workings.solver.steps.checks import checks
from workings.solver.topics.functions.definitions import (
    Definitions,
    facts_of,
    has_calls,
    resolved,
)
from workings.solver.topics.functions.findings import outcome_of, told
from workings.solver.topics.functions.rules import FunctionRule as R
from workings.solver.topics.functions.values import OWN_DETAILS, definitions_in
from workings.solver.topics.topic import worked
from workings.solver.topics.writing import remark


def _equations(problem: Problem) -> tuple[Definitions, list[Relation], Problem]:
    """The equations as they were given, and the problem that is left once the formulas are put in."""
    definitions, rest = definitions_in(problem)
    if not definitions:
        raise Stuck
    last = list(definitions.values())[-1]
    rest = rest + [equation(last.head, each) for each in told(problem, goals.HAS_OUTPUT)]
    asked = problem.questions[0].expression
    if (asked and has_calls(asked)) or problem.told(goals.AT_INPUT):
        raise Stuck
    plain = [replace(line, sides=tuple(resolved(side, definitions) for side in line.sides)) for line in rest]
    others = (each for each in problem.details if each.predicate not in OWN_DETAILS)
    details = tuple(replace(each, predicate=WITHIN) if each.predicate == goals.ON_INTERVAL else each for each in others)
    return definitions, rest, replace(problem, facts=tuple(map(Fact, plain)), details=details)


def _before_the_start(problem: Problem, outcome: Outcome) -> list[Answer]:
    """A question in words about t is about the time since the start."""
    is_time = problem.told(goals.HAS_OUTPUT) and letters(facts_of(problem)[0].sides[-1]) == ("t",)
    return [each for each in outcome.answers if is_time and isinstance(each.value, sp.Expr) and each.value.is_negative]


def solution(problem: Problem) -> Outcome:
    plain = _equations(problem)[2]
    outcome = outcome_of(plain)
    early = _before_the_start(problem, outcome)
    letter = Letter(min(letters(Listing(tuple(facts_of(plain)))), default="x"))
    is_single = len(letters(Listing(tuple(facts_of(plain))))) == 1
    answers = tuple(_about(each, letter) if is_single else each for each in outcome.answers if each not in early)
    if not answers:
        return replace(outcome, verdict=Verdict.NO_SOLUTION, answers=(), solutions=())
    return replace(outcome, answers=answers, solutions=() if early else outcome.solutions)


def _about(answer: Answer, letter: Letter) -> Answer:
    return replace(answer, question=replace(answer.question, expression=letter))


def solution_steps(problem: Problem, outcome: Outcome) -> list[Step]:
    definitions, rest, plain = _equations(problem)
    lines = tuple(each.line for each in definitions.values())
    pairs = zip(rest, facts_of(plain), strict=True)
    steps = [Step(R.APPLY_ALL, old, new, Listing((old, new, *lines))) for old, new in pairs if old != new]
    whole, solving = worked(plain)
    early = [equation(Letter("t"), from_sympy(each.value)) for each in _before_the_start(problem, whole)]
    return steps + solving + [remark(R.NOT_BEFORE_START, each) for each in early]


@checks(R.NOT_BEFORE_START)
def _is_negative(step: Step) -> bool:
    return bool(to_sympy(children(children(step.before)[0])[1]) < 0)
