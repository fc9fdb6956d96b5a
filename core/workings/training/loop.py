"""The one training loop: seeded, resumable after any epoch, and stopped early when dev accuracy stalls."""

import math
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass
from functools import reduce
from itertools import islice
from pathlib import Path
from typing import Protocol, cast

import torch
from torch import Tensor
from torch.utils.data import DataLoader, Dataset
from tqdm import tqdm

from workings.parser.batches import NO_TARGET, Batch
from workings.parser.devices import use_one_core
from workings.parser.model import TwoEncoderParser
from workings.parser.vocabulary import Vocabulary
from workings.training.lessons import Lesson
from workings.training.parallel import cores

CHECKPOINT_FORMAT = 2


@dataclass(frozen=True)
class Schedule:
    epochs: int = 45
    patience: int = 10  # epochs without a better dev figure
    batch_size: int = 14  # problems
    threads: int = 1  # each takes a batch of every step; with more than one, a seed no longer repeats a run exactly
    learning_rate: float = 2.5e-3
    backbone_rate: float = 0.0  # at zero the pretrained layers are frozen, which a CPU needs
    generated: int = 24_000  # problems drawn from the families
    sample: int = 3500  # in each epoch, of the generated problems, of the derived ones and of the whole ones
    seed: int = 1
    seconds: float = math.inf  # of CPU time, over which the rate cools if it runs out before the epochs do


ON_A_GPU = Schedule(epochs=16, batch_size=80, learning_rate=1.5e-3, backbone_rate=2e-4, generated=60_000, sample=16_000)
FOR_EXAMS = Schedule(epochs=7, batch_size=16, learning_rate=1.6e-3, generated=9000, sample=4500)


class Course(Protocol):
    """What is taught: a vocabulary, each epoch's batches, and those that are held out."""

    vocabulary: Vocabulary

    def epoch(self, seed: int, batch_size: int, sample: int) -> list[Lesson]: ...
    def __getitem__(self, lesson: Lesson) -> list[Batch]: ...
    def held_out(self, batch_size: int) -> list[Batch]: ...


class Loop:
    """Keeps `checkpoint.pt` in its folder. `average`, the model's moving average, is what is measured."""

    def __init__(
        self,
        lessons: Course,
        new_model: Callable[[], TwoEncoderParser],
        schedule: Schedule,
        folder: Path,
        device: torch.device,
    ) -> None:
        torch.manual_seed(schedule.seed)
        self.lessons, self.schedule, self.folder, self.device = lessons, schedule, folder, device
        self.model, self.average = new_model().to(device), new_model().to(device).eval()
        self.average.load_state_dict(self.model.state_dict())
        self.optimizer = _optimizer(self.model, schedule)
        self._trained = [each for group in self.optimizer.param_groups for each in group["params"]]
        self.history: list[float] = []  # the dev figure after each epoch
        self.spent = 0.0  # seconds of CPU time
        self.steps = 0
        self._plan: list[Lesson] = []
        loaders = cores() - 2 if device.type == "cuda" else 0  # on a CPU, every core has better things to do
        self._batches = DataLoader(
            cast(Dataset[list[Batch]], lessons),
            batch_size=None,
            sampler=self._plan,
            num_workers=loaders,
            persistent_workers=loaders > 0,
            generator=torch.Generator(),
        )
        self._dev = [each.to(device) for each in lessons.held_out(4 * schedule.batch_size)]
        if self._checkpoint.exists():
            self._resume()

    @property
    def is_done(self) -> bool:
        since_best = len(self.history) - 1 - self.history.index(max(self.history)) if self.history else 0
        is_spent = len(self.history) >= self.schedule.epochs or self.spent >= self.schedule.seconds
        return is_spent or since_best >= self.schedule.patience

    def run_epoch(self) -> str:
        """Returns a line for the log."""
        epoch, schedule, began = len(self.history), self.schedule, time.perf_counter()
        origin = time.process_time() - self.spent
        seed = schedule.seed * 10_000 + epoch  # so that a resumed run repeats an unbroken one
        torch.manual_seed(seed)
        self._plan[:] = self.lessons.epoch(seed, schedule.batch_size, schedule.sample)
        steps = math.ceil(sum(each.batches for each in self._plan) / schedule.threads)
        batches = (batch for lesson in self._batches for batch in lesson)
        grouped = iter(lambda: list(islice(batches, schedule.threads)), [])
        progress = tqdm(grouped, f"Epoch {epoch + 1}/{schedule.epochs}", steps, leave=False, disable=None)
        losses = []
        with ThreadPoolExecutor(schedule.threads, initializer=use_one_core if schedule.threads > 1 else None) as pool:
            for n, own in enumerate(progress):
                done = max((epoch * steps + n) / (schedule.epochs * steps), self.spent / schedule.seconds)
                losses.append(self._step(list(pool.map(self._gradients, own)), done))
                self.spent = time.process_time() - origin
                if self.spent >= schedule.seconds:
                    break
        dev = self._measure()
        if dev >= max(self.history, default=-1):
            self._keep_best()
        self.history.append(dev)
        self._save()
        loss, seconds = torch.stack(losses).mean().item(), time.perf_counter() - began
        return f"epoch {epoch + 1}: loss {loss:.3f}, dev {dev:.1f}%, {len(losses)} steps in {seconds:.0f} s"

    def _measure(self) -> float:
        return _exact_share(self.average, self._dev)

    def _keep_best(self) -> None:
        """Called when `average` is the best so far on dev."""

    def _gradients(self, batch: Batch) -> tuple[Tensor, Sequence[Tensor]]:
        loss = self.model.losses(batch.to(self.device)).mean()
        return loss.detach(), torch.autograd.grad(loss, self._trained)

    def _step(self, shares: Sequence[tuple[Tensor, Sequence[Tensor]]], done: float) -> Tensor:
        warming, cooling = min(1.0, 0.1 + done * 30), 0.02 + 0.49 * (1 + math.cos(math.pi * done))
        for group in self.optimizer.param_groups:
            group["lr"] = group["peak"] * warming * cooling
        losses, gradients = zip(*shares, strict=True)
        for weight, *own in zip(self._trained, *gradients, strict=True):
            weight.grad = reduce(torch.add, own).contiguous()
        torch.nn.utils.clip_grad_norm_(self._trained, 5.0)
        self.optimizer.step()
        with torch.no_grad():
            weights: list[Tensor] = list(self.model.parameters())
            torch._foreach_lerp_(list(self.average.parameters()), weights, max(0.003, 9 / (10 + self.steps)))
        self.steps += 1
        return torch.stack(losses).mean()

    @property
    def _checkpoint(self) -> Path:
        return self.folder / "checkpoint.pt"

    def _identity(self) -> dict[str, object]:
        vocabulary = self.lessons.vocabulary
        return {
            "format": CHECKPOINT_FORMAT,
            "config": asdict(self.model.config),
            "vocabulary": vocabulary.features + vocabulary.outputs,
        }

    def _save(self) -> None:
        parts = {name: getattr(self, name).state_dict() for name in ("model", "average", "optimizer")}
        unfinished = self._checkpoint.with_suffix(".part")
        progress = {"history": self.history, "spent": self.spent, "steps": self.steps}
        self.folder.mkdir(parents=True, exist_ok=True)
        torch.save({**parts, **progress, "identity": self._identity()}, unfinished)
        unfinished.replace(self._checkpoint)

    def _resume(self) -> None:
        saved = torch.load(self._checkpoint, map_location=self.device, weights_only=True)
        if saved.get("identity") != self._identity():
            raise ValueError(f"{self.folder} holds a run with other data or settings; choose another folder")
        for name in ("model", "average", "optimizer"):
            getattr(self, name).load_state_dict(saved[name])
        self.history, self.spent = saved["history"], saved.get("spent", 0.0)
        self.steps = saved.get("steps", int(saved["optimizer"]["state"][0]["step"]))  # older checkpoints lack both


def _optimizer(model: TwoEncoderParser, schedule: Schedule) -> torch.optim.Optimizer:
    rest = [each for name, each in model.named_parameters() if not name.startswith("backbone.")]
    groups = [{"params": rest, "peak": schedule.learning_rate}]
    if model.backbone and schedule.backbone_rate:
        groups.append({"params": list(model.backbone.parameters()), "peak": schedule.backbone_rate})
    elif model.backbone:
        model.backbone.requires_grad_(False)
    return torch.optim.AdamW(groups, weight_decay=0.05, fused=True)


@torch.no_grad()
def _exact_share(model: TwoEncoderParser, batches: Sequence[Batch]) -> float:
    """The percentage of sentences that greedy search would write exactly as labelled, found without searching."""
    right = [(model(b).probabilities.argmax(-1) == b.target).logical_or(b.target == NO_TARGET).all(1) for b in batches]
    return 100 * torch.cat(right).float().mean().item()
