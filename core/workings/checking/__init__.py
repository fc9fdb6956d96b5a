"""Judges a student's own lines."""
