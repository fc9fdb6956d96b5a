"""The tutor as the window sees it: calls return at once, and results come back typeset, as signals."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from workings.tutoring.solution import Request, Solution
from workings.tutoring.tutor import Tutor
from workings_app.jobs import Job, JobRunner
from workings_app.typesetting import TypesetSolution, typeset_solution


class BackgroundTutor(QObject):
    loaded = Signal()
    load_failed = Signal(Exception)
    answered = Signal(object)  # a TypesetSolution

    def __init__(self, tutor: Tutor, typesetting: Job, parent: QObject) -> None:
        super().__init__(parent)
        self._tutor = tutor
        self._runner = JobRunner("tutor", self)
        self._loading = self._runner.new_job()
        self._solving = self._runner.new_job()
        self._typesetting = typesetting
        self._loading.succeeded.connect(self.loaded)
        self._loading.failed.connect(self.load_failed)
        self._solving.succeeded.connect(self._typeset)
        self._solving.failed.connect(self._apologise)
        self._typesetting.succeeded.connect(self.answered)
        self._typesetting.failed.connect(self._apologise)

    @property
    def working(self) -> bool:
        return self._solving.pending or self._typesetting.pending

    def load(self) -> None:
        self._loading.start(self._tutor.start)

    def solve(self, text: str, request: Request) -> None:
        """This takes the place of any problem being solved, and waits its turn behind the loading."""
        self.stop()
        self._solving.start(partial(self._tutor.solve, text, request))

    def stop(self) -> None:
        """No answer will come."""
        self._typesetting.cancel()
        if self._solving.cancel():
            self._tutor.stop()

    def close(self) -> None:
        self._loading.cancel()
        self.stop()
        self._tutor.close()  # first, because it is what ends a load that the thread may be waiting for
        self._runner.close()

    def _typeset(self, solution: Solution) -> None:
        self._typesetting.start(partial(typeset_solution, solution))

    def _apologise(self, error: Exception) -> None:
        message = self.tr("Something went wrong inside Workings: {0}").format(error)
        self.answered.emit(TypesetSolution(Solution("unsolved", message=message), (), {}))
