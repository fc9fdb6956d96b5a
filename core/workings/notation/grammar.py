"""The one grammar. Its terminals come from the scanner, which has already merged typed, Unicode and LaTeX spellings."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from lark import Lark, Token
from lark.lexer import Lexer

# Juxtaposition binds tighter than a slash, and a slash tighter than × and ÷, so 1/2 ÷ 3/4 divides two fractions.
GRAMMAR = r"""
?listing: relation | relation (COMMA relation)+
?relation: sum | sum (COMPARE sum)+
?sum: term | sum (PLUS | MINUS) term -> operation
?term: signed | term (TIMES | DIVIDE) signed -> operation
?signed: fraction | (PLUS | MINUS) signed -> sign
?fraction: product | fraction SLASH divisor -> operation
?divisor: product | MINUS divisor -> sign
product: (power | application)+
application: head (power+ | application)
head: FUNCTION [UNDERSCORE atom] [CARET order | SUPERSCRIPT]
?order: atom | MINUS atom -> sign
?power: suffixed | suffixed CARET exponent -> operation
?exponent: power
         | application -> product
         | (PLUS | MINUS) exponent -> sign
?suffixed: atom | suffixed SUFFIX -> suffix | suffixed SUPERSCRIPT -> superscript
?atom: NUMBER -> number
     | MIXED -> mixed
     | LETTER -> letter
     | CONSTANT -> constant
     | OPEN listing CLOSE -> group
     | OPEN_BRACE listing CLOSE_BRACE -> braces
     | OPEN_BAR sum CLOSE_BAR -> bars
     | FUNCTION_LETTER OPEN listing CLOSE -> call
     | STACK atom atom -> stack
     | ROOT [OPEN_INDEX sum CLOSE] atom -> root

%declare COMMA COMPARE PLUS MINUS TIMES DIVIDE SLASH CARET UNDERSCORE SUFFIX SUPERSCRIPT NUMBER MIXED LETTER CONSTANT
%declare OPEN CLOSE OPEN_BRACE CLOSE_BRACE OPEN_BAR CLOSE_BAR OPEN_INDEX FUNCTION FUNCTION_LETTER STACK ROOT
"""


class _Scanned(Lexer):
    def __init__(self, _configuration: object) -> None:
        pass

    def lex(self, symbols: Any) -> Iterator[Token]:  # type: ignore[override]
        return iter(symbols)


@cache
def parser() -> Lark:
    return Lark(GRAMMAR, start="listing", parser="lalr", lexer=_Scanned, propagate_positions=True)
