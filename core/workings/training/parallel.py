"""Spreads slow, independent work over the cores."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

from tqdm import tqdm

Item = TypeVar("Item")
Result = TypeVar("Result")


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def chunks(items: Sequence[Item], size: int) -> list[Sequence[Item]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


def gathered(work: Callable[[Item], list[Result]], items: Sequence[Item], label: str) -> Iterator[Result]:
    """In order. The processes start afresh, since a fork cannot use the GPU."""
    if len(items) < 2:
        yield from (result for item in items for result in work(item))
        return
    with ProcessPoolExecutor(min(cores(), len(items)), multiprocessing.get_context("spawn")) as pool:
        for results in tqdm(pool.map(work, items), desc=label, total=len(items), disable=None):
            yield from results


class _Overdue(BaseException):
    """No Exception, since the solver turns those into a fallback and goes on."""


def _interrupt(*_: object) -> None:
    raise _Overdue


@contextmanager
def given_up_after(seconds: float) -> Iterator[None]:
    """Of CPU time. SymPy can take minutes over one problem in thousands. Windows has no such timer, and waits."""
    if not hasattr(signal, "setitimer"):
        yield
        return
    signal.signal(signal.SIGVTALRM, _interrupt)
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
    try:
        try:
            yield
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    except _Overdue:
        pass
