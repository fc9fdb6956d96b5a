"""Beam search, over all of a problem's sentences in one batch."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, fields

import numpy as np
import torch
from torch import Tensor

from workings.logic.sequence import rebuild
from workings.logic.terms import FormError, Pointer, Symbol
from workings.parser.attention import Memory
from workings.parser.batches import Batch, collate
from workings.parser.copying import Output
from workings.parser.examples import Example, pointed_at
from workings.parser.grammar import Grammar, Slots, follow
from workings.parser.model import Encoded, State, TwoEncoderParser
from workings.parser.parses import Reading
from workings.parser.vocabulary import END

LONGEST = 80  # output tokens for one sentence
MARGIN = 9.0  # a hypothesis this far below a finished one, in log probability, is given up
Symbols = Sequence[Sequence[Symbol | None]]  # each example's extended vocabulary


@dataclass(frozen=True)
class Hypothesis:
    example: int
    score: float = 0.0
    slots: Slots = Slots()  # noqa: RUF009
    symbol: int = END
    row: int = 0  # the row, in the output of its step, that it grew from
    parent: Hypothesis | None = None

    @property
    def path(self) -> list[Hypothesis]:
        """From the empty hypothesis to this one."""
        return [*self.parent.path, self] if self.parent else [self]


@dataclass(frozen=True)
class Step:
    """What the decoder attended to, a row for each hypothesis. Arrays are far quicker than tensors to pick from."""

    source: np.ndarray  # (rows, source tokens)
    context: np.ndarray  # (rows, context tokens)
    copy: np.ndarray  # (rows,)

    @staticmethod
    def of(output: Output) -> Step:
        parts = (output.source_weights, output.context_weights, output.copy)
        return Step(*(each[:, 0].cpu().numpy() for each in parts))


def search(model: TwoEncoderParser, examples: Sequence[Example], width: int) -> tuple[list[list[Reading]], Tensor]:
    """Each example's best readings, and the mean gate (examples, context tokens)."""
    batch = collate(examples, model.words.weight.device)
    finished, steps, gate = beam(model, batch, width, LONGEST, [each.symbols for each in examples])
    readings = [[_reading(each, examples[each.example], steps) for each in ended] for ended in finished]
    return [sorted(filter(None, each), key=lambda r: -r.log_probability) for each in readings], gate


@torch.inference_mode()
def beam(
    model: TwoEncoderParser, batch: Batch, width: int, longest: int, symbols: Symbols = ()
) -> tuple[list[list[Hypothesis]], list[Step], Tensor]:
    """Each row's finished hypotheses, what each step attended to, and the mean gate. A grammar needs `symbols`."""
    device = batch.target.device
    encoded, state = model.encode(batch)
    live = [Hypothesis(number, row=number) for number in range(len(batch.target))]
    finished: list[list[Hypothesis]] = [[] for _ in live]
    steps: list[Step] = []
    while live and len(steps) < longest:
        table = [(each.example, each.row, each.symbol, each.slots.sort_id, each.slots.parent) for each in live]
        owners, rows, *inputs = torch.tensor(table, device=device).unbind(1)
        state = State(state.hidden[:, rows], state.cell[:, rows], state.written[rows])
        output, state = model.decode(_rows(encoded, owners), state, *(each[:, None] for each in inputs))
        steps.append(Step.of(output))
        scores = _closable(model, output.probabilities[:, 0].cpu().log(), live, longest - len(steps))
        live = _grown(live, scores, symbols if model.config.grammar_mask else (), finished, width)
    return finished, steps, encoded.gate.mean(-1).cpu()


def _rows(encoded: Encoded, rows: Tensor) -> Encoded:
    """`index_select` is several times faster than indexing with a tensor."""
    source, context = (
        Memory(*(getattr(memory, each.name).index_select(0, rows) for each in fields(Memory)))
        for memory in (encoded.source, encoded.context)
    )
    return Encoded(source, context, encoded.gate, encoded.allowed.index_select(0, rows))


def _closable(model: TwoEncoderParser, scores: Tensor, live: list[Hypothesis], steps_left: int) -> Tensor:
    """Rules out any symbol after which the form could not be finished, and ended, within the limit."""
    if not model.config.grammar_mask:
        return scores
    arity = torch.from_numpy(Grammar.of(model.vocabulary).arity)
    owed = torch.tensor([max(len(each.slots.pending) - 1, 0) for each in live])[:, None] + arity + 1
    owed[:, END] = 0
    scores[:, : len(arity)].masked_fill_(owed > steps_left, -torch.inf)
    return scores


def _grown(
    live: list[Hypothesis], scores: Tensor, symbols: Symbols, finished: list[list[Hypothesis]], width: int
) -> list[Hypothesis]:
    """A finished hypothesis keeps its place in the beam, so a beam of one is greedy search."""
    best = scores.topk(min(width, scores.size(1)))
    offers: dict[int, list[tuple[float, int, int]]] = {}
    for row, (gains, ids) in enumerate(zip(best.values.tolist(), best.indices.tolist(), strict=True)):
        own = [(live[row].score + gain, row, symbol) for gain, symbol in zip(gains, ids, strict=True)]
        offers.setdefault(live[row].example, []).extend(each for each in own if each[0] > -torch.inf)
    grown: list[Hypothesis] = []
    for number, own in offers.items():
        floor = max((each.score for each in finished[number]), default=-torch.inf) - MARGIN
        for score, row, symbol_id in sorted(own, reverse=True)[: width - len(finished[number])]:
            symbol = symbols[number][symbol_id] if symbols else None
            slots = follow(live[row].slots, symbol, symbol_id) if symbol else Slots()
            if score > floor:
                (finished[number] if symbol_id == END else grown).append(
                    Hypothesis(number, score, slots, symbol_id, row, live[row])
                )
    return grown


def _reading(ended: Hypothesis, example: Example, steps: list[Step]) -> Reading | None:
    """None for an ill-formed output, which only a model without the grammar mask can write."""
    path = ended.path
    symbols: list[Symbol] = []
    source, context, copy = [], [], []
    for before, after, step in zip(path, path[1:-1], steps, strict=False):
        source.append(tuple(step.source[after.row, : len(example.source.tokens)].tolist()))
        context.append(tuple(step.context[after.row, : len(example.context.tokens)].tolist()))
        copy.append(step.copy[after.row].item())
        symbol = example.symbols[after.symbol]
        if isinstance(symbol, Pointer):
            symbol = pointed_at(example, symbol, before.slots, source[-1] + context[-1])
        symbols += [symbol] if symbol else []
    try:
        return Reading(rebuild(symbols), ended.score, tuple(source), tuple(context), tuple(copy))
    except FormError:
        return None
