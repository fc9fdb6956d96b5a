"""Cuts mixed prose and mathematics into tokens: each word, mark, number and formula is one."""

import re
from collections.abc import Iterator
from dataclasses import replace

from workings.notation.chinese import chinese_tokens, is_chinese, with_clear_marks
from workings.notation.chinese_numbers import with_mixed_numbers
from workings.notation.delimiters import Region, latex_regions
from workings.notation.formulas import UNIT_LETTERS, Run, is_algebra, runs
from workings.notation.numerals import join_numerals
from workings.notation.pieces import MARK_KEYS, Piece, Role, pieces
from workings.notation.printer import plain
from workings.notation.reader import reading
from workings.notation.scanner import unify
from workings.notation.tokens import FORMULAS, Kind, NotationError, Token
from workings.notation.tree import Call, Group, Letter, Listing, Negative, Node, Number, Operation, Relation, letters
from workings.notation.words import word_key

_PROSE_IN_LATEX = re.compile(
    r"\\(?:text\w*|mbox|mathrm)\{(?P<words>[^{}]*)\}(?:\^\{?[23]\}?)?"
    r"|(?<=[$,(])\s*\\\$|,(?=\s*\\\$)|:|[.,;?。]+(?=(?:\s|\\[ ,;])*$)"
)
_SPACING = re.compile(r"(?:\s|~|\\[ ,;:!]|\\q?quad)*")
_UNIT = re.compile(r"(\d)(\s*(?:°|\^\\circ|\^\{(?:\\circ|o)\})\s*[CF]?)$")
_AFTER_A_VARIABLE = frozenset({"and", "or", "is", "if", "in", "be", "when", "for", "to", "by", "equals", "are", "such"})


def tokenize(text: str) -> list[Token]:
    unified = unify(with_clear_marks(text) if is_chinese(text) else text)
    tokens: list[Token] = []
    at = 0
    for region in latex_regions(unified):
        tokens += _prose(unified, at, region.start)
        tokens += _latex(unified, region)
        at = region.end
    tokens += _prose(unified, at, len(text))
    tokens = [_doubted(token, unified) for token in join_numerals(_settle_letters(tokens, unified), unified)]
    return tokens if unified == text else [replace(token, text=text[token.start : token.end]) for token in tokens]


def _doubted(token: Token, text: str) -> Token:
    """What follows a number or formula may have been meant as part of it."""
    if token.tree is None or not token.text[-1].isdigit():
        return token
    if re.match(r"!(?!\s+\w)", text[token.end :]):
        return replace(token, doubt="I read ! as punctuation. For a factorial, put it between dollar signs: $5!$.")
    if token.kind in FORMULAS and re.match(r",\d+(?![\da-z])", text[token.end :]):
        return replace(token, doubt="I read the comma as a separator. For a decimal, use a point: 3.5.")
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
        whole = _read(text, run[0].start, run[-1].end).tree
        if isinstance(whole, Group) and _read(text, run[1].start, run[-2].end).kind is Kind.NUMBER:
            return [_single(run[0], text), _read(text, run[1].start, run[-2].end), _single(run[-1], text)]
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
            return _read(text, piece.start, piece.end)
        except NotationError:  # a letter of another alphabet
            return Token(Kind.WORD, piece.text, piece.start, piece.end, piece.text.lower())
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
        if is_nested or before.endswith(("\\", "\\right")) or _is_upright_symbol(match):
            continue
        yield from _fragment(text, at, match.start(), region)
        if match["words"] is None:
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
        if is_whole and not re.search(r"^\s*=|[=-]\s*$", text[start:end]):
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
        yield _read(text, start, start + unit.end(1))
        yield Token(Kind.MARK, unit[2], start + unit.end(1), end, "°" + unit[2][-1] * (unit[2][-1] in "CF"))
    elif ordinal := re.fullmatch(r"(\d+)\^\{(?:\\text\{)? ?(st|nd|rd|th)\}+", written):
        yield Token(Kind.WORD, written, start, end, ordinal[1] + ordinal[2])
    elif written:
        yield _read(text, start, end)


def _read(text: str, start: int, end: int) -> Token:
    written = text[start:end]
    if written.isascii() and written.isdigit() and len(written) < 100:  # most numbers need no parser
        return Token(Kind.NUMBER, written, start, end, written, Number(written, span=(start, end)))
    if len(written) == 1 and written.isascii() and written.isalpha():
        return Token(Kind.EXPRESSION, written, start, end, written, Letter(written, span=(start, end)))
    if share := re.fullmatch(r"(\d+/\d+) ?%", written):  # half a percent, not one over two percent
        tree = Call("percent", (reading(share[1], start).tree,), span=(start, end))
        return Token(Kind.NUMBER, written, start, end, plain(tree), tree)
    result = reading(written, start)
    read = with_mixed_numbers(result.tree) if is_chinese(text) else result.tree
    return Token(_kind(read), written, start, end, plain(read), read, result.doubt)


def _kind(tree: Node) -> Kind:
    match tree:
        case Relation(operators, _):
            return Kind.EQUATION if set(operators) == {"="} else Kind.INEQUALITY
        case Listing(items) if all(isinstance(item, Relation) for item in items):
            return Kind.EQUATION if all(_kind(item) is Kind.EQUATION for item in items) else Kind.INEQUALITY
        case Listing() | Group(Listing()):
            return Kind.LIST
        case Group(Relation() as inner):
            return _kind(inner)
        case Number() | Operation("/", Number(), Number()) | Call("mixed", _):
            return Kind.NUMBER
        case Negative(inner) | Call("percent", (inner,)) if _kind(inner) is Kind.NUMBER:
            return Kind.NUMBER
    return Kind.EXPRESSION


def _settle_letters(tokens: list[Token], text: str) -> list[Token]:
    """A lone a or I, or an m after a number, is a word unless the text uses it as a variable."""
    formulas = (token.tree for token in tokens if token.kind in FORMULAS and not isinstance(token.tree, Letter))
    variables = {name for tree in formulas if tree for name in letters(tree)}
    settled = list(tokens)
    for at, token in enumerate(tokens):
        if token.kind is not Kind.EXPRESSION or len(token.text) > 1 or text[token.start - 1 : token.start] == "$":
            continue
        following = tokens[at + 1] if at + 1 < len(tokens) else None
        if token.text.isupper() and following and is_chinese(following.text + text[token.end : token.end + 4]):
            is_word = token.text not in variables  # A地 and B地
        elif token.text in "aAIi":
            leads_noun = following and following.kind is not Kind.MARK and following.text not in _AFTER_A_VARIABLE
            is_word = token.text not in variables or bool(leads_noun)
        else:
            is_unit = at > 0 and tokens[at - 1].kind is Kind.NUMBER and token.text in UNIT_LETTERS
            is_word = is_unit and token.text not in variables
        if is_word:
            settled[at] = Token(Kind.WORD, token.text, token.start, token.end, token.text.lower())
    return settled
