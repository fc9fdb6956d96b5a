"""Equations, inequalities and systems."""

from workings.logic.topics import arithmetic
from workings.logic.topics import equations as e
from workings.solver.topics.equations import counting, regions, single, systems, trying, verifying, zeros  # noqa: F401
from workings.solver.topics.topic import Topic, asks

_NARROWING = (e.WITHIN, e.WITHIN_RANGE, e.OVER_COMPLEX, e.HAS_FACTOR, arithmetic.EXACT)

TOPICS: tuple[Topic, ...] = (
    Topic(single.claims, single.answer, single.steps, single.methods, (*_NARROWING, e.EITHER)),
    Topic(regions.claims, regions.answer, regions.steps),
    Topic(systems.claims, systems.answer, systems.steps, systems.methods),
    Topic(lambda problem: asks(problem, e.ZEROS, e.ZEROS_OF), zeros.answer, zeros.steps, zeros.methods, _NARROWING),
    Topic(lambda problem: asks(problem, e.POSSIBLE_ZEROS), zeros.possible, zeros.possible_steps),
    Topic(
        lambda problem: asks(problem, e.DISCRIMINANT, e.DISCRIMINANT_OF, e.SOLUTION_COUNT),
        counting.answer,
        counting.steps,
    ),
    Topic(lambda problem: asks(problem, e.IS_SOLUTION, e.IS_SOLUTION_AT, e.IS_SATISFIED), trying.answer, trying.steps),
)
