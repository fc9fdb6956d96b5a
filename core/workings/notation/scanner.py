"""Cuts a formula into the grammar's terminals, so that typed, Unicode and LaTeX spellings look alike from here on."""

import re
import unicodedata
from collections.abc import Iterator

from lark import Token

from workings.notation.names import CONSTANTS, FUNCTION_LETTERS, FUNCTIONS, GREEK, SPELLED, SUPERSCRIPTS
from workings.notation.tokens import NotationError

DIGITS = r"(?:[1-9]\d{0,2}(?:(?:,| ,|\{,\}|\\,)\d{3})+(?!\d|,\d)|\d+)(?:\.\d+)?|\.\d+"
VULGAR = "¼½¾⅐⅑⅒⅓⅔⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞"
RAISED = "".join(SUPERSCRIPTS.values())

_SPELLINGS = {
    ("PLUS", "+"): "+",
    ("MINUS", "-"): "-",
    ("TIMES", "*"): r"* × · ⋅ ∙ • ∗ \times \cdot \ast",
    ("DIVIDE", "÷"): r"÷ \div",
    ("SLASH", "/"): "/ ⁄ ∕",
    ("CARET", "^"): "^ **",
    ("UNDERSCORE", "_"): "_",
    ("COMMA", ","): r", ; \\",
    ("COMPARE", "="): "= ==",
    ("COMPARE", "<"): r"< \lt",
    ("COMPARE", ">"): r"> \gt",
    ("COMPARE", "<="): r"<= ≤ ⩽ ≦ \le \leq \leqslant",
    ("COMPARE", ">="): r">= ≥ ⩾ ≧ \ge \geq \geqslant",
    ("COMPARE", "!="): r"!= ≠ \ne \neq",
    ("SUFFIX", "percent"): r"% \%",
    ("SUFFIX", "factorial"): "!",
    ("SUFFIX", "degrees"): r"° ^\circ ^{\circ} ^{°} ^{∘} \degree",
    ("OPEN", "("): "(",
    ("OPEN", "["): r"[ \lbrack",
    ("OPEN", "{"): r"\{ \lbrace",
    ("CLOSE", ")"): ")",
    ("CLOSE", "]"): r"] \rbrack",
    ("CLOSE", "}"): r"\} \rbrace",
    ("OPEN_BRACE", "{"): "{",
    ("CLOSE_BRACE", "}"): "}",
    ("BAR", "|"): r"| ∣ \vert",
    ("OPEN_BAR", "|"): r"\left| \lvert",
    ("CLOSE_BAR", "|"): r"\right| \rvert",
    ("STACK", "/"): r"\frac \dfrac \tfrac \cfrac",
    ("STACK", "binomial"): r"\binom \dbinom",
    ("ROOT", "2"): r"√ \sqrt sqrt",
    ("ROOT", "3"): "∛ cbrt",
    ("ROOT", "4"): "∜",
    ("CONSTANT", "pi"): "π",
    ("CONSTANT", "infinity"): "∞",
}
_TERMINALS = {
    **{spelling: terminal for terminal, spellings in _SPELLINGS.items() for spelling in spellings.split()},
    **{prefix + name: ("FUNCTION", name) for name in FUNCTIONS for prefix in ("", "\\")},
    **{prefix + name: ("CONSTANT", value) for name, value in CONSTANTS.items() for prefix in ("", "\\")},
    **{spelling: ("LETTER", name) for name, sign in GREEK.items() for spelling in (name, "\\" + name, sign)},
}
_STYLED_LETTERS = (*range(0x1D400, 0x1D49C), 0x210E)  # bold and italic
_LOOKALIKES = {
    **{code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)},  # full-width forms
    **dict.fromkeys(map(ord, "−–‐‑‒"), ord("-")),
    **dict.fromkeys(map(ord, "\u00a0\u00ad\u200b\u200c\u200d\u2060\u2061\u2062\ufeff"), ord(" ")),
    **dict.fromkeys(map(ord, "’‘"), ord("'")),
    **{code: ord(unicodedata.normalize("NFKC", chr(code))) for code in _STYLED_LETTERS},
}
_LAYOUT = (
    r"\s+|[&~]|\\[,;:! ]|\\\$|\\\\(?=\s*(?:\\end|$))"
    r"|(?:\\left\\\{\s*)?\\begin\{(?:cases|aligned|align\*?|gathered)\}|\\left\\\{\s*\\begin\{array\}(?:\{[lcr]*\})?"
    r"|\\end\{(?:cases|aligned|align\*?|gathered|array)\}|\\(?:left|right)\."
    r"|\\(?:left|right)(?![a-z|])|\\(?:[bB]igg?[lr]?|q?quad|displaystyle|hfill)(?![a-z])"
)
_SCAN = re.compile(
    rf"(?P<layout>{_LAYOUT})"
    rf"|(?P<mixed>(?<![/^])\d+ +\d+[/⁄]\d+(?![\d^{RAISED}]|\.\d)|\d* ?[{VULGAR}])"
    rf"|(?P<number>{DIGITS})"
    r"|(?P<times>(?<=\d )x(?= \d))"
    rf"|(?P<raised>[{RAISED}]+)"
    r"|\\(?:operatorname|mathrm|text)\{\s*(?P<upright>[A-Za-z]+)\s*\}"
    rf"|(?P<name>(?i:{'|'.join(name for name in SPELLED if len(name) > 2)})|{'|'.join(SPELLED)})"
    r"|(?P<sign>\\left\||\\right\||\^\\circ|\^\{(?:\\circ|°|∘)\}|\\begin\{\w+\}|\.\.\.|\\[A-Za-z]+|\\.|\*\*|[<>!=]=|.)",
    re.DOTALL,
)
_SUBSCRIPT = re.compile(r"_(\d+|[A-Za-z])|_\{\s*([A-Za-z\d]+)\s*\}|([₀-₉]+)")
_ARGUMENT_DIGITS = re.compile(r"\s*(\d)\s*(\d)?")
_CALL = re.compile(r"\s*(?:\\left)?\(([^()]*)")
_ENDS_VALUE = {"NUMBER", "MIXED", "LETTER", "CONSTANT", "CLOSE", "CLOSE_BRACE", "CLOSE_BAR", "SUFFIX", "SUPERSCRIPT"}


class UnknownNotation(NotationError):
    """A command or sign that the grammar has no terminal for."""


def unify(text: str) -> str:
    """Replace look-alike characters one for one, so that offsets hold."""
    return text.translate(_LOOKALIKES)


def scan(text: str, offset: int) -> list[Token]:
    """The terminals of `text`, placed as if it began at `offset`."""
    symbols: list[Token] = []
    for kind, value, start, end in _terminals(unify(text), offset):
        kind = _in_context(kind, value, symbols)
        start, end = start + offset, end + offset
        symbols.append(Token(kind, value, start, 1, start + 1, 1, end + 1, end))
    return symbols


def _terminals(text: str, offset: int) -> Iterator[tuple[str, str, int, int]]:
    at = 0
    while match := _SCAN.match(text, at):
        start, at = match.span()
        if match.lastgroup == "layout":
            continue
        kind, value = _classify(match, offset)
        if (kind == "LETTER" or value in ("e", "i")) and (subscript := _SUBSCRIPT.match(text, at)):
            kind, value, at = "LETTER", f"{value}_{_subscript(subscript)}", subscript.end()
        elif kind == "LETTER" and _is_applied(value, text, at):
            kind = "FUNCTION_LETTER"
        yield kind, value, start, at
        if kind == "STACK" and (digits := _ARGUMENT_DIGITS.match(text, at)):  # \frac34
            yield from (("NUMBER", digits[n], *digits.span(n)) for n in (1, 2) if digits[n])
            at = digits.end()


def _classify(match: re.Match[str], offset: int) -> tuple[str, str]:
    written = match[match.lastgroup or 0]
    match match.lastgroup:
        case "mixed":
            spelled = re.sub(f"[{VULGAR}]", lambda sign: " " + unicodedata.normalize("NFKC", sign[0]), written)
            return "MIXED", " ".join(re.findall(r"\d+", spelled))
        case "number":
            return "NUMBER", re.sub(r"^\.", "0.", re.sub(r"[^\d.]", "", written))
        case "times":
            return "TIMES", "*"
        case "raised":
            return "SUPERSCRIPT", unify(unicodedata.normalize("NFKC", written))
        case "name":
            written = written.lower()
    if written in _TERMINALS:
        return _TERMINALS[written]
    if len(written) == 1 and written.isascii() and written.isalpha():
        return "LETTER", written
    raise UnknownNotation(
        f"I cannot read “{match[0]}” in a formula yet.", (match.start() + offset, match.end() + offset)
    )


def _subscript(match: re.Match[str]) -> str:
    written = unicodedata.normalize("NFKC", match[match.lastindex or 0])
    return written if written.isdigit() or len(written) == 1 else f"{{{written}}}"


def _is_applied(letter: str, text: str, at: int) -> bool:
    """f(x + h) is a function's value, but h(h + 2) and h(a + b) are products."""
    call = _CALL.match(text, at)
    if letter not in FUNCTION_LETTERS or not call:
        return False
    inside = re.findall(r"[A-Za-z](?:_\{?\w)?", re.sub(r"\\[A-Za-z]+|[fgh]$", "", call[1]))
    return letter not in inside and (letter != "h" or len(set(inside)) < 2)


def _in_context(kind: str, value: str, before: list[Token]) -> str:
    previous = before[-1].type if before else ""
    if kind == "BAR":
        depth = sum((symbol.type == "OPEN_BAR") - (symbol.type == "CLOSE_BAR") for symbol in before)
        return "CLOSE_BAR" if depth and previous in _ENDS_VALUE else "OPEN_BAR"
    return "OPEN_INDEX" if previous == "ROOT" and value == "[" else kind
