"""The frame of an exercise: its number, its parts (a), (b), and its multiple-choice options."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from workings.notation.delimiters import latex_regions
from workings.notation.exams.dialect import dialect_of
from workings.notation.formula_tokens import kind_of
from workings.notation.pieces import HAN
from workings.notation.scanner import unify
from workings.notation.sentences import split
from workings.notation.tokenizer import tokenize
from workings.notation.tokens import Kind, NotationError, Sentence, Token
from workings.notation.tree import Listing, Node, Span, letters

_OPENING = (  # words that no quantity stands before: 2.14 Solve, but 2.75 Dollars
    "Solve|Simplify|Evaluate|Find|Factor|Factori[sz]e|Expand|Calculate|Compute|Determine|Write|Rewrite|Express|Convert"
    "|Round|Estimate|Graph|Sketch|Plot|Multiply|Divide|Subtract|Differentiate|Integrate|Rationali[sz]e|Reduce|Work"
    "|Translate|Identify|List|Name|State|Give|Show|Prove|Verify|Check|Complete|Compare|Order|Perform|Combine|Consider"
    "|Suppose|Assume|Given|Using|What|Which|When|Where|Does|There|This|These|They"
)
_EXERCISE_NUMBER = re.compile(
    r"\s*(?:(?i:q|question|problem|exercise|ex|example|no|task)\.? ?#?\d+(?:[.-]\d+)*[a-z]?(?: ?[.:)]|(?=\s))"
    r"|# ?\d+[a-z]?[.:)]?|例 ?\d+[.:、 ]|第\d+题[.:、]?"
    rf"|\d{{1,3}}[a-z]?(?:\.(?=\s|[A-Z][a-z]|[{HAN}])|\)|:(?= [A-Z][a-z])|、(?=[{HAN}]))"
    rf"|\d+\.\d+(?:[.)](?= [A-Z][a-z]{{3}})|(?= (?:{_OPENING})\b))"
    rf"|[a-h]\)|\((?:\d{{1,3}}|[a-h])\)(?= -?[A-Za-z$]| \d|[{HAN}]))"
    r"(?!\s*(?:[+*/=^×÷]|- |$))"
)
_WORTH = re.compile(r"\s*\((?:本小?题)?(?:满分|共)? *\d+ *分 *\)")
_START = rf"(?:(?<![^\s:;,.?!。、$])|(?<=[{HAN}]))"
_BEFORE_A_DOT = r"(?:^|(?<=[:.?\n])|(?<=[:.?\s\d] )|(?<= )(?=[b-h]\. +[\d$]|[d-h]\. ))"
_END = r"(?!\s*[+*/=^×÷,]|\s*- |班)"
_LOWER, _UPPER, _ROMAN = tuple("abcdefgh"), tuple("ABCDEFGH"), ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii")
_DIGITS = tuple("123456789")
_STYLES = (  # how a label is written, and the labels in their order
    *((rf"{_START}\({{}}\)(?!\(){_END}", labels) for labels in (_LOWER, _ROMAN, _DIGITS)),
    *((rf"{_START}{{}}\){_END}", labels) for labels in (_LOWER, _ROMAN, _DIGITS)),
    *((rf"{_BEFORE_A_DOT}{{}}\.(?=\s)", labels) for labels in (_LOWER, _ROMAN)),
    (r"(?<![A-Za-z])\( *{} *\)", ("I", "II", "III", "IV")),
    (r"\(? *{} *[).、]", tuple("ⅠⅡⅢⅣ")),
    (r"(?m:^) *{}\.(?= )", _DIGITS),
    ("{}", tuple("ⓐⓑⓒⓓⓔⓕⓖⓗ")),
    ("{}", tuple("①②③④⑤⑥⑦⑧⑨")),
    (rf"(?<![A-Za-z])\({{}}\){_END}", _UPPER),
    (rf"(?<![A-Za-z(]){{}}(?:\){_END}|[.:](?=[\s\d$(-]|[{HAN}])|\.(?=[\[{{∅√±π|a-z])|、(?![A-H]))", _UPPER),
)
_JOINT = re.compile(r"(?:[\s,;、]|\band\b|\bor\b)*$")


@dataclass(frozen=True)
class Option:
    """`span` is the place of what follows the letter. There is a tree if that is one number or formula."""

    letter: str
    span: Span
    tree: Node | None


@dataclass(frozen=True)
class Part:
    """The label is empty if the text has no parts. A sentence's text has blanks where other parts stood."""

    label: str
    sentences: tuple[Sentence, ...]


@dataclass(frozen=True)
class _Item:
    label: str
    start: int
    body: Span


def options(text: str) -> tuple[Option, ...]:
    return tuple(Option(item.label, item.body, _value(text, item.body)) for item in _choices(text))


def parts(text: str) -> tuple[Part, ...]:
    """What is to be solved, without the exercise's number and options. Each part begins with the shared stem."""
    if choices := _choices(text):
        text = re.sub(r"\(\s*\)(?=[\s.。．]*$)|（\s*）", lambda gap: " " * len(gap[0]), text[: choices[0].start])
    items = next((found for found in _series(text) if len(found) > 1 and _are_parts(found, text)), ())
    stem_end = items[0].start if items else len(text)
    stem = (min(_after_number(text), stem_end), stem_end)
    if _is_system(items, text):
        return (Part("", split(_only(text, [stem, *(item.body for item in items)]))),)
    found = tuple(Part(item.label, split(_only(text, [stem, item.body]))) for item in items)
    return found or (Part("", split(_only(text, [stem]))),)


def _after_number(text: str) -> int:
    number = _EXERCISE_NUMBER.match(unify(text))
    start = number.end() if number else 0
    worth = _WORTH.match(unify(text), start)
    return worth.end() if worth else start


def _only(text: str, spans: Sequence[Span]) -> str:
    """Blanks keep the offsets, and line breaks keep a formula from running on into the next stretch."""
    kept = ""
    for start, end in spans:
        kept += "\n\n"[: start - len(kept)].ljust(start - len(kept)) + text[start:end]
    return kept


def _series(text: str) -> Iterator[tuple[_Item, ...]]:
    """For each style of label, the items that it marks."""
    unified = unify(text)
    for pattern, labels in _STYLES:
        marks: list[tuple[str, Span]] = []
        for label in labels:
            found = re.compile(pattern.replace("{}", label)).finditer(unified, marks[-1][1][1] if marks else 0)
            mark = next((each for each in found if _is_free(unified, each.start(), marks)), None)
            if mark is None:
                break
            marks.append((unicodedata.normalize("NFKC", label), mark.span()))
        ends = [*(span[0] for _, span in marks), len(text)][1:]
        items = tuple(
            _Item(label, start, _trimmed(unified, after, end))
            for (label, (start, after)), end in zip(marks, ends, strict=True)
        )
        if items and all(item.body[0] < item.body[1] for item in items):
            yield items


def _is_free(text: str, at: int, marks: Sequence[tuple[str, Span]]) -> bool:
    """Not in a formula, not closing a bracket, and not a mention such as “from part (a)”."""
    before = text[marks[-1][1][1] if marks else 0 : at]
    is_in_bracket = before.count("(") + before.count("[") > before.count(")") + before.count("]")
    is_in_bracket = is_in_bracket and not re.search(r"\n *$", before)
    is_in_latex = any(region.start < at < region.end for region in latex_regions(text))
    return not (is_in_bracket or is_in_latex or re.search(r"(?i:\bparts? |[-+*/^] ?|在)$", before))


def _trimmed(text: str, start: int, end: int) -> Span:
    body = _JOINT.sub("", text[start:end])
    return start + len(body) - len(body.lstrip()), start + len(body)


def _tokens(text: str, span: Span) -> list[Token]:
    try:
        return tokenize(_only(text, [span]), dialect_of(text))
    except NotationError:
        return []


def _value(text: str, span: Span) -> Node | None:
    """A currency sign or a unit may stand beside it."""
    tokens = [token for token in _tokens(text, span) if token.kind is not Kind.MARK]
    if len(tokens) > 1 and all(token.kind in (Kind.EQUATION, Kind.INEQUALITY) for token in tokens):
        return Listing(tuple(token.tree for token in tokens if token.tree), span=span)
    values = [token.tree for token in tokens if token.tree]
    words = [token.text.lower() for token in tokens if not token.tree]
    if len(values) == 1 and words in (["象限"], ["quadrant"], ["the", "quadrant"]):
        return values[0]
    if len(values) == 2 and words in ([], ["和"], ["或"], ["and"], ["or"]) and dialect_of(text).is_exam:
        return Listing(tuple(values), span=span)
    is_value = bool(tokens) and len(tokens) <= 3 and tokens[0].kind is not Kind.WORD
    return tokens[0].tree if is_value and not any(token.tree for token in tokens[1:]) else None


def _choices(text: str) -> tuple[_Item, ...]:
    return next((items for items in _series(text) if _are_options(items, text)), ())


def _are_options(items: Sequence[_Item], text: str) -> bool:
    stem = unify(text[: items[0].start]).strip()
    if len(items) < 3 or not stem or any("?" in unify(text[slice(*item.body)]) for item in items):
        return False
    is_asked = bool(re.search(r"(?:[?=]|\( *\)|_|\bis)[\s.:。]*$", stem))
    are_values = all(_value(text, item.body) for item in items)
    if items[0].label == "a":  # these are usually parts, unless the stem is a whole problem and they are bare answers
        is_whole = len(re.findall(r"\d+", stem)) >= (1 if is_asked else 2) and (is_asked or stem.endswith("."))
        answers = [tree for item in items if (tree := _value(text, item.body)) and kind_of(tree) is Kind.NUMBER]
        return is_whole and len(items) >= 4 and len(answers) >= len(items) - 1
    if items[0].label != "A":
        return False
    if len(items) == 4 and dialect_of(text).is_exam and text[items[0].start + 1] in ".．":
        return True
    return is_asked or ((are_values or not _follows_a_word(items[0], text)) and bool(re.search(r"\d", stem)))


def _follows_a_word(item: _Item, text: str) -> bool:
    """As in “Tom picks plan A.”"""
    return text[item.start] != "(" and bool(re.search(r"\w $", text[: item.start]))


def _are_parts(items: Sequence[_Item], text: str) -> bool:
    return items[0].label != "A" or ")" in unify(text[items[0].start : items[0].body[0]])


def _is_system(items: Sequence[_Item], text: str) -> bool:
    """Numbered equations in several unknowns are solved together: (1) x + y = 3 (2) x - y = 1."""
    if not items or items[0].label != "1":
        return False
    bodies = [[token for token in _tokens(text, item.body) if token.kind is not Kind.MARK] for item in items]
    if not all(len(body) == 1 and body[0].kind is Kind.EQUATION for body in bodies):
        return False
    return len({name for (token,) in bodies if token.tree for name in letters(token.tree)}) >= len(bodies)
