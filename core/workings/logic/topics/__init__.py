"""The predicates of exercises, a module for each topic."""
