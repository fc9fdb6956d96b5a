"""Solves texts one at a time, with the parser and the solver each in a process of its own."""

import threading
import time
from dataclasses import replace
from importlib.resources import files
from pathlib import Path
from typing import Any

from workings.languages import _, language_for, speaking
from workings.notation.layout import Option, Part, options, parts
from workings.notation.tokens import Kind, NotationError, Sentence
from workings.parser.parses import ParsedProblem
from workings.tutoring.allowance import MOST_MEGABYTES, TIME_LIMIT, Allowance
from workings.tutoring.learned_model import is_current
from workings.tutoring.parts import joined, other_notations
from workings.tutoring.settings import rebased_option, rebased_sentence
from workings.tutoring.showing import sentence_readings
from workings.tutoring.solution import Request, Solution
from workings.tutoring.stopwatch import lap, stage
from workings.tutoring.worker import Worker, WorkerError, worded

MOST_CHARACTERS = 3000
MOST_SENTENCES = 40
_WORTH_A_TRY = 0.03  # the chance that the other head suits a text, from which it gets a turn too
_AS_WRITTEN = Request()
_READER = "workings.tutoring.reading:Reader"


def shipped_model() -> Path:
    return Path(str(files("workings_resources") / "model"))


class Tutor:
    """`stop` and `close` may be called from any thread."""

    def __init__(
        self,
        device: str = "auto",
        model: Path | None = None,
        time_limit: float = TIME_LIMIT,
        learned: Path | None = None,
    ) -> None:
        """`learned` is the place of a copy that has learned from corrections. It is used if it is there and sound."""
        self.device = self._device_notice = self._model_notice = ""
        self.model, self.has_learned = model or shipped_model(), False
        self._wanted_device, self._learned = device, learned
        self._reader = Worker(_READER, self.model, device)
        self._solver = Worker("workings.tutoring.solving:Solver", megabytes=MOST_MEGABYTES)
        self._time_limit = time_limit
        self._stopped, self._closed, self._busy = threading.Event(), threading.Event(), threading.Lock()
        self._allowance = Allowance(time_limit, self._stopped)

    @property
    def notice(self) -> str:
        return f"{self._model_notice} {self._device_notice}".strip()

    def reload(self, learned: Path) -> None:
        """Loads the model again, after a learned one has been put in its place or taken away."""
        with self._busy:
            self._reader.kill()
            self._learned = learned
        self.start()

    def start(self) -> None:
        """Loads everything now rather than for the first problem. Raises WorkerError if the model cannot be loaded."""
        with self._busy:
            if self._closed.is_set():
                return
            self._solver.launch()
            self._choose_model()
            loaded = self._reader.call("device", allowance=Allowance(self._time_limit, self._closed))
            self.device, self._device_notice = loaded
            self._solver.wait_until_ready(self._closed)

    def solve(self, text: str, request: Request = _AS_WRITTEN) -> Solution:
        with self._busy, speaking(language_for(text)):
            began = time.perf_counter()
            self._begin()
            try:
                with stage("notation"):
                    own = tuple(_rebased(part, request) for part in _parts(text))
                    choices = tuple(rebased_option(each, request.log_base) for each in options(text))
                solution = joined(own, [self._solve_part(part, request, choices) for part in own])
                solution = replace(solution, offers=(*other_notations(text, own), *solution.offers))
            except NotationError as error:
                solution = Solution("invalid", message=str(error), place=error.span)
            except Exception as error:  # one text must not end a batch
                solution = Solution("unsolved", message=worded(error))
            return replace(solution, seconds=time.perf_counter() - began)

    def run(self, function: str, *arguments: Any) -> Any:
        """Calls `module:function` in the solver's process, where it can be stopped. Raises WorkerError."""
        with self._busy:
            self._begin()
            return self._solver.call("run", function, *arguments, allowance=self._allowance)

    def lap(self) -> dict[str, float]:
        """The seconds that all three processes have spent in each stage since the last lap."""
        solving = self.run("workings.tutoring.stopwatch:lap")
        with self._busy:
            return lap() | solving | self._reader.call("lap", allowance=self._allowance)

    def stop(self) -> None:
        self._stopped.set()

    def close(self) -> None:
        self._closed.set()
        self.stop()
        with self._busy:
            self._reader.kill()
            self._solver.kill()

    def _begin(self) -> None:
        self._allowance = Allowance(self._time_limit, self._stopped)
        self._stopped.clear()
        if self._closed.is_set():
            self.stop()

    def _choose_model(self) -> None:
        """Whenever the parser has to start, since another window may have taken the learned model away."""
        if self._reader.is_alive or self._learned is None:
            return
        self._reader, self.has_learned = Worker(_READER, self.model, self._wanted_device), False
        self._model_notice = self._load_learned(self._learned) if self._learned.exists() else ""

    def _load_learned(self, learned: Path) -> str:
        reader = Worker(_READER, learned, self._wanted_device)
        try:
            reader.wait_until_ready(self._closed)
        except WorkerError:
            reader.kill()
            return _("The learned model is damaged, so I am using the original one.")
        self._reader, self.has_learned = reader, True
        if is_current(learned, self.model):
            return ""
        return _("The learned model comes from another version. Learn from corrections again to build on this one's.")

    def _solve_part(self, part: Part, request: Request, choices: tuple[Option, ...]) -> Solution:
        """A part that runs into a limit does not cost the others their answers."""
        try:
            return self._solve(part.sentences, request, choices)
        except WorkerError as error:
            if self._stopped.is_set():
                raise
            return Solution("unsolved", message=str(error))

    def _solve(self, sentences: tuple[Sentence, ...], request: Request, choices: tuple[Option, ...]) -> Solution:
        if objection := self._allowance.objection():
            raise WorkerError(objection)
        self._solver.launch()
        if not any(token.kind is Kind.WORD for sentence in sentences for token in sentence.tokens):
            return self._solver.call("solve_formulas", sentences, request, choices, allowance=self._allowance)
        self._choose_model()
        parsed = self._read(sentences)
        first = self._solve_prose(sentences, parsed, request, choices)
        is_final = first.sure or first.is_declined or (request.readings and not request.edits)
        if is_final or parsed.other_head < _WORTH_A_TRY:
            return first
        try:
            second = self._solve_prose(sentences, self._read(sentences, as_exam=not parsed.is_exam), request, choices)
        except WorkerError:
            return first
        return max(first, second, key=_merit)

    def _read(self, sentences: tuple[Sentence, ...], as_exam: bool | None = None) -> ParsedProblem:
        parsed, loaded = self._reader.call("read", sentences, as_exam, allowance=self._allowance)
        self.device, self._device_notice = loaded
        return parsed

    def _solve_prose(
        self, sentences: tuple[Sentence, ...], parsed: ParsedProblem, request: Request, choices: tuple[Option, ...]
    ) -> Solution:
        parses = parsed.sentences
        if not all(parse.readings for parse in parses):
            raise WorkerError(_("I could not read this."))
        try:
            return self._solver.call("solve_prose", sentences, parsed, request, choices, allowance=self._allowance)
        except WorkerError as error:
            shown = sentence_readings(sentences, parses, [parse.readings[0] for parse in parses])
            return Solution("unsolved", message=str(error), sentences=shown)


def _merit(solution: Solution) -> tuple[int, bool, bool, bool]:
    """A reading that the student picked counts as an edit to the head that did not offer it."""
    edits = sum(each.origin == "edit" for each in solution.sentences)
    return -edits, solution.sure, bool(solution.answers), solution.is_declined


def _rebased(part: Part, request: Request) -> Part:
    return replace(part, sentences=tuple(rebased_sentence(each, request.log_base) for each in part.sentences))


def check_length(text: str) -> None:
    if len(text) > MOST_CHARACTERS:
        message = _("This is longer than {0} characters. Please give me one problem at a time.")
        raise NotationError(message.format(MOST_CHARACTERS), (MOST_CHARACTERS, len(text)))


def _parts(text: str) -> tuple[Part, ...]:
    check_length(text)
    own = parts(text)
    sentences = sorted(
        {(each.start, each.end): each for part in own for each in part.sentences}.values(), key=lambda s: s.start
    )
    if not own or not all(part.sentences for part in own):
        raise NotationError(_("Type or paste a problem first."), (0, len(text)))
    if len(sentences) > MOST_SENTENCES:
        message = _("This has more than {0} sentences. Please give me one problem at a time.")
        raise NotationError(message.format(MOST_SENTENCES), (sentences[MOST_SENTENCES].start, len(text)))
    return own
