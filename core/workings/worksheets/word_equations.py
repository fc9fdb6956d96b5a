"""Word's equations (OMML) as LaTeX. What has no LaTeX here becomes a picture, and is never dropped."""

import re
from collections.abc import Callable
from xml.etree.ElementTree import Element

from workings.worksheets.sheet import PICTURE
from workings.worksheets.word_xml import child, children, name, setting

_FUNCTION = re.compile(r"(?<![A-Za-z])((?:arc)?(?:sin|cos|tan|sec|csc|cot)h?|log|ln|lg|lim|exp|det|max|min)")
_ESCAPES = str.maketrans({sign: "\\" + sign for sign in "{}%$#"} | dict.fromkeys("&\u2061\u2062\u200b", ""))
_FENCES = {"": ".", "{": r"\{", "}": r"\}", "‖": r"\|", "∣": "|", "⌊": r"\lfloor ", "⌋": r"\rfloor "}
_OPERATORS = {"∫": r"\int", "∑": r"\sum", "∏": r"\prod"}
_ACCENTS = {"\u20d7": r"\vec", "\u20d1": r"\vec", "→": r"\vec", "\u0302": r"\hat", "\u0307": r"\dot"}
_ACCENTS |= dict.fromkeys("\u0305\u0304¯‾", r"\overline")
_WRAPPERS = {"oMath", "e", "box", "borderBox", "ins", "moveTo", "sdt", "sdtContent"}
_SILENT = re.compile(r".*Pr|del|moveFrom|phant|bookmark.*|proofErr|comment.*")


def latex(element: Element) -> str:
    return "".join(map(_converted, element))


def _converted(element: Element) -> str:
    kind = name(element)
    if kind in _SHAPES:
        return _SHAPES[kind](element)
    if kind in _WRAPPERS:
        return latex(element)
    return "" if _SILENT.fullmatch(kind) else PICTURE


def _part(element: Element, kind: str) -> str:
    found = child(element, kind)
    return "" if found is None else latex(found).strip()


def _run(element: Element) -> str:
    text = "".join(each.text or "" for each in element.findall(".//{*}t")).translate(_ESCAPES)
    if child(element, "rPr", "nor") is not None and re.search(r"[^\W\d]{2}", text) and not _FUNCTION.fullmatch(text):
        return rf"\text{{{text}}}"
    return _FUNCTION.sub(r"\\\1 ", text)


def _fraction(element: Element) -> str:
    command = r"\binom" if setting(element, "fPr", "type") == "noBar" else r"\frac"
    return f"{command}{{{_part(element, 'num')}}}{{{_part(element, 'den')}}}"


def _limits(element: Element) -> str:
    return "".join(f"{sign}{{{text}}}" for sign, kind in (("_", "sub"), ("^", "sup")) if (text := _part(element, kind)))


def _scripts(element: Element) -> str:
    """Word shows no brackets around a base, so 2x in one with a raised 2 is seen as 2x²."""
    return _part(element, "e") + _limits(element)


def _root(element: Element) -> str:
    degree = _part(element, "deg")
    return rf"\sqrt{f'[{degree}]' if degree else ''}{{{_part(element, 'e')}}}"


def _fenced(element: Element) -> str:
    opening, between, closing = (
        setting(element, "dPr", key, default=default)
        for key, default in (("begChr", "("), ("sepChr", "|"), ("endChr", ")"))
    )
    inside = between.join(map(latex, children(element, "e")))
    if grid := re.fullmatch(r"\\begin\{matrix\}(.*)\\end\{matrix\}", inside):
        kind = {"{": "cases", "(": "pmatrix", "[": "bmatrix", "|": "vmatrix"}.get(opening, "matrix")
        return rf"\begin{{{kind}}}{grid[1]}\end{{{kind}}}"
    if opening + closing in ("()", "[]", "(]", "[)"):
        return opening + inside + closing
    return rf"\left{_FENCES.get(opening, opening)}{inside}\right{_FENCES.get(closing, closing)}"


def _operator(element: Element) -> str:
    sign = _OPERATORS.get(setting(element, "naryPr", "chr", default="∫"), PICTURE)
    return f"{sign}{_limits(element)} {_part(element, 'e')}"


def _accented(element: Element) -> str:
    accent = setting(element, f"{name(element)}Pr", "chr", default="\u0302")
    return f"{_ACCENTS.get(accent, PICTURE)}{{{_part(element, 'e')}}}"


def _grid(rows: list[str]) -> str:
    return r"\begin{matrix}" + r" \\ ".join(rows) + r"\end{matrix}"


_SHAPES: dict[str, Callable[[Element], str]] = {
    "r": _run,
    "f": _fraction,
    "sSup": _scripts,
    "sSub": _scripts,
    "sSubSup": _scripts,
    "sPre": lambda element: _limits(element) + _part(element, "e"),
    "rad": _root,
    "d": _fenced,
    "nary": _operator,
    "acc": _accented,
    "groupChr": _accented,
    "bar": lambda element: rf"\overline{{{_part(element, 'e')}}}",
    "func": lambda element: f"{_part(element, 'fName')} {_part(element, 'e')}",
    "limLow": lambda element: f"{_part(element, 'e')}_{{{_part(element, 'lim')}}}",
    "eqArr": lambda element: _grid(list(map(latex, children(element, "e")))),
    "m": lambda element: _grid([" & ".join(map(latex, children(row, "e"))) for row in children(element, "mr")]),
}
