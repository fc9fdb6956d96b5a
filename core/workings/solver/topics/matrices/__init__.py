"""Matrices and determinants."""

from workings.logic.topics import arithmetic, functions
from workings.logic.topics import matrices as m
from workings.solver.topics.equations import systems as algebra
from workings.solver.topics.matrices import checking, determinant_equations, exercises, systems  # noqa: F401
from workings.solver.topics.stepwise import stepwise
from workings.solver.topics.topic import Topic, asked

TOPICS: tuple[Topic, ...] = (
    Topic(determinant_equations.claims, determinant_equations.answer, determinant_equations.steps),
    stepwise(exercises.claims, exercises.work, (functions.FUNCTION, arithmetic.EXACT)),
    stepwise(lambda problem: asked(problem) == m.AUGMENTED_MATRIX, systems.augmented),
    Topic(systems.claims, algebra.answer, systems.steps, systems.methods),
)
