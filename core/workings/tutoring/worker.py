"""An object that lives in a child process, so that its imports stall nobody and its work can be stopped.

A plain subprocess is used because multiprocessing would re-run the main module of whichever program calls
`workings.solve`. Only the two ends of the pipe exchange pickles.
"""

import faulthandler
import logging
import os
import pickle
import pkgutil
import queue
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import IO, Any

from workings.languages import _, current_language, speaking
from workings.tutoring.allowance import Allowance, megabytes_of

_log = logging.getLogger(__name__)
_LONGEST_START = 300.0  # seconds; a virus scanner can make the first start very slow
_GRACE = 30.0  # seconds past its limit, after which a child whose parent was killed ends itself
_PAUSE = 0.02
CHILD_ARGUMENTS = ["-P", "-c", "from workings.tutoring.worker import serve; serve()"]


class WorkerError(Exception):
    """The message is for the user."""


class Worker:
    def __init__(self, factory: str, *arguments: Any, megabytes: int | None = None) -> None:
        """`factory` names a class, as `module:Class`; only the child imports it."""
        self._opening, self._megabytes = (factory, arguments, _LONGEST_START), megabytes
        self._process: subprocess.Popen[bytes] | None = None
        self._replies: queue.SimpleQueue[tuple[str, Any]] = queue.SimpleQueue()
        self._child = 0  # its id once it is ready; on Windows the process that we start may only be a launcher

    @property
    def is_alive(self) -> bool:
        return self._process is not None and self._process.poll() is None

    def launch(self) -> None:
        """Starts a child if none is alive, without waiting for it."""
        if self.is_alive:
            return
        flags = getattr(subprocess, "CREATE_NO_WINDOW", 0)
        command = [sys.executable, *CHILD_ARGUMENTS]
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, creationflags=flags)
        self._replies, self._child = queue.SimpleQueue(), 0
        threading.Thread(target=_collect, args=(self._process, self._replies), daemon=True).start()
        self._send(self._opening)

    def call(self, method: str, *arguments: Any, allowance: Allowance) -> Any:
        """Past a limit, or once cancelled, the child is killed; the next call starts another."""
        if objection := allowance.objection():
            raise WorkerError(objection)
        self.wait_until_ready(allowance.cancelled)
        self._send((method, arguments, allowance.seconds))
        try:
            return self._receive(allowance)
        except _Unfinished as reason:
            self.kill()
            raise WorkerError(str(reason)) from None

    def wait_until_ready(self, cancelled: threading.Event) -> None:
        """Cancelling leaves a loading child to carry on."""
        self.launch()
        try:
            self._child = self._child or self._receive(Allowance(_LONGEST_START, cancelled))
        except (_Unfinished, WorkerError) as reason:
            if not (cancelled.is_set() and isinstance(reason, _Unfinished)):
                self.kill()
            raise WorkerError(str(reason)) from None

    def kill(self) -> None:
        process, self._process = self._process, None
        if process:
            process.kill()
            process.wait()

    def _send(self, message: Any) -> None:
        with suppress(OSError, ValueError):  # a dead child is reported by `_receive`
            if (process := self._process) and process.stdin:
                process.stdin.write(pickle.dumps((current_language(), *message)))
                process.stdin.flush()

    def _receive(self, allowance: Allowance) -> Any:
        kind, content = self._reply(allowance)
        if kind == "result":
            return content
        if kind == "ended":
            _log.error("%s ended unexpectedly, with status %s", self._opening[0], content)
            raise WorkerError(_("The work ended unexpectedly. Please try again."))
        raise WorkerError(content)

    def _reply(self, allowance: Allowance) -> tuple[str, Any]:
        waited = 0.0
        try:
            while not (objection := allowance.objection(waited) or self._memory_objection(waited)):
                began = time.monotonic()
                with suppress(queue.Empty):
                    return self._replies.get(timeout=_PAUSE)
                waited += min(time.monotonic() - began, 1.0)  # a longer pause is a laptop that slept
            raise _Unfinished(objection)
        finally:
            allowance.spent += waited

    def _memory_objection(self, waited: float) -> str:
        if waited and self._child and self._megabytes and megabytes_of(self._child) > self._megabytes:
            return _("I stopped at {0} MB, the memory limit for one problem.").format(self._megabytes)
        return ""


class _Unfinished(Exception):
    pass


def _relay(stream: IO[bytes], deliver: Callable[[Any], None]) -> None:
    with suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            deliver(pickle.load(stream))


def _collect(process: subprocess.Popen[bytes], replies: queue.SimpleQueue[tuple[str, Any]]) -> None:
    def deliver(message: tuple[str, Any]) -> None:
        if message[0] == "log":
            _log.warning("In a worker: %s", message[1])
        else:
            replies.put(message)

    assert process.stdout
    with suppress(OSError), process:
        _relay(process.stdout, deliver)
    replies.put(("ended", process.returncode))


class _ToParent(logging.Handler):
    def __init__(self, channel: IO[bytes]) -> None:
        super().__init__(logging.WARNING)
        self._channel = channel

    def emit(self, record: logging.LogRecord) -> None:
        self._channel.write(pickle.dumps(("log", self.format(record))))
        self._channel.flush()


def _private_input() -> IO[bytes]:
    """On Windows, a library that looks at standard input as it loads would wait for ever behind a pending read."""
    incoming = os.fdopen(os.dup(sys.stdin.fileno()), "rb")
    with Path(os.devnull).open("rb") as nothing:
        os.dup2(nothing.fileno(), sys.stdin.fileno())
    return incoming


def serve() -> None:
    """The child's main loop. It ends with its parent, even in the middle of a calculation."""
    channel = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # a stray print must not corrupt the channel
    incoming = _private_input()
    logging.getLogger().addHandler(_ToParent(channel))
    requests: queue.SimpleQueue[tuple[str, str, tuple[Any, ...], float]] = queue.SimpleQueue()

    def listen() -> None:
        _relay(incoming, requests.put)
        os._exit(0)

    threading.Thread(target=listen, daemon=True).start()
    host = None
    with suppress(KeyboardInterrupt, BrokenPipeError), Path(os.devnull).open("w") as nowhere:
        while True:
            language, name, arguments, seconds = requests.get()
            # One huge multiplication keeps `listen` from running. This timer needs no turn of the interpreter.
            faulthandler.dump_traceback_later(seconds + _GRACE, file=nowhere, exit=True)
            with speaking(language):
                try:
                    result = getattr(host, name)(*arguments) if host else pkgutil.resolve_name(name)(*arguments)
                    reply = pickle.dumps(("result", result if host else os.getpid()))
                    host = host or result
                except Exception as error:
                    reply = pickle.dumps(("error", worded(error)))
            faulthandler.cancel_dump_traceback_later()
            channel.write(reply)
            channel.flush()
    os._exit(0)


def worded(error: Exception) -> str:
    """The message for the user. An error that was not meant for them is logged."""
    if isinstance(error, WorkerError):
        return str(error)
    if isinstance(error, MemoryError):
        return _("This needs more memory than the computer has.")
    _log.error("A request failed", exc_info=error)
    return _("Something went wrong inside Workings ({0}), so I could not solve this.").format(type(error).__name__)
