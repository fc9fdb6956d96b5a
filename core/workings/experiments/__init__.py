"""The experiments of the two papers, rerun on public data. Nothing here is in the installers."""
