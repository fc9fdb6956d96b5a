"""The whole path from a text to a worked solution."""
