"""The pointer-generator (equations 15 to 19)."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn

from workings.parser.attention import Memory
from workings.parser.config import ModelConfig

TINY = 1e-12


@dataclass(frozen=True)
class Output:
    probabilities: Tensor  # (batch, steps, symbols), over the vocabulary and the example's own keys
    source_weights: Tensor  # (batch, steps, source tokens)
    context_weights: Tensor  # (batch, steps, context tokens)
    copy: Tensor  # (batch, steps): the share of the probability that comes from copying


class PointerGenerator(nn.Module):
    def __init__(self, config: ModelConfig, attended: int, outputs: int) -> None:
        super().__init__()
        self.generate = nn.Sequential(nn.Linear(attended, config.embedding), nn.Linear(config.embedding, outputs))
        self.generates = nn.Linear(attended + config.embedding, 1)
        self.from_context = nn.Linear(attended + config.embedding, 1) if config.copy_from_context else None

    def forward(
        self, attended: Tensor, inputs: Tensor, memories: tuple[Memory, Memory], weights: list[Tensor], allowed: Tensor
    ) -> Output:
        """`attended` is the decoder's state beside both context vectors; `allowed` is (batch, steps, symbols)."""
        evidence = torch.cat([attended, inputs], -1)
        choice = self.generates(evidence)
        generated = torch.sigmoid(choice) * torch.softmax(self.generate(attended), -1)
        generated = nn.functional.pad(generated, (0, allowed.size(-1) - generated.size(-1)))
        copied = torch.zeros_like(generated)
        for memory, own, share in zip(memories, weights, self._shares(evidence, memories[1]), strict=True):
            copied = copied.scatter_add(2, memory.symbols[:, None].expand_as(own), torch.sigmoid(-choice) * share * own)
        mixed = (generated + copied + TINY) * allowed
        mass = mixed.sum(-1, keepdim=True)
        return Output(mixed / mass, weights[0], weights[1], (copied * allowed).sum(-1) / mass.squeeze(-1))

    def _shares(self, evidence: Tensor, context: Memory) -> tuple[Tensor | float, Tensor | float]:
        """How copying is divided between the sentence and its context."""
        if self.from_context is None:
            return 1.0, 0.0
        share = torch.sigmoid(self.from_context(evidence)) * context.present.any(1)[:, None, None]
        return 1 - share, share
