"""The sentences for number forms, divisibility, units and averages."""

from workings.solver.derivation import Rule

SENTENCES: dict[Rule, str] = {}
