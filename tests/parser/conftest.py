from dataclasses import replace

import pytest
import torch

from workings.notation.sentences import split
from workings.parser.config import PAPER, PRETRAINED, ModelConfig
from workings.parser.examples import _described, _tokens
from workings.parser.model import TwoEncoderParser
from workings.parser.pieces import spellings
from workings.parser.vocabulary import Vocabulary

TINY = {"embedding": 24, "hidden": 16, "decoder": 32, "attention": 24, "dropout": 0.0, "backbone_width": 32}


@pytest.fixture
def tiny_model():
    """Makes a small seeded model that knows the words of some texts."""

    def make(texts, config=None, seed=0, **switches):
        config = replace(config or ModelConfig(), **TINY, **switches)
        problems = [[_tokens(sentence, config) for sentence in split(text)] for text in texts]
        prefixes = [problem[: n + 1] for problem in problems for n in range(len(problem))]
        features = {f for each in prefixes for side in _described(each, config) for _, own in side for f in own if f}
        torch.manual_seed(seed)
        pieces = {word: -1.0 for text in texts for words in spellings(split(text)) for word in words}
        return TwoEncoderParser(config, Vocabulary(sorted(features), pieces=pieces)).eval()

    return make


@pytest.fixture(params=[replace(PRETRAINED, backbone_layers=1), PAPER], ids=["shipped", "paper"])
def config(request):
    return request.param
