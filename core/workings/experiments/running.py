"""One setting's run: trained for its budget on one core, then applied to a split."""

import json
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Generic, TypeVar

from safetensors.torch import load_file, save_file

from workings.parser.devices import CPU
from workings.parser.model import TwoEncoderParser
from workings.training.labels import Row
from workings.training.loop import Course, Loop, Schedule

Record = dict[str, Any]  # what a run cost, and its marks for each problem
Taught = TypeVar("Taught", bound=Course)
Merit = Callable[[TwoEncoderParser], float]
_BEST = "best.safetensors"
_ENDLESS = 10**6  # epochs


@dataclass(frozen=True)
class Plan:
    corpora: Path
    split: str
    folder: Path
    minutes: float  # of one core, for each setting

    def rows(self, corpus: str, split: str) -> list[Row]:
        with (self.corpora / corpus / f"{split}.jsonl").open(encoding="utf-8") as lines:
            return [json.loads(line) for line in lines]

    def folder_of(self, setting: str) -> Path:
        """A run is resumed only under the budget that it began with."""
        return self.folder / f"{self.minutes:g}-minutes" / setting


@dataclass(frozen=True)
class Setting(ABC):
    """A row of a table."""

    name: str
    title: str
    shares: str = field(default="", kw_only=True)  # the setting whose trained model it decodes with

    @abstractmethod
    def run(self, plan: Plan) -> Record: ...


@dataclass(frozen=True)
class Training(Generic[Taught]):
    lessons: Taught
    new_model: Callable[[], TwoEncoderParser]
    schedule: Schedule
    merit: Merit | None = None  # on dev, to choose an epoch by; with none, the last is taken

    def run(self, plan: Plan, setting: str) -> tuple[TwoEncoderParser, Record]:
        """The trained model, and how many epochs the budget bought."""
        schedule = replace(self.schedule, epochs=_ENDLESS, patience=_ENDLESS, seconds=60 * plan.minutes)
        parts = (self.lessons, self.new_model, schedule, plan.folder_of(setting), CPU)
        loop = _Choosing(self.merit, *parts) if self.merit else Loop(*parts)
        while not loop.is_done:
            print(f"{setting}, {loop.run_epoch()}", file=sys.stderr, flush=True)
        if self.merit:
            loop.average.load_state_dict(load_file(loop.folder / _BEST))
        steps = sum(each.batches for each in self.lessons.epoch(0, schedule.batch_size, schedule.sample))
        return loop.average, {"epochs": loop.steps / steps}


class _Choosing(Loop):
    def __init__(self, merit: Merit, *parts: Any) -> None:
        super().__init__(*parts)
        self._merit = merit

    def _measure(self) -> float:
        return self._merit(self.average)

    def _keep_best(self) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        save_file(self.average.state_dict(), self.folder / _BEST)
