"""The model, for processes that each read a share of a corpus."""

from functools import cache
from pathlib import Path

from workings.parser.devices import choose_device, use_one_core
from workings.parser.model import TwoEncoderParser
from workings.parser.weights import EXAM_HEAD, load_model


@cache
def loaded_model(folder: Path, exam_head: bool = False) -> TwoEncoderParser:
    use_one_core()
    model = load_model(folder / EXAM_HEAD, loaded_model(folder)) if exam_head else load_model(folder)
    return model.to(choose_device()[0])
