"""Graphs of problems. `graph`, `values` and `sampling` need no SymPy, so the window can draw what the rest build."""
