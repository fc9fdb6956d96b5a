"""An error that nobody catches is logged, and the user gets a plain message in place of a traceback."""

import logging
import os
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from types import TracebackType

from workings.languages import _
from workings_app.logs import LogFile, log_file, logging_to

_log = logging.getLogger(__name__)


def apology() -> str:
    return _("Something went wrong inside Workings. The details are in {0}.").format(log_file())


def record(kind: type[BaseException], error: BaseException | None, trace: TracebackType | None) -> None:
    _log.error("An unexpected %s", kind.__name__, exc_info=error and (kind, error, trace))


@contextmanager
def errors_logged() -> Iterator[None]:
    """Qt hands an error in a slot to `sys.excepthook`, and carries on."""
    with ExitStack() as stack:
        stack.enter_context(logging_to(LogFile()))
        if os.environ.get("WORKINGS_DEBUG"):
            stack.enter_context(logging_to(logging.StreamHandler()))
        stack.callback(setattr, sys, "excepthook", sys.excepthook)
        stack.callback(setattr, threading, "excepthook", threading.excepthook)
        sys.excepthook = record
        threading.excepthook = lambda raised: record(raised.exc_type, raised.exc_value, raised.exc_traceback)
        yield
