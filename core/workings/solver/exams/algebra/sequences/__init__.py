"""Sequences, worked exactly: first the numbers that pin them down, then term by term."""
