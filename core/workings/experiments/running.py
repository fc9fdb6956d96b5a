"""One setting's run: trained for its budget on one core, then applied to a split."""

import json
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Generic, TypeVar

from workings.parser.devices import CPU
from workings.parser.model import TwoEncoderParser
from workings.training.labels import Row
from workings.training.loop import Course, Loop, Schedule

Record = dict[str, Any]  # what a run cost, and its marks for each problem
Taught = TypeVar("Taught", bound=Course)
_ENDLESS = 10**6  # epochs


@dataclass(frozen=True)
class Plan:
    corpora: Path
    split: str
    folder: Path
    minutes: float  # of one core, for each setting
    lender: Path | None = None  # whose pretrained layers our own setting borrows, if not the shipped model's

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

    def run(self, plan: Plan, setting: str) -> tuple[TwoEncoderParser, Record]:
        """The moving average when the budget ends, with no choice of epoch, and what it cost."""
        schedule = replace(self.schedule, epochs=_ENDLESS, patience=_ENDLESS, seconds=60 * plan.minutes)
        loop = Loop(self.lessons, self.new_model, schedule, plan.folder_of(setting), CPU)
        while not loop.is_done:
            print(f"{setting}, {loop.run_epoch()}", file=sys.stderr, flush=True)
        steps = sum(each.batches for each in self.lessons.epoch(0, schedule.batch_size, schedule.sample))
        return loop.average, {"epochs": loop.steps / steps}
