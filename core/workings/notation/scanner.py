"""Cuts a formula into the grammar's terminals, so that typed, Unicode and LaTeX spellings look alike from here on."""

import re
import unicodedata
from collections.abc import Iterator
from decimal import Decimal

from workings.languages import _
from workings.notation.environments import resolved
from workings.notation.exams.dialect import SCHOOL, Dialect
from workings.notation.exams.shaping import with_figures, with_sets
from workings.notation.exams.terminals import exam_terminals
from workings.notation.exams.tidying import tidied
from workings.notation.names import FUNCTION_LETTERS, SPELLED, SUPERSCRIPTS
from workings.notation.spellings import TERMINALS
from workings.notation.symbols import VALUE_ENDS, Symbols, Terminal, place, symbol
from workings.notation.tokens import NotationError
from workings.notation.tree import BLANK

DIGITS = r"(?:[1-9]\d{0,2}(?:(?:,| ,|\{,\}|\\,)\d{3})+(?!\d|,\d)|\d+)(?:\.\d+)?|\.\d+"
GOING_ON = (  # 0.333… and 0.2727…, but not the last term of a list
    r"(?<!, )(?<!,)\d*\.\d*?(?:(?P<digit>\d)(?P=digit){2,}|(?P<block>\d{2,6}?)(?P=block)+)(?:\.\.\.|…|\\l?dots)"
)
E_NOTATION = r"(?:\d+\.\d+[eE][-+]?|\d+[eE])\d\d?(?![\w^(]|\.\d)"  # 3.2e4 and 3.2e-4, but 2e-3 may be 2e − 3
VULGAR = "¼½¾⅐⅑⅒⅓⅔⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞"
RAISED = "".join(SUPERSCRIPTS.values())

_STYLED_LETTERS = (*range(0x1D400, 0x1D49C), 0x210E)  # bold and italic
_LOOKALIKES = {
    **{code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)},  # full-width forms
    **dict.fromkeys(map(ord, "−–‐‑‒"), ord("-")),
    **dict.fromkeys(map(ord, "\u00a0\u00ad\u200b\u200c\u200d\u2060\u2061\u2062\ufeff"), ord(" ")),
    **dict.fromkeys(map(ord, "’‘′"), ord("'")),
    **{code: ord(unicodedata.normalize("NFKC", chr(code))) for code in _STYLED_LETTERS},
}
_LAYOUT = (
    r"\s+|~|\\[,;:! ]|\\\$|\\\\(?=\s*(?:\\end|$))|\\(?:left|right)\.|\\(?:left|right)(?![a-z|])"
    r"|\\(?:[bB]igg?[lr]?|q?quad|displaystyle|hfill|limits)(?![a-z])"
)
_ENVIRONMENT = r"\{(?:cases|aligned|align\*?|gathered|array|[bpv]?matrix)\}"
_COUNT = (
    r"(?:\{\s*\})?(?:(?<![\w})])[_^]|(?<=\{\})[_^])\{?(?:\d+|[a-z])\}?\s*[CP]_(?:\{(?:\d+|[a-z])\}|\d+|[a-z])"
    r"|(?<!\w)[₀-₉ₙ⁰¹²³⁴-⁹ⁿ]+[CP][₀-₉ᵣₖ]+"
    r"|(?<![\^_])\d+(?:[CP]| [CP] | ?n[CP]r ?| choose )\d+(?!\.\d)|\bn[CP][rk]\b(?!\s*\()"
)
_REPEATING = rf"\d*\.\d*(?:\\(?:overline|bar)(?:\{{\d+\}}|\s?\d)|(?:\d[\u0304\u0305])+)|{GOING_ON}"
_WORDS = (
    r"(?<![A-Za-z])(?:(?:[lL]im(?:it)?|int(?:egral)?|sum|inf|oo|nCr|nPr)(?![A-Za-z])|lim(?=[a-z]\s*(?:->|→))|cosec)"
    r"|(?<![^\s({])(?:if|for|when|otherwise|else|as|from|to|of|approaches)(?![^\s)}])(?!\s*[=+*/^])"
    r"|(?:(?<=,)|(?<=, ))if(?=&|[a-z]\s*(?:[<>=]|\\[lgn]e))"
)
_SCAN = re.compile(
    rf"(?P<begin>(?:\\left\\\{{\s*)?\\begin{_ENVIRONMENT}(?:(?<=array\}})\{{[lcr| ]*\}})?)|(?P<end>\\end{_ENVIRONMENT})"
    rf"|(?P<layout>{_LAYOUT})|(?P<count>{_COUNT})|(?P<repeating>{_REPEATING})|(?P<scientific>{E_NOTATION})"
    rf"|(?P<mixed>(?<![/^→])(?<!->)\d+ +\d+[/⁄]\d+(?![\d^{RAISED}]|\.\d)|\d* ?[{VULGAR}])"
    rf"|(?P<number>(?<=\[)\d+(?=,\d{{3}}[\])])|(?<=\()\d+(?=,\d{{3}}\])|{DIGITS})"
    r"|(?P<times>(?<=\d )x(?= \d))"
    rf"|(?P<raised>[{RAISED}]+)|(?P<lowered>[₀-₉₊₋ₙₖ]+)"
    r"|(?P<primes>['″]+|\^\{(?:\\prime\s*)+\}|\^\\prime)"
    r"|(?P<blank>(?:\\_)+|_{2,}|\\(?:boxed|underline)\{(?:\s|\?|\\[ ,;]|\\q?quad|\\(?:phantom|hspace)\{\w*\})*\})"
    r"|\\(?:operatorname|mathrm|text)\{\s*(?P<upright>[A-Za-z]+)\s*\}|\\mathit\{(?P<italic>[A-Za-z])\}"
    r"|\\text\{\s*is (?P<parity>odd|even)\s*\}|(?<= )is (?P<typed_parity>odd|even)\b"
    rf"|(?P<word>{_WORDS})"
    rf"|(?P<name>(?i:{'|'.join(name for name in SPELLED if len(name) > 2)})|{'|'.join(SPELLED)})"
    r"|(?P<sign>\\left\||\\right\||\^\\circ|\^\{(?:\\circ|°|∘)\}|\\begin\{\w+\}|\.\.\.|\\[A-Za-z]+|\\.|\*\*|[<>!=]="
    r"|--?>|\+/-|.)",
    re.DOTALL,
)
_OPERATOR = re.compile("[lL]im|sum|int|[Σ∑∫]")
_ONE_LETTER = re.compile("(?P<sign>.)")
_SUBSCRIPT = re.compile(r"_(\d+|[A-Za-z])|_\{\s*([A-Za-z\d]+)\s*\}|([₀-₉]+)(?![₀-₉ₙ])")
_ARGUMENT_DIGITS = re.compile(r"\s*(\d)\s*(\d)?")
_CALL = re.compile(r"\s*(?:\\left)?\(([^()]*)")
_INVERSE = re.compile(r"(?:\^\s*(?:-1|\{\s*-1\s*\}|\(-1\))|⁻¹)(?=\s*(?:\\left)?\()")
_PRIMED = re.compile(r"(?:['″]+|\^\{(?:\\prime\s*)+\}|\^\\prime)\s*(?:\\left)?\(")


class UnknownNotation(NotationError):
    """A command or sign that the grammar has no terminal for."""


def unify(text: str) -> str:
    """Replace look-alike characters one for one, so that offsets hold."""
    return text.translate(_LOOKALIKES)


def scan(text: str, offset: int, defined: frozenset[str], dialect: Dialect) -> Symbols:
    """The terminals of `text`, placed as if it began at `offset`. `defined` are the letters known to be functions."""
    found = _terminals(tidied(unify(text)) if dialect.is_exam else unify(text), offset, defined, dialect)
    placed = resolved([symbol(kind, value, (start + offset, end + offset)) for kind, value, start, end in found])
    symbols: Symbols = []
    for each in with_sets(placed) if dialect.is_exam else placed:
        symbols.append(symbol(_in_context(each.type, each.value, symbols), each.value, place(each)))
    return with_figures(symbols) if dialect.is_exam else symbols


def _terminals(text: str, offset: int, defined: frozenset[str], dialect: Dialect = SCHOOL) -> Iterator[Terminal]:
    at = 0
    while match := _SCAN.match(text, at):
        if match.lastgroup == "layout":
            at = match.end()
            continue
        if TERMINALS.get(match[0], ("",))[0] == "WORD" and not _OPERATOR.search(text, 0, at):  # the product as
            match = _ONE_LETTER.match(text, at) or match
        found = exam_terminals(text, at, dialect) if dialect.is_exam else []
        found = found or (
            _lowered(match) if match.lastgroup == "lowered" else _with_parts(match, offset, defined, dialect)
        )
        yield from found
        at = found[-1][3]


def _with_parts(match: re.Match[str], offset: int, defined: frozenset[str], dialect: Dialect) -> list[Terminal]:
    """A terminal, and whatever is read differently for following it."""
    (kind, value), (start, end), text = _classify(match, offset), match.span(), match.string
    if kind == "NAMED" and not dialect.is_exam:  # outside an exam, a bar over x is more likely a mean
        raise _unknown(match, offset)
    is_name = kind == "LETTER" or value in ("e", "i")
    if (
        is_name
        and (subscript := _SUBSCRIPT.match(text, end))
        and not (dialect.is_exam and "{" in _subscript(subscript))
    ):
        return [("LETTER", f"{value}_{_subscript(subscript)}", start, subscript.end())]
    if kind == "LETTER" and value in FUNCTION_LETTERS | defined and (inverse := _INVERSE.match(text, end)):
        return [("FUNCTION_LETTER", value, start, end), ("INVERSE", "", *inverse.span())]
    if kind == "LETTER" and _is_applied(value, match, defined):
        return [("FUNCTION_LETTER", value, start, end)]
    if kind == "STACK" and (digits := _ARGUMENT_DIGITS.match(text, end)):  # \frac34
        return [(kind, value, start, end), *(("NUMBER", digits[n], *digits.span(n)) for n in (1, 2) if digits[n])]
    if kind == "OTHERWISE":
        return [("IF", "if", start, start), (kind, value, start, end)]
    return [(kind, value, start, end)]


def _lowered(match: re.Match[str]) -> list[Terminal]:
    """₂ is _{2}."""
    start, end = match.span()
    inside = _terminals(unify(unicodedata.normalize("NFKC", match[0])), 0, frozenset())
    parts = [(kind, value, start + first, start + last) for kind, value, first, last in inside]
    return [
        ("UNDERSCORE", "_", start, start),
        ("OPEN_BRACE", "{", start, start),
        *parts,
        ("CLOSE_BRACE", "}", end, end),
    ]


def _classify(match: re.Match[str], offset: int) -> tuple[str, str]:
    written = match[match.lastgroup or 0]
    match match.lastgroup:
        case "mixed":
            spelled = re.sub(f"[{VULGAR}]", lambda sign: " " + unicodedata.normalize("NFKC", sign[0]), written)
            return "MIXED", " ".join(re.findall(r"\d+", spelled))
        case "number":
            return "NUMBER", re.sub(r"^\.", "0.", re.sub(r"[^\d.]", "", written))
        case "scientific":
            return "NUMBER", format(Decimal(written), "f")
        case "times":
            return "TIMES", "*"
        case "raised":
            return "SUPERSCRIPT", unify(unicodedata.normalize("NFKC", written))
        case "begin":
            name, *columns = re.findall(r"\{([\w| ]*)\*?\}", written.replace("\\{", ""))
            return "BEGIN", "cases" if written.startswith("\\left") else f"{name} {''.join(columns).replace(' ', '')}"
        case "end":
            return "END", ""
        case "count":
            spelled = re.sub("n([CP])r(?= ?\\d)", r"\1", unicodedata.normalize("NFKC", written).replace("choose", "C"))
            return "COUNT", " ".join(re.findall(r"\d+|[A-Za-z]", spelled))
        case "repeating":
            return "REPEATING", _repeating(match)
        case "primes":
            return "PRIMES", "'" * (written.count("'") + written.count("prime") + 2 * written.count("″"))
        case "blank":
            return "LETTER", BLANK
        case "italic":
            return "LETTER", written
        case "name":
            written = written.lower()
    if written in TERMINALS:
        return TERMINALS[written]
    if len(written) == 1 and written.isascii() and written.isalpha():
        return "LETTER", written
    raise _unknown(match, offset)


def _unknown(match: re.Match[str], offset: int) -> UnknownNotation:
    span = (match.start() + offset, match.end() + offset)
    return UnknownNotation(_("I cannot read “{0}” in a formula yet.").format(match[0]), span)


def _repeating(match: re.Match[str]) -> str:
    """The digits before the repeating block, and the block."""
    if block := match["digit"] or match["block"]:
        fixed = re.sub(rf"(?:{block})+\D*$", "", match[0])
    else:
        fixed, marked = re.split(r"(?=\\|\d[\u0304\u0305])", match[0], maxsplit=1)
        block = re.sub(r"\D", "", marked)
    return f"{re.sub(r'^[.]', '0.', fixed).removesuffix('.')} {block}"


def _subscript(match: re.Match[str]) -> str:
    written = unicodedata.normalize("NFKC", match[match.lastindex or 0])
    return written if written.isdigit() or len(written) == 1 else f"{{{written}}}"


def _is_applied(letter: str, match: re.Match[str], defined: frozenset[str]) -> bool:
    """f(x + h) is a function's value, but h(h + 2) and h(a + b) are products."""
    call = _CALL.match(match.string, match.end())
    if _PRIMED.match(match.string, match.end()) or (call and match[0].startswith("\\operatorname")):
        return True
    if letter not in FUNCTION_LETTERS | defined or not call:
        return False
    argument = call[1].removesuffix("\\left")
    if match.string[call.end() : call.end() + 1] == "(":  # f(f(x))
        argument = re.sub(f"[fgh{letter}]$", "", argument)
    inside = re.findall(r"[A-Za-z](?:_\{?\w)?", re.sub(r"\\[A-Za-z]+|[fgh]$", "", argument))
    return letter not in inside and (letter != "h" or letter in defined or len(set(inside)) < 2)


def _in_context(kind: str, value: str, before: Symbols) -> str:
    previous = before[-1].type if before else ""
    if kind == "BAR":
        depth = sum((each.type == "OPEN_BAR") - (each.type == "CLOSE_BAR") for each in before)
        return "CLOSE_BAR" if depth and previous in VALUE_ENDS else "OPEN_BAR"
    return "OPEN_INDEX" if previous == "ROOT" and value == "[" else kind
