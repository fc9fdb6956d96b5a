"""The predicates for points and lines."""
