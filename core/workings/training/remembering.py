"""Frozen pretrained layers read a passage the same way every time, so they need read it only once."""

from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from workings.parser.pieces import PADDING


class Remembering(nn.Module):
    """Stands in for the backbone. Reading a passage costs twice what a head's training step on it does."""

    def __init__(self, backbone: nn.Module) -> None:
        super().__init__()
        self._read = backbone.eval().requires_grad_(False).__call__  # no child, so `train` leaves its dropout off
        self._known: dict[str, Tensor] = {}
        self._saved = 0

    def forward(self, pieces: Tensor) -> Tensor:
        rows = [[each for each in row if each != PADDING] for row in pieces.tolist()]
        keys = [" ".join(map(str, row)) for row in rows]
        if new := [number for number, key in enumerate(keys) if key not in self._known]:
            with torch.no_grad():
                read = self._read(pieces[new, : max(len(rows[number]) for number in new)])
            for number, states in zip(new, read, strict=True):
                self._known[keys[number]] = states[: len(rows[number])].half().cpu()
        return pad_sequence([self._known[key] for key in keys], batch_first=True).to(pieces.device).float()

    def load(self, path: Path) -> None:
        if path.exists():
            self._known |= torch.load(path, weights_only=True)
            self._saved = len(self._known)

    def save(self, path: Path) -> None:
        if len(self._known) > self._saved:
            torch.save(self._known, path.with_suffix(".part"))
            path.with_suffix(".part").replace(path)
            self._saved = len(self._known)
