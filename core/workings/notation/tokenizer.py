"""Cuts mixed prose and mathematics into tokens: each word, mark, number and formula is one."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace

from workings.languages import _
from workings.notation.chinese import chinese_tokens, is_chinese
from workings.notation.commas import with_doubted_thousands
from workings.notation.delimiters import Region, latex_regions
from workings.notation.exams.cutting import exam_tokens
from workings.notation.exams.dialect import Dialect, dialect_of
from workings.notation.formula_tokens import formula_token, seams
from workings.notation.formulas import UNIT_LETTERS, Run, is_algebra, runs
from workings.notation.lists import join_cut_formulas, join_lists
from workings.notation.numerals import join_numerals
from workings.notation.ordinals import with_ordinals
from workings.notation.pieces import MARK_KEYS, PROPORTION, Piece, Role, pieces
from workings.notation.repairs import repaired
from workings.notation.scanner import GOING_ON
from workings.notation.tokens import FORMULAS, Kind, NotationError, Token
from workings.notation.tree import Group, Negative
from workings.notation.variables import settle_letters
from workings.notation.words import word_key

_PROSE_IN_LATEX = re.compile(
    r"\\(?:text\w*|mbox|mathrm)\{(?P<words>[^{}]*)\}(?:\^\{?[23]\}?)?"
    r"|(?<=[\d}|])\s*(?:\\_){2,}(?=\s*-?(?:[\d|]|\\d?frac)[^=]*$)"  # the gap of -5 __ -10
    r"|(?<=[$,(])\s*\\\$|,(?=\s*\\\$)|:|[.,;?。]+(?=(?:\s|\\[ ,;])*$)"
)
_SPACING = re.compile(r"(?:\s|~|\\[ ,;:!]|\\q?quad)*")
_UNIT = re.compile(r"(\d)(\s*(?:°|\^\\circ|\^\{(?:\\circ|o)\})\s*[CF]?)$")
_HARMLESS_SIGNS = "°℃℉©®™²³×÷≤≥≠→~|<>=+^`⊥∥∈①②③④⑤⑥"


def tokenize(text: str, dialect: Dialect | None = None) -> list[Token]:
    dialect = dialect or dialect_of(text)
    mended = repaired(text, dialect)
    try:
        tokens = _exam_tokens(mended.text, dialect) if dialect.is_exam else _tokens(mended.text)
    except NotationError as error:
        raise NotationError(str(error), mended.span(error.span)) from None
    return with_doubted_thousands([mended.restored(token) for token in tokens], text)


def _exam_tokens(text: str, dialect: Dialect) -> list[Token]:
    tokens = with_ordinals(list(join_numerals(exam_tokens(text, dialect), text)), text)
    return [_doubted(token, text) for token in join_lists(tokens, text)]


def _tokens(text: str) -> list[Token]:
    tokens: list[Token] = []
    at = 0
    for region in latex_regions(text):
        tokens += _prose(text, at, region.start)
        tokens += _latex(text, region)
        at = region.end
    tokens += _prose(text, at, len(text))
    tokens = with_ordinals(list(join_numerals(settle_letters(tokens, text), text)), text)
    return [_doubted(token, text) for token in join_lists(join_cut_formulas(_with_debts(tokens), text), text)]


def _with_debts(tokens: list[Token]) -> list[Token]:
    """In “a balance of -$14” the sign belongs to the number; in “$5-$10” and “$20 - $5” it does not."""
    joined: list[Token] = []
    for token in tokens:
        minus, currency = joined[-2:] if len(joined) > 1 else (token, token)
        is_debt = minus.text in ("-", "−") and currency.key in ("$", "€", "£", "¥") and minus.end == currency.start
        if is_debt and token.kind is Kind.NUMBER and token.tree and not (joined[:-2] and joined[-3].tree):
            joined[-2:] = [replace(currency, start=minus.start)]
            token = replace(token, key=f"-{token.key}", tree=Negative(token.tree))
        joined.append(token)
    return joined


def _is_unknown_sign(sign: str) -> bool:
    return unicodedata.category(sign) in ("Sm", "So", "No", "Co", "Cn", "Cs", "Cc") and sign not in _HARMLESS_SIGNS


def _doubted(token: Token, text: str) -> Token:
    """A sign may have meant something, and what follows a number or formula may have been meant as part of it."""
    if token.kind is Kind.MARK and len(token.text) == 1 and _is_unknown_sign(token.text):
        return replace(token, doubt=_("I could not read the sign “{0}”, so I left it out.").format(token.text))
    if token.tree is None or not token.text[-1].isdigit():
        return token
    if re.match(r"!(?!\s+\w)", text[token.end :]):
        return replace(token, doubt=_("I read ! as punctuation. For a factorial, put it between dollar signs: $5!$."))
    repeated = re.search(r"\.\d*?(\d+?)\1+$", token.text)
    if repeated and text.startswith(("...", "…", "$...", "$…"), token.end):
        other = rf"{token.text[: repeated.start(1)]}\overline{{{repeated[1]}}}"
        return replace(token, doubt=_("I read the decimal as ending here, not as repeating."), other_readings=(other,))
    has_digits_next = re.match(r",\d+(?![\da-z])", text[token.end :])
    if has_digits_next and token.kind in FORMULAS and not token.doubt and not is_chinese(text):
        return replace(token, doubt=_("I read the comma as a separator. For a decimal, use a point: 3.5."))
    return token


def _prose(text: str, start: int, end: int) -> Iterator[Token]:
    if is_chinese(text):
        for token in chinese_tokens(text, start, end):
            yield from _plain_prose(text, start, token.start)
            yield token
            start = token.end
    yield from _plain_prose(text, start, end)


def _plain_prose(text: str, start: int, end: int) -> Iterator[Token]:
    for run in runs(pieces(text, start, end), text):
        if len(run) == 1 or _is_prose(run):
            yield from (_single(piece, text) for piece in run)
            continue
        try:
            yield from _bare_formula(run, text)
        except NotationError:
            if is_algebra(run):
                raise
            yield from (_single(piece, text) for piece in run)


def _bare_formula(run: Run, text: str) -> list[Token]:
    """Brackets around a lone number are punctuation: a quarter (25%) of them."""
    if len(run) > 2 and (run[0].text, run[-1].text) == ("(", ")"):
        whole = formula_token(text, run[0].start, run[-1].end).tree
        if isinstance(whole, Group) and formula_token(text, run[1].start, run[-2].end).kind is Kind.NUMBER:
            return [_single(run[0], text), formula_token(text, run[1].start, run[-2].end), _single(run[-1], text)]
    return list(_formula(text, run[0].start, run[-1].end))


def _is_prose(run: Run) -> bool:
    """A label such as (a), a measure such as 5m², or a name such as B12."""
    roles = [piece.role for piece in run]
    if roles[:2] == [Role.NUMBER, Role.LETTER] and run[1].text in UNIT_LETTERS:
        return len(run) == 2 or (run[1].text == "m" and len(run) == 3 and run[2].text in "²³")
    is_label = len(run) == 3 and roles[0] is Role.OPEN and roles[2] is Role.CLOSE
    return is_label or roles == [Role.LETTER, Role.NUMBER]


def _single(piece: Piece, text: str) -> Token:
    if piece.role is Role.NUMBER or (piece.role is Role.LETTER and (len(piece.text) == 1 or piece.text == "pi")):
        try:
            return formula_token(text, piece.start, piece.end)
        except NotationError:  # a letter of another alphabet
            kind = Kind.WORD if piece.text.isalnum() else Kind.MARK
            return Token(kind, piece.text, piece.start, piece.end, piece.text.lower())
    if piece.role is Role.WORD or piece.text.isalpha():
        key = word_key(re.sub(r"-\s+", "", piece.text) if "\n" in piece.text else piece.text)
        return Token(Kind.WORD, piece.text, piece.start, piece.end, key)
    key = MARK_KEYS.get(piece.text.upper(), piece.text.removeprefix("\\") or piece.text)
    return Token(Kind.MARK, piece.text, piece.start, piece.end, key)


def _latex(text: str, region: Region) -> Iterator[Token]:
    """Money, units, a ratio's colon and closing punctuation are prose even between dollar signs."""
    at = region.inner_start
    for match in _PROSE_IN_LATEX.finditer(text, region.inner_start, region.inner_end):
        before = text[region.inner_start : match.start()]
        is_nested = before.count("{") > before.count("}") or before.count("\\begin") > before.count("\\end")
        is_proportion = match[0] == ":" and re.fullmatch(PROPORTION, text[region.inner_start : region.inner_end])
        repeats = match[0].startswith("...") and re.search(f"(?<![\\d.])(?:{GOING_ON})$", before + "...")
        if is_nested or is_proportion or repeats or before.endswith(("\\", "\\right")) or _is_upright_symbol(match):
            continue
        yield from _fragment(text, at, match.start(), region)
        if "\\_" in match[0] and match["words"] is None:
            yield Token(Kind.MARK, match[0], *match.span(), "__")
        elif match["words"] is None:
            yield from _prose(text, *match.span())
        else:
            yield from _prose(text, *match.span("words"))
            if power := re.search(r"\^.*", text[match.end("words") : match.end()]):
                yield Token(Kind.MARK, power[0], match.end() - len(power[0]), match.end(), power[0])
        at = match.end()
    yield from _fragment(text, at, region.inner_end, region)


def _fragment(text: str, start: int, end: int, region: Region) -> list[Token]:
    """Part of a formula that goes on in words, as in “rise $=14$”, is cut the way prose is."""
    try:
        return list(_formula(text, start, end))
    except NotationError:
        is_whole = start == region.inner_start and not text[end : region.inner_end].strip(" .,;?")
        goes_on = re.search(r"^\s*=|[=-]\s*$", text[start:end]) or re.match(r" ?(?:\.\.\.|…)", text[region.end :])
        is_continued = text[: region.start].rstrip().endswith("$") and re.match(r"\\(?:cdot|times|div)", text[start:])
        if is_whole and not goes_on and not is_continued:
            raise
        return list(_prose(text, start, end))


def _is_upright_symbol(match: re.Match[str]) -> bool:
    return bool(re.match(r"\\mathrm\{(?:[a-z]|ln|log|sin|cos|tan|sec|csc|cot)\}", match[0])) and match["words"] != "m"


def _formula(text: str, start: int, end: int) -> Iterator[Token]:
    start = _SPACING.match(text, start, end).end()  # type: ignore[union-attr]  # the pattern matches anywhere
    written = re.sub(r"(?:\s|~|(?<!\\)\\[ ,;:!])+$", "", text[start:end])
    end = start + len(written)
    if written and not re.search(r"[^\W_]|∞", re.sub(r"\\(?!pi|theta|infty|alpha|beta)[A-Za-z]+", "", written)):
        yield Token(Kind.MARK, written, start, end, written.removeprefix("\\"))
    elif (unit := _UNIT.search(written)) and re.fullmatch(r"-?[\d.,]+", written[: unit.end(1)]):
        yield formula_token(text, start, start + unit.end(1))
        yield Token(Kind.MARK, unit[2], start + unit.end(1), end, "°" + unit[2][-1] * (unit[2][-1] in "CF"))
    elif ordinal := re.fullmatch(r"(\d+)\^\{(?:\\text\{)? ?(st|nd|rd|th)\}+", written):
        yield Token(Kind.WORD, written, start, end, ordinal[1] + ordinal[2])
    elif written:
        yield from _unmixed(formula_token(text, start, end), text)


def _unmixed(token: Token, text: str) -> Iterator[Token]:
    start = token.start
    for seam in seams(token):
        yield from _formula(text, start, seam)
        yield Token(Kind.MARK, text[seam], seam, seam + 1, ",")
        start = seam + 1
    yield from [token] if start == token.start else _formula(text, start, token.end)
