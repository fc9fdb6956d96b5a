"""The shipped decoder beside a plain beam search, which shares only the model and the grammar with it."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import torch

from workings.logic.sequence import rebuild
from workings.logic.terms import Forms, Pointer, Symbol
from workings.notation.sentences import split
from workings.parser.batches import collate
from workings.parser.devices import CPU, keep_no_kernels, use_one_core
from workings.parser.examples import Encoder, Example, pointed_at
from workings.parser.grammar import Slots, follow
from workings.parser.model import Encoded, State, TwoEncoderParser
from workings.parser.parser import BEAM, parse
from workings.parser.search import LONGEST, MARGIN
from workings.parser.vocabulary import END
from workings.parser.weights import load_model

Scored = tuple[Forms, float]
_ROUNDING = 1e-3  # in log probability; a batch adds its numbers up in another order


@dataclass(frozen=True, order=True)
class Prefix:
    score: float = 0.0
    symbols: tuple[Symbol, ...] = field(default=(), compare=False)
    inputs: tuple[tuple[int, int, int], ...] = ((END, Slots().sort_id, 0),)  # the last symbol, the sort and the parent
    slots: Slots = field(default=Slots(), compare=False)
    is_finished: bool = False


@torch.inference_mode()
def plain_search(model: TwoEncoderParser, example: Example, width: int) -> list[Scored]:
    """One sentence and one hypothesis at a time. Each is decoded from its start at every step."""
    encoded, start = model.encode(collate([example], CPU))
    live: list[Prefix] = [Prefix()]
    finished: list[Prefix] = []
    while live and len(live[0].symbols) < LONGEST:
        offers = [offer for each in live for offer in _continued(model, example, encoded, start, each, width)]
        floor = max((each.score for each in finished), default=-torch.inf) - MARGIN
        kept = [each for each in sorted(offers, reverse=True)[: width - len(finished)] if each.score > floor]
        live = [each for each in kept if not each.is_finished]
        finished += [each for each in kept if each.is_finished]
    return [(rebuild(each.symbols), each.score) for each in sorted(finished, reverse=True)]


def _continued(
    model: TwoEncoderParser, example: Example, encoded: Encoded, start: State, prefix: Prefix, width: int
) -> list[Prefix]:
    output, _ = model.decode(encoded, start, *torch.tensor([prefix.inputs]).unbind(-1))
    best = output.probabilities[0, -1].log().topk(width)
    attention = output.source_weights[0, -1].tolist() + output.context_weights[0, -1].tolist()
    attention = attention[: len(example.source.tokens) + len(example.context.tokens)]  # an empty context is padded
    offers = []
    for gain, number in zip(best.values.tolist(), best.indices.tolist(), strict=True):
        if (symbol := example.symbols[number]) is None:
            offers.append(Prefix(prefix.score + gain, prefix.symbols, is_finished=True))
        elif gain > -torch.inf:
            symbol = pointed_at(example, symbol, prefix.slots, attention) if isinstance(symbol, Pointer) else symbol
            slots = follow(prefix.slots, symbol, number)
            inputs = (*prefix.inputs, (number, slots.sort_id, slots.parent))
            offers.append(Prefix(prefix.score + gain, (*prefix.symbols, symbol), inputs, slots))
    return offers


def agree(first: Sequence[Scored], second: Sequence[Scored]) -> bool:
    """The same readings with the same probabilities. Two that tie may change places."""
    ours, theirs = dict(first), dict(second)
    return ours.keys() == theirs.keys() and all(abs(ours[forms] - theirs[forms]) < _ROUNDING for forms in ours)


class Race:
    """This runs in a worker, on one core of the CPU."""

    def __init__(self, model: Path) -> None:
        use_one_core()
        keep_no_kernels()
        self._model = load_model(model)

    def run(self, text: str) -> tuple[float, float, list[bool]]:
        """The seconds of the shipped decoder and of the plain one, and for each sentence whether they agree."""
        model, sentences = self._model, split(text)
        began = time.perf_counter()
        shipped = [
            [(each.forms, each.log_probability) for each in own.readings] for own in parse(model, [sentences])[0]
        ]
        between = time.perf_counter()
        encoder = Encoder(sentences, model.vocabulary, model.config)
        plain = [plain_search(model, encoder.sentence(number), BEAM) for number in range(len(sentences))]
        return between - began, time.perf_counter() - between, list(map(agree, shipped, plain))
