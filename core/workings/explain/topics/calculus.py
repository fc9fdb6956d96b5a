"""The sentences for limits, derivatives and integrals."""

from workings.solver.derivation import Rule

SENTENCES: dict[Rule, str] = {}
