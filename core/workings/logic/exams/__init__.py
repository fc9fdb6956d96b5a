"""The predicates of exam problems, a module for each group of subjects."""
