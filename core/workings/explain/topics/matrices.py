"""The sentences for matrices and determinants."""

from workings.solver.derivation import Rule

SENTENCES: dict[Rule, str] = {}
