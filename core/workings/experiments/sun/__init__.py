"""Sun et al. (2019), Tables 3 and 4, on Conic10K."""
