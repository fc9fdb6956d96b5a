"""A second try at LaTeX commands that the grammar lacks. Its libraries are slow to load, so they load on first use."""

import re

from workings.notation.tree import Node, Span, placed

# The library turns a command it does not know into a variable, and drops primes, text and whatever precedes an = sign.
# So it is only given one expression, made of commands that it is known to read.
_OWN_COMMANDS = {"lfloor", "rfloor", "lceil", "rceil", "tbinom", "choose"}
_SHARED_COMMANDS = {"left", "right", "frac", "dfrac", "sqrt", "cdot", "times", "div", "pi", "ln"}
# It also works out what it reads, and cannot be stopped, so it gets no power of ten and only small counts.
_LONGEST, _MOST_BRACKETS = 200, 12
_COSTLY = re.compile(r"[\d.]\s*[eE]\s*[-+]?\s*\d|\*\s*\*|\\choose|\\tbinom")
_SMALL = r"\s*(?:\d{0,3}[A-Za-z]|\d{1,3})(?:\s*[-+]\s*(?:[A-Za-z]|\d{1,3}))*\s*"
_SMALL_COUNT = re.compile(rf"(?:^|\{{){_SMALL}\\choose{_SMALL}(?:\}}|$)|\\tbinom\s*\{{{_SMALL}\}}\s*\{{{_SMALL}\}}")


def read_unusual_latex(text: str, span: Span) -> Node | None:
    """The library may already have simplified the tree, and every node has the span of the whole formula."""
    commands = set(re.findall(r"\\([A-Za-z]+)", text)) - _SHARED_COMMANDS
    if not commands or not commands <= _OWN_COMMANDS or not re.fullmatch(r"[A-Za-z\d\s\\{}()+\-*/.]+", text):
        return None
    if _is_costly(text):
        return None
    from latex2sympy2_extended.latex2sympy2 import ConversionConfig, latex2sympy

    from workings.notation.symbolic import from_sympy

    settings = ConversionConfig(lowercase_symbols=False, interpret_contains_as_eq=False)
    try:
        return placed(from_sympy(latex2sympy(text, normalization_config=None, conversion_config=settings)), span)
    except Exception:  # the library reports a syntax error as a bare Exception
        return None


def _is_costly(text: str) -> bool:
    brackets = len(re.findall(r"[({]|\\l(?:floor|ceil)", text))
    return len(text) > _LONGEST or brackets > _MOST_BRACKETS or bool(_COSTLY.search(_SMALL_COUNT.sub("x", text)))
