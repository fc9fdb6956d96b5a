"""A loaded model, ready to read sentences."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from workings.notation.tokens import FORMULAS, Kind, Sentence, Token
from workings.parser.devices import CPU, GPU_FAILURES, choose_device, device_name, fallback_notice
from workings.parser.examples import Encoder, Example
from workings.parser.features import LEXICAL
from workings.parser.model import TwoEncoderParser
from workings.parser.parses import Parse, ParsedProblem
from workings.parser.search import search
from workings.parser.weights import load_exam_head, load_model

BEAM = 8


def parse(
    model: TwoEncoderParser, problems: Sequence[Sequence[Sentence]], width: int = BEAM, whole: bool = False
) -> list[list[Parse]]:
    """All sentences of all the problems decode in one batch, since no form depends on an earlier form.

    With `whole`, each problem gets one more parse at the end: that of its whole text, as one expression.
    """
    encoders = [Encoder(each, model.vocabulary, model.config) for each in problems]
    grouped = [
        [*map(encoder.sentence, range(len(sentences))), *([encoder.whole()] if whole else [])]
        for encoder, sentences in zip(encoders, problems, strict=True)
    ]
    examples = [each for own in grouped for each in own]
    readings, gates = search(model, examples, width)
    parses = (
        Parse(
            each.source.tokens, each.context.tokens, tuple(gate[: len(each.context.tokens)]), tuple(own), _unknown(each)
        )
        for each, own, gate in zip(examples, readings, gates.tolist(), strict=True)
    )
    return [[next(parses) for _ in own] for own in grouped]


def read_problems(model: TwoEncoderParser, problems: Sequence[Sequence[Sentence]]) -> list[ParsedProblem]:
    whole = model.config.second_opinion and any(map(_has_arithmetic, problems))
    return [
        ParsedProblem(
            tuple(own[: len(sentences)]),
            own[-1].readings if whole and _has_arithmetic(sentences) else (),
            model.config.for_exams,
        )
        for sentences, own in zip(problems, parse(model, problems, whole=whole), strict=True)
    ]


def _has_arithmetic(sentences: Sequence[Sentence]) -> bool:
    kinds = [token.kind for sentence in sentences for token in sentence.tokens]
    return Kind.NUMBER in kinds and FORMULAS.isdisjoint(set(kinds) - {Kind.EXPRESSION})


def _unknown(example: Example) -> tuple[Token, ...]:
    described = zip(example.source.tokens, example.source.features, strict=True)
    return tuple(token for token, own in described if token.kind is Kind.WORD and not own[:LEXICAL].any())


class Parser:
    """If the GPU fails, at loading or later, this carries on with the CPU and says so in `notice`."""

    def __init__(self, folder: Path, device: str = "auto") -> None:
        self._folder = folder
        self._device, self.notice = choose_device(device)
        self._load()

    def _load(self) -> None:
        self._model = load_model(self._folder)
        self._exam_head = load_exam_head(self._folder, self._model)

    @property
    def device(self) -> str:
        return device_name(self._device)

    def parse(self, sentences: Sequence[Sentence], as_exam: bool | None = None) -> ParsedProblem:
        """By the head that is likelier to suit the text, unless one is named."""
        chance = self._exam_head[1].chance(sentences) if self._exam_head else 0.0
        is_exam = chance >= 0.5 if as_exam is None else as_exam
        head = self._exam_head[0] if self._exam_head and is_exam else self._model
        try:
            for model in (self._model, head):  # the first holds the pretrained layers
                if model.words.weight.device.type != self._device.type:  # even an idle move visits every layer
                    model.to(self._device)
            parsed = read_problems(head, [sentences])[0]
            return replace(parsed, other_head=1 - chance if parsed.is_exam else chance)
        except GPU_FAILURES as error:
            if self._device == CPU:
                raise
            self._device, self.notice = CPU, fallback_notice(self._device.type, error)
            self._load()
            return self.parse(sentences, as_exam)
