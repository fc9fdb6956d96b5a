"""The model's sizes and switches. Equation numbers in this package are those of Sun et al. (2019)."""

from dataclasses import dataclass


@dataclass(frozen=True)
class ModelConfig:
    embedding: int = 128
    hidden: int = 128  # in each direction of an encoder
    decoder: int = 256
    attention: int = 96
    dropout: float = 0.25
    copy_from_context: bool = True
    context_states: bool = True  # context attention sees the BiLSTM state beside the gated embedding
    formula_letters: bool = True  # a formula carries its kind, and its letters are tokens that can be pointed at
    grammar_mask: bool = True  # the decoder is told which slot it is filling, and can write only what fits there
    word_features: bool = True  # stem, ending, capital, and whether the other encoder has the same word
    copy_memory: bool = (
        True  # the decoder reads the encoder's state for what it copied, and attention sees what is used
    )


PAPER = ModelConfig(
    hidden=256,
    copy_from_context=False,
    context_states=False,
    formula_letters=False,
    grammar_mask=False,
    word_features=False,
    copy_memory=False,
)
