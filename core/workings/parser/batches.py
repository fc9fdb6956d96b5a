"""Examples padded into tensors."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from workings.parser.examples import Example, Side

NO_TARGET = -1


@dataclass(frozen=True)
class Tokens:
    features: Tensor  # (batch, tokens, features)
    symbols: Tensor  # (batch, tokens)
    present: Tensor  # (batch, tokens): false for padding
    places: Tensor  # (batch, tokens): where each begins in its passage

    def to(self, device: torch.device) -> Tokens:
        return Tokens(**{name: part.to(device) for name, part in vars(self).items()})


@dataclass(frozen=True)
class Batch:
    source: Tokens
    context: Tokens
    allowed: Tensor  # (batch, sorts, symbols)
    target: Tensor  # (batch, steps), padded with NO_TARGET
    sorts: Tensor  # (batch, steps)
    parents: Tensor  # (batch, steps)
    passages: Tensor  # (problems, pieces)
    problems: Tensor  # (batch,): each example's row of `passages`

    def to(self, device: torch.device) -> Batch:
        return Batch(**{name: part.to(device) for name, part in vars(self).items()})


def _padded(arrays: Sequence[np.ndarray], device: torch.device, fill: int = 0) -> Tensor:
    """Along the first axis, and never to nothing: an LSTM needs one step even when there is no context."""
    longest = max(1, *map(len, arrays))
    padded = np.full((len(arrays), longest, *arrays[0].shape[1:]), fill, arrays[0].dtype)
    for row, array in zip(padded, arrays, strict=True):
        row[: len(array)] = array
    return torch.from_numpy(padded).to(device)


def _tokens(sides: Sequence[Side], device: torch.device) -> Tokens:
    symbols = _padded([side.symbols for side in sides], device)
    features, places = (_padded([getattr(side, part) for side in sides], device) for part in ("features", "places"))
    return Tokens(features, symbols, symbols > 0, places)


def collate(examples: Sequence[Example], device: torch.device) -> Batch:
    target, sorts, parents = _padded([each.target for each in examples], device, NO_TARGET).unbind(-1)
    rows = {passage: row for row, passage in enumerate(dict.fromkeys(each.passage for each in examples))}
    return Batch(
        _tokens([each.source for each in examples], device),
        _tokens([each.context for each in examples], device),
        _padded([each.allowed.T for each in examples], device).transpose(1, 2),
        target,
        sorts.clamp(min=0),
        parents.clamp(min=0),
        _padded([passage.pieces if passage else np.zeros(0, np.int64) for passage in rows], device),
        torch.tensor([rows[each.passage] for each in examples], device=device),
    )
