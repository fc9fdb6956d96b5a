"""Measurements of the parser and its decoders, the answers, the worked steps and the checker."""
