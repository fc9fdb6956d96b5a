"""A student's sitting at the real window. This runs in a fresh process, as the application does."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import cycle, islice
from pathlib import Path

import psutil
from PySide6.QtWidgets import QApplication

import workings_app.cli  # noqa: F401  # a real start pays for this import too
from workings.tutoring.worker import WorkerError
from workings_app.bench.driver import Driver, Script, after, pause, typing, until
from workings_app.bench.plan import KINDS, Plan, problems
from workings_app.frozen_fonts import application_with_fonts
from workings_app.launch import open_window
from workings_app.window import MainWindow

_SHOWN_EVERY = 9  # of the problems over which memory is watched; it shares no factor with the length of _MIX
_MIX = ("words", *["formulas"] * 9, "exercises", *["formulas"] * 9)
_TYPED_EARLY = "Solve x^2 + 3x = 10"
_TYPED_LATER = {
    "typing": "Simplify (x+1)/(x^2-1) + sqrt(8)",
    "an English window meets its first Chinese": "小林有36张邮票，送出1/4。还剩多少张？",
}
_PREVIEW = 0.6  # seconds for a preview to appear
_SAMPLES = 4


@dataclass
class Findings:
    """Times are in seconds, and those of the start are counted from the launch of the process."""

    platform: str = ""
    visible: float = 0.0
    ready: float = 0.0
    typed_meanwhile: bool = False
    first_answer: float = 0.0  # from pressing Solve
    stalls: dict[str, float] = field(default_factory=dict)
    memory: list[tuple[int, tuple[int, ...]]] = field(default_factory=list)  # problems so far; bytes of each process
    worksheets: list[tuple[float, int]] = field(default_factory=list)  # the time, and how many got an answer


class Sitting:
    def __init__(self, device: str, folder: Path, launched: float) -> None:
        self._device, self._folder, self._launched = device, folder, launched
        self._found = Findings()
        self._problems = {kind: problems(kind) for kind in KINDS}

    def glance(self) -> Findings:
        """Until the window is visible."""
        return self._play()

    def start(self) -> Findings:
        """Until it is ready to solve."""
        return self._play(self._load)

    def work(self, plan: Plan) -> Findings:
        later = (partial(each, plan) for each in (self._solve, self._endure, self._do_worksheets))
        return self._play(self._load, self._type, *later)

    def _play(self, *scripts: Callable[[], Script]) -> Findings:
        application, self._driver = application_with_fonts(), Driver()
        self._driver.play(step for script in (self._appear, *scripts) for step in script())
        open_window(self._device, self._folder)
        if self._driver.error:
            raise self._driver.error
        self._found.platform, self._found.stalls = application.platformName(), self._driver.stalls
        return self._found

    def _appear(self) -> Script:
        self._window = next(each for each in QApplication.topLevelWidgets() if isinstance(each, MainWindow))
        self._failures: list[Exception] = []
        self._window.background.loaded.connect(self._note_readiness)
        self._window.background.load_failed.connect(lambda error: self._failures.append(error))
        yield from until(self._window.windowHandle().isExposed)
        self._found.visible = time.time() - self._launched

    def _note_readiness(self) -> None:
        self._found.ready = time.time() - self._launched

    def _load(self) -> Script:
        self._driver.phase = "loading"
        yield from typing(self._window.problem.box, _TYPED_EARLY)
        self._found.typed_meanwhile = self._window.problem.text == _TYPED_EARLY and not self._found.ready
        yield from until(lambda: self._found.ready or self._failures)
        if self._failures:
            raise WorkerError(str(self._failures[0]))

    def _type(self) -> Script:
        for phase, text in _TYPED_LATER.items():
            self._driver.phase = phase
            self._window.problem.clear()
            yield from typing(self._window.problem.box, text)
            yield from pause(_PREVIEW)

    def _solve(self, plan: Plan) -> Script:
        self._driver.phase, began = "solving", time.perf_counter()
        for text in islice(self._mixed(KINDS), plan.shown):
            yield from self._show(text)
            self._found.first_answer = self._found.first_answer or time.perf_counter() - began
            yield from pause(0.05)  # for it to be laid out and painted

    def _endure(self, plan: Plan) -> Script:
        self._driver.phase, desk = "", self._window.desk
        job = desk.tutor_job()
        self._weigh(0)
        for done, text in enumerate(islice(self._mixed(_MIX), plan.endured), start=1):
            if done % _SHOWN_EVERY:
                job.start(partial(desk.tutor.solve, text))
                yield from until(lambda: not job.pending)
            else:
                yield from self._show(text)
            if done % (plan.endured // _SAMPLES) == 0:
                self._weigh(done)

    def _do_worksheets(self, plan: Plan) -> Script:
        sheets = self._window.worksheets
        for size in plan.worksheets:
            path, texts = self._folder / f"{size}.txt", islice(self._problems["formulas"], size)
            path.write_text("\n\n".join(f"{n}) {text}" for n, text in enumerate(texts, start=1)), encoding="utf-8")
            began = time.perf_counter()
            yield from after(sheets.batch.finished, partial(sheets.open, path))
            counts = sheets.batch.table.counts
            self._found.worksheets.append((time.perf_counter() - began, counts["sure"] + counts["not_sure"]))

    def _mixed(self, kinds: tuple[str, ...]) -> Iterator[str]:
        return (next(self._problems[kind]) for kind in cycle(kinds))

    def _show(self, text: str) -> Script:
        return after(self._window.background.answered, partial(self._window.problem.enter, text))

    def _weigh(self, done: int) -> None:
        own = psutil.Process()
        children = sorted((each.memory_info().rss for each in own.children(recursive=True)), reverse=True)
        self._found.memory.append((done, (own.memory_info().rss, *children)))
