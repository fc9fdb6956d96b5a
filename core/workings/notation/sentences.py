"""Cuts a problem into sentences of tokens."""

import re
from collections.abc import Sequence

from workings.notation.delimiters import Region, latex_regions
from workings.notation.exams.clauses import joining_commas
from workings.notation.exams.dialect import dialect_of
from workings.notation.pieces import HAN
from workings.notation.scanner import unify
from workings.notation.tokenizer import tokenize
from workings.notation.tokens import FORMULAS, Kind, Sentence, Token
from workings.notation.tree import Letter, walk

_ENDINGS = frozenset(".?!;。")
_TITLES = frozenset({"mr", "mrs", "ms", "dr", "prof", "mt", "vs", "e.g", "i.e", "rs", "approx"})
_ABBREVIATIONS = frozenset({
    "lb", "lbs", "oz", "ft", "in", "yd", "yds", "mi", "km", "cm", "mm", "kg", "ml", "hr", "hrs", "min", "mins", "sec",
    "gal", "qt", "pt", "sq", "cu", "yr", "yrs", "mo", "mph", "no", "nos", "etc", "jr", "sr", "st", "ave", "inc", "co",
    "jan", "feb", "aug", "sept", "oct", "nov", "dec", "tsp", "tbsp", "doz",
})  # fmt: skip
_OPENERS = frozenset({
    "how", "what", "find", "if", "the", "when", "which", "who", "he", "she", "it", "they", "there", "their", "then",
    "determine", "calculate", "solve", "write", "a", "an", "his", "her", "after", "each", "one", "you", "this",
})  # fmt: skip
_CLOSERS = frozenset({")", "]", "”", "''", "'", ",", *_ENDINGS})
_HAN = re.compile(f"[{HAN}]")
_NAMES = re.compile("A.B|B.C|C.D|a.b|b.c|甲.乙|乙.丙")  # A，B两地


def split(text: str) -> tuple[Sentence, ...]:
    """No sentence is empty or only marks, so a text without words or mathematics has none."""
    tokens = tokenize(text)
    is_chinese_exam = dialect_of(text).is_exam and bool(_HAN.search(text))
    ends = _clause_ends(tokens) if is_chinese_exam else {at for at in range(len(tokens)) if _ends(tokens, at, text)}
    groups: list[list[Token]] = [[]]
    has_content = has_ended = False
    for at, token in enumerate(tokens):
        if has_ended and not _closes(token, tokens[at - 1]):
            groups.append([])
            has_content = has_ended = False
        groups[-1].append(token)
        has_content = has_content or token.kind is not Kind.MARK
        has_ended = has_ended or (has_content and at in ends)
    if not has_content:
        trailing = groups.pop()
        groups[-1:] = [group + trailing for group in groups[-1:]]
    regions = list(latex_regions(unify(text)))
    return tuple(_sentence(group, regions, text) for group in groups)


def written_letters(token: Token) -> tuple[Token, ...]:
    """A token for each variable of a formula, at its first occurrence, so that it can be pointed at."""
    if token.kind not in FORMULAS or token.tree is None or isinstance(token.tree, Letter):
        return ()
    found: dict[str, Token] = {}
    for node in walk(token.tree):
        if isinstance(node, Letter) and node.name not in found:
            start, end = node.span or (token.start, token.end)
            written = token.text[start - token.start : end - token.start]
            if braced := re.fullmatch(r"[{+\s]+([^{}]+?)[}\s]*", written):  # the n of x^{n}
                written, start, end = braced[1], start + braced.start(1), start + braced.end(1)
            found[node.name] = Token(Kind.EXPRESSION, written, start, end, node.name, node)
    return tuple(found.values())


def _sentence(tokens: list[Token], regions: list[Region], text: str) -> Sentence:
    start, end = tokens[0].start, tokens[-1].end
    for region in regions:
        if region.inner_start <= start < region.inner_end and not text[region.inner_start : start].strip():
            start = region.start
        if region.inner_start < end <= region.inner_end and not text[end : region.inner_end].strip(" }"):
            end = region.end
    return Sentence(text[start:end], start, end, tuple(tokens))


def _closes(token: Token, previous: Token) -> bool:
    return token.kind is Kind.MARK and (token.key in _CLOSERS or (token.key == '"' and token.start == previous.end))


def _clause_ends(tokens: Sequence[Token]) -> set[int]:
    stops = {at for at, token in enumerate(tokens) if token.kind is Kind.MARK and token.key in {",", *_ENDINGS}}
    return stops - joining_commas(tokens)


def _ends(tokens: Sequence[Token], at: int, text: str) -> bool:
    mark = tokens[at]
    if mark.kind is not Kind.MARK:  # 2, 4, 6, ... Find the next term.
        return mark.text.endswith(("...", "…")) and bool(re.match(r"\$?\s+[A-Z][a-z]", text[mark.end :]))
    if mark.key == "," and mark.text != ";":
        is_between_names = _NAMES.fullmatch(text, max(mark.start - 1, 0), mark.end + 1)
        return not is_between_names and bool(_HAN.search(text, max(mark.start - 40, 0), mark.end + 40))
    following = tokens[at + 1] if at + 1 < len(tokens) else None
    if following is None or mark.key.startswith(".."):
        return following is None or following.text[0].isupper()
    if mark.key == "?" and tokens[at - 1].key in ("=", "+", "-") and following.kind is Kind.MARK:
        return False
    if mark.key != ".":
        return mark.key in _ENDINGS
    return following.key != "," and not _is_abbreviation(tokens[max(at - 2, 0) : at], following)


def _is_abbreviation(before: Sequence[Token], following: Token) -> bool:
    word, next_word = before[-1].text if before else "", following.text
    if word.lower() in _TITLES or (word == "St" and next_word.lower() not in _OPENERS):
        return True
    if next_word.lower() in _OPENERS:
        return False
    if len(word) == 1 and word.isupper() and len(before) == 2:  # John F. Kennedy, but not "Plan A. Plan B"
        name = before[0].text
        return name.istitle() and next_word.istitle() and next_word != name and word not in "ABCXY"
    if word.lower() in ("no", "nos") and following.kind is Kind.NUMBER:
        return True
    is_short = word.lower() in _ABBREVIATIONS or ("." in word and before[-1].kind is Kind.WORD)
    return is_short and (next_word[0].islower() or (following.kind is Kind.MARK and following.key != "$"))
