"""The sentences for points and lines."""

from workings.solver.derivation import Rule

SENTENCES: dict[Rule, str] = {}
