"""The time and memory that one text may use, however many calls to the workers it takes."""

import threading
from dataclasses import dataclass

from workings.languages import _

TIME_LIMIT = 10.0  # seconds, for one call
MOST_MEGABYTES = 1000  # of the solver's process, which needs about a tenth of this
_CALLS_WORTH = 2  # the time for a whole text, as a multiple of that for one call


@dataclass
class Allowance:
    seconds: float
    cancelled: threading.Event
    spent: float = 0.0  # by earlier calls; starting a worker is not counted

    def objection(self, waited: float = 0.0) -> str:
        """Why a call that has run this long may not go on, if it may not."""
        if self.cancelled.is_set():
            return _("Stopped.")
        whole = _CALLS_WORTH * self.seconds
        left = whole - self.spent
        if self.seconds <= waited and self.seconds < left:  # if both have passed, the one that came first is named
            return _("I stopped after {0:g} seconds, the time limit for one problem.").format(self.seconds)
        if waited >= left:
            return _("I stopped after {0:g} seconds, the time limit for a problem with all its parts.").format(whole)
        return ""


def megabytes_of(process: int) -> float:
    """Its resident memory, which is watched from outside because macOS and Windows enforce no `rlimit`."""
    import psutil

    try:
        return psutil.Process(process).memory_info().rss / 1e6
    except psutil.Error:  # it has just ended
        return 0.0
