"""The typed language of logical forms."""
