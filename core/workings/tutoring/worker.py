"""An object that lives in a child process, so that its imports stall nobody and its work can be stopped.

A plain subprocess is used because multiprocessing would re-run the main module of whichever program calls
`workings.solve`. Only the two ends of the pipe exchange pickles.
"""

import logging
import os
import pickle
import pkgutil
import queue
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import IO, Any

from workings.languages import _, current_language, speaking

_ENDED = ("ended", None)
CHILD_ARGUMENTS = ["-P", "-c", "from workings.tutoring.worker import serve; serve()"]


class WorkerError(Exception):
    """The message is for the user."""


class Worker:
    def __init__(self, factory: str, *arguments: Any) -> None:
        """`factory` names a class, as `module:Class`; only the child imports it."""
        self._opening = (factory, arguments)
        self._process: subprocess.Popen[bytes] | None = None
        self._replies: queue.SimpleQueue[tuple[str, Any]] = queue.SimpleQueue()
        self._is_ready = False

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
        self._replies, self._is_ready = queue.SimpleQueue(), False
        threading.Thread(target=_collect, args=(self._process, self._replies), daemon=True).start()
        self._send(self._opening)

    def call(self, method: str, *arguments: Any, seconds: float, cancelled: threading.Event) -> Any:
        """Past the time limit, or once cancelled, the child is killed; the next call starts another."""
        self.wait_until_ready(cancelled)
        self._send((method, arguments))
        try:
            return self._receive(seconds, cancelled)
        except _Unfinished as reason:
            self.kill()
            raise WorkerError(str(reason)) from None

    def wait_until_ready(self, cancelled: threading.Event) -> None:
        """Cancelling leaves a loading child to carry on."""
        self.launch()
        try:
            if not self._is_ready:
                self._receive(float("inf"), cancelled)
        except _Unfinished as reason:
            raise WorkerError(str(reason)) from None
        except WorkerError:
            self.kill()
            raise
        self._is_ready = True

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

    def _receive(self, seconds: float, cancelled: threading.Event) -> Any:
        waited, pause = 0.0, 0.02
        while not cancelled.is_set():
            if waited >= seconds:
                raise _Unfinished(_("I stopped after {0:g} seconds, the time limit for one problem.").format(seconds))
            try:
                kind, content = self._replies.get(timeout=pause)
            except queue.Empty:
                waited += pause
                continue
            if kind == "result":
                return content
            raise WorkerError(content or _("The work ended unexpectedly. Please try again."))
        raise _Unfinished(_("Stopped."))


class _Unfinished(Exception):
    pass


def _relay(stream: IO[bytes], deliver: Callable[[Any], None]) -> None:
    with suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            deliver(pickle.load(stream))


def _collect(process: subprocess.Popen[bytes], replies: queue.SimpleQueue[tuple[str, Any]]) -> None:
    assert process.stdout
    with suppress(OSError), process:
        _relay(process.stdout, replies.put)
    replies.put(_ENDED)


def serve() -> None:
    """The child's main loop. It ends with its parent, even in the middle of a calculation."""
    channel = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # a stray print must not corrupt the channel
    if not os.environ.get("WORKINGS_DEBUG"):
        logging.disable()  # users get messages, not tracebacks
    requests: queue.SimpleQueue[tuple[str, str, tuple[Any, ...]]] = queue.SimpleQueue()

    def listen() -> None:
        _relay(sys.stdin.buffer, requests.put)
        os._exit(0)

    threading.Thread(target=listen, daemon=True).start()
    host = None
    with suppress(KeyboardInterrupt):
        while True:
            language, name, arguments = requests.get()
            with speaking(language):
                try:
                    result = getattr(host, name)(*arguments) if host else pkgutil.resolve_name(name)(*arguments)
                    reply = pickle.dumps(("result", result if host else None))
                    host = host or result
                except Exception as error:
                    reply = pickle.dumps(("error", _worded(error)))
            channel.write(reply)
            channel.flush()
    os._exit(0)


def _worded(error: Exception) -> str:
    if isinstance(error, WorkerError):
        return str(error)
    logging.getLogger(__name__).error("A request failed", exc_info=error)
    return _("Something went wrong inside Workings ({0}), so I could not solve this.").format(type(error).__name__)
