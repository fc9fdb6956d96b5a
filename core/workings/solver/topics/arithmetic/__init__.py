"""Number forms, divisibility, units and averages."""

from workings.solver.topics.topic import Topic

TOPICS: tuple[Topic, ...] = ()
