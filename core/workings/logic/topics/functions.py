"""The predicates for functions."""
