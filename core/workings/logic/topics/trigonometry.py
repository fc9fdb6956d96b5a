"""The predicates for angles, trigonometric values and identities."""
