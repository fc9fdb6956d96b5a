"""The two-encoder neural parser: sentences in, logical forms out."""
