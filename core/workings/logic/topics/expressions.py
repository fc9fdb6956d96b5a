"""The predicates for rewriting expressions."""
