"""The bidirectional LSTM (equations 2 to 8) and the word-level selective gate (9 and 10)."""

import torch
from torch import Tensor, nn


class BiLSTM(nn.Module):
    """Two plain LSTMs over padded rows, which on a CPU trains much faster than packed sequences."""

    def __init__(self, inputs: int, hidden: int) -> None:
        super().__init__()
        self.rightward = nn.LSTM(inputs, hidden, batch_first=True)
        self.leftward = nn.LSTM(inputs, hidden, batch_first=True)

    def forward(self, embedded: Tensor, present: Tensor) -> tuple[Tensor, Tensor]:
        """The states (batch, tokens, 2 hidden) and the summary S (batch, 2 hidden), which is zero for an empty row."""
        lengths = present.sum(1, keepdim=True)
        places = torch.arange(present.size(1), device=present.device)
        rows = torch.arange(present.size(0), device=present.device)[:, None]
        mirrored = torch.where(present, lengths - 1 - places, places)  # reverses each row and leaves its padding last
        rightward = self.rightward(embedded)[0]
        leftward = self.leftward(embedded[rows, mirrored])[0][rows, mirrored]
        last = rightward[rows, (lengths - 1).clamp(min=0)].squeeze(1)
        summary = torch.cat([leftward[:, 0], last], -1) * (lengths > 0)
        return torch.cat([rightward, leftward], -1), summary


class SelectiveGate(nn.Module):
    def __init__(self, embedding: int, summary: int) -> None:
        super().__init__()
        self.of_word = nn.Linear(embedding, embedding)
        self.of_summary = nn.Linear(summary, embedding, bias=False)

    def forward(self, embedded: Tensor, summary: Tensor) -> Tensor:
        """How far each dimension of each word is let through: (batch, tokens, embedding)."""
        return torch.sigmoid(self.of_word(embedded) + self.of_summary(summary)[:, None])
