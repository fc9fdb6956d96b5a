"""Typed, Unicode and LaTeX mathematics, and the cutting of prose into tokens and sentences."""
