"""Finds the words of an exam's text. All that lies between them is mathematics or punctuation."""

import re
from collections.abc import Iterator

from workings.notation.chinese import chinese_tokens, is_chinese
from workings.notation.delimiters import latex_regions
from workings.notation.exams.dialect import Dialect
from workings.notation.exams.terms import TERMS
from workings.notation.pieces import HAN, Piece, Role, pieces
from workings.notation.tokens import Kind, Token
from workings.notation.words import word_key

ENVIRONMENT = r"\\begin\{(?:cases|array|aligned)\}.*?\\end\{\w+\}"
_SET_BUILDER = r"\{[^{}|]*(?:\||\\mid)(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\}"
_MATHEMATICS = re.compile(rf"{ENVIRONMENT}|{_SET_BUILDER}|向量(?=[A-Z]\d?[A-Z])|\\[A-Za-z]+", re.DOTALL)
_SIGN_WORDS = {"\\odot": "⊙", "\\forall": "∀", "\\exists": "∃"}
_NAMES = re.compile(
    r"[⊙∀∃]|\\(?:odot|forall|exists)|R\s*t(?=\s*(?:[△Δ]|\\triangle|\\Delta))|(?<![A-Za-z])x\s*[Oo0]\s*y(?![A-Za-z])"
    r"|(?<![A-Za-z\\])(?:[ckd]m|mm|kg)(?:\s*\^\s*(?:\{[23]\}|[23])|[²³])?(?!\s*[-+=A-Za-z])"
    r"|(?<![A-Za-z])[A-Z](?=(?:[、,和与][A-Z])*[两三]?[地种型车班厂])"
)
_CHINESE = re.compile(f"[{HAN}]+")
_NO_WORD = re.compile(
    r"[A-Z]{2,6}|k[A-Z]{2}|(?:[a-z]{0,2}(?:sin|cos|tan)[A-Cx]?)+|l[gn][a-z]?|[xyz]|vec|conj|sqrt|[ST]n|log|pi|alpha|beta|theta|lambda|omega|phi"
    r"|(?!(?:a[mn]|[bm]y|any|[cm]an|ma[xy])$)[abcmnxyz]{2,3}"
)
_AFTER_A_NAME = re.compile(
    r"(?:and|or|is|if|in|be|when|for|to|by|equals?|are|such|so|that|with|of|on|at|lies?|satisf(?:y|ies)|has|have"
    r"|must|can|from|which|where|then|as|moves|passes|intersects|meets)\b"
)


def words(text: str, tidy: str, dialect: Dialect) -> list[Token]:
    """In order. `tidy` is the text without its typesetting."""
    names = [_name(match, text) for match in _NAMES.finditer(tidy)]
    rest = _MATHEMATICS.sub(lambda match: "#" * len(match[0]), tidy)
    for name in names:
        rest = rest[: name.start] + " " * (name.end - name.start) + rest[name.end :]
    found = _chinese(rest) if is_chinese(text) else _english(text, rest, dialect)
    return sorted([*names, *found], key=lambda token: token.start)


def _name(match: re.Match[str], text: str) -> Token:
    key = _SIGN_WORDS.get(match[0]) or re.sub(r"[\s^{}]", "", match[0]).lower()
    return Token(Kind.WORD, text[slice(*match.span())], *match.span(), key)


def _chinese(text: str) -> Iterator[Token]:
    for stretch in _CHINESE.finditer(text):
        at = stretch.start()
        for term in TERMS.finditer(text, *stretch.span()):
            yield from (
                _as_article(each) if each.end == term.start() else each
                for each in chinese_tokens(text, at, term.start())
            )
            yield Token(Kind.WORD, term[0], *term.span(), term[0])
            at = term.end()
        yield from chinese_tokens(text, at, stretch.end())


def _as_article(token: Token) -> Token:
    """一动点 and 两焦点 count nothing that is calculated with."""
    return Token(Kind.WORD, token.text, token.start, token.end, token.text) if token.text in ("一", "两") else token


def _english(text: str, rest: str, dialect: Dialect) -> Iterator[Token]:
    for region in latex_regions(text):
        if not re.search(r"\\(?:text|mbox)", text[region.start : region.end]):
            rest = rest[: region.start] + "#" * (region.end - region.start) + rest[region.end :]
    for piece in pieces(rest, 0, len(rest)):
        if _is_word(piece, rest, dialect):
            yield Token(Kind.WORD, piece.text, piece.start, piece.end, word_key(piece.text))


def _is_word(piece: Piece, text: str, dialect: Dialect) -> bool:
    before, after = text[: piece.start], text[piece.end :]
    if piece.text in ("a", "I") or (piece.text == "A" and re.search(r"(?:^|[.?!:)])\s*$", before)):
        is_in_formula = re.search(r"[-+*/^=<>·|(\d] ?$", before) and piece.text == "a"
        return not is_in_formula and bool(re.match(r" +[#\w]", after)) and not _AFTER_A_NAME.match(after.lstrip())
    if piece.text[1:] == "n" and piece.text[0] in dialect.flat:  # {an}, but an ellipse
        return piece.text == "an" and bool(re.match(r" +[#\w]", after))
    return piece.role is Role.WORD and not _NO_WORD.fullmatch(piece.text)
