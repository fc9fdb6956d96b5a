"""The tutor as the window sees it: calls return at once, and results come back typeset, as signals."""

import random
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from workings.tutoring.solution import Request, Solution
from workings_app.crashes import apology
from workings_app.desk import Desk
from workings_app.typesetting import TypesetSolution, typeset_solution

_MOMENT_MS = 3  # after none at all, the timer could fire before the keys that are waiting


class BackgroundTutor(QObject):
    loaded = Signal()
    load_failed = Signal(Exception)
    answered = Signal(object)  # a TypesetSolution
    coming = Signal(object)  # the same, a moment sooner, so that building its widgets is two short stalls
    invented = Signal(object)  # the text of a similar problem, or None

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._tutor = desk.tutor
        self._text = ""
        self._loading, self._solving, self._inventing = desk.tutor_job(), desk.tutor_job(), desk.tutor_job()
        self._typesetting = desk.typesetting_job()
        self._moment = QTimer(self, singleShot=True, interval=_MOMENT_MS)
        self._moment.timeout.connect(self._release)
        self._loading.succeeded.connect(self.loaded)
        self._loading.failed.connect(self.load_failed)
        self._solving.succeeded.connect(self._typeset)
        self._solving.failed.connect(self._apologise)
        self._inventing.succeeded.connect(self.invented)
        self._inventing.failed.connect(self._give_up_inventing)
        self._typesetting.succeeded.connect(self._hold)
        self._typesetting.failed.connect(self._apologise)

    @property
    def working(self) -> bool:
        return self._solving.pending or self._typesetting.pending or self._moment.isActive()

    @property
    def inventing(self) -> bool:
        return self._inventing.pending

    def load(self) -> None:
        self._loading.start(self._tutor.start)

    def solve(self, text: str, request: Request) -> None:
        """This takes the place of any problem being solved, and waits its turn behind the loading."""
        self.stop()
        self._text = text
        self._solving.start(partial(self._tutor.solve, text, request))

    def invent(self, text: str, solution: Solution) -> None:
        self.stop()
        seed = random.getrandbits(32)
        self._inventing.start(
            partial(self._tutor.run, "workings.tutoring.practice:similar", text, solution.bases, seed)
        )

    def stop(self) -> None:
        """No answer will come."""
        self._typesetting.cancel()
        self._moment.stop()
        if self._solving.cancel() | self._inventing.cancel():
            self._tutor.stop()

    def close(self) -> None:
        self._loading.cancel()
        self.stop()

    def _typeset(self, solution: Solution) -> None:
        self._typesetting.start(partial(typeset_solution, solution, self._text))

    def _hold(self, typeset: TypesetSolution) -> None:
        self._held = typeset
        self.coming.emit(typeset)
        self._moment.start()

    def _release(self) -> None:
        self.answered.emit(self._held)

    def _give_up_inventing(self) -> None:
        self.invented.emit(None)

    def _apologise(self) -> None:
        message = apology()
        self.answered.emit(TypesetSolution(Solution("unsolved", message=message), (), {}))
