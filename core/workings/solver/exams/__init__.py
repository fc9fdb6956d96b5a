"""Exam problems: the forms of each question are solved as they stand, by the first subject that takes them."""
