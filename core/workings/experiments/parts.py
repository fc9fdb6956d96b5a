"""What the papers' other models have in place of our attention and our pointer-generator."""

import torch
from torch import Tensor, nn

from workings.parser.attention import Memory
from workings.parser.batches import Tokens
from workings.parser.config import ModelConfig
from workings.parser.copying import Output


class NoAttention(nn.Module):
    """Its vectors have no width, so the decoder learns nothing from this side after its first state."""

    def remember(self, values: Tensor, words: Tensor, tokens: Tokens) -> Memory:
        return Memory(values, values[..., :0], words, tokens.symbols, tokens.present)

    def forward(self, memory: Memory, states: Tensor, copied: Tensor) -> tuple[Tensor, Tensor]:
        return states[..., :0], states.new_zeros(*states.shape[:2], memory.present.size(1))


class LuongAttention(nn.Module):
    """The multiplicative score of Luong et al. (2015), with a learned scale."""

    def __init__(self, values: int, decoder: int) -> None:
        super().__init__()
        self.of_value = nn.Linear(values, decoder, bias=False)
        self.scale = nn.Parameter(torch.ones(1))

    def remember(self, values: Tensor, words: Tensor, tokens: Tokens) -> Memory:
        return Memory(values, self.of_value(values), words, tokens.symbols, tokens.present)

    def forward(self, memory: Memory, states: Tensor, copied: Tensor) -> tuple[Tensor, Tensor]:
        energies = self.scale * (states @ memory.keys.transpose(1, 2))
        weights = torch.softmax(energies.masked_fill(~memory.present[:, None], -1e9), -1)
        return weights @ memory.values, weights


class Generator(nn.Module):
    """Writes from the vocabulary alone."""

    def __init__(self, attended: int, between: int, outputs: int, activation: nn.Module) -> None:
        super().__init__()
        self.generate = nn.Sequential(nn.Linear(attended, between), activation, nn.Linear(between, outputs))

    def forward(
        self, attended: Tensor, inputs: Tensor, memories: tuple[Memory, Memory], weights: list[Tensor], allowed: Tensor
    ) -> Output:
        generated = torch.softmax(self.generate(attended), -1)
        return Output(generated, weights[0], weights[1], torch.zeros_like(generated[..., 0]))


class CopyNet(nn.Module):
    """Gu et al. (2016): one softmax over the vocabulary and the places of the sentence, which have their own score."""

    def __init__(self, config: ModelConfig, attended: int, values: int, outputs: int) -> None:
        super().__init__()
        self.generate = nn.Sequential(nn.Linear(attended, config.embedding), nn.Linear(config.embedding, outputs))
        self.of_value = nn.Linear(values, config.decoder)

    def forward(
        self, attended: Tensor, inputs: Tensor, memories: tuple[Memory, Memory], weights: list[Tensor], allowed: Tensor
    ) -> Output:
        source, states = memories[0], attended[..., : self.of_value.out_features]
        places = states @ self.of_value(source.values).tanh().transpose(1, 2)
        scores = (self.generate(attended), places.masked_fill(~source.present[:, None], -1e9))
        generated, copied = torch.softmax(torch.cat(scores, -1), -1).split([each.size(-1) for each in scores], -1)
        generated = nn.functional.pad(generated, (0, allowed.size(-1) - generated.size(-1)))
        mixed = generated.scatter_add(2, source.symbols[:, None].expand_as(copied), copied)
        return Output(mixed, weights[0], weights[1], copied.sum(-1))
