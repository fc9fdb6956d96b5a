"""The predicates for sequences, series and the binomial theorem."""
