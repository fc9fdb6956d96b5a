"""Functions, inequalities and sets."""
