"""Sequences, vectors, complex numbers, triangles and binomials."""
