"""The one model with parts taken out or swapped. Decoding, the loss and the search stay its own."""

from dataclasses import dataclass
from typing import Literal

import torch
from torch import Tensor, nn

from workings.experiments.parts import CopyNet, Generator, LuongAttention, NoAttention
from workings.parser.attention import Attention
from workings.parser.batches import Batch
from workings.parser.config import ModelConfig
from workings.parser.copying import PointerGenerator
from workings.parser.encoders import SelectiveGate
from workings.parser.model import Encoded, State, TwoEncoderParser
from workings.parser.vocabulary import Vocabulary


@dataclass(frozen=True)
class Parts:
    """The defaults are Sun's model. `context` is what attention sees of the earlier sentences."""

    attention: Literal["none", "additive", "luong"] = "additive"
    output: Literal["generator", "copynet", "pointer"] = "pointer"
    context: Literal["none", "words", "gated states", "gated words"] = "gated words"
    gates_sentence: bool = False  # attention sees the sentence's gated words, in place of its states
    decoder_layers: int = 1

    @property
    def copies(self) -> bool:
        return self.output != "generator"


class Variant(TwoEncoderParser):
    def __init__(self, config: ModelConfig, vocabulary: Vocabulary, parts: Parts) -> None:
        super().__init__(config, vocabulary)
        self.parts = parts
        size, states = config.embedding, 2 * config.hidden
        source = 0 if parts.attention == "none" else size if parts.gates_sentence else states
        context = {"none": 0, "gated states": states}.get(parts.context, size)
        is_gated = parts.context.startswith("gated")
        self.sentence_gate = SelectiveGate(size, states) if parts.gates_sentence else None
        swapped: dict[str, nn.Module | None] = {
            "context_encoder": self.context_encoder if is_gated else None,
            "gate": SelectiveGate(context, states) if is_gated else None,
            "of_copied": nn.Linear(states, size, bias=False) if parts.output == "copynet" else None,
            "decoder": nn.LSTM(size, config.decoder, parts.decoder_layers, batch_first=True),
            "source_attention": self._attention(source),
            "context_attention": self._attention(context),
            "output": self._output(config.decoder + source + context),
        }
        for name, part in swapped.items():
            self.add_module(name, part)

    def _attention(self, values: int) -> nn.Module:
        if not values:
            return NoAttention()
        if self.parts.attention == "luong":
            return LuongAttention(values, self.config.decoder)
        return Attention(values, self.config.decoder, self.config.attention, copy_memory=False)

    def _output(self, attended: int) -> nn.Module:
        config, outputs = self.config, len(self.vocabulary.symbols)
        if self.parts.output == "pointer":
            return PointerGenerator(config, attended, outputs)
        if self.parts.output == "copynet":
            return CopyNet(config, attended, 2 * config.hidden, outputs)
        if self.parts.attention == "luong":
            return Generator(attended, config.decoder, outputs, nn.Tanh())
        return Generator(attended, config.embedding, outputs, nn.Identity())

    def encode(self, batch: Batch) -> tuple[Encoded, State]:
        words, states, summary = self._side(self.sentence_encoder, batch.source, None)
        values = words * self.sentence_gate(words, summary) if self.sentence_gate else self.dropout(states)
        context, gate = self._context(batch)
        encoded = Encoded(
            self.source_attention.remember(values, words, batch.source),
            self.context_attention.remember(context * gate, context, batch.context),
            gate,
            batch.allowed,
        )
        hidden = torch.tanh(self.bridge(self.dropout(summary))).repeat(self.parts.decoder_layers, 1, 1)
        written = torch.zeros_like(batch.allowed[:, 0], dtype=hidden.dtype)
        return encoded, State(hidden, torch.zeros_like(hidden), written)

    def _context(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """What the gate is given, and the gate. Without a gate nothing reads the second encoder, so it is not run."""
        if not self.parts.context.startswith("gated"):
            words = self.dropout(self.words(batch.context.features[..., 0]))
            return words, torch.ones_like(words)
        words, states, summary = self._side(self.context_encoder, batch.context, None)
        given = self.dropout(states) if self.parts.context == "gated states" else words
        return given, self.gate(given, summary)

    def _copied(self, encoded: Encoded, previous: Tensor) -> Tensor:
        """CopyNet's selective read. The other decoders are told only the last symbol."""
        source = encoded.source
        if self.parts.output != "copynet":
            return source.values.new_zeros(1)
        places = ((source.symbols[:, None] == previous[..., None]) & source.present[:, None]).float()
        return self.of_copied(places / places.sum(-1, keepdim=True).clamp(min=1) @ source.values)
