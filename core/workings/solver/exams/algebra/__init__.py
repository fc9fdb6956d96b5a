"""What the engine knows of vectors, complex numbers, angles, triangles and expansions. Each module registers hooks."""

from workings.solver.exams.algebra import angles, binomials, complex_numbers, progressions, triangles, vectors

__all__ = ["angles", "binomials", "complex_numbers", "progressions", "triangles", "vectors"]
