"""The one road by which slow work leaves the interface's thread and its result comes back."""

import logging
from collections.abc import Callable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextvars import copy_context

from PySide6.QtCore import QObject, Qt, Signal

from workings.storage.database import StorageError
from workings.tutoring.worker import WorkerError

_log = logging.getLogger(__name__)


class Job(QObject):
    """Work of which only the latest run matters. Its signals arrive in the interface's thread."""

    succeeded = Signal(object)
    failed = Signal(Exception)
    _finished = Signal(object)

    def __init__(self, executor: Executor, parent: QObject) -> None:
        super().__init__(parent)
        self._executor: Executor | None = executor
        self._latest: Future[object] | None = None
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def pending(self) -> bool:
        """Whether a signal is still to come."""
        return self._latest is not None

    def start(self, work: Callable[[], object]) -> None:
        self.cancel()
        if self._executor:
            self._latest = self._executor.submit(copy_context().run, work)  # the context holds the language
            self._latest.add_done_callback(self._finished.emit)

    def retire(self) -> None:
        """A timer that was set before the window closed may still ask for a run, and then gets none."""
        self.cancel()
        self._executor = None

    def cancel(self) -> bool:
        """Drop the latest run. True if it is already under way: a thread cannot be stopped from outside."""
        dropped, self._latest = self._latest, None
        return dropped is not None and not dropped.cancel() and dropped.running()

    def _deliver(self, run: Future[object]) -> None:
        if run is not self._latest:
            return
        self._latest = None
        if error := run.exception():
            is_foreseen = isinstance(error, WorkerError | StorageError | OSError)
            _log.log(logging.WARNING if is_foreseen else logging.ERROR, "A background job failed", exc_info=error)
            self.failed.emit(error)
        else:
            self.succeeded.emit(run.result())


class JobRunner(QObject):
    """One thread, on which its jobs run in the order in which they were started."""

    def __init__(self, name: str, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._executor = ThreadPoolExecutor(max_workers=1, thread_name_prefix=name)

    def new_job(self) -> Job:
        return Job(self._executor, self)

    def close(self) -> None:
        """Drop every job, and wait for the thread to end."""
        for job in self.findChildren(Job):
            job.retire()
        self._executor.shutdown()
