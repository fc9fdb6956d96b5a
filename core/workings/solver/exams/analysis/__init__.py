"""Functions, inequalities and sets, solved in symbols."""

from workings.solver.exams.exam import Subject

SUBJECTS: tuple[Subject, ...] = ()
