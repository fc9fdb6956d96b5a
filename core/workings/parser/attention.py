"""Additive attention over one encoder (equations 11 to 13)."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn

from workings.parser.batches import Tokens


@dataclass(frozen=True)
class Memory:
    """What an encoder leaves for the decoder."""

    values: Tensor  # (batch, tokens, size)
    keys: Tensor  # (batch, tokens, attention): the values, already projected
    words: Tensor  # (batch, tokens, embedding)
    symbols: Tensor  # (batch, tokens)
    present: Tensor  # (batch, tokens)


class Attention(nn.Module):
    def __init__(self, values: int, decoder: int, size: int, copy_memory: bool) -> None:
        super().__init__()
        self.of_value = nn.Linear(values, size)
        self.of_state = nn.Linear(decoder, size, bias=False)
        self.energy = nn.Linear(size, 1, bias=False)
        self.of_reuse = nn.Linear(decoder, 1) if copy_memory else None

    def remember(self, values: Tensor, words: Tensor, tokens: Tokens) -> Memory:
        return Memory(values, self.of_value(values), words, tokens.symbols, tokens.present)

    def forward(self, memory: Memory, states: Tensor, copied: Tensor) -> tuple[Tensor, Tensor]:
        """The context vectors (batch, steps, size) and the weights (batch, steps, tokens), all zero for an empty row.

        `copied` (batch, steps, tokens) marks the tokens that have been copied before each step.
        """
        energies = self.energy((memory.keys[:, None] + self.of_state(states)[:, :, None]).tanh_()).squeeze(-1)
        if self.of_reuse is not None:
            energies = energies + self.of_reuse(states) * copied
        present = memory.present[:, None]
        weights = torch.softmax(energies.masked_fill(~present, -1e9), -1) * present
        return weights @ memory.values, weights
