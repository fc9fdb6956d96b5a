"""Carries what one model has learned into another, whose vocabulary may differ."""

import torch
from torch import Tensor

from workings.parser.grammar import MOST_ARGUMENTS
from workings.parser.model import TwoEncoderParser


@torch.no_grad()
def start_from(model: TwoEncoderParser, earlier: TwoEncoderParser) -> None:
    """Features and outputs are matched by name; new ones keep their random start."""
    old, new = earlier.vocabulary, model.vocabulary
    outputs = (["", *old.outputs], ["", *new.outputs])
    names = {
        "words.weight": (["", *old.features], ["", *new.features]),
        "symbols.weight": tuple([*own, "copied token"] for own in outputs),
        "parents.weight": tuple([f"{each} {n}" for each in own for n in range(MOST_ARGUMENTS)] for own in outputs),
        "output.generate.1.weight": outputs,
        "output.generate.1.bias": outputs,
    }
    learned = earlier.state_dict()
    for name, weight in model.state_dict().items():
        if name in names:
            _copy_rows(learned[name], weight, *names[name])
        else:
            weight.copy_(learned[name])


def _copy_rows(source: Tensor, target: Tensor, old_names: list[str], new_names: list[str]) -> None:
    rows = {name: row for row, name in enumerate(old_names)}
    shared = [row for row, name in enumerate(new_names) if name in rows]
    target[shared] = source[[rows[new_names[row]] for row in shared]]
