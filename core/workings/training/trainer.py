"""The training loop, set up for a parser that Workings can load."""

from dataclasses import replace
from pathlib import Path

import torch
from torch import nn

from workings.parser.config import ModelConfig
from workings.parser.model import TwoEncoderParser
from workings.parser.weights import save_model
from workings.training.data import Data
from workings.training.lessons import Lessons
from workings.training.loop import Loop, Schedule
from workings.training.starting import start_from


class Trainer(Loop):
    """Keeps the best model so far, `model/`, in its folder."""

    def __init__(
        self,
        data: Data,
        start: ModelConfig | TwoEncoderParser,
        schedule: Schedule,
        folder: Path,
        device: torch.device,
        borrowed: nn.Module | None = None,
    ) -> None:
        """With `borrowed` pretrained layers, it trains an exam head."""
        earlier = start if isinstance(start, TwoEncoderParser) else None
        config = start if isinstance(start, ModelConfig) else start.config
        config = replace(config, for_exams=True, second_opinion=False) if borrowed else config
        lessons = Lessons(data, config, earlier.vocabulary.pieces.scores if earlier else {})

        def new_model() -> TwoEncoderParser:
            model = TwoEncoderParser(config, lessons.vocabulary, borrowed)
            if earlier:
                start_from(model, earlier)
            return model

        super().__init__(lessons, new_model, schedule, folder, device)

    def _keep_best(self) -> None:
        save_model(self.average, self.folder / "model")
