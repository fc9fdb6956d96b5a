"""Problems whose facts are equations in a few real unknowns. docs/exams/solver.md says how a subject is added."""

from importlib import import_module

from workings.solver.exams.constraints.answering import answer
from workings.solver.exams.exam import Subject

for _module in ("constraints.general", "solids", "algebra", "geometry"):  # each registers its hooks
    import_module(f"workings.solver.exams.{_module}")

SUBJECTS: tuple[Subject, ...] = (answer,)
