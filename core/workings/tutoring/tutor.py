"""Solves texts one at a time, with the parser and the solver each in a process of its own."""

import threading
import time
from dataclasses import replace
from gettext import gettext as _
from importlib.resources import files
from pathlib import Path

from workings.notation.sentences import split
from workings.notation.tokens import Kind, NotationError, Sentence
from workings.tutoring.showing import sentence_readings
from workings.tutoring.solution import Solution
from workings.tutoring.worker import Worker, WorkerError

MOST_CHARACTERS = 3000
MOST_SENTENCES = 40
TIME_LIMIT = 10.0  # seconds, for reading and again for solving


def shipped_model() -> Path:
    return Path(str(files("workings_resources") / "model"))


class Tutor:
    """`stop` and `close` may be called from any thread."""

    def __init__(self, device: str = "auto", model: Path | None = None, time_limit: float = TIME_LIMIT) -> None:
        self.device = self.notice = ""
        self._reader = Worker("workings.tutoring.reading:Reader", model or shipped_model(), device)
        self._solver = Worker("workings.tutoring.solving:Solver")
        self._time_limit = time_limit
        self._stopped, self._closed, self._busy = threading.Event(), threading.Event(), threading.Lock()

    def start(self) -> None:
        """Loads everything now rather than for the first problem. Raises WorkerError if the model cannot be loaded."""
        with self._busy:
            if self._closed.is_set():
                return
            self._solver.launch()
            self.device, self.notice = self._reader.call("device", seconds=self._time_limit, cancelled=self._closed)
            self._solver.wait_until_ready(self._closed)

    def solve(self, text: str) -> Solution:
        with self._busy:
            began = time.perf_counter()
            self._stopped.clear()
            try:
                solution = self._solve(_sentences(text))
            except NotationError as error:
                solution = Solution("invalid", message=str(error), place=error.span)
            except WorkerError as error:
                solution = Solution("unsolved", message=str(error))
            return replace(solution, seconds=time.perf_counter() - began)

    def stop(self) -> None:
        self._stopped.set()

    def close(self) -> None:
        self._closed.set()
        self.stop()
        with self._busy:
            self._reader.kill()
            self._solver.kill()

    def _solve(self, sentences: tuple[Sentence, ...]) -> Solution:
        if self._closed.is_set():
            raise WorkerError(_("Stopped."))
        self._solver.launch()
        limit, stopped = self._time_limit, self._stopped
        if not any(token.kind is Kind.WORD for sentence in sentences for token in sentence.tokens):
            return self._solver.call("solve_formulas", sentences, seconds=limit, cancelled=stopped)
        parsed, (self.device, self.notice) = self._reader.call("read", sentences, seconds=limit, cancelled=stopped)
        parses = parsed.sentences
        if not all(parse.readings for parse in parses):
            raise WorkerError(_("I could not read this."))
        try:
            return self._solver.call("solve_prose", sentences, parses, seconds=limit, cancelled=stopped)
        except WorkerError as error:
            shown = sentence_readings(sentences, parses, [parse.readings[0] for parse in parses])
            return Solution("unsolved", message=str(error), sentences=shown)


def _sentences(text: str) -> tuple[Sentence, ...]:
    if len(text) > MOST_CHARACTERS:
        message = _("This is longer than {0} characters. Please give me one problem at a time.")
        raise NotationError(message.format(MOST_CHARACTERS), (MOST_CHARACTERS, len(text)))
    sentences = split(text)
    if not sentences:
        raise NotationError(_("Type or paste a problem first."), (0, len(text)))
    if len(sentences) > MOST_SENTENCES:
        message = _("This has more than {0} sentences. Please give me one problem at a time.")
        raise NotationError(message.format(MOST_SENTENCES), (sentences[MOST_SENTENCES].start, len(text)))
    return sentences
