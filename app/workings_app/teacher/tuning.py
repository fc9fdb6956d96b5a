"""Runs the fine-tuning in a process of its own, on copies in a temporary folder."""

import json
import sys
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, QProcess, Signal

from workings.storage.corrections import Correction
from workings.tutoring.corrections_file import export


class Tuning(QObject):
    progressed = Signal(float)
    succeeded = Signal(dict)  # the effect
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._scratch: tempfile.TemporaryDirectory[str] | None = None
        self._ending: dict[str, object] = {}
        self.process = QProcess(self)
        self.process.setStandardErrorFile(QProcess.nullDevice())
        self.process.readyReadStandardOutput.connect(self._read)
        self.process.finished.connect(self._finish)
        self.process.errorOccurred.connect(self._never_started)

    @property
    def model(self) -> Path:
        """The new model, from `succeeded` until `discard`."""
        assert self._scratch
        return Path(self._scratch.name) / "model"

    def start(self, base: Path, corrections: Sequence[Correction]) -> None:
        """Raises OSError or StorageError if there is nowhere to work."""
        self.discard()
        self._scratch, self._ending = tempfile.TemporaryDirectory(prefix="workings-", ignore_cleanup_errors=True), {}
        lessons = export(corrections, self.model.with_name("corrections.jsonl"))
        self.process.start(
            sys.executable, ["-P", "-m", "workings.training.tuning", *map(str, (base, lessons, self.model))]
        )

    def discard(self) -> None:
        """Stops it if it is running. No signal follows."""
        scratch, self._scratch = self._scratch, None
        self.process.kill()
        self.process.waitForFinished()
        if scratch:
            scratch.cleanup()

    def _read(self) -> None:
        while self.process.canReadLine():
            with suppress(ValueError, TypeError):  # a library's stray print
                message = json.loads(bytes(self.process.readLine().data()))
                if "progress" in message and self._scratch:
                    self.progressed.emit(float(message["progress"]))
                elif isinstance(message, dict):
                    self._ending = message

    def _never_started(self, error: QProcess.ProcessError) -> None:
        if error == QProcess.ProcessError.FailedToStart:
            self._finish(1)

    def _finish(self, code: int) -> None:
        self._read()
        if self._scratch and code == 0 and "effect" in self._ending:
            self.succeeded.emit(self._ending["effect"])
        elif self._scratch:
            self.discard()
            self.failed.emit(str(self._ending.get("error") or self.tr("The learning ended unexpectedly.")))
