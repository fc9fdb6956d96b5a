"""The sentences for counting and probability."""

from workings.solver.derivation import Rule

SENTENCES: dict[Rule, str] = {}
