"""The worked steps of plain algebra, which lead from a problem to the answers that SymPy found."""
