"""Points and lines."""

from workings.solver.topics.topic import Topic

TOPICS: tuple[Topic, ...] = ()
