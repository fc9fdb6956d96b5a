"""Converts the logical forms of Conic10K (Wu et al. 2023), by that set's annotators, into our language."""
