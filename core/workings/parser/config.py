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
    copy_memory: bool = True  # the decoder reads the state of what it copied, and attention sees what is used
    # Off by default, since models of format 1 do not name them.
    formula_shapes: bool = False  # a formula also carries its shape: a point, a limit, a definition
    looks_ahead: bool = False  # a token says whether a later sentence has it too
    second_opinion: bool = False  # it also reads a whole problem as one expression, as in Wong's report
    backbone_layers: int = 0  # pretrained layers under both encoders
    backbone_width: int = 384
    for_exams: bool = (
        False  # a second head, which borrows another model's pretrained layers and sees formulas' outlines
    )


FROM_SCRATCH = ModelConfig(formula_shapes=True, looks_ahead=True, second_opinion=True)
PRETRAINED = ModelConfig(
    192, 192, 384, 128, 0.2, formula_shapes=True, looks_ahead=True, second_opinion=True, backbone_layers=12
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
