"""Sun's two-encoder parser: the sentence, the gated context, joint attention and a pointer-generator decoder."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn

from workings.parser.attention import Attention, Memory
from workings.parser.backbone import Backbone
from workings.parser.batches import NO_TARGET, Batch, Tokens
from workings.parser.config import ModelConfig
from workings.parser.copying import Output, PointerGenerator
from workings.parser.encoders import BiLSTM, SelectiveGate
from workings.parser.grammar import MOST_ARGUMENTS
from workings.parser.vocabulary import END, Vocabulary


@dataclass(frozen=True)
class Encoded:
    source: Memory
    context: Memory
    gate: Tensor  # (batch, context tokens, embedding)
    allowed: Tensor  # (batch, sorts, symbols)


@dataclass(frozen=True)
class State:
    hidden: Tensor  # (1, batch, decoder)
    cell: Tensor  # (1, batch, decoder)
    written: Tensor  # (batch, symbols): how often each has been output


class SequenceDropout(nn.Dropout):
    """One mask for all the steps of a row, which is far cheaper to draw than a mask for each."""

    def forward(self, rows: Tensor) -> Tensor:
        if rows.dim() < 3 or not self.training:
            return super().forward(rows)
        return rows * super().forward(torch.ones_like(rows[:, :1]))


class TwoEncoderParser(nn.Module):
    def __init__(self, config: ModelConfig, vocabulary: Vocabulary, borrowed: nn.Module | None = None) -> None:
        """`borrowed` is a backbone that belongs to another model: it is neither trained nor saved with this one."""
        super().__init__()
        self.config, self.vocabulary = config, vocabulary
        size, states, outputs = config.embedding, 2 * config.hidden, len(vocabulary.symbols)
        context = size + states * config.context_states
        self.words = nn.Embedding(len(vocabulary.features) + 1, size, padding_idx=0)
        self.sentence_encoder = BiLSTM(size, config.hidden)
        self.context_encoder = BiLSTM(size, config.hidden)
        self.gate = SelectiveGate(size, states)
        self.symbols = nn.Embedding(outputs + 1, size)  # the last stands for any copied token
        self.parents = nn.Embedding(outputs * MOST_ARGUMENTS, size) if config.grammar_mask else None
        self.of_copied = nn.Linear(states + context if config.copy_memory else size, size, bias=False)
        self.bridge = nn.Linear(states * (1 + config.context_states), config.decoder)
        self.decoder = nn.LSTM(size, config.decoder, batch_first=True)
        self.source_attention = Attention(states, config.decoder, config.attention, config.copy_memory)
        self.context_attention = Attention(context, config.decoder, config.attention, config.copy_memory)
        self.output = PointerGenerator(config, config.decoder + states + context, outputs)
        self.dropout = SequenceDropout(config.dropout)
        self._borrowed = borrowed.__call__ if borrowed else None
        has_its_own = config.backbone_layers and not borrowed
        self.backbone = Backbone(config, len(vocabulary.pieces.ids)) if has_its_own else None
        if config.backbone_layers:
            self.to_words = nn.Linear(config.backbone_width, size)
            self.to_states = nn.Linear(config.backbone_width, states)
        for table in filter(None, (self.words, self.symbols, self.parents)):
            table.weight.data.mul_(0.3)

    def encode(self, batch: Batch) -> tuple[Encoded, State]:
        backbone = self._borrowed or self.backbone
        read = backbone(batch.passages)[batch.problems] if backbone else None
        source_words, source_states, source_summary = self._side(self.sentence_encoder, batch.source, read)
        context_words, context_states, context_summary = self._side(self.context_encoder, batch.context, read)
        gate = self.gate(context_words, context_summary)
        context, summary = context_words * gate, source_summary
        if self.config.context_states:
            context, summary = torch.cat([context, context_states], -1), torch.cat([summary, context_summary], -1)
        encoded = Encoded(
            self.source_attention.remember(self.dropout(source_states), source_words, batch.source),
            self.context_attention.remember(context, context_words, batch.context),
            gate,
            batch.allowed,
        )
        hidden = torch.tanh(self.bridge(self.dropout(summary)))[None]
        return encoded, State(
            hidden, torch.zeros_like(hidden), torch.zeros_like(batch.allowed[:, 0], dtype=hidden.dtype)
        )

    def decode(
        self, encoded: Encoded, state: State, previous: Tensor, sorts: Tensor, parents: Tensor
    ) -> tuple[Output, State]:
        """Any number of steps at once: `previous`, `sorts` and `parents` are (batch, steps)."""
        inputs = self.symbols(previous.clamp(max=self.symbols.num_embeddings - 1)) + self._copied(encoded, previous)
        if self.parents is not None:
            inputs = inputs + self.parents(parents)
        inputs = self.dropout(inputs)
        states, (hidden, cell) = self.decoder(inputs, (state.hidden, state.cell))
        written = state.written[:, None]
        if self.config.copy_memory:
            written = written + nn.functional.one_hot(previous, state.written.size(1)).cumsum(1)
        vectors, weights = [], []
        for attention, memory in ((self.source_attention, encoded.source), (self.context_attention, encoded.context)):
            copied = written.gather(2, memory.symbols[:, None].expand(-1, written.size(1), -1)) > 0
            vector, own = attention(memory, states, copied)
            vectors.append(vector)
            weights.append(own)
        attended = self.dropout(torch.cat([states, *vectors], -1))  # equation 14, beside the decoder's state
        output = self.output(
            attended, inputs, (encoded.source, encoded.context), weights, self._allowed(encoded, sorts)
        )
        return output, State(hidden, cell, written[:, -1])

    def forward(self, batch: Batch) -> Output:
        """With the target's own tokens as the decoder's input."""
        previous = nn.functional.pad(batch.target[:, :-1].clamp(min=0), (1, 0), value=END)
        return self.decode(*self.encode(batch), previous, batch.sorts, batch.parents)[0]

    def losses(self, batch: Batch) -> Tensor:
        """The negative log-likelihood of each example (equation 20)."""
        chosen = self(batch).probabilities.gather(2, batch.target.clamp(min=0)[..., None]).squeeze(-1)
        return -chosen.masked_fill(batch.target == NO_TARGET, 1).clamp(min=1e-30).log().sum(1)

    def _side(self, encoder: BiLSTM, tokens: Tokens, read: Tensor | None) -> tuple[Tensor, Tensor, Tensor]:
        """The words, their states and the summary. `read` (batch, pieces, width) is what the backbone made of them."""
        rows = nn.functional.embedding_bag(tokens.features.flatten(0, 1), self.words.weight, mode="sum", padding_idx=0)
        words = rows.unflatten(0, tokens.symbols.shape)
        if read is None:
            words = self.dropout(words)
            return words, *encoder(words, tokens.present)
        own = read.gather(1, tokens.places[..., None].expand(-1, -1, read.size(2)))
        own = self.dropout(own) if self._borrowed else own  # borrowed layers have no dropout of their own
        words = self.dropout(words + self.to_words(own))
        states, summary = encoder(words, tokens.present)
        return words, states + self.to_states(own), summary

    def _copied(self, encoded: Encoded, previous: Tensor) -> Tensor:
        """What the encoders made of the token that was just copied; zero if it was generated."""
        read = []
        for memory in (encoded.source, encoded.context):
            places = ((memory.symbols[:, None] == previous[..., None]) & memory.present[:, None]).to(
                memory.values.dtype
            )
            values = memory.values if self.config.copy_memory else memory.words
            read.append(places / places.sum(-1, keepdim=True).clamp(min=1) @ values)
        return self.of_copied(torch.cat(read, -1) if self.config.copy_memory else read[0])

    def _allowed(self, encoded: Encoded, sorts: Tensor) -> Tensor:
        if self.config.grammar_mask:
            return encoded.allowed.gather(1, sorts[..., None].expand(-1, -1, encoded.allowed.size(2)))
        exists = torch.zeros_like(encoded.allowed[:, 0])
        exists[:, : len(self.vocabulary.symbols)] = True
        for memory in (encoded.source, encoded.context):
            exists.scatter_(1, memory.symbols, True)
        return exists[:, None].expand(-1, sorts.size(1), -1)
