"""The sentences for equations, inequalities and systems."""

from workings.solver.derivation import Rule

SENTENCES: dict[Rule, str] = {}
