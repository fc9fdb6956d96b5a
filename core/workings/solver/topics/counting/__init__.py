"""Counting and probability."""

from workings.solver.topics.topic import Topic

TOPICS: tuple[Topic, ...] = ()
