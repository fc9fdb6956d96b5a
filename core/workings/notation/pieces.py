"""The smallest parts of text outside LaTeX, each with a first guess at whether it can belong to a formula."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from workings.notation.names import FUNCTIONS, GREEK
from workings.notation.scanner import DIGITS, E_NOTATION, GOING_ON, RAISED, VULGAR


class Role(Enum):
    WORD = auto()
    MARK = auto()
    NUMBER = auto()
    LETTER = auto()  # also a short run of letters, pi or theta
    FUNCTION = auto()  # also a root sign or a LaTeX command
    CALCULUS = auto()  # lim x→0, ∫, Σ, d/dx
    OPERATOR = auto()
    SUFFIX = auto()
    OPEN = auto()
    CLOSE = auto()
    BAR = auto()


@dataclass
class Piece:
    role: Role
    text: str
    start: int
    end: int

    @property
    def is_prose(self) -> bool:
        return self.role in (Role.WORD, Role.MARK)


HAN = "\u3400-\u9fff"
SMALL_COMMA = "﹐"  # stands in for a comma that is known not to group digits
MARK_KEYS = {"-LRB-": "(", "-RRB-": ")", "-LSB-": "[", "-RSB-": "]", SMALL_COMMA: ","}
_LATIN = "A-Za-zÀ-ÖØ-öø-ž"
_TERM = r"(?<![A-Za-z\d.])(?:\d+(?:[./]\d+)?[a-z]?|[a-z])(?![A-Za-z\d])"
_SIDE = rf"{_TERM} ?: ?{_TERM}"
PROPORTION = rf"{_SIDE} ?= ?{_SIDE}"
_BOUND = r"(?:\{[^{}]*\}|\([^()]*\)|-?(?:\d+|pi|inf(?:inity)?|[a-zπ∞]))"
_TENDS = r"[a-zθ] ?(?:->|→|\\to) ?[-+]?(?:\d+(?:\.\d+)?|pi|π|inf(?:inity)?|oo|∞|[a-z]\b)(?:/\d+)?"
_CALCULUS = (  # what stands before the body of a limit, a sum, an integral or a derivative
    rf"\b[lL]im ?_? ?(?:[({{]{_TENDS}\^?[-+⁺⁻]?[)}}]|{_TENDS}(?:\^?[-+⁺⁻](?= ))?)"
    rf"|[∫∑Σ](?: ?[_^]{_BOUND}|[₀-₉{RAISED}])*|\bd(?:\^\d|[²³])?/d[a-z](?:\^\d|[²³])?(?= ?[^ .,])|\bdet(?= ?[(\[])"
)
_GLUED = (  # solvex+4=9, and the x of 4xand
    r"(?i:solve|simplify|factor|expand|evaluate|find|and|when|for|if)(?=[xyzn](?:[+^=<>*/²³]| ?[-+=] ?\d))"
    r"|(?i:solve)(?=for)|(?i:for|find)(?=[xy]\b)|(?i:what)(?=is\d)"
)
_NOT_BROKEN = r"(?!(?:twen|thir|for|fif|six|seven|eigh|nine)ty-|(?:one|two|three)-\s+(?:half|third|fourth|fifth))"
_PIECE = re.compile(
    rf"(?P<CALCULUS>{_CALCULUS})"
    r"|(?P<MARK>(?i:-[LR][RS]B-)|->|\\\$|\.{2,}|-{2,}(?![\d(])|_{2,}|(?<=[A-Za-z]{2})\.|(?<=\d\.\d\d)\.)"
    rf"|(?P<WORD>{_GLUED}|'(?: ?s|S|t|re|ve|ll|d|m)\b(?!')|\d+(?:st|nd|rd|th)\b|"
    rf"{_NOT_BROKEN}[{_LATIN}]*[a-z]{{2}}-[ \r]*\n *[a-z]{{2,}}"
    r"|\b(?:[A-Za-z]\.)+[A-Za-z]\b(?=\.)|\b[apAP]\.[mM]\b)"
    rf"|(?P<NUMBER>\d+\.\d*\\overline\{{\d+\}}|{GOING_ON}|{E_NOTATION}"
    rf"|(?<![/^])\d+ \d{{1,2}}/\d{{1,3}}(?![\d^{RAISED}]|\.\d)|(?:\d+ ?)?[{VULGAR}]|{DIGITS})"
    rf"|(?P<LETTER>(?<=\d)[xyz](?=(?:and|for|when|if)\b)|[{_LATIN}]+|[α-ω∞])"
    r"|(?P<OPERATOR>\*\*|[<>!=]=|[-+*/^=<>×·⋅∙∗÷≤≥≠⩽⩾⁄_±∘∪]|(?<=\d)•(?=\d)|(?<=\d )•(?= \d)"
    r"|\\(?:times|cdot|div|[lgn]eq?|pm)\b)"
    rf"|(?P<SUFFIX>\\?%|[{RAISED}]+|[₀-₉]+|[!°]|(?<=\b[fghy])'+(?![A-Za-z])|(?<=\b[A-Za-z])'+(?=\())"
    r"|(?P<OPEN>(?:\\left)?[(\[{])|(?P<CLOSE>(?:\\right)?[)\]}])|(?P<BAR>\|)"
    r"|(?P<FUNCTION>\\[A-Za-z]+|[√∛∜])"
    r"|\S"
)
_NAMES = "|".join(("sqrt", "cbrt", *FUNCTIONS))
_APPLIED = re.compile(
    rf"(?i:[a-z]?(?:{_NAMES}))[(^_]|(?i:sqrt|cbrt|sin|cos|tan|log|ln)(?:[{RAISED}]| ?(?:\(|\d|pi\b|theta\b)| [b-zθ]\b)"
    r"|(?:sec|csc|cot) ?[xθ]\b|(?:sin|cos|tan|sec|csc|cot) ?[α-ω]"
    r"|(?i:sec|csc|cot) ?\d+(?:\.\d+)? ?°(?! ?[CF]\b)"
)
_SHORT_WORDS = frozenset({
    "a", "am", "an", "and", "are", "as", "at", "be", "but", "by", "can", "day", "did", "do", "for", "get", "had",
    "has", "he", "her", "him", "his", "how", "if", "in", "is", "it", "its", "let", "me", "my", "new", "no", "not",
    "now", "of", "off", "old", "on", "one", "or", "our", "out", "per", "see", "set", "she", "six", "so", "sum", "ten",
    "the", "to", "two", "up", "us", "use", "was", "way", "we", "who", "why", "yes", "you", "age", "all", "man", "men",
    "boy", "car", "cat", "dog", "pen", "box", "bag", "cup", "egg", "tax", "fee", "tip", "red", "top", "end", "pay",
    "buy",
})  # fmt: skip
_UNITS = frozenset({
    "mm", "cm", "km", "kg", "mg", "ml", "lb", "lbs", "oz", "ft", "yd", "yds", "mi", "hr", "hrs", "min", "sec", "mph",
    "kph", "gal", "qt", "pt", "yr", "yrs", "sq", "cc", "pm", "kw", "kwh", "mpg", "rs", "dm", "gm", "wk", "mo",
})  # fmt: skip
_LETTER_IN_PROSE = re.compile(
    r"(?<=[A-Za-z]{2}/)[hsdlLmg]\b(?![\^(])|(?<=& )\w|(?<=&)\w|\w ?&|\w-(?:[A-Za-z]{4}|ray)"
    r"|[mk]/[shm]\b|(?<=\b[mk]/)[shm]\b"
    r"|(?<=[A-Za-z]{3}\()s\)|(?<=°)[CF]|(?<=° )[CF]|\w'[A-Za-z]{2}|I'[md]|(?<=[A-Za-z]{4}-)[aA]-"
)
_ASKED = re.compile(  # all that stands before the ! of a factorial that is asked for
    r"(?i)\s*(?:(?:evaluate|simplify|calculate|compute|work out|find|what is|what's)(?: the value of)?:? +)?"
    r"[-+*/×÷()\d !]*\d"
)


def pieces(text: str, start: int, end: int) -> list[Piece]:
    found = [
        Piece(Role[match.lastgroup or "MARK"], match[0], *match.span()) for match in _PIECE.finditer(text, start, end)
    ]
    for at, piece in enumerate(found):
        if role := _role_by_place(piece, text):
            piece.role = role
        elif piece.role is Role.LETTER:
            piece.role = _role_of_letters(piece, found[max(at - 1, 0) : at], found[at + 1 : at + 2], text)
        elif piece.role is Role.SUFFIX and not _is_suffix(piece, found[max(at - 2, 0) : at], text):
            piece.role = Role.MARK
    return found


def _role_by_place(piece: Piece, text: str) -> Role | None:
    """Words and marks that are mathematics only in certain company."""
    before, after = text[max(piece.start - 60, 0) : piece.start], text[piece.end : piece.end + 60]
    if re.fullmatch(r"\.\.\.|…", piece.text):
        return Role.LETTER if re.search(r"[+*×·] ?$|\d ?[-+] ?[\d./]+ ?- ?$|[({][^()]*, ?$", before) else None
    if re.fullmatch(r"__+|[?□]", piece.text):  # 3 + ? = 7, but not the end of 3 + 4 = ?
        is_first = (piece.text != "?" or not before[-1:].isalnum()) and re.match(r" ?[-+*/×÷] ?[\d.]+ ?=", after)
        return Role.LETTER if is_first or re.search(r"[\d)] ?[-+*/×÷] ?$", before) else None
    if piece.text in ("inf", "infinity", "oo"):
        return Role.LETTER if re.search(r"[(\[,] ?[-+]?$", before) and re.match(r" ?(?:\)|, ?[-\d])", after) else None
    if re.fullmatch("d[a-zθ]", piece.text) and re.search(r"∫(?:(?!\b(?:d[a-z]|from|of)\b).)*$", before):
        return Role.SUFFIX
    if piece.text in ("2", "3") and re.search(r"(?:(?<![a-z])(?:[ckm]m|ft|yd)|\d ?m)$", before):  # 96 m2, from a PDF
        return None if re.match(r" ?[-+=*/^(a-z]\b| ?[-+=]", after) else Role.MARK
    if piece.text == ":":
        proportions = re.finditer(PROPORTION, before + ":" + after)
        return Role.OPERATOR if any(each.start() < len(before) < each.end() for each in proportions) else None
    is_union = piece.text == "U" and re.search(r",[^,]*[)\]] ?$", before) and re.match(r" ?[(\[]", after)
    return Role.OPERATOR if is_union else None


def _role_of_letters(piece: Piece, before: list[Piece], after: list[Piece], text: str) -> Role:
    if len(piece.text) == 1:
        return Role.WORD if _LETTER_IN_PROSE.match(text, piece.start) else Role.LETTER
    if _APPLIED.match(text, piece.start):
        return Role.FUNCTION
    if re.fullmatch(r"pi[rx]?|theta|(?:sin|cos|tan|ln)[xθ]", piece.text):
        return Role.LETTER
    lower = piece.text.lower()
    if (len(lower) > 3 and lower not in GREEK) or not lower.isascii() or lower in _UNITS:
        return Role.WORD
    touching = [other for other in before + after if other.end == piece.start or other.start == piece.end]
    if lower in _SHORT_WORDS and not (lower in ("by", "an", "at", "my") and _is_inside_formula(before, after)):
        return Role.WORD
    if any(other.role is Role.NUMBER or other.text[0] in "^" + RAISED for other in touching):
        return Role.LETTER
    signs = [other for other in before + after if other.role is Role.OPERATOR]
    looks_like_word = re.fullmatch(r"[A-Za-z][aeiou][a-z]|[A-Z][a-w][a-z]?|[aeiou][a-z][aeiouy]", piece.text)
    is_hyphenated = all(sign.text in "-/" and sign in touching for sign in signs) and re.search("[aeiou]", lower)
    return Role.LETTER if signs and not looks_like_word and not is_hyphenated else Role.WORD


def _is_inside_formula(before: list[Piece], after: list[Piece]) -> bool:
    """The by of ax + by = c."""
    return bool(before and after) and before[0].text in "+-=" and after[0].text in "+="


def _is_suffix(piece: Piece, before: list[Piece], text: str) -> bool:
    if not before or before[-1].is_prose:
        return False
    if piece.text == "!":  # a factorial only where it cannot be the end of the sentence
        is_divisor = before[0].text == "/" and text[before[0].start - 1] == "!"
        goes_on = re.match(r" ?[-+*/=)×÷.?]|\d| (?:equals?|is|in|as)\b", text[piece.end :])
        return before[-1].end == piece.start and bool(is_divisor or goes_on or _ASKED.fullmatch(text, 0, piece.start))
    return True
