"""Takes every measurement, one after another, in a data folder of its own."""

import os
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from importlib.util import find_spec
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from workings.storage.database import Database
from workings.storage.history import History
from workings.storage.store import FILE_NAME, Store
from workings.tutoring.allowance import Allowance
from workings.tutoring.tutor import Tutor, shipped_model
from workings.tutoring.worker import Worker
from workings_app.bench.plan import KINDS, Plan, problems
from workings_app.bench.sitting import Findings
from workings_app.bench.stages import Timing, warm_timings

_PATIENCE = 1800.0  # seconds for one measurement


@dataclass(frozen=True)
class Results:
    plan: Plan
    device: str
    warm: dict[str, list[Timing]]
    races: list[tuple[float, float, list[bool]]]  # as from `Race.run`
    starts: list[Findings]  # the last is the sitting that went on to work
    long_history: list[Findings]


def measure(plan: Plan, device: str) -> Results:
    """The tutor comes first, so that every window finds the libraries in the system's file cache."""
    _tell("Solving")
    with closing(Tutor(device)) as tutor:
        tutor.start()
        warm = {kind: warm_timings(tutor, kind, count) for kind, count in zip(KINDS, plan.warm, strict=True) if count}
    _tell("Comparing the decoders")
    races = _race(plan.raced) if find_spec("workings.evaluation") else []  # the installers leave it out
    _tell("Working at the window")
    if sys.platform == "linux" and not os.environ.keys() & {"DISPLAY", "WAYLAND_DISPLAY"}:
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with TemporaryDirectory() as scratch:
        empty, long = _folder(Path(scratch) / "empty", 0), _folder(Path(scratch) / "long", plan.history)
        starts, long_history = [], []
        for left in reversed(range(plan.starts)):
            long_history.append(_sit(device, long, "glance"))
            starts.append(_sit(device, empty, "start") if left else _sit(device, empty, "work", plan))
    return Results(plan, tutor.device, warm, races, starts, long_history)


def _race(count: int) -> list[tuple[float, float, list[bool]]]:
    with _child("workings.evaluation.decoders:Race", shipped_model()) as race:
        _call(race, "run", "Solve 2x = 6")  # to warm both up
        return [_call(race, "run", text) for text in islice(problems("words"), count)]


def _folder(folder: Path, entries: int) -> Path:
    with closing(Store(folder)) as store:
        store.settings.change(language="en", show_all_steps=True)
    with closing(Database(folder / FILE_NAME)) as database:
        with database.reading() as connection:  # only for the filling, which need not wait for the disk
            connection.executescript("PRAGMA synchronous = OFF; PRAGMA journal_mode = MEMORY")
        history = History(database)
        for number, text in enumerate(islice(problems("words"), entries)):
            history.add(text, "solved", str(number), sure=True)
    return folder


def _sit(device: str, folder: Path, method: str, *arguments: Any) -> Findings:
    with _child("workings_app.bench.sitting:Sitting", device, folder, time.time()) as sitting:
        return _call(sitting, method, *arguments)


@contextmanager
def _child(factory: str, *arguments: Any) -> Iterator[Worker]:
    worker = Worker(factory, *arguments)
    try:
        yield worker
    finally:
        worker.kill()


def _call(worker: Worker, method: str, *arguments: Any) -> Any:
    return worker.call(method, *arguments, allowance=Allowance(_PATIENCE, threading.Event()))


def _tell(doing: str) -> None:
    print(f"{doing}…", file=sys.stderr)
