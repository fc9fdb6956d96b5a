"""The sentences for rewriting expressions."""

from workings.solver.derivation import Rule

SENTENCES: dict[Rule, str] = {}
