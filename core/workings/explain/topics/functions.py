"""The sentences for functions."""

from workings.solver.derivation import Rule

SENTENCES: dict[Rule, str] = {}
