"""Problems whose facts are equations in a few real unknowns."""

from workings.solver.exams.exam import Subject

SUBJECTS: tuple[Subject, ...] = ()
