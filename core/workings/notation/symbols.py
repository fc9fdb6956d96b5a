"""The scanner's terminals as a list that can be searched and rewritten before it is parsed."""

from lark import Token

from workings.notation.tree import Node, Span

Symbols = list[Token]
Terminal = tuple[str, str, int, int]  # kind, value, start, end

GUESSED = "guessed"  # the value of an underscore that was not typed, and may not have been meant
VALUE_ENDS = frozenset({
    "NUMBER", "MIXED", "REPEATING", "LETTER", "CONSTANT", "SUFFIX", "SUPERSCRIPT", "PRIMES", "DIFFERENTIAL",
    "CLOSE", "CLOSE_BRACE", "CLOSE_BAR", "CLOSE_MATRIX", "CLOSE_SET", "CLOSE_ANGLE",
})  # fmt: skip
_SHAPES = {
    "NUMBER": "1", "LETTER": "x", "FUNCTION_LETTER": "x", "CONSTANT": "c", "PLUS": "+", "MINUS": "-", "SLASH": "/",
    "CARET": "^", "UNDERSCORE": "_", "SUPERSCRIPT": "²", "OPEN": "(", "CLOSE": ")", "OPEN_BRACE": "{",
    "CLOSE_BRACE": "}", "STACK": "S", "ROOT": "R", "COMMA": ",", "COMPARE": "=", "ARROW": ">", "WORD": "w",
}  # fmt: skip
_OWN_SHAPES = {("LETTER", "d"): "d", ("CONSTANT", "pi"): "p"}


def symbol(kind: str, value: str, span: Span) -> Token:
    start, end = span
    return Token(kind, value, start, 1, start + 1, 1, end + 1, end)


def place(first: Node | Token, last: Node | Token | None = None) -> Span:
    last = first if last is None else last
    start = first.start_pos if isinstance(first, Token) else first.span and first.span[0]
    end = last.end_pos if isinstance(last, Token) else last.span and last.span[1]
    return start or 0, end or 0


def after(last: Node | Token) -> Span:
    """The empty place where something was left out."""
    return place(last)[1], place(last)[1]


def touch(left: Node | Token, right: Node | Token) -> bool:
    return place(left)[1] == place(right)[0]


def shape(symbols: Symbols) -> str:
    """One character a symbol, for matching patterns: d/dt 3 is "d/dx1"."""
    return "".join(_OWN_SHAPES.get((each.type, each.value)) or _SHAPES.get(each.type, "?") for each in symbols)


def nesting(each: Token) -> int:
    return each.type.startswith("OPEN") - each.type.startswith("CLOSE")


def next_outside(symbols: Symbols, start: int, kinds: tuple[str, ...] = ()) -> int:
    """The first of `kinds` that is in no bracket opened since `start`, or else the end of the bracket around it."""
    depth = 0
    for at in range(start, len(symbols)):
        depth += nesting(symbols[at])
        if depth < 0 or (depth == 0 and symbols[at].type in kinds):
            return at
    return len(symbols)


def braced(symbols: Symbols) -> Symbols:
    start, end = place(symbols[0], symbols[-1])
    return [symbol("OPEN_BRACE", "{", (start, start)), *symbols, symbol("CLOSE_BRACE", "}", (end, end))]
