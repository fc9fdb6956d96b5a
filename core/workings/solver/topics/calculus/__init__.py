"""Limits, derivatives and integrals."""

from dataclasses import replace

from workings.logic.topics import arithmetic, functions
from workings.logic.topics import calculus as c
from workings.solver.topics.calculus.exercises import claims, methods, work
from workings.solver.topics.stepwise import stepwise
from workings.solver.topics.topic import Topic

_APPROACH = (c.APPROACHES, c.TO_INFINITY, c.TO_MINUS_INFINITY, c.FROM_LEFT, c.FROM_RIGHT)
_HEEDS = (
    *_APPROACH,
    c.WITH_RESPECT_TO,
    functions.FUNCTION,
    functions.AT_INPUT,
    functions.ON_INTERVAL,
    arithmetic.EXACT,
)

TOPICS: tuple[Topic, ...] = (replace(stepwise(claims, work, _HEEDS), methods=methods),)
