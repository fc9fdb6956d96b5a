"""Solves a worksheet one problem at a time, so that a problem typed in the window waits for one at most."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from workings.tutoring.solution import Request, Solution
from workings.tutoring.tutor import Tutor
from workings.worksheets.key import Entry
from workings.worksheets.legibility import has_latex
from workings.worksheets.sheet import Problem
from workings_app.desk import Desk
from workings_app.worksheets.model import EntryTable


class Batch(QObject):
    advanced = Signal()
    finished = Signal()  # every problem has had its turn

    def __init__(self, desk: Desk, prepared: Callable[[Request], Request], parent: QObject) -> None:
        super().__init__(parent)
        self.table = EntryTable(self)
        self._tutor, self._prepared = desk.tutor, prepared
        self._queue: deque[int] = deque()
        self._job = desk.tutor_job()
        self._job.succeeded.connect(self._record)
        self._job.failed.connect(self._give_up)

    @property
    def is_running(self) -> bool:
        return bool(self._queue)

    def load(self, problems: tuple[Problem, ...]) -> None:
        self.stop()
        self.table.fill(Entry(each, "unsolved", note=each.flaw) if each.flaw else Entry(each) for each in problems)
        self.resume()

    def resume(self) -> None:
        self._queue = deque(place for place, each in enumerate(self.table.entries) if each.verdict == "waiting")
        self._next()

    def stop(self) -> None:
        self._queue.clear()
        if self._job.cancel():
            self._tutor.stop()
        self.advanced.emit()

    def adopt(self, place: int, solution: Solution) -> None:
        """One from the main view, where the teacher may have corrected the reading."""
        old = self.table.entries[place]
        if old.verdict != "waiting" and not old.problem.flaw and solution.answer_text:
            self.table.put(place, replace(_entry(old.problem, solution), legible=old.legible))
            self.advanced.emit()

    def _next(self) -> None:
        if self._queue:
            problem = self.table.entries[self._queue[0]].problem
            self._job.start(partial(_solved, self._tutor, problem, self._prepared(Request())))
        self.advanced.emit()
        if not self._queue:
            self.finished.emit()

    def _record(self, entry: Entry) -> None:
        self.table.put(self._queue.popleft(), entry)
        self._next()

    def _give_up(self, error: Exception) -> None:
        self._record(Entry(self.table.entries[self._queue[0]].problem, "unsolved", note=str(error)))


def _solved(tutor: Tutor, problem: Problem, request: Request) -> Entry:
    legible = tutor.run("workings.worksheets.legibility:legible", problem.text) if has_latex(problem.text) else ""
    return replace(_entry(problem, tutor.solve(problem.text, request)), legible=legible)


def _entry(problem: Problem, solution: Solution) -> Entry:
    note = f"{solution.message} {problem.doubt}".strip()
    if solution.status in ("unsolved", "invalid"):
        return Entry(problem, "unsolved", note=note)
    is_sure = solution.sure and not problem.doubt
    return Entry(problem, "sure" if is_sure else "not_sure", solution.answer_text, solution.answer_latex, note)
