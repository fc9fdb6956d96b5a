"""Problems whose facts are equations in a few real unknowns. docs/exams/solver.md says how a subject is added."""

from importlib import import_module

from workings.solver.exams.constraints.answering import answer
from workings.solver.exams.exam import Exam, Subject, Worked

for _module in ("constraints.general", "solids", "algebra", "geometry"):  # each registers its hooks
    import_module(f"workings.solver.exams.{_module}")


def _sequences(exam: Exam) -> Worked | None:
    """Imported late, since that package imports this one."""
    return import_module("workings.solver.exams.algebra.sequences.subject").solve(exam)


SUBJECTS: tuple[Subject, ...] = (_sequences, answer)
