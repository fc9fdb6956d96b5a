"""Hands a problem to the first topic that claims it, or else to plain algebra."""

import logging
from dataclasses import replace

from workings.logic import predicates as p
from workings.logic.terms import Predicate
from workings.logic.topics.arithmetic import FRACTION
from workings.notation.tree import Listing, Node
from workings.solver import answers
from workings.solver.derivation import Move, Step
from workings.solver.exams import subjects
from workings.solver.outcome import Outcome, Verdict
from workings.solver.problem import Problem
from workings.solver.roots import GIVING_UP
from workings.solver.steps.checks import is_sound
from workings.solver.steps.plan import plan
from workings.solver.steps.tidying import NoSteps
from workings.solver.topics import (
    arithmetic,
    calculator,
    calculus,
    counting,
    equations,
    expressions,
    functions,
    lines,
    matrices,
    sequences,
    trigonometry,
)
from workings.solver.topics.topic import Topic

_SUBJECTS = (
    subjects,
    calculator,
    calculus,
    matrices,
    sequences,
    counting,
    lines,
    functions,
    trigonometry,
    arithmetic,
    expressions,
    equations,
)
_TOPICS = tuple(topic for subject in _SUBJECTS for topic in subject.TOPICS)
_ALGEBRA = Topic(lambda problem: True, answers.answer, plan, heeds=(FRACTION,))


def _parts(problem: Problem) -> list[tuple[Topic, Problem]]:
    """Plain algebra takes all the questions at once, since they share their equations."""
    singles = [replace(problem, questions=(question,)) for question in problem.questions]
    parts = [(next((topic for topic in _TOPICS if topic.claims(each)), _ALGEBRA), each) for each in singles]
    return [(_ALGEBRA, problem)] if all(topic is _ALGEBRA for topic, _ in parts) else parts


def _answered(topic: Topic, problem: Problem) -> Outcome:
    if topic is _ALGEBRA and any(question.goal for question in problem.questions):
        return Outcome(Verdict.STUCK)
    try:
        return topic.answer(problem)
    except GIVING_UP:
        return Outcome(Verdict.STUCK)


def answer(problem: Problem) -> Outcome:
    outcomes = tuple(_answered(*part) for part in _parts(problem))
    if len(outcomes) == 1:
        return outcomes[0]
    if unsolved := next((each for each in outcomes if not _is_settled(each)), None):
        return Outcome(Verdict.OPEN if unsolved.verdict is Verdict.OPEN else Verdict.STUCK)
    found = tuple(each for outcome in outcomes for each in outcome.answers)
    verdict = Verdict.SOLVED if found else Verdict.NO_SOLUTION
    return Outcome(verdict, found, checked=all(each.checked for each in outcomes), parts=outcomes)


def _is_settled(part: Outcome) -> bool:
    """That the slope is undefined answers one question, and leaves the others standing."""
    return part.verdict is Verdict.SOLVED or (part.verdict is Verdict.NO_SOLUTION and part.conclusion is not None)


def derive(problem: Problem, outcome: Outcome) -> tuple[Step, ...]:
    """Checked steps, or else one step which says that the result is SymPy's. Empty if there is no result."""
    if outcome.verdict in (Verdict.OPEN, Verdict.STUCK):
        return ()
    parts = zip(_parts(problem), outcome.parts or (outcome,), strict=True)
    return tuple(step for (topic, part), own in parts for step in _steps(topic, part, own))


def methods(problem: Problem) -> tuple[Predicate, ...]:
    """The ways of solving it that the student may choose from."""
    return tuple(dict.fromkeys(each for topic, part in _parts(problem) for each in topic.methods(part)))


def unheeded(problem: Problem) -> list[Predicate]:
    """The details and forms that the solution takes no notice of. A method changes the steps, not the answer."""
    heeded = {each for topic, _ in _parts(problem) for each in topic.heeds}
    asked = [each.predicate for each in problem.details if each.predicate not in (p.USING, p.IN_FORM)]
    return [each for each in (*asked, *problem.forms) if each not in heeded]


def _steps(topic: Topic, problem: Problem, outcome: Outcome) -> list[Step]:
    try:
        steps = topic.steps(problem, outcome)
        if all(map(is_sound, steps)):
            return steps
        logging.getLogger(__name__).warning("A step failed its check")
    except NoSteps:
        pass
    except Exception:  # SymPy raises many kinds, and the answer is still worth showing without its steps
        logging.getLogger(__name__).warning("The steps could not be written", exc_info=True)
    statement = _statement(problem)
    return [Step(Move.COMPUTED, statement, statement)]


def _statement(problem: Problem) -> Node:
    facts = tuple(fact.relation for fact in problem.facts)
    asked = (tree for each in problem.questions for tree in (each.expression, *(each.goal.trees if each.goal else ())))
    return Listing(facts or tuple(filter(None, asked)))
