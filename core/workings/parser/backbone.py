"""Pretrained transformer layers, which read the whole problem once and give each word a vector for both encoders."""

import torch
from torch import Tensor, nn

from workings.parser.config import ModelConfig
from workings.parser.pieces import PADDING

POSITIONS = 512
_HEAD_SIZE = 32
_EPSILON = 1e-12


class Backbone(nn.Module):
    """The BERT encoder (Devlin et al. 2019)."""

    def __init__(self, config: ModelConfig, pieces: int) -> None:
        super().__init__()
        width = config.backbone_width
        self.pieces = nn.Embedding(pieces, width)
        self.positions = nn.Embedding(POSITIONS, width)
        self.norm = nn.LayerNorm(width, _EPSILON)
        self.dropout = nn.Dropout(0.1)
        self.layers = nn.ModuleList(
            nn.TransformerEncoderLayer(width, width // _HEAD_SIZE, 4 * width, 0.1, "gelu", _EPSILON, batch_first=True)
            for _ in range(config.backbone_layers)
        )

    def forward(self, pieces: Tensor) -> Tensor:
        """(problems, pieces) gives (problems, pieces, width). A very long problem is read a stretch at a time."""
        with torch.autocast("cuda", torch.bfloat16, enabled=self.training and pieces.is_cuda):
            return torch.cat([self._read(stretch) for stretch in pieces.split(POSITIONS, 1)], 1).float()

    def _read(self, pieces: Tensor) -> Tensor:
        states = self.dropout(self.norm(self.pieces(pieces) + self.positions.weight[: pieces.size(1)]))
        padding = pieces == PADDING
        padding[:, 0] = False  # attention needs something to rest on
        for layer in self.layers:
            states = layer(states, src_key_padding_mask=padding)
        return states
