"""What a panel may know and do: the problem on show, the tutor, and threads for slow work."""

from PySide6.QtCore import QObject, Signal

from workings.tutoring.solution import Request, Solution
from workings.tutoring.tutor import Tutor
from workings_app.jobs import Job, JobRunner


class Desk(QObject):
    changed = Signal()  # another solution is on show, or none
    asked = Signal(str, object)  # a text and a Request, for the window to solve

    def __init__(self, tutor: Tutor, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.tutor = tutor
        self.text, self.request = "", Request()
        self.solution: Solution | None = None
        self.is_answer_hidden = False  # the student is taking hints, so nothing may give the answer away
        self._tutoring = JobRunner("tutor", self)
        self._typesetting = JobRunner("typesetting", self)

    def tutor_job(self) -> Job:
        """For calls to the tutor, which take turns."""
        return self._tutoring.new_job()

    def typesetting_job(self) -> Job:
        """For `typesetting`, which is not thread-safe."""
        return self._typesetting.new_job()

    def ask(self, text: str) -> None:
        """Has the window solve this and show it."""
        self.asked.emit(text, Request())

    def show(self, text: str, request: Request, solution: Solution | None) -> None:
        self.text, self.request, self.solution = text, request, solution
        self.changed.emit()

    def close(self) -> None:
        """Drops every job and waits for the threads, so stop or close the tutor first."""
        self._tutoring.close()
        self._typesetting.close()
