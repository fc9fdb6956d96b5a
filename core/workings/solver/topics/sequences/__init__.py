"""Sequences, series and the binomial theorem."""

from workings.solver.topics.sequences import checks  # noqa: F401
from workings.solver.topics.sequences.binomial import BINOMIALS
from workings.solver.topics.sequences.questions import SEQUENCES

TOPICS = (SEQUENCES, BINOMIALS)
