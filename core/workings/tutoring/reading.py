"""The parser's side of a tutor. This runs in a worker, and is the only part of tutoring that loads torch."""

from collections.abc import Sequence
from pathlib import Path

from workings.notation.tokens import Sentence
from workings.parser.devices import keep_no_kernels, use_one_core
from workings.parser.parser import Parser
from workings.parser.parses import ParsedProblem
from workings.parser.weights import ModelError
from workings.tutoring.stopwatch import lap, stage
from workings.tutoring.worker import WorkerError


class Reader:
    def __init__(self, model: Path, device: str) -> None:
        use_one_core()
        keep_no_kernels()
        try:
            self._parser = Parser(model, device)
        except ModelError as error:
            raise WorkerError(str(error)) from error

    def device(self) -> tuple[str, str]:
        return self._parser.device, self._parser.notice

    def lap(self) -> dict[str, float]:
        return lap()

    @stage("parser")
    def read(self, sentences: Sequence[Sentence], as_exam: bool | None = None) -> tuple[ParsedProblem, tuple[str, str]]:
        return self._parser.parse(sentences, as_exam), self.device()
