"""Makes a teacher's correction, and finds it again when its sentence returns with other numbers."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache

from workings.logic.printer import show
from workings.logic.reader import pointable, read_forms, resolver
from workings.logic.sequence import flatten, rebuild
from workings.logic.terms import CONSTANTS, FormError, Forms, Pointer, pointer
from workings.notation.sentences import split
from workings.notation.tokens import Kind, NotationError, Sentence, Token
from workings.storage.corrections import Correction

Restored = tuple[tuple[Sentence, ...], Forms]  # the sentences up to the corrected one, and its forms
_DIGITS = re.compile(r"\d+(?:\.\d+)?")


def correction(sentences: Sequence[Sentence], forms: Sequence[Forms], number: int) -> Correction:
    spans = tuple((each.start, each.end) for each in sentences)
    return Correction(_text(sentences), number, spans, tuple(map(with_offsets, forms)), tuple(map(show, forms)))


def with_offsets(forms: Forms) -> str:
    return show(forms, lambda each: f"@{each.token.start}:{each.token.end}" if each.token.end else each.key)


def _text(sentences: Sequence[Sentence]) -> str:
    """The problem without its number, its options and its other parts. Blanks keep the offsets."""
    text = ""
    for each in sentences:
        gap = each.start - len(text)
        is_open = bool(text) and text[-1] not in ".?!,;。？！，；"
        text += ("\n\n"[:gap] if is_open else "").ljust(gap) + each.text
    return text


@lru_cache(maxsize=4096)
def restored(stored: Correction) -> Restored | None:
    """The offsets are trusted while they lead to the printed words. None if the sentence is no longer cut out whole."""
    try:
        sentences = split(stored.text)
    except NotationError:
        return None
    number = next(
        (n for n, each in enumerate(sentences) if (each.start, each.end) == stored.spans[stored.sentence]), -1
    )
    told, printed = sentences[: number + 1], stored.printed[stored.sentence]
    if not told:
        return None
    forms = _read(stored.forms[stored.sentence], told)
    forms = forms if forms is not None and show(forms) == printed else _read(printed, told)
    return None if forms is None else (told, forms)


def _read(written: str, sentences: Sequence[Sentence]) -> Forms | None:
    with suppress(FormError):
        return read_forms(written, resolver(sentences))
    return None


def applying(corrections: Sequence[Correction], sentences: Sequence[Sentence]) -> Iterator[tuple[Correction, Forms]]:
    """The corrections that fit the last of the sentences, each with its forms. One of this very problem comes first."""
    sentence, text = sentences[-1], _text(sentences)
    words = [token.text.lower() for token in sentence.tokens if token.kind is Kind.WORD]
    likely = (each for each in corrections if all(word in each.sentence_text.lower() for word in words))
    for each in sorted(likely, key=lambda each: not each.text.startswith(text)):
        if old := restored(each):
            forms = _carried(*old, sentences)
        else:
            forms = _read(each.printed[each.sentence], sentences) if each.sentence_text == sentence.text else None
        if forms is not None:
            yield each, forms


def _shape(sentence: Sentence) -> list[str]:
    return [_token_shape(token) for token in sentence.tokens]


def _token_shape(token: Token) -> str:
    if token.kind is Kind.NUMBER:
        return "#%" if "%" in token.key else "#"
    return token.text.lower() if token.kind in (Kind.WORD, Kind.MARK) else _DIGITS.sub("#", token.key)


def _carried(old: Sequence[Sentence], forms: Forms, new: Sequence[Sentence]) -> Forms | None:
    """The same forms, pointing into the new problem. None wherever it is unclear which number is meant."""
    if _shape(old[-1]) != _shape(new[-1]):
        return None
    symbols = flatten(forms)
    uses = Counter(each.key for each in symbols if isinstance(each, Pointer))
    for before, after in zip(old[-1].tokens, new[-1].tokens, strict=True):
        if before.key != after.key and before.key not in uses and not _DIGITS.search(before.text):
            return None  # two numbers are not three numbers, although the forms never copied the "two"
    moved = [_moved(each, uses[each.key], old, new) if isinstance(each, Pointer) else each for each in symbols]
    with suppress(FormError):
        return None if None in moved else rebuild([each for each in moved if each])
    return None


def _moved(copied: Pointer, uses: int, old: Sequence[Sentence], new: Sequence[Sentence]) -> Pointer | None:
    if copied.token.start == copied.token.end:
        return copied
    own = _counterparts(copied, old[-1], new[-1:])
    if copied.token.kind is Kind.WORD:
        earlier = (token for each in new[:-1] for token in each.tokens if token.key == copied.key)
        same = next(filter(None, (*own, *earlier)), None)
        return pointer(same) if same else None
    is_plain = len(own) == 1 and uses == 1
    found = own if is_plain else own + list(_earlier_counterparts(copied, old[:-1], new[:-1]))
    keys = {token and token.key for token in found}
    if copied in CONSTANTS and not is_plain:  # the 2 of "its square" needs no token, so it may not be the written one
        keys.add(copied.key)
    return pointer(found[0]) if len(keys) == 1 and found and found[0] else None


def _earlier_counterparts(copied: Pointer, old: Sequence[Sentence], new: Sequence[Sentence]) -> Iterator[Token | None]:
    """Where several sentences have one shape, it is the one that lies as far back."""
    for back, sentence in enumerate(reversed(old), start=1):
        is_aligned = back <= len(new) and _shape(new[-back]) == _shape(sentence)
        yield from _counterparts(copied, sentence, [new[-back]] if is_aligned else new)


def _counterparts(copied: Pointer, old: Sentence, candidates: Sequence[Sentence]) -> list[Token | None]:
    """For each place where `old` writes it, what stands there in the sentences of the same shape, or None."""
    places = [place for place, token in enumerate(pointable(old)) if token.key == copied.key]
    alike = [pointable(each) for each in candidates if _shape(each) == _shape(old)]
    return [tokens[place] for tokens in alike for place in places] if alike else [None for _place in places]
