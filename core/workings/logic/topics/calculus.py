"""The predicates for limits, derivatives and integrals."""
