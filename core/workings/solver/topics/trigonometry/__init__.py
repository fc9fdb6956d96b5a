"""Angles, trigonometric values and identities."""

from workings.solver.topics.topic import Topic

TOPICS: tuple[Topic, ...] = ()
