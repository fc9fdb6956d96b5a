"""Readings as the window and the command line show them."""

from collections.abc import Sequence

from workings.logic.gloss import gloss
from workings.logic.printer import pieces
from workings.logic.sequence import flatten
from workings.logic.terms import spelling
from workings.notation.tokens import Sentence, Token
from workings.parser.parses import Parse, Reading
from workings.tutoring.naming import Names
from workings.tutoring.solution import Attention, Origin, Quantity, Scope, SentenceReading


def sentence_readings(
    sentences: Sequence[Sentence],
    parses: Sequence[Parse],
    readings: Sequence[Reading],
    origins: Sequence[Origin] = (),
    letters: tuple[Quantity, ...] = (),
) -> tuple[SentenceReading, ...]:
    """`parses` are the model's own. With no `origins`, so are all the readings."""
    names, told, forms = Names(sentences), tuple(sentences), tuple(each.forms for each in readings)
    return tuple(
        _shown(Scope(told, forms, n, parse, letters), reading, origins[n] if origins else "model", names)
        for n, (parse, reading) in enumerate(zip(parses, readings, strict=True))
    )


def attention(parse: Parse, reading: Reading) -> Attention:
    return Attention(
        output=tuple(map(spelling, flatten(reading.forms))),
        source=tuple(token.text for token in parse.source),
        context=tuple(token.text for token in parse.context),
        source_weights=reading.source_weights,
        context_weights=reading.context_weights,
        gate=parse.gate,
        copy=reading.copy,
    )


def _shown(scope: Scope, reading: Reading, origin: Origin, names: Names) -> SentenceReading:
    sentence, parse = scope.sentence, scope.parse
    return SentenceReading(
        sentence.text,
        (sentence.start, sentence.end),
        pieces(reading.forms),
        gloss(names.spelled_out(reading.forms)),
        attention(parse, reading) if origin == "model" else None,
        _spans(parse.source),
        _spans(parse.context),
        origin,
        scope,
    )


def _spans(tokens: Sequence[Token]) -> tuple[tuple[int, int], ...]:
    return tuple((token.start, token.end) for token in tokens)
