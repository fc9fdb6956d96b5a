"""The wording of derivations and answers."""
