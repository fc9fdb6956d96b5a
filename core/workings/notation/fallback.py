"""A second try at LaTeX commands that the grammar lacks. Its libraries are slow to load, so they load on first use."""

import re

from workings.notation.tree import Node, Span, placed

# The library turns a command it does not know into a variable, and drops primes, text and whatever precedes an = sign.
# So it is only given one expression, made of commands that it is known to read.
_OWN_COMMANDS = {"lfloor", "rfloor", "lceil", "rceil", "tbinom", "choose"}
_SHARED_COMMANDS = {"left", "right", "frac", "dfrac", "sqrt", "cdot", "times", "div", "pi", "ln"}


def read_unusual_latex(text: str, span: Span) -> Node | None:
    """The library may already have simplified the tree, and every node has the span of the whole formula."""
    commands = set(re.findall(r"\\([A-Za-z]+)", text)) - _SHARED_COMMANDS
    if not commands or not commands <= _OWN_COMMANDS or not re.fullmatch(r"[A-Za-z\d\s\\{}()+\-*/.]+", text):
        return None
    from latex2sympy2_extended.latex2sympy2 import ConversionConfig, latex2sympy

    from workings.notation.symbolic import from_sympy

    settings = ConversionConfig(lowercase_symbols=False, interpret_contains_as_eq=False)
    try:
        return placed(from_sympy(latex2sympy(text, normalization_config=None, conversion_config=settings)), span)
    except Exception:  # the library reports a syntax error as a bare Exception
        return None
