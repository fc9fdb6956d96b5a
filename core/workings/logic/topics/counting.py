"""The predicates for counting and probability."""
