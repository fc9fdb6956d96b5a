"""A sentence for each rule."""

from workings.solver.derivation import Rule

SENTENCES: dict[Rule, str] = {}
