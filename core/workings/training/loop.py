"""The one training loop: seeded, resumable after any epoch, and stopped early when dev accuracy stalls."""

import math
from dataclasses import asdict, dataclass
from pathlib import Path

import torch
from torch.optim.swa_utils import AveragedModel
from tqdm import tqdm

from workings.evaluation.sentences import accuracy
from workings.parser.batches import collate
from workings.parser.config import ModelConfig
from workings.parser.examples import Example
from workings.parser.model import TwoEncoderParser
from workings.parser.weights import save_model
from workings.training.data import Data
from workings.training.lessons import Lessons

CHECKPOINT_FORMAT = 1


@dataclass(frozen=True)
class Schedule:
    epochs: int = 45
    patience: int = 10  # epochs without a better dev figure
    batch_size: int = 32
    learning_rate: float = 2.5e-3
    generated: int = 24_000  # problems drawn from the families
    generated_per_epoch: int = 3500
    seed: int = 1


def _blend(average: torch.Tensor, current: torch.Tensor, steps: torch.Tensor | int) -> torch.Tensor:
    return average.lerp(current, max(0.003, 9 / (10 + int(steps))))


class Trainer:
    """Keeps `checkpoint.pt` and the best model so far, `model/`, in its folder."""

    def __init__(self, data: Data, config: ModelConfig, schedule: Schedule, folder: Path, device: torch.device) -> None:
        torch.manual_seed(schedule.seed)
        self.schedule, self.folder, self.device = schedule, folder, device
        self.lessons = Lessons(data, config)
        self.model = TwoEncoderParser(config, self.lessons.vocabulary).to(device)
        self.average = AveragedModel(self.model, avg_fn=_blend)  # what is measured and saved
        self.optimizer = torch.optim.AdamW(self.model.parameters(), weight_decay=0.05, fused=True)
        self.history: list[float] = []  # dev sentence accuracy after each epoch
        if self._checkpoint.exists():
            self._resume()

    @property
    def is_done(self) -> bool:
        since_best = len(self.history) - 1 - self.history.index(max(self.history)) if self.history else 0
        return len(self.history) >= self.schedule.epochs or since_best >= self.schedule.patience

    def run_epoch(self) -> str:
        """Returns a line for the log."""
        epoch, schedule = len(self.history), self.schedule
        seed = schedule.seed * 10_000 + epoch  # so that a resumed run repeats an unbroken one
        torch.manual_seed(seed)
        batches = self.lessons.epoch(seed, schedule.batch_size, schedule.generated_per_epoch)
        progress = tqdm(batches, desc=f"Epoch {epoch + 1}/{schedule.epochs}", leave=False, disable=None)
        losses = [self._step(batch, (epoch + n / len(batches)) / schedule.epochs) for n, batch in enumerate(progress)]
        averaged = self.average.module.eval()
        assert isinstance(averaged, TwoEncoderParser)
        dev = accuracy(averaged, self.lessons.data.held_out)
        if dev.sentences > max(self.history, default=-1):
            save_model(averaged, self.folder / "model")
        self.history.append(dev.sentences)
        self._save()
        loss = sum(losses) / len(losses)
        return f"epoch {epoch + 1}: loss {loss:.3f}, dev sentences {dev.sentences:.1f}%, problems {dev.problems:.1f}%"

    def _step(self, examples: list[Example], done: float) -> float:
        warming, cooling = min(1.0, 0.1 + done * 50), 0.02 + 0.49 * (1 + math.cos(math.pi * done))
        self.optimizer.param_groups[0]["lr"] = self.schedule.learning_rate * warming * cooling
        loss = self.model.losses(collate(examples, self.device)).mean()
        self.optimizer.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(self.model.parameters(), 5.0)
        self.optimizer.step()
        self.average.update_parameters(self.model)
        return loss.item()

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
        torch.save({**parts, "identity": self._identity(), "history": self.history}, unfinished)
        unfinished.replace(self._checkpoint)

    def _resume(self) -> None:
        saved = torch.load(self._checkpoint, map_location=self.device, weights_only=True)
        if saved.get("identity") != self._identity():
            raise ValueError(f"{self.folder} holds a run with other data or settings; choose another folder")
        for name in ("model", "average", "optimizer"):
            getattr(self, name).load_state_dict(saved[name])
        self.history = saved["history"]
