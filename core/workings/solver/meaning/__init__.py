"""What each predicate means: forms become the equations of a `Problem`."""
