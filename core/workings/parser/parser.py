"""A loaded model, ready to read sentences."""

from collections.abc import Sequence
from pathlib import Path

from workings.notation.tokens import Kind, Sentence, Token
from workings.parser.devices import CPU, GPU_FAILURES, choose_device, device_name, fallback_notice
from workings.parser.examples import Example, encode
from workings.parser.features import LEXICAL
from workings.parser.model import TwoEncoderParser
from workings.parser.parses import Parse
from workings.parser.search import search
from workings.parser.weights import load_model

BEAM = 6


def parse(model: TwoEncoderParser, problems: Sequence[Sequence[Sentence]], width: int = BEAM) -> list[list[Parse]]:
    """All sentences of all the problems decode in one batch, since no form depends on an earlier form."""
    examples = [encode(each[: n + 1], model.vocabulary, model.config) for each in problems for n in range(len(each))]
    readings, gates = search(model, examples, width)
    parses = (
        Parse(
            each.source.tokens, each.context.tokens, tuple(gate[: len(each.context.tokens)]), tuple(own), _unknown(each)
        )
        for each, own, gate in zip(examples, readings, gates.tolist(), strict=True)
    )
    return [[next(parses) for _ in sentences] for sentences in problems]


def _unknown(example: Example) -> tuple[Token, ...]:
    described = zip(example.source.tokens, example.source.features, strict=True)
    return tuple(token for token, own in described if token.kind is Kind.WORD and not own[:LEXICAL].any())


class Parser:
    """If the GPU fails, at loading or later, this carries on with the CPU and says so in `notice`."""

    def __init__(self, folder: Path, device: str = "auto") -> None:
        self._folder = folder
        self._device, self.notice = choose_device(device)
        self._model = load_model(folder)

    @property
    def device(self) -> str:
        return device_name(self._device)

    def parse(self, sentences: Sequence[Sentence]) -> list[Parse]:
        try:
            return parse(self._model.to(self._device), [sentences])[0]
        except GPU_FAILURES as error:
            if self._device == CPU:
                raise
            self._device, self.notice = CPU, fallback_notice(self._device.type, error)
            self._model = load_model(self._folder)
            return self.parse(sentences)
