"""The predicates for matrices and determinants."""
