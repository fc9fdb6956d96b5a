"""Finds the marks at which the mathematics between two words falls into separate formulas."""

import re
from collections.abc import Iterator, Sequence

from workings.notation.exams.prose import ENVIRONMENT
from workings.notation.tree import Span

COMPARISON = re.compile(r"[=<>≤≥≠⩽⩾∈∉⊥∥]|\\(?:[lgn]eq?|[lg]eqslant|in|notin|perp|parallel)(?![a-z])")
BLANK = r"\(\s*\)|(?:\\?_){2,}|\\underline\s*\{(?:\s|\\hspace\{\w*\})*\}"
_BRACKET = re.compile(rf"(?P<whole>{ENVIRONMENT}|{BLANK})|(?P<open>[(\[{{⟨]|\\langle)|[)\]}}⟩]|\\rangle", re.DOTALL)
_MARK = re.compile(
    rf"{BLANK}|(?<!\d),|,(?!0\d\d)|[;、。?:﹐“”\"《》【】①-⑳Ⅰ-Ⅻ]|(?<!\.)\.(?![.\d])|(?<![\d\s=+*/(<>.-])\.(?=\d)"
    r"|\(\s*(?:\d|[IV]+)\s*\)"
)
_NAME = r"(?:[A-ZΓΩclmnpqr]|\\Gamma|\\Omega|\\tau)\s*(?:_?\s*\{?\s*(?:\d|#+)\s*\}?|[₀-₉])?\s*(?:'|\^\{#+\})?\s*"
_LETTER = r"(?:[a-zα-ω]|\\(?:alpha|beta|lambda|mu))(?:_\w|_\{#+\})?\s*"
_SHARING = re.compile(  # a, b > 0
    rf"(?<![\w^_+*/=<>\\-])(?:{_LETTER},\s*)+{_LETTER}"
    r"(?:∈|\\in(?![a-z])|(?:[<>≤≥≠]|\\[lgn]eq?(?:slant)?)\s*-?\d+\s*(?:$|[,;.。)]))"
)


def bracket_pairs(text: str) -> list[Span]:
    """The places of each opening bracket and of its partner. An environment is a pair too."""
    pairs, opened = [], []
    for match in _BRACKET.finditer(text):
        if match["open"]:
            opened.append(match.start())
        elif not match["whole"] and opened:
            pairs.append((opened.pop(), match.end() - 1))
        elif match[0].startswith("\\begin"):
            pairs.append((match.start(), match.end() - 1))
    return pairs


def outline(tidy: str, span: Span, pairs: Sequence[Span]) -> str:
    """The text up to the end of the span, with # for all that stands between brackets of the span."""
    start, end = span
    signs = list(" " * start + tidy[start:end])
    for opening, closing in pairs:
        if start <= opening and closing < end and not _MARK.fullmatch(tidy, opening, closing + 1):
            signs[opening + 1 : closing] = "#" * (closing - opening - 1)
    return "".join(signs)


def marks(text: str, tidy: str, span: Span, pairs: Sequence[Span]) -> list[Span]:
    """Punctuation, and brackets that close beyond a word or that hold a condition."""
    start, end = span
    outer = outline(tidy, span, pairs)
    shared = [each.span() for each in _SHARING.finditer(outer) if _is_shared(each, text)]
    found = [
        match.span()
        for match in _MARK.finditer(outer)
        if not any(first < match.start() < last - 1 for first, last in shared) and _is_mark(match)
    ]
    for opening, closing in pairs:
        inside = [at for at in (opening, closing) if start <= at < end and tidy[at] in "()[]"]
        if len(inside) == 1 or (inside and outer[opening] == "(" and _is_condition(tidy, (opening, closing), pairs)):
            found += [(at, at + 1) for at in inside]
    return sorted(found)


def _is_shared(match: re.Match[str], text: str) -> bool:
    """Not in “the radius is r, a > 0”."""
    before = match.string[: match.start()].rstrip()
    is_first = not before or before[-1] in ",;(:"
    return (
        is_first and "$" not in text[slice(*match.span())].rstrip("$ ,;.。)") and not _follows_is(text, match.start())
    )


def _follows_is(text: str, at: int) -> bool:
    return bool(re.search(r"(?:[为是]|\bis)[\s$]*$", text[:at]))


def _is_mark(match: re.Match[str]) -> bool:
    """The colon of C: y = x is one and that of a:b is not; nor is the (1) of f(1)."""
    before = re.split(r"[,;、。]", match.string[: match.start()])[-1].strip()
    after = re.split(r"[,;、。]", match.string[match.end() :])[0].strip()
    if match[0] == ":":
        is_ratio = ":" in after or (re.match(r"[a-z]\s*(?:=[^xy#]*)?$", after) and before.islower() and before != "l")
        return not before or not after or (bool(re.fullmatch(_NAME, before)) and not is_ratio)
    return not (match[0][0] == "(" and match[0][1:-1].strip() and before)


def _is_condition(tidy: str, pair: Span, pairs: Sequence[Span]) -> bool:
    """(a > b > 0), but not the bracket of P(X = 1)."""
    is_chance = re.search(r"P\s*$", tidy[: pair[0]]) and re.search("[XYξ]|\\\\xi", tidy[slice(*pair)])
    return not is_chance and bool(COMPARISON.search(outline(tidy, (pair[0] + 1, pair[1]), pairs)))


def gaps(text: str, tidy: str, span: Span, pairs: Sequence[Span]) -> Iterator[int]:
    """Where one formula follows another with no mark: A(1, 0) B(0, 2), C y² = 4x, or an equation on each line."""
    outer = outline(tidy, span, pairs)
    for gap in re.finditer(r"(?<=[\w)}|°'])\s*(?=[\w\\|√])", outer):
        before, after = outer[span[0] : gap.start()], outer[gap.end() :]
        written = text[slice(*gap.span())]
        is_typed = "$" not in text and bool(written) and not re.match(r"sin|cos|tan|l[nog]|pi", after)
        is_apart = is_typed or written.count("$") > 1 or "\n" in written
        is_named = re.fullmatch(_NAME, before) and before[0] not in "cmnpqr" and re.match(r"(?=.*=).*[xy#]", after)
        are_two = COMPARISON.search(before) and COMPARISON.search(after) and not COMPARISON.match(after)
        are_points = re.fullmatch(rf"{_NAME}\(#+\)", before) and re.match(rf"{_NAME}\(#+\)\s*(?:$|[A-Z])", after)
        is_sign = re.match(r"\\(?!frac|sqrt|overrightarrow|vec|angle)", after) or re.search(r"\\[a-z]+$", before)
        if (are_points and "," in text[span[0] : gap.start()]) or (is_apart and not is_sign and (is_named or are_two)):
            yield gap.start()
