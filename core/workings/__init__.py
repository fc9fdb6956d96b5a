"""An offline math tutor. `solve` is the whole public interface; the subpackages may change in any release."""

import atexit
from functools import cache
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from workings.tutoring.tutor import Tutor

__all__ = ["solve"]


def solve(text: str, *, attention: bool = False, device: str = "auto") -> dict[str, Any]:
    """Solves one problem and returns the record that `workings solve --json` prints.

    The first call loads the model, in a child process that later calls share.
    """
    return {"id": None, **_tutor(device).solve(text).record(attention)}


@cache
def _tutor(device: str) -> "Tutor":
    from workings.tutoring.tutor import Tutor

    tutor = Tutor(device)
    atexit.register(tutor.close)
    return tutor
