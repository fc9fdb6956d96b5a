"""A limit on the processor time that one question may take."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from math import inf
from time import thread_time

import numpy as np

from workings.solver.roots import Stuck

_SECONDS = 3.0
_DEADLINE = ContextVar("deadline", default=inf)


@contextmanager
def limited_effort() -> Iterator[None]:
    """A search also strays where floats overflow, and drops such points without a warning."""
    token = _DEADLINE.set(min(_DEADLINE.get(), thread_time() + _SECONDS))
    try:
        with np.errstate(all="ignore"):
            yield
    finally:
        _DEADLINE.reset(token)


def carry_on() -> None:
    if thread_time() > _DEADLINE.get():
        raise Stuck("the search takes too long")
