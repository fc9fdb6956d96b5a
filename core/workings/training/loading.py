"""The model, for processes that each read a share of a corpus."""

from functools import cache
from pathlib import Path

from workings.parser.devices import choose_device, use_one_core
from workings.parser.model import TwoEncoderParser
from workings.parser.weights import load_model


@cache
def loaded_model(folder: Path) -> TwoEncoderParser:
    use_one_core()
    return load_model(folder).to(choose_device()[0])
