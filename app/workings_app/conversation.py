"""The course of one problem, from pressing Solve to the answer and on to a similar one."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from workings.tutoring.solution import Offer, Request, Solution
from workings_app.transcript import Transcript
from workings_app.typesetting import TypesetSolution

if TYPE_CHECKING:
    from workings_app.window import MainWindow


class Conversation(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window, self._desk, self._background = window, window.desk, window.background
        self._problem, self._results, self._tab = window.problem, window.results, window.results.solution
        self._with_hints = self._is_new = self._is_switching_method = False
        self._problem.solve_requested.connect(self.solve)
        self._problem.stop_requested.connect(self.stop)
        self._problem.emptied.connect(self._start_afresh)
        self._problem.box.textChanged.connect(self._mark_outdated)
        self._tab.panel.taken.connect(self._take)
        self._tab.practice_wanted.connect(self._practise)
        self._tab.climbed.connect(self._climbed)
        self._desk.asked.connect(self.solve)
        self._background.coming.connect(self._results.reading.present)
        self._background.answered.connect(self._answered)
        self._background.invented.connect(self._invented)

    def solve(self, text: str, request: Request | None = None) -> None:
        if self._background.working and text == self._desk.text and request is None:
            return
        self._problem.write(text)
        text = self._problem.text  # with the line breaks and spaces that the box has made of it
        self._window.preferences.follow_class()
        self._with_hints, self._is_new = self._window.preferences.wants_hints, True
        if text != self._desk.text:
            self._results.tabs.setCurrentWidget(self._tab)
        self._ask(text, request or Request())

    def revisit(self, text: str) -> None:
        """It keeps its place in the history, which must not move under the mouse."""
        self.solve(text)
        self._is_new = False

    def solve_again(self, request: Request) -> None:
        """An answer that was hidden stays hidden, and one that was seen is not hidden again."""
        if self._desk.solution and self._desk.solution.status in ("solved", "no_solution"):
            self._with_hints = self._desk.is_answer_hidden
        self._ask(self._desk.text, request)

    def stop(self) -> None:
        if self._background.working:
            self._background.stop()
            stopped = Solution("unsolved", message=self.tr("Stopped. Press Solve to start again."))
            self._present(TypesetSolution(stopped, (), {}))
        elif self._background.inventing:
            self._background.stop()
            self._window.turn_to(self._results)

    def _take(self, offer: Offer) -> None:
        if offer.kind == "notation":
            self._problem.enter(offer.text)
        else:
            self.solve_again(self._desk.request.taking(offer))
            self._is_switching_method = offer.kind == "method"

    def _ask(self, text: str, request: Request) -> None:
        self._is_switching_method = False
        self._window.turn_to(self._window.waiting)
        self._withdraw(text, request)
        self._background.solve(text, self._window.teacher.prepared(request))

    def _start_afresh(self) -> None:
        self._background.stop()
        self._window.turn_to(self._window.examples)
        self._withdraw("", Request())

    def _withdraw(self, text: str, request: Request) -> None:
        self._desk.show(text, request, None)
        self._tab.present(None, with_hints=False)

    def _practise(self) -> None:
        if self._desk.solution:
            self._background.invent(self._desk.text, self._desk.solution)
            self._window.turn_to(self._window.waiting)

    def _invented(self, text: str | None) -> None:
        if text is None:
            self._window.turn_to(self._results)
            self._window.status.tell(self.tr("I could not make a similar problem for this one."))
        else:
            self.solve(text)
            self._with_hints = True

    def _answered(self, typeset: TypesetSolution) -> None:
        solution, tutor = typeset.solution, self._desk.tutor
        self._present(typeset)
        if self._is_new and solution.status != "invalid":
            keep = partial(self._window.history.model.add, self._desk.text, solution, self._desk.is_answer_hidden)
            QTimer.singleShot(0, self._window, keep)  # it waits for the disk, and this turn is long enough
        if self._is_switching_method:
            self._tab.panel.focus_method()
        if tutor.device:  # a model that did not load has none, and the status bar goes on saying so
            self._window.status.show_device(tutor.device, tutor.notice, solution.seconds)
        if solution.place and self._problem.text == self._desk.text:
            box = self._problem.box
            (box.underline if solution.status == "invalid" else box.underline_gently)(solution.place)

    def _present(self, typeset: TypesetSolution) -> None:
        self._results.present(typeset, self._with_hints)
        self._desk.show(self._desk.text, self._desk.request, typeset.solution)
        self._window.turn_to(self._results)

    def _climbed(self) -> None:
        typeset, rung = self._tab.typeset, self._tab.rung
        self._desk.is_answer_hidden = rung is not None
        self._window.exporter.offer(Transcript(self._desk.text, typeset, rung) if typeset else None)
        self._mark_outdated()

    def _mark_outdated(self) -> None:
        self._results.set_outdated(self._problem.text.strip() != self._desk.text.strip())
