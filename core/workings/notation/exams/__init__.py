"""The notation of exam papers: points, vectors, sets and sequences, often in LaTeX that was scanned."""
