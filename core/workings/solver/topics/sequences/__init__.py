"""Sequences, series and the binomial theorem."""

from workings.solver.topics.topic import Topic

TOPICS: tuple[Topic, ...] = ()
