"""A problem's published arithmetic as one expression over its own numbers: the target of Wong's report."""

import ast
import re
from collections.abc import Sequence
from fractions import Fraction

from workings.logic import predicates as p
from workings.logic.terms import CONSTANTS, FormError, Forms, Pointer, Term, pointer, subterms
from workings.notation.symbolic import to_sympy
from workings.notation.tokens import Kind, Sentence

_OPERATORS = {ast.Add: p.PLUS, ast.Sub: p.MINUS, ast.Mult: p.TIMES, ast.Div: p.OVER, ast.Pow: p.POWER}
_LONGEST = 25  # symbols


class _Numbers:
    """What each number of an equation stands for: a token, the result of an earlier line, or a constant."""

    def __init__(self, sentences: Sequence[Sentence]) -> None:
        tokens = [token for each in sentences for token in each.tokens if token.kind is Kind.NUMBER and token.tree]
        values = ((to_sympy(each.tree), each) for each in reversed(tokens) if each.tree)
        self.written = {Fraction(value.p, value.q): pointer(each) for value, each in values if value.is_Rational}
        self.results: dict[Fraction, Term] = {}
        self.fresh: set[Fraction] = set()  # results that no later line has used yet

    def term(self, node: ast.expr) -> Term:
        value = _literal(node)
        token = self.written.get(value) if value is not None else None
        if token and value not in self.fresh and (isinstance(node, ast.Constant) or not token.key.isdigit()):
            return token
        if isinstance(node, ast.BinOp) and type(node.op) in _OPERATORS:
            return _OPERATORS[type(node.op)](self.term(node.left), self.term(node.right))
        if value in self.results:
            self.fresh.discard(value)
            return self.results[value]
        if constant := next((each for each in CONSTANTS if Fraction(each.key) == value), None):
            return constant
        raise FormError("the equation has a number that the text lacks")


def _literal(node: ast.expr) -> Fraction | None:
    """The value of what may be one token of the text: 3, 3/4, 1 + 3/4."""
    match node:
        case ast.Constant(int() | float() as value):
            return Fraction(str(value))
        case ast.BinOp(ast.Constant() as top, ast.Div(), ast.Constant() as bottom) if bottom.value:
            return (_literal(top) or Fraction()) / (_literal(bottom) or 1)
        case ast.BinOp(ast.Constant(int() as whole), ast.Add(), ast.BinOp(op=ast.Div()) as part):
            fraction = _literal(part)
            return whole + fraction if fraction else None
    return None


def _parsed(side: str) -> ast.expr:
    side = side.strip().replace("[", "(").replace("]", ")").replace("^", "**")
    side = re.sub(r"(\d+)\(+(\d+)\)?/\(?(\d+)\)", r"(\1+\2/\3)", side)
    try:
        return ast.parse(re.sub(r"([\d.]+) ?%", r"(\1/100)", side), mode="eval").body
    except SyntaxError as error:
        raise FormError("the equation cannot be read") from error


def whole_forms(sentences: Sequence[Sentence], equations: Sequence[str]) -> Forms:
    """From `x = 3 * (4 + 5)`, or from a chain such as `4 + 5 = 9`, `3 * 9 = 27`. Raises FormError otherwise."""
    numbers, term = _Numbers(sentences), None
    for sides in (each.split("=") for each in equations):
        names = [side for side in sides if side.strip().isalpha()]
        if len(sides) != 2 or (names and len(equations) > 1):
            raise FormError("the equations are not arithmetic")
        term = numbers.term(_parsed(sides[sides[0] in names]))
        if not names and (result := _literal(_parsed(sides[1]))) is not None:
            numbers.results[result] = term
            numbers.fresh.add(result)
    if term is None or isinstance(term, Pointer) or len(list(subterms(term))) > _LONGEST:
        raise FormError("there is no arithmetic, or too much")
    return (p.FIND(term),)
