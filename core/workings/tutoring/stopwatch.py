"""Where this process has spent its time, for `workings bench`."""

import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

_spent: dict[str, float] = defaultdict(float)


@contextmanager
def stage(name: str) -> Iterator[None]:
    """Also a decorator. A stage inside another counts towards both."""
    began = time.perf_counter()
    try:
        yield
    finally:
        _spent[name] += time.perf_counter() - began


def lap() -> dict[str, float]:
    """The seconds in each stage since the last lap."""
    spent = dict(_spent)
    _spent.clear()
    return spent
