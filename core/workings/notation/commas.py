"""Tells whether a comma or a space between digits groups thousands, marks decimals or separates items."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from workings.languages import _
from workings.notation.chinese import is_chinese
from workings.notation.delimiters import latex_regions
from workings.notation.pieces import SMALL_COMMA
from workings.notation.tokens import Token

_RUN = re.compile(r"(?<![\d.])\d+(?:\.\d+)*(?:,\d+(?:\.\d+)?)+")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?")
_LAKHS = re.compile(r"[1-9]\d?(?:,\d\d)+,000")  # 2,50,000
_DECIMAL = re.compile(r"\d+,\d\d?|0,\d+")
_DOTTED_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:\.\d{3})+,\d\d?")
_SPACED_THOUSANDS = re.compile(
    r"(?<![\w.,/^])(?<![\d,] )(?:[1-9]\d{0,2}(?: \d{3})* 0\d\d|[1-9]\d?(?: \d{3})+)(?![\d/-]|,\d| \d)"
)
_OF = re.compile(r"(?i)\bof(?: the numbers)?:? +$")
_OF_ONE_NUMBER = re.compile(
    r"(?i)\b(?:roots?|square|cube|factori[sz]ation|value|opposite|reciprocal"
    r"|(?<!common )(?:factors|divisors|multiples)) of +$"
)
_PROSE_OR_COMMA = re.compile(r"[,;$\n]|\\\\|(?<![\\A-Za-z])[A-Za-z]{3,}|\b(?:or|if)\b")
_COMPARISON = re.compile(r"[=<>≤≥≠]|\\[lgn]eq?(?![a-z])")


@dataclass(frozen=True)
class Change:
    """One character put for another, or for none. A guess has a doubt; `otherwise` gives the other reading."""

    at: int
    sign: str
    doubt: str = ""
    otherwise: str = ""


def comma_changes(text: str) -> Iterator[Change]:
    if is_chinese(text):
        return
    for run in _RUN.finditer(text):
        if not _THOUSANDS.fullmatch(run[0]) and not _is_between_brackets(text, run):
            yield from _commas(text, run)
    for run in _SPACED_THOUSANDS.finditer(text):
        doubt = "" if " 0" in run[0] else _("I read {0} as one number.").format(run[0])
        yield from (Change(at, ",", doubt, ", ") for at in _places(run, " "))


def with_doubted_thousands(tokens: list[Token], text: str) -> list[Token]:
    """The mean of 100,200,300 is more likely of three numbers than of one."""
    values = [token for token in tokens if token.tree and not token.is_incidental]
    if len(values) != 1 or not _may_be_a_list(only := values[0], text):
        return tokens
    doubt, other = _("I read {0} as one number.").format(only.text), only.text.replace(",", ", ")
    return [replace(only, doubt=doubt, other_readings=(other,)) if token is only else token for token in tokens]


def _may_be_a_list(token: Token, text: str) -> bool:
    before = text[: token.start].removesuffix("$" if text.startswith("$", token.end) else "")
    is_run = _THOUSANDS.fullmatch(token.text) and ",0" not in token.text
    return bool(is_run and _OF.search(before) and not _OF_ONE_NUMBER.search(before))


def _commas(text: str, run: re.Match[str]) -> Iterator[Change]:
    region = next((each for each in latex_regions(text) if each.start < run.start() < each.end), None)
    formula = text[region.inner_start : region.inner_end] if region else ""
    if region and (not _COMPARISON.search(formula) or re.match(r"[a-z] ?= ?-?[\d,]+$|\\begin", formula)):
        return
    doubt = _("I read {0} as the decimal {1}.").format(run[0], run[0].replace(".", "").replace(",", "."))
    if _LAKHS.fullmatch(run[0]):
        yield from (Change(at, "") for at in _places(run, ","))
    elif _DOTTED_THOUSANDS.fullmatch(run[0]):
        yield from (Change(at, ",") for at in _places(run, "."))
        yield from (Change(at, ".", doubt) for at in _places(run, ","))
    elif _DECIMAL.fullmatch(run[0]) and _is_decimal(text, run):
        separator = "" if _COMPARISON.search(text) else ", "  # half an equation is no reading
        yield from (Change(at, ".", doubt, separator) for at in _places(run, ","))
    elif not region and run[0].count(",") > 1 and not re.search(r",0\d\d", run[0]):
        yield from (Change(at, SMALL_COMMA) for at in _places(run, ","))  # 12,15,100 has no 15,100 in it


def _places(run: re.Match[str], sign: str) -> list[int]:
    return [run.start() + at for at, each in enumerate(run[0]) if each == sign]


def _is_decimal(text: str, run: re.Match[str]) -> bool:
    before, after = text[: run.start()], text[run.end() :]
    if _COMPARISON.search(_PROSE_OR_COMMA.split(before)[-1]) and _COMPARISON.search(_PROSE_OR_COMMA.split(after)[0]):
        return False  # x + y = 7,2x - y = 5
    if before.endswith(("^", "_")) or re.match(r", ?\d|,? ?(?:\.\.|…)", after) or re.search(r"\d, ?-?$", before):
        return False
    is_lone_pair = re.search(r"(?:\bof|:) $", before) and re.match(r" ?(?:[.?]|$)", after)  # the mean of 12,18
    return run[0].startswith("0,") or not is_lone_pair or len(_RUN.findall(text)) > 1


def _is_between_brackets(text: str, run: re.Match[str]) -> bool:
    """As in a point, an interval or a set; but not as in 2(x + 1,5) or (3,5 kg)."""
    opening = re.search(r"(.?)[(\[{]((?:[^()\[\]{}]|\([^()]*\)|\{[^{}]*\})*)$", text[: run.start()])
    if not opening:
        return False
    inside = opening[2] + re.split(r"[)\]}]", text[run.start() :])[0]
    is_factor = opening[1].isdigit() and inside.count(",") == 1
    return not is_factor and not re.search(r" [A-Za-z]{2}", inside)
