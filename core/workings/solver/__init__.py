"""Logical forms become equations, answers and a derivation."""
