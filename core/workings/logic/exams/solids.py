"""Solids and chance."""
