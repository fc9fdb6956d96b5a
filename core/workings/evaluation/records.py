"""Reads the SymPy syntax of records and published answers. It walks the syntax tree, so nothing is executed."""

import ast
import operator
import re
from collections.abc import Callable
from typing import Any

import sympy as sp

_NAMED = (
    "sqrt root cbrt log exp Abs floor ceiling factorial binomial sin cos tan sec csc cot asin acos atan asec acsc acot "
    "sinh cosh tanh Interval Union FiniteSet Complement Matrix Rational"
)
_FUNCTIONS: dict[str, Callable[..., Any]] = {
    **{name: getattr(sp, name) for name in _NAMED.split()},
    **{f"Interval.{name}": getattr(sp.Interval, name) for name in ("open", "Lopen", "Ropen")},
    "Eq": lambda left, right: sp.Eq(left, right, evaluate=False),
}
_CONSTANTS = {
    "pi": sp.pi,
    "E": sp.E,
    "I": sp.I,
    "oo": sp.oo,
    "Reals": sp.Interval(-sp.oo, sp.oo),
    "EmptySet": sp.EmptySet,
}
_OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: operator.pow,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
}
_MIXED_NUMBER = re.compile(r"(-?)(\d+)\(+(\d+)\)?/\(?(\d+)\)+")  # 1((1)/(4))
_LEADING_ZEROS = re.compile(r"(?<![\w.])0+(?=\d)")


def read_value(text: str) -> Any:
    """A SymPy object, with decimals taken exactly. Raises ValueError for anything else."""
    source = _LEADING_ZEROS.sub("", text.strip()).replace("%", "/100").replace("^", "**")
    if mixed := _MIXED_NUMBER.fullmatch(source):
        source = mixed.expand(r"\1(\2 + \3/\4)")
    try:
        return _value(ast.parse(source, mode="eval").body, source)
    except (SyntaxError, KeyError, TypeError) as error:
        raise ValueError(f"{text} is not an answer in SymPy syntax") from error


def _value(node: ast.expr, source: str) -> Any:
    def values(*nodes: ast.expr) -> list[Any]:
        return [_value(each, source) for each in nodes]

    match node:
        case ast.Constant(bool(truth)):
            return sp.true if truth else sp.false
        case ast.Constant(int() | float()):
            return sp.Rational(ast.get_source_segment(source, node))
        case ast.Name(name) | ast.Attribute(ast.Name("S"), name):
            return _CONSTANTS.get(name, sp.Symbol(name))
        case ast.BinOp(left, sign, right):
            return _OPERATORS[type(sign)](*values(left, right))
        case ast.UnaryOp(sign, operand):
            return _OPERATORS[type(sign)](*values(operand))
        case ast.Call(ast.Name("Symbol"), [ast.Constant(str(name))]):
            return sp.Symbol(name)
        case ast.Call(function, arguments, []):
            return _FUNCTIONS[ast.unparse(function)](*values(*arguments))
        case ast.Tuple(items):
            return sp.Tuple(*values(*items))
        case ast.Set(items):
            return sp.FiniteSet(*values(*items))
        case ast.List(items):
            return values(*items)
    raise ValueError(f"{ast.unparse(node)} is not part of an answer")
