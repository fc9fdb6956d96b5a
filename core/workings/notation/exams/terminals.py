"""The terminals that are cut differently in an exam: F1, A', kAB, N*, C_5^2."""

import re
import unicodedata

from workings.notation.exams.dialect import Dialect
from workings.notation.spellings import TERMINALS
from workings.notation.symbols import GUESSED, Terminal

_INDEX = r"(?:\{\s*(?:\d+|[a-z])\s*\}|\d+|[a-z])"
_SCRIPT = r"\s*_\s*(?:\{\s*(?P<braced>\d+|[A-Za-z])\s*\}|(?P<bare>\d+|[A-Za-z]))|(?P<low>[₀-₉]+|ₙ)(?![₀-₉ₙ₊₋])"
_PRIMES = r"'+|″|\s*\^\s*(?:\{\s*(?:(?:\\prime|')\s*)+\}|\\prime)"
_PLUS = r"\s*(?:[_^]\s*(?:\{\s*(?:[*+]|\\ast|\\star)\s*\}|[*+])|[*+⁺₊](?!\s*[\w(\\]))"
_FLAT = r"\d{1,4}(?!\d|\.\d)|n|(?<=[A-Z]) [12](?![\d.])"
_NAME = re.compile(rf"(?P<letter>[A-Za-z])(?:{_SCRIPT}|(?P<flat>{_FLAT}))?(?P<primes>{_PRIMES})?")
_SPECIAL = re.compile(
    rf"(?P<positive_integers>[NℕZℤ]{_PLUS})|(?P<positive_reals>[Rℝ]{_PLUS})"
    rf"|(?P<count>[CA]\s*_\s*(?:\{{\s*(?:\d+|n)\s*\}}|\d+|n)\s*\^\s*{_INDEX})"
    r"|(?P<measure>k_(?=[A-Z]\d?[A-Z])|(?:^|(?<=[·*×+]))k(?=[A-Z]\d?[A-Z])"
    r"|S_?\s*(?=[△Δ]|\\triangle|\\Delta)|S_\s*(?=[A-Z]\d?[A-Z]))"
    r"|(?P<complement>(?:∁|\\complement)\s*_?"
    r"|(?:C|\\partial|\\oint)\s*_(?=\s*(?:\{\s*[URIℝ]\s*\}|[URI])\s*(?:[A-Z(]|\\left)))"
    r"|(?P<function>[fg](?=\s*(?:\\left\s*)?[(\[]))|(?P<vector>vec(?=\()|向量)|(?P<conjugate>conj(?=\())"
    r"|(?P<arrowed>(?:[A-Z][₀-₉]*){2}\u20d7|[a-z][₀-₉]*[\u20d7\u0304\u0305])"
    r"|(?P<either>或者?|\bor\b)|(?P<both>且|\band\b)"
)
_FIXED = {
    "positive_integers": ("CONSTANT", "positive_integers"),
    "complement": ("COMPLEMENT", "complement"),
    "vector": ("NAMED", "vector"),
    "conjugate": ("NAMED", "conjugate"),
    "either": ("OR", "or"),
    "both": ("COMMA", ","),
}
_LATER_TERM = re.compile(r"\s*\d*(?P<term>[A-Za-z]n\+\d)(?=\s*(?:[-+*/·]\s*\d*[A-Za-z]n|=))")
_OFTEN_NUMBERED = frozenset("lkz")


def exam_terminals(text: str, at: int, dialect: Dialect) -> list[Terminal]:
    """Nothing, if what stands here is cut as in any other formula."""
    if special := _SPECIAL.match(text, at):
        return _special(special, dialect)
    name = _NAME.match(text, at)
    if not name or re.match(r"[A-Z][a-z]{2}|[A-Z]'*\s*\((?:[a-z]|[^(),;]*)\)", text[at:]):
        return []
    return _name(name, dialect)


def _name(match: re.Match[str], dialect: Dialect) -> list[Terminal]:
    letter, flat = match["letter"], match["flat"]
    is_numbered = letter.isupper() or letter in _OFTEN_NUMBERED | dialect.numbered
    if flat and not (letter in dialect.flat if flat == "n" else is_numbered):
        return [("LETTER", letter, match.start(), match.start() + 1)] if letter.isupper() else []
    if flat == "n" and (later := _LATER_TERM.match(match.string)) and later.start("term") == match.start():
        return _later_term(later)
    index = unicodedata.normalize("NFKC", flat or match["braced"] or match["bare"] or match["low"] or "").strip()
    primes = match["primes"] or ""
    if not letter.isupper() and (not index if not primes else letter != "l"):
        return []
    marks = "'" * (primes.count("'") + primes.count("prime") + 2 * primes.count("″"))
    return [("LETTER", letter + f"_{index}" * bool(index) + marks, *match.span())]


def _later_term(match: re.Match[str]) -> list[Terminal]:
    """A recurrence that was typed flat begins with its later term: an+1 = 2an."""
    at, end = match.span("term")
    letter, *index = (
        (kind, sign, at + step, at + step + 1)
        for step, (kind, sign) in enumerate(zip(("LETTER", "LETTER", "PLUS", "NUMBER"), match["term"], strict=True))
    )
    opening = [("UNDERSCORE", GUESSED, at + 1, at + 1), ("OPEN_BRACE", "{", at + 1, at + 1)]
    return [letter, *opening, *index, ("CLOSE_BRACE", "}", end, end)]


def _special(match: re.Match[str], dialect: Dialect) -> list[Terminal]:
    written, (start, end) = match[0], match.span()
    match match.lastgroup:
        case "count":
            total, chosen = re.findall(r"\d+|[a-z]", written)
            return [("COUNT", f"{total} {'C' if written[0] == 'C' else 'P'} {chosen}", start, end)]
        case "positive_reals":
            ends = (("OPEN", "("), ("NUMBER", "0"), ("COMMA", ","), TERMINALS["∞"], ("CLOSE", ")"))
            return [(kind, value, start, end) for kind, value in ends]
        case "measure":
            return [("NAMED", "slope" if written[0] == "k" else "area", start, end)]
        case "function":
            return [("FUNCTION_LETTER", written, start, end)]
        case "arrowed":
            names = (_name(each, dialect) or [("LETTER", each[0], *each.span())] for each in _names(match))
            head = ("NAMED", "vector" if written[-1] == "\u20d7" else "conjugate", start, start)
            inside = [each for name in names for each in name]
            return [head, ("OPEN_BRACE", "{", start, start), *inside, ("CLOSE_BRACE", "}", end, end)]
    return [(*_FIXED[match.lastgroup or ""], start, end)]


def _names(match: re.Match[str]) -> list[re.Match[str]]:
    return list(_NAME.finditer(match.string, *match.span()))
