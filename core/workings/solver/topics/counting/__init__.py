"""Counting and probability."""

from workings.solver.topics.counting import checks  # noqa: F401
from workings.solver.topics.counting.factorials import FACTORIALS
from workings.solver.topics.counting.probability import PROBABILITY

TOPICS = (FACTORIALS, PROBABILITY)
