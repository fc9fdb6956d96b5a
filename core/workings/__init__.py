"""An offline math tutor. `solve` is the whole public interface; the subpackages may change in any release."""

import atexit
import logging
from functools import cache
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from workings.tutoring.tutor import Tutor

__all__ = ["solve"]

logging.getLogger(__name__).addHandler(logging.NullHandler())  # callers get messages, not tracebacks


def solve(text: str, *, method: str = "", attention: bool = False, device: str = "auto") -> dict[str, Any]:
    """Solves one problem and returns the record that `workings solve --json` prints.

    `method` is one of the record's `methods`.
    The first call loads the model, in a child process that later calls share.
    """
    from workings.tutoring.solution import Request

    return {"id": None, **_tutor(device).solve(text, Request(method)).record(attention)}


@cache
def _tutor(device: str) -> "Tutor":
    from workings.tutoring.tutor import Tutor

    tutor = Tutor(device)
    atexit.register(tutor.close)
    return tutor
