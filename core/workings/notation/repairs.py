"""Mends what keyboards, PDFs and other countries' habits do to a text, and remembers where each character came from."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from workings.languages import _, paragraph
from workings.notation.chinese import is_chinese, with_clear_marks
from workings.notation.commas import Change, comma_changes
from workings.notation.delimiters import latex_regions
from workings.notation.exams.dialect import GAP_IN_A_WORD, Dialect
from workings.notation.scanner import unify
from workings.notation.tokens import Token
from workings.notation.tree import Node, Span, map_children

_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2064\u2066-\u2069\ufe00-\ufe0f\ufeff]")
_STYLED = re.compile("[\U0001d400-\U0001d7ff\ufb00-\ufb06ℎℓℯⅆⅇⅈ﹢﹣﹤﹥﹦﹕]")
_SIGNS = str.maketrans("✕✖⨯➕➖➗ˆ˚º∶︰≦≧∕∣′", "×××+-÷^°°::≤≥/|'")
_CYRILLIC = str.maketrans("хуаес", "xyaec")
_LONE_CYRILLIC = re.compile("(?<![а-яА-Я])[хуаес](?![а-яА-Я])")
_NARROW_GAP = re.compile(r"(?<=\d)[\u00a0\u2009\u202f'’](?=\d{3}(?!\d))")
_DASH_AS_MINUS = re.compile(r"(?:(?<=[\d)])|(?<=\b[a-z])|(?<=\d[a-z])) ?(—) ?(?=[\d(][\d a-z()+*/^.]*[=<>])")
_X = re.compile(r"(?<![A-Za-z\\])[xX](?![A-Za-z])")
_TIMES = re.compile(r"(?<=[\d)%½¼¾] )[xX](?= +(?:-?\.?\d|[(½¼¾]))|(?<=\d)[xX](?=\d)(?![2-4] ?[-+=] ?[\d(a-z])")
_FLAT_POWER = re.compile(r"(?<![\dxX])\d+[xX][2-9](?![\dxX]|[.,]\d)")  # 3x4, but not 3x45 or 3x4x5
_ARITHMETIC = re.compile(r"[-+*/×÷^()\d.xX ]+")
_OF_ALGEBRA = re.compile(
    r"(?i)\b(?:(?:anti)?derivative|differentiate|integra(?:l|te)|expand|factor(?:i[sz]e)?|degree of|coefficient"
    r"|(?:mono|bino|trino|poly)mials?)\b|d/d|∫"
)
_IN_A_FORMULA = r"(?<![A-Za-z])(?:(?<=[\d(+=*/-]){0}|(?<=[+=*/-] ){0}|{0}(?= ?[+=*/^<>²³]| ?- ?\d))(?![A-Za-z])"


@dataclass(frozen=True)
class Repaired:
    """`origins` has the place in `source` of each character of `text`."""

    source: str
    text: str
    origins: tuple[int, ...]
    changes: tuple[Change, ...]

    def span(self, span: Span) -> Span:
        start, end = span
        first = self.origins[start] if start < len(self.origins) else len(self.source)
        return first, self.origins[min(end, len(self.origins)) - 1] + 1 if end > start else first

    def restored(self, token: Token) -> Token:
        """The token as it stands in the source, with a doubt for each guess that was made inside it."""
        if self.text == self.source:
            return token
        token = self._doubted(token)
        start, end = self.span((token.start, token.end))
        tree = self._moved(token.tree) if token.tree and len(self.text) != len(self.source) else token.tree
        return replace(token, text=self.source[start:end], start=start, end=end, tree=tree)

    def _doubted(self, token: Token) -> Token:
        guesses = [change for change in self.changes if change.doubt and token.start <= change.at < token.end]
        if not guesses:
            return token
        others = {change.at: change.otherwise for change in guesses if change.otherwise}
        other = "".join(others.get(at, self.text[at]) for at in range(token.start, token.end))
        doubt = paragraph(dict.fromkeys([*(change.doubt for change in guesses), token.doubt])).strip()
        return replace(token, doubt=doubt, other_readings=(other,) * bool(others) + token.other_readings)

    def _moved(self, node: Node) -> Node:
        return replace(map_children(node, self._moved), span=node.span and self.span(node.span))


def repaired(source: str, dialect: Dialect) -> Repaired:
    text, origins = _legible(source)
    changes: list[Change] = []
    for find in (_scanning_slips, _dashes) if dialect.is_exam else (comma_changes, _times, _dashes, _capitals):
        found = list(find(text))
        signs = {change.at: change.sign for change in found}
        text = "".join(signs.get(at, sign) for at, sign in enumerate(text)) if found else text
        origins = tuple(origin for at, origin in enumerate(origins) if signs.get(at) != "") if found else origins
        changes += [replace(each, at=each.at - _removed_before(each.at, found)) for each in found]
    return Repaired(source, text, origins, tuple(changes))


def _removed_before(at: int, changes: Sequence[Change]) -> int:
    return sum(change.at < at and not change.sign for change in changes)


def _legible(source: str) -> tuple[str, tuple[int, ...]]:
    text = _NARROW_GAP.sub(",", with_clear_marks(source) if is_chinese(source) else source).replace("=<", "<=")
    if text.isascii():
        return text, tuple(range(len(text)))
    text = _LONE_CYRILLIC.sub(lambda letter: letter[0].translate(_CYRILLIC), text.translate(_SIGNS))
    spelled = [
        "" if _INVISIBLE.match(sign) else unicodedata.normalize("NFKC", sign) if _STYLED.match(sign) else sign
        for sign in text
    ]
    return unify("".join(spelled)), tuple(at for at, signs in enumerate(spelled) for _ in signs)


def _times(text: str) -> Iterator[Change]:
    """An x is the times sign if every x of the text stands between two numbers."""
    found = list(_TIMES.finditer(text))
    if len(found) != len(_X.findall(text)):
        return
    powers = set(_flat_powers(text)) if found else set()
    for sign in found:
        if re.match(r" +[-(].*= ?-?\d", text[sign.end() :]):  # 3 x -4 = 8
            continue
        if sign.start() in powers or re.match(r"[23](?![\d.,/])", text[sign.end() :]):
            yield Change(sign.start(), "×", _("I read x as the times sign. For a power of x, write x^2."), "x^")
        else:
            yield Change(sign.start(), "×")


def _flat_powers(text: str) -> Iterator[int]:
    """The places of an x that may have lost a raised digit. 6x7 alone is arithmetic, but (2x5)(3x7) may not be."""
    is_algebra = bool(_OF_ALGEBRA.search(text))
    for formula in _ARITHMETIC.finditer(text):
        terms = list(_FLAT_POWER.finditer(text, *formula.span()))
        for term in terms:
            before = text[formula.start() : term.start()]
            if is_algebra or len(terms) > 1 or before.count("(") > before.count(")"):
                yield term.end() - 2


def _scanning_slips(text: str) -> Iterator[Change]:
    """A scan leaves a space where a line ended, as in 直 线, and takes the 锥 of cones for 雉."""
    yield from (Change(at, "") for gap in GAP_IN_A_WORD.finditer(text) for at in range(*gap.span()))
    yield from (Change(sign.start(), "锥") for sign in re.finditer("(?<=[圆棱])雉", text))


def _dashes(text: str) -> Iterator[Change]:
    return (Change(dash.start(1), "-") for dash in _DASH_AS_MINUS.finditer(text))


def _capitals(text: str) -> Iterator[Change]:
    """Phones turn x into X. Other letters are left alone: R and r, or A and a, are often two things."""
    for small in "xyz":
        found = list(re.finditer(_IN_A_FORMULA.format(small.upper()), text))
        if found and re.search(rf"(?<![A-Za-z\\]){small}(?![A-Za-z])", text) and not any(latex_regions(text)):
            doubt = _("I read {0} and {1} as the same unknown.").format(small.upper(), small)
            yield from (Change(letter.start(), small, doubt) for letter in found)
