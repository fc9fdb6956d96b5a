"""The one grammar. Its terminals come from the scanner, which has already merged typed, Unicode and LaTeX spellings."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from lark import Lark, Token
from lark.lexer import Lexer

# Juxtaposition binds tighter than a slash, and a slash tighter than × and ÷, so 1/2 ÷ 3/4 divides two fractions.
GRAMMAR = r"""
?listing: relation | relation ((COMMA | IF) relation)+
?relation: side | side (COMPARE side)+
?side: sum | sum (COLON sum)+ -> joined | sum (UNION sum)+ -> joined | OTHERWISE -> otherwise
?sum: term | sum (PLUS | MINUS) term -> operation | sum PLUS_MINUS term -> plus_minus
?term: signed | term (TIMES | DIVIDE) signed -> operation
?signed: fraction | (PLUS | MINUS | PLUS_MINUS) signed -> sign
?fraction: product | fraction SLASH divisor -> operation
?divisor: product | MINUS divisor -> sign
product: (power | application | integral)+ prefixed? | prefixed
prefixed: (LIMIT LETTER atom | SIGMA LETTER atom atom) signed | DERIVATIVE signed -> derivative
integral: (INTEGRAL | DEFINITE atom atom) sum DIFFERENTIAL
application: head (power+ | application)
head: FUNCTION [UNDERSCORE atom] [CARET order | SUPERSCRIPT]
?order: atom | MINUS atom -> sign
?power: suffixed | suffixed CARET exponent -> operation
?exponent: power
         | application -> product
         | (PLUS | MINUS) exponent -> sign
?suffixed: atom | suffixed SUFFIX -> suffix | suffixed SUPERSCRIPT -> superscript | suffixed PRIMES -> primed
?atom: NUMBER -> number
     | MIXED -> mixed
     | LETTER -> letter
     | LETTER UNDERSCORE atom -> subscripted
     | REPEATING -> repeating
     | COUNT -> count
     | CONSTANT -> constant
     | OPEN listing CLOSE -> group
     | OPEN_BRACE listing CLOSE_BRACE -> braces
     | OPEN_BAR sum CLOSE_BAR -> bars
     | FUNCTION_LETTER [PRIMES | INVERSE] OPEN listing CLOSE -> call
     | COMPOSE OPEN sum CLOSE -> compose
     | OPEN_MATRIX row (ROW row)* CLOSE_MATRIX -> matrix
     | NAMED atom -> named
     | COMPLEMENT atom atom -> complement
     | OPEN_ANGLE sum COMMA sum CLOSE_ANGLE -> between
     | OPEN_SET listing CLOSE_SET -> listed_set
     | OPEN_SET relation SUCH either (COMMA either)* CLOSE_SET -> described_set
     | STACK atom atom -> stack
     | ROOT [OPEN_INDEX sum CLOSE] atom -> root
?either: relation | relation (OR relation)+
row: sum (CELL sum)*

%declare COMMA COMPARE PLUS MINUS TIMES DIVIDE SLASH CARET UNDERSCORE SUFFIX SUPERSCRIPT NUMBER MIXED LETTER CONSTANT
%declare OPEN CLOSE OPEN_BRACE CLOSE_BRACE OPEN_BAR CLOSE_BAR OPEN_INDEX FUNCTION FUNCTION_LETTER STACK ROOT
%declare IF OTHERWISE COLON UNION PLUS_MINUS LIMIT SIGMA DERIVATIVE INTEGRAL DEFINITE DIFFERENTIAL PRIMES INVERSE
%declare COMPOSE REPEATING COUNT OPEN_MATRIX CLOSE_MATRIX ROW CELL
%declare NAMED COMPLEMENT OPEN_ANGLE CLOSE_ANGLE OPEN_SET CLOSE_SET SUCH OR
"""


class _Scanned(Lexer):
    def __init__(self, _configuration: object) -> None:
        pass

    def lex(self, symbols: Any) -> Iterator[Token]:  # type: ignore[override]
        return iter(symbols)


@cache
def parser() -> Lark:
    return Lark(GRAMMAR, start="listing", parser="lalr", lexer=_Scanned, propagate_positions=True)
