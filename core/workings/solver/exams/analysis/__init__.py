"""Functions, inequalities and sets: the number line is cut at critical points, and each piece is tested."""

from workings.solver.exams.analysis import checks  # noqa: F401
from workings.solver.exams.analysis.solving import solve
from workings.solver.exams.exam import Subject

SUBJECTS: tuple[Subject, ...] = (solve,)
