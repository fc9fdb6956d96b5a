"""Keeps typesetting short. Its thread cannot be stopped, and the next problem would wait for it."""

import re
import time
from dataclasses import dataclass, field

_MOST_WORK = 3000  # about a second; the quadratic formula is 70
_PIECE = re.compile(r"\\[A-Za-z]+|\\.|[\d.]+|\S")
_OPENING, _CLOSING = ("{", r"\left", r"\begin"), ("}", r"\right", r"\end")


def is_too_intricate(latex: str) -> bool:
    """ziamath lays out each group twice, so the work doubles with every level of nesting."""
    depth = work = 0
    for piece in _PIECE.findall(latex):
        depth = max(depth + (piece in _OPENING) - (piece in _CLOSING), 0)
        work += 2**depth
    return work > _MOST_WORK or len(latex) > _MOST_WORK


@dataclass(frozen=True)
class Patience:
    """Counts this thread's processor time, so that a busy computer draws no less than an idle one."""

    seconds: float
    _began: float = field(default_factory=time.thread_time)

    def __bool__(self) -> bool:
        return time.thread_time() - self._began < self.seconds
