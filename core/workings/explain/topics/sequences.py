"""The sentences for sequences, series and the binomial theorem."""

from workings.solver.derivation import Rule

SENTENCES: dict[Rule, str] = {}
