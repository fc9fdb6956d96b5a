"""Limits, derivatives and integrals."""

from workings.solver.topics.topic import Topic

TOPICS: tuple[Topic, ...] = ()
