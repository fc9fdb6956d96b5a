"""Readings as the window and the command line show them."""

from collections.abc import Sequence

from workings.logic.gloss import gloss
from workings.logic.printer import pieces
from workings.logic.sequence import flatten
from workings.logic.terms import spelling
from workings.notation.tokens import Sentence, Token
from workings.parser.parses import Parse, Reading
from workings.tutoring.naming import Names
from workings.tutoring.solution import Attention, SentenceReading


def sentence_readings(
    sentences: Sequence[Sentence], parses: Sequence[Parse], readings: Sequence[Reading]
) -> tuple[SentenceReading, ...]:
    names = Names(sentences)
    return tuple(_shown(*each, names) for each in zip(sentences, parses, readings, strict=True))


def _shown(sentence: Sentence, parse: Parse, reading: Reading, names: Names) -> SentenceReading:
    attention = Attention(
        output=tuple(map(spelling, flatten(reading.forms))),
        source=tuple(token.text for token in parse.source),
        context=tuple(token.text for token in parse.context),
        source_weights=reading.source_weights,
        context_weights=reading.context_weights,
        gate=parse.gate,
        copy=reading.copy,
    )
    span, forms = (sentence.start, sentence.end), reading.forms
    return SentenceReading(
        sentence.text,
        span,
        pieces(forms),
        gloss(names.spelled_out(forms)),
        attention,
        _spans(parse.source),
        _spans(parse.context),
    )


def _spans(tokens: Sequence[Token]) -> tuple[tuple[int, int], ...]:
    return tuple((token.start, token.end) for token in tokens)
