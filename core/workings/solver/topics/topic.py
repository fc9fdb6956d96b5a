"""What a topic gives the solver, and how it hands a part of its work back."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module

from workings.logic.terms import Predicate
from workings.notation.tree import Letter, Node, Relation
from workings.solver.derivation import Step
from workings.solver.outcome import Outcome
from workings.solver.problem import Fact, Problem, Question, Task


def _no_choice(problem: Problem) -> tuple[Predicate, ...]:
    return ()


@dataclass(frozen=True)
class Topic:
    """Each function is given a problem with one question."""

    claims: Callable[[Problem], bool]  # quick, and without SymPy: it is asked of every reading of every problem
    answer: Callable[[Problem], Outcome]  # without steps; may raise Stuck
    steps: Callable[[Problem, Outcome], list[Step]]  # raises NoSteps unless they arrive at the outcome
    methods: Callable[[Problem], tuple[Predicate, ...]] = _no_choice  # those the student may switch between
    heeds: tuple[Predicate, ...] = ()  # the details and forms that it acts on; any other makes the result unsure


def asked(problem: Problem) -> Predicate | None:
    goal = problem.questions[0].goal
    return goal.predicate if goal else None


def asks(problem: Problem, *goals: Predicate) -> bool:
    return asked(problem) in goals


def worked(problem: Problem) -> tuple[Outcome, list[Step]]:
    """A smaller problem, solved by whichever topic it belongs to."""
    routing = import_module("workings.solver.routing")  # which imports every topic
    outcome = routing.answer(problem)
    return outcome, list(routing.derive(problem, outcome))


def rewritten(expression: Node, task: Task = Task.SIMPLIFY) -> tuple[Outcome, list[Step]]:
    return worked(Problem((), (), (Question(task, expression),)))


def solved(*relations: Relation, letter: str = "") -> tuple[Outcome, list[Step]]:
    question = Question(Task.VALUE, Letter(letter)) if letter else Question(Task.UNKNOWNS)
    return worked(Problem((), tuple(map(Fact, relations)), (question,)))
