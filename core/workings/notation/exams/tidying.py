"""Blanks out the LaTeX that only sets type. The length stays, so that offsets hold."""

import re
from collections.abc import Callable

_NUMBER_SETS = {"R": "ℝ", "Z": "ℤ", "N": "ℕ", "Q": "ℚ"}
_BOLD = r"\\(?:mathbf|boldsymbol|bm|textbf|mathbb)"
_INSIDE = r"((?:[^{}]|\{[^{}]*\})*)"
_SUBSCRIPT = r"(_\s*(?:\{\s*\w+\s*\}|\w))"


def _unwrapped(match: re.Match[str]) -> str:
    return " " * (match.start(1) - match.start()) + match[1]


def _as_case(match: re.Match[str]) -> str:
    return "," + _unwrapped(match)[1:]


_RULES: tuple[tuple[str, Callable[[re.Match[str]], str]], ...] = (
    (r"(?<=\$)\\mid(?=\$|[,:])", lambda _: "l"),  # a scan's mistake, since one bar alone means nothing
    (r"\$|(?<!\\)\\[()\[\]]|\{\s*\}(?=\s*[_^])|\\rm(?![a-z])", lambda _: ""),
    (r"(?:\\left\s*)?\\\{\s*(?=\\begin)|\\(?:left|right)\s*(?:\.|(?=[()\[\]]|\\[{}]|\\[lr]angle))", lambda _: ""),
    (r"\\(?:q?quad|displaystyle)|(?<!\\)\\[,;:! ]|~|[,;.。](?=\s*(?:\\\\|\\end))", lambda _: ""),
    (r"(?<![,&\s])[,&\s]*\(([^()]*(?:[<>≤≥]|\\[lg]e)[^()]*)\)(?=\s*(?:\\\\|\\end))", _as_case),
    (rf"{_BOLD}\s*(?:\{{\s*([RZNQ])\s*\}}|([RZNQ]))", lambda match: _NUMBER_SETS[match[1] or match[2]]),
    (rf"\\(?:mathrm|text|textrm|mathit|mbox|operatorname(?=\{{[a-z][a-z]))\s*\{{{_INSIDE}\}}", _unwrapped),
    (rf"{_BOLD}\s*\{{(?!\s*[a-hj-z0](?:_\S+?)?\s*\}}){_INSIDE}\}}", _unwrapped),
    (r"\^\s*(?:\{\s*(?:\\circ|°|o)\s*\}|\\circ)", lambda _: "°"),
    (r"/ ?/|\\\||‖", lambda _: "∥"),
    (r"(?<=\d),(?=\d)(?!0\d\d)", lambda _: ";"),
    (r"(?<=S)_?(\{?)\s*(?:平行四边|四边|矩|菱|梯|正方)形", lambda match: f"_{match[1]}"),
    (r"(?:(?<=cos)|(?<=cos )|(?<![!-~] )(?<![!-~α-ω₀-₉²³]))<([^<>=,]+,[^<>=,]+)>", lambda match: f"⟨{match[1]}⟩"),
    (
        rf"(\\(?:overrightarrow|vec|boldsymbol|mathbf|bar|overline)\s*\{{[^{{}}]*)\}}{_SUBSCRIPT}",
        lambda match: f"{match[1]}{match[2]}}}",
    ),
    (r"(?<![_^])\{\s*([A-Za-z])\s*\}(?=\s*_)", _unwrapped),
)
_COMPILED = tuple((re.compile(pattern), change) for pattern, change in _RULES)


def tidied(text: str) -> str:
    for pattern, change in _COMPILED:
        for match in list(pattern.finditer(text)):
            text = text[: match.start()] + change(match).ljust(len(match[0])) + text[match.end() :]
    return text
