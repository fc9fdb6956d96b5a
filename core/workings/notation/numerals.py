"""Joins the words of a number into one token: thirty-one, two and a half, negative 25, 20 percent."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal

from workings.notation.ordinals import ORDINALS
from workings.notation.printer import plain
from workings.notation.tokens import Kind, Token
from workings.notation.tree import Call, Negative, Node, Number, Operation, placed

_SMALL = {
    "zero": 0, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8, "nine": 9,
    "ten": 10, "eleven": 11, "twelve": 12, "thirteen": 13, "fourteen": 14, "fifteen": 15, "sixteen": 16,
    "seventeen": 17, "eighteen": 18, "nineteen": 19, "twenty": 20, "thirty": 30, "forty": 40, "fourty": 40,
    "fifty": 50, "sixty": 60, "seventy": 70, "eighty": 80, "ninety": 90,
}  # fmt: skip
_SCALES = {"hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12}
_PARTS = {"half": 2, "halve": 2, "quarter": 4, **{word: rank for word, rank in ORDINALS.items() if rank > 2}}
_ALONE: dict[str, Node] = {
    **dict.fromkeys(("twice", "double", "doubled", "doubles", "doubling"), Number("2")),
    **dict.fromkeys(("thrice", "triple", "tripled", "triples", "tripling"), Number("3")),
    **dict.fromkeys(("quadruple", "quadrupled", "quadruples"), Number("4")),
    **dict.fromkeys(("half", "halved"), Operation("/", Number("1"), Number("2"))),
    "dozen": Number("12"),
    "dozens": Number("12"),
}
_OPENERS = {*_SMALL, *_SCALES, *_ALONE, "negative", "a", "an"}
_AFTER_A_SHARE = ("of", "as", "the", "that", "his", "her", "its", "their")

Found = tuple[Node, int]  # a tree, and the position after its last word


def join_numerals(tokens: Sequence[Token], text: str) -> Iterator[Token]:
    phrase = _Phrase(tokens)
    at = 0
    while at < len(tokens):
        token = tokens[at]
        found = phrase.number(at) if token.kind is Kind.NUMBER or phrase.word(at) in _OPENERS else None
        if found is None or found[0] is token.tree:
            yield token
            at += 1
            continue
        tree, at = found
        start, end = token.start, tokens[at - 1].end
        tree = placed(tree, (start, end))
        yield replace(token, kind=Kind.NUMBER, text=text[start:end], end=end, key=plain(tree), tree=tree)


class _Phrase:
    """Each method reads one kind of numeral at a position, or declines."""

    def __init__(self, tokens: Sequence[Token]) -> None:
        self._tokens = tokens

    def word(self, at: int) -> str:
        return self._tokens[at].text.lower() if at < len(self._tokens) else ""

    def number(self, at: int) -> Found | None:
        if self.word(at) == "negative":
            found = self._percentage(at + 1)
            return found and (Negative(found[0]), found[1])
        return self._percentage(at)

    def _percentage(self, at: int) -> Found | None:
        if self.word(at) in _ALONE:
            return _ALONE[self.word(at)], at + 1
        if not (found := self._fraction(at) or self._mixed(at)):
            return None
        tree, at = found
        if self.word(at) in ("percent", "%", "\\%"):
            return Call("percent", (tree,)), at + 1
        return (Call("percent", (tree,)), at + 2) if (self.word(at), self.word(at + 1)) == ("per", "cent") else found

    def _mixed(self, at: int) -> Found | None:
        found = self._amount(at)
        if found and isinstance(found[0], Number) and self.word(joint := self._past_hyphen(found[1])) == "and":
            part = self._fraction(self._past_hyphen(joint + 1), after_whole=True)
            if part and isinstance(part[0], Operation) and self.word(part[1]) not in ("of", "the", "a"):
                return Call("mixed", (found[0], part[0].left, part[0].right)), part[1]
        return found

    def _fraction(self, at: int, after_whole: bool = False) -> Found | None:
        is_article = self.word(at) in ("a", "an")
        top = (Number("1"), at + 1) if is_article else self._amount(at)
        if not top or not isinstance(top[0], Number) or (at > 0 and self._is_place_name(at)):
            return None
        end = self._past_hyphen(top[1])
        if self._is_small_place(end):
            last = self._past_hyphen(end + 1)
            place = (10 if self.word(end) == "ten" else 100) * _PARTS[self.word(last).removesuffix("s")]
            return Operation("/", top[0], Number(str(place))), last + 1
        name, following = self.word(end), self.word(end + 1)
        bottom = _PARTS.get(name.removesuffix("s"))
        if bottom is None or (following == "-" and self.word(end + 2).startswith("grade")):
            return None
        is_spelled, is_hyphenated = self._tokens[at].kind is Kind.WORD, end > top[1]
        agrees = name.endswith("s") != (top[0].digits == "1")
        if name.startswith("quarter"):  # or the coin
            is_share = (
                following in ("of", "as") or is_hyphenated or (after_whole and is_article and following.isalpha())
            )
        elif is_article:
            is_share = name == "half" or following in ("of", "as") or (after_whole and following in ("times", "."))
        elif is_hyphenated:
            is_share = agrees or top[0].value < 20  # not the twenty-fifth
        else:
            is_share = (agrees and name != "halves") or (is_spelled and following in _AFTER_A_SHARE)
        return (Operation("/", top[0], Number(str(bottom))), end + 1) if is_share else None

    def _is_small_place(self, at: int) -> bool:
        """Ten-thousandths or hundred-thousandths. Without its hyphen, the second is hundreds of thousandths."""
        is_joined = self.word(at) == "ten" or (self.word(at) == "hundred" and self.word(at + 1) == "-")
        return is_joined and self.word(self._past_hyphen(at + 1)).removesuffix("s") in ("thousandth", "millionth")

    def _is_place_name(self, at: int) -> bool:
        return self.word(at - 1) == "nearest" and self.word(at) in ("ten", "hundred")

    def _amount(self, at: int) -> Found | None:
        tree = self._tokens[at].tree if self.word(at) and self._tokens[at].kind is Kind.NUMBER else None
        if isinstance(tree, Number) and self.word(at + 1) in _SCALES:
            return Number(format((Decimal(tree.digits) * _SCALES[self.word(at + 1)]).normalize(), "f")), at + 2
        if tree is not None:
            return tree, at + 1
        value, end = self._cardinal(at, 10**15)
        decimals = "".join(map(str, self._digits(end + 1))) if self.word(end) == "point" else ""
        if decimals and end > at:
            return Number(f"{value}.{decimals}"), end + 1 + len(decimals)
        return (Number(str(value)), end) if end > at else None

    def _digits(self, at: int) -> Iterator[int]:
        while (digit := _SMALL.get(self.word(at), 10)) < 10:
            yield digit
            at += 1

    def _cardinal(self, at: int, below: int) -> tuple[int, int]:
        value, end = self._under_a_hundred(at)
        while (scale := _SCALES.get(self.word(after := self._past_hyphen(end)), below)) < below:
            if value and self._is_small_place(after):
                break
            value, end = (value or 1) * scale, after + 1
            start = end + 1 if self.word(end) in ("and", "-") or (self.word(end) == "," and scale > 100) else end
            rest, rest_end = self._cardinal(start, scale)
            next_scale = _SCALES.get(self.word(rest_end), 0)
            if self.word(start) in _SMALL and next_scale != scale and not self._is_own_fraction(end, start):
                value, end = value + rest, rest_end
        return value, end

    def _is_own_fraction(self, end: int, start: int) -> bool:
        """Two hundred and five tenths ends with one; two hundred five thousandths is one fraction throughout."""
        return self.word(end) == "and" and self._fraction(start) is not None

    def _under_a_hundred(self, at: int) -> tuple[int, int]:
        if (value := _SMALL.get(self.word(at))) is None:
            return 0, at
        after = self._past_hyphen(at + 1)
        units = _SMALL.get(self.word(after), 0)
        starts_compound = after == at + 1 and self.word(after + 1) == "-"  # twenty five-dollar bills
        return (value + units, after + 1) if value >= 20 and 0 < units < 10 and not starts_compound else (value, at + 1)

    def _past_hyphen(self, at: int) -> int:
        return at + 1 if self.word(at) == "-" else at
