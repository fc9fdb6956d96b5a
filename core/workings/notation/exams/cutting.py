"""Cuts an exam's text into tokens. Dollar signs are ignored, since a scan puts them almost anywhere."""

import re
from collections.abc import Iterator
from dataclasses import replace

from workings.notation.exams.dialect import Dialect
from workings.notation.exams.prose import words
from workings.notation.exams.seams import BLANK, bracket_pairs, gaps, marks
from workings.notation.exams.tidying import tidied
from workings.notation.formula_tokens import formula_token
from workings.notation.pieces import MARK_KEYS
from workings.notation.spellings import TERMINALS
from workings.notation.tokens import Kind, NotationError, Token
from workings.notation.tree import Span

_JOINING = r"[=<>≤≥≠⊥∥∈/×·]|\\(?:[lgn]eq?|[lg]eqslant|perp|parallel|in|cdot|times)(?![a-z])"
_LEADING = re.compile(rf"[<>!]=|{_JOINING}|[)\]]|[-+](?=\s*$)")
_TRAILING = re.compile(rf"(?:[<>!]=|{_JOINING}|[(\[]|(?<![NRZℕℝℤ^_])[-+*])$")
_CONTENT = re.compile(r"[^\W_]|[∞∅…⋯]|\.\.\.")


def exam_tokens(text: str, dialect: Dialect) -> list[Token]:
    cutter = _Cutter(text, dialect)
    tokens: list[Token] = []
    at = 0
    for word in words(text, cutter.tidy, dialect):
        tokens += [*cutter.between_words((at, word.start)), word]
        at = word.end
    return [*tokens, *cutter.between_words((at, len(text)))]


class _Cutter:
    def __init__(self, text: str, dialect: Dialect) -> None:
        self._text, self._dialect = text, dialect
        self.tidy = tidied(text)
        self._pairs = bracket_pairs(self.tidy)

    def between_words(self, span: Span) -> Iterator[Token]:
        at, end = span
        if not self.tidy[at:end].strip():
            return
        for mark in marks(self._text, self.tidy, span, self._pairs):
            yield from self._unmarked((at, mark[0]))
            yield self._mark(mark)
            at = mark[1]
        yield from self._unmarked((at, end))

    def _unmarked(self, span: Span) -> Iterator[Token]:
        """Signs that join a formula to words or to a blank are no part of it."""
        written = self.tidy[slice(*span)]
        start, end = span[1] - len(written.lstrip()), span[0] + len(written.rstrip())
        if start >= end:
            return
        if sign := _LEADING.match(self.tidy, start, end):
            yield self._mark(sign.span())
            yield from self._unmarked((sign.end(), span[1]))
        elif sign := _TRAILING.search(self.tidy, start, end):
            yield from self._unmarked((span[0], sign.start()))
            yield self._mark(sign.span())
        elif not _CONTENT.search(self.tidy, start, end):
            yield self._mark((start, end))
        elif gap := next(gaps(self._text, self.tidy, (start, end), self._pairs), None):
            yield from self._unmarked((span[0], gap))
            yield from self._unmarked((gap, span[1]))
        else:
            yield from self._formula((start, end), span)

    def _formula(self, span: Span, room: Span) -> list[Token]:
        """Conditions in one bracket are one token if they can be."""
        try:
            token = formula_token(self.tidy, *span, self._dialect)
        except NotationError:
            if marks(self._text, self.tidy, span, self._pairs):
                return list(self.between_words(span))
            raise
        start, end = self._with_typesetting(span, room)
        return [replace(token, text=self._text[start:end], start=start, end=end)]

    def _with_typesetting(self, span: Span, room: Span) -> Span:
        """A token takes in the \\left or \\mathrm{ that it begins with, and what closes it."""
        before = re.search(r"(?:\\(?!q?quad)[a-z]+ ?(?:\\?\{ ?)?)*$", self._text[room[0] : span[0]])
        after = re.match(r"(?:[^\s$]*(?:\}|\\right\.|\\circ))?", self._text[span[1] : room[1]])
        return span[0] - len(before[0] if before else ""), span[1] + len(after[0] if after else "")

    def _mark(self, span: Span) -> Token:
        written, tidy = self._text[slice(*span)], self.tidy[slice(*span)]
        if re.fullmatch(BLANK, tidy):
            key = "()"
        elif tidy.startswith("\\"):
            key = TERMINALS.get(tidy, ("", tidy))[1]
        else:
            key = "," if written == "," else MARK_KEYS.get(tidy, tidy.replace(" ", ""))
        return Token(Kind.MARK, written, *span, key)
