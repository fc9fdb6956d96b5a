"""The sentences for angles, trigonometric values and identities."""

from workings.solver.derivation import Rule

SENTENCES: dict[Rule, str] = {}
