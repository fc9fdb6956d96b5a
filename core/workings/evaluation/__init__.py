"""Measurements of the parser on held-out labels."""
