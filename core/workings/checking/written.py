"""Reads a line as students write it: with "or", ±, units, a label in front or a remark behind."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import product

from workings.notation.reader import read, reading
from workings.notation.tokenizer import tokenize
from workings.notation.tokens import Kind, NotationError
from workings.notation.tree import Call, Letter, Listing, Negative, Node, Operation, Relation, letters, map_children

Cases = tuple[tuple[Node, ...], ...]
NOTHING: Cases = ()
EVERYTHING: Cases = ((),)

_NAMES = r"(?:arc)?(?:sin|cos|tan|sec|csc|cot)h?|sqrt|root|abs|log|ln|lg|exp|lim|det|pi|theta|alpha|beta|inf|infinity"
_WORD = rf"(?<![A-Za-z\\])(?!(?:{_NAMES}|or|and|in|d[a-z])(?![A-Za-z]))[A-Za-z]{{2,}}"
_ARROW = re.compile(r"<=>|==?>|[⇒⟹⇔∴]|\\Rightarrow|\\implies|\b(?:so|then|therefore|hence|thus)\b|所以", re.I)
_SHORT_ARROW = re.compile(r"->|→")
_NUMBERING = re.compile(r"^(?:(?:step|case) ?\d+[:.]?|\d\d?[.)](?= +[^-+*/=\s])|[①-⑩•]|check:|解:?)\s*", re.I)
_FINAL = re.compile(r"^(?:the |my )?(?:final )?(?:answers?|ans|solutions?|答案?)\s*(?:is\b|are\b|[:=是为])\s*", re.I)
_LET = re.compile(r"^(?:let|put|设|令)\s*", re.I)
_MEANING = re.compile(r"([A-Za-z])\s*(?:=|:|为|是|\b(?:be|is|represents?|denotes?|equals?|stands? for)\b)\s*(.+)")
_REJECTED = re.compile(
    r"(?:\bor\b|或|[,(])?\s*\w ?= ?(?:(?!\bor\b)[^=,])+?[ (]+(?:is )?(?:reject(?:ed)?|extraneous|舍去?)\)?", re.I
)
_REMARK = re.compile(rf"\s+\((?=[^()]*{_WORD} )[^()=]*\)$|\s+\([A-Za-z]{{4,}}\)$")
_NOTHING = re.compile(r"(?:there (?:is|are) )?no (?:real )?(?:solutions?|roots?)|none|∅|\{ ?\}|无(?:实数)?[解根]", re.I)
_EVERYTHING = re.compile(
    r"(?:all|any|every) (?:real numbers?|reals?|numbers?)|infinitely many(?: solutions)?|[a-z] ?∈ ?R|全体实数", re.I
)
_MEMBER = re.compile(r"^[a-z]\s*(?:∈|\\in\b|\bin\b)\s*|^\{\s*[a-z]\s*[|:](?=.*[<>≤≥≠])(.*)\}$")
_UNIT = re.compile(
    rf"(?<=[\d)])(?:\s*(?:{_WORD}|[\u4e00-\u9fff]+)| [mgshlL]\b|m\b)(?: {_WORD})*(?:/[A-Za-z]+)?(?:\^[23]|[²³])?"
)
_EQUATION_LABEL = re.compile(r"^[^=]*:(?=.*=)|^\(\d\)\s(?=.*=)|(?:\s|\.{2,}|…+|-{2,})\s*\(\d\)$|\s*[①-⑩]$")
_OR = re.compile(r"\bor\b|或者?|∨", re.I)
_AND = re.compile(r"\band\b|[且和∧;]", re.I)
_SUPPOSING = re.compile(r"\b(?:if|case|when|suppose|assume|try|test|check|denominator|domain)|[若当]|假设|检验", re.I)
_CHECKING = re.compile(r"\b(?:check|verif)|检验|验算|验证", re.I)


@dataclass(frozen=True)
class Written:
    """One reading of a line. The cases are joined by "or", and the formulas of each by "and"."""

    cases: Cases
    continues: bool = False  # it starts with =
    is_final: bool = False  # it starts with "Answer:"
    is_rough: bool = False  # it has ≈
    has_unit: bool = False
    is_prose: bool = False  # the formulas were picked out from among words
    is_doubtful: bool = False  # something else may be meant, so it must not be called wrong
    meaning: str = ""  # of the lone letter in `cases`: "let t be Tom's age"
    places: int | None = None  # that the problem asks to round to

    @property
    def formulas(self) -> tuple[Node, ...]:
        return tuple(each for case in self.cases for each in case)

    @property
    def letters(self) -> tuple[str, ...]:
        return letters(Listing(self.formulas))


def clauses(text: str) -> list[str]:
    """2x = 14 ⇒ x = 7 is two lines in one."""
    pieces = _ARROW.split(text if "lim" in text else _SHORT_ARROW.sub("⇒", text))
    return [each for piece in pieces if (each := piece.strip(" \t,"))] or [text]


def supposes(text: str) -> bool:
    """Whether these words may start a side calculation, which need not follow from the problem."""
    return bool(_SUPPOSING.search(text))


def announces_check(text: str) -> bool:
    return bool(_CHECKING.search(text))


def readings(text: str, known: frozenset[str]) -> list[Written]:
    """The likeliest first, and none if there is no mathematics in it. `known` has the letters of the problem."""
    text = _REMARK.sub("", _REJECTED.sub("", _NUMBERING.sub("", _tidied(text)))).strip(" ,")
    text, is_final = _FINAL.subn("", text)
    text = _LET.sub("", text)
    if (named := _MEANING.fullmatch(text)) and _has_words(named[2], known) and not re.search(r"\d", named[2][:2]):
        return [Written(((Letter(named[1]),),), meaning=named[2])]
    blank = Written(NOTHING, text.startswith(("=", "≈")), bool(is_final), "≈" in text)
    if _NOTHING.fullmatch(text):
        return [blank]
    if _EVERYTHING.fullmatch(text):
        return [replace(blank, cases=EVERYTHING)]
    text = _MEMBER.sub(lambda found: found[1] or "", text.replace("≈", "=").lstrip("= "))
    spellings = dict.fromkeys((text, _EQUATION_LABEL.sub("", text).strip()))  # (1) + (2): 5x = 15 … (3)
    return [way for each in spellings for way in _with_units(each, blank, known)] or [*_among_words(text, blank)]


def _tidied(text: str) -> str:
    narrow = "".join(unicodedata.normalize("NFKC", each) if each >= "！" or each == "ℝ" else each for each in text)
    narrow = re.sub(r"\\?[$€£¥✓✔]", "", narrow).replace("+-", "±").replace("\\approx", "≈").replace("~", "≈")
    return re.sub(r"(?<!\.)[.。]$", "", " ".join(narrow.split()))


def _has_words(text: str, known: frozenset[str]) -> bool:
    """xy is a product, and so is xyz where those are the problem's letters."""
    words = re.findall(_WORD, text)
    is_chinese = re.search(r"[\u4e00-\u9fff]", _AND.sub("", _OR.sub("", text)))
    return bool(is_chinese) or any(not known.issuperset(each) and (len(each) > 2 or each == "is") for each in words)


def _with_units(text: str, blank: Written, known: frozenset[str]) -> Iterator[Written]:
    joined = re.sub(r"或者?", " or ", text)
    units = [each for each in _UNIT.finditer(joined) if not known.issuperset(re.findall(r"[^\W\d]", each[0]))]
    is_surely_a_unit = bool(units) and re.fullmatch(r" [a-z]{2}.*|[ckm]m|kg|ft", units[-1][0])
    if not _has_words(text, known) and not is_surely_a_unit:
        yield from _read(text, blank)
    if units and not _has_words(bare := _UNIT.sub("", joined), known):
        is_inside = len(units) > 1 or units[0].end() < len(joined)  # 3 dimes + 1 nickel = 35 cents
        yield from _read(bare, replace(blank, has_unit=True, is_doubtful=is_inside))


def _among_words(text: str, blank: Written) -> Iterator[Written]:
    with suppress(NotationError):
        tokens = tokenize(text)
        trees = [each.tree for each in tokens if each.tree and not each.is_incidental]
        if trees and any(each.kind is Kind.WORD for each in tokens):
            yield replace(blank, cases=_cases(trees), has_unit=True, is_prose=True, is_doubtful=True)


def _read(text: str, blank: Written) -> Iterator[Written]:
    try:
        options = [_ways(_AND.sub(",", each).strip(" ,")) for each in _OR.split(text)]
    except NotationError:
        return
    for ways in list(product(*options))[:4]:
        groups = _completed([_items(tree) for tree, _ in ways])
        line = replace(blank, is_doubtful=blank.is_doubtful or any(is_doubtful for _, is_doubtful in ways))
        yield replace(line, cases=tuple(case for group in groups for case in _cases(group)))
        if len(groups) == 1 and len(groups[0]) > 1 and not _AND.search(text):  # x < -3, x > 3
            yield replace(line, cases=tuple(case for each in groups[0] for case in _cases([each])))


def _ways(text: str) -> list[tuple[Node, bool]]:
    first = reading(text)
    is_open = bool(first.doubt) and not first.other_readings
    return [(first.tree, is_open), *((read(each), False) for each in first.other_readings)]


def _items(tree: Node) -> list[Node]:
    return list(tree.items) if isinstance(tree, Listing) else [tree]


def _completed(groups: list[list[Node]]) -> list[list[Node]]:
    """x = 2 or 3 becomes x = 2 or x = 3."""
    first = groups[0][0] if groups[0] else None
    if not isinstance(first, Relation) or set(first.operators) != {"="}:
        return groups
    left = first.sides[0]
    return [[each if isinstance(each, Relation) else Relation(("=",), (left, each)) for each in g] for g in groups]


def _cases(items: list[Node]) -> Cases:
    """A comma means "and" in x = 1, y = 2, but "or" in x = 1, x = 2."""
    has_one_letter = len({name.partition("_")[0] for name in letters(Listing(tuple(items)))}) <= 1
    cases: list[list[Node]] = [[]]
    for item in items:
        lefts = [each.sides[0] for each in cases[-1] if isinstance(each, Relation) and each.operators[0] == "="]
        if not isinstance(item, Relation):
            is_new = bool(cases[-1])
        else:
            is_new = item.operators[0] == "=" and bool(lefts) and (has_one_letter or item.sides[0] in lefts)
        cases += [[]] * is_new
        cases[-1].append(item)
    signed = (tuple(_signed(each, sign) for each in case) for case in cases for sign in "+-")
    return tuple(dict.fromkeys(signed))


def _signed(node: Node, sign: str) -> Node:
    node = map_children(node, lambda child: _signed(child, sign))
    match node:
        case Call("plusminus", (only,)):
            return only if sign == "+" else Negative(only)
        case Call("plusminus", (left, right)):
            return Operation("+" if sign == "+" else "-", left, right)
    return node
