"""Equations in Polish notation. The unknowns that are asked for are u0, u1…, and the others x0, x1…."""

import ast
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from workings.experiments.pairs import UNKNOWN, Words
from workings.experiments.wong.numbers import is_number, rounded, without_commas

EQUATION_END = "<equation end>"
_OPERATORS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.Pow: "^"}
_FUNCTIONS = {"sqrt": 1, "factorial": 1, "comb": 2, "perm": 2}
_ARITY = {**dict.fromkeys(("=", *_OPERATORS.values()), 2), "neg": 1, **_FUNCTIONS}
_LETTER = re.compile(r"[a-zA-Z]\d?")
_UNKNOWN_QUANTITY = re.compile(r"[ux]\d+")


class NotPolishError(ValueError):
    """Equations that the notation cannot hold, or an output that is not well formed."""


@dataclass(frozen=True)
class Tree:
    head: str
    arguments: tuple["Tree", ...] = ()


def from_published(equations: Sequence[str], unknowns: Sequence[str]) -> Words:
    """Side conditions such as `x > 0` are left out. An asked-for expression such as `50 - x` gets an equation."""
    sides = [[_parsed(side) for side in each.split("=")] for each in equations if re.fullmatch("[^<>=]+=[^=]+", each)]
    if not sides or not unknowns:
        raise NotPolishError("there is no equation, or nothing is asked for")
    listed = _parsed(",".join(unknowns).replace(";", ","))
    asked = [_unrounded(each) for each in (listed.elts if isinstance(listed, ast.Tuple) else [listed])]
    names: dict[str, str] = {}
    for number, each in enumerate(asked):
        name = each.id if isinstance(each, ast.Name) else f"u{number}"
        names[name] = f"u{number}"
        sides += [] if isinstance(each, ast.Name) else [[ast.Name(name), each]]
    return tuple(
        word for left, right in sides for word in ("=", *_prefix(left, names), *_prefix(right, names), EQUATION_END)
    )


def _parsed(side: str) -> ast.expr:
    side = without_commas(side.strip()).replace("^", "**").replace("–", "-").replace("_", "")
    side = re.sub(r"√\s*([\d.]+)?", lambda root: f"sqrt({root[1]})" if root[1] else "sqrt", side)
    side = re.sub(r"(\w+)!", r"factorial(\1)", side)
    side = re.sub(r"([\d.]+)%(?!\s*[\w(])", r"(\1/100)", side)
    side = re.sub(r"(?<=[\d)])\s*(?=[a-zA-Z(])|(?<=\b[a-z])(?=\()", "*", side)
    try:
        return ast.parse(side, mode="eval").body
    except SyntaxError as error:
        raise NotPolishError(f"{side} cannot be read") from error


def _unrounded(node: ast.expr) -> ast.expr:
    return node.args[0] if isinstance(node, ast.Call) and ast.unparse(node.func) == "round" else node


def _prefix(node: ast.expr, names: dict[str, str]) -> list[str]:
    match node:
        case ast.Constant(int() | float() as value):
            return [rounded(f"{value:f}")]
        case ast.Name("pi"):
            return ["pi"]
        case ast.Name(name) if _LETTER.fullmatch(name):
            return [names.setdefault(name, f"x{sum(each[0] == 'x' for each in names.values())}")]
        case ast.UnaryOp(ast.USub(), operand):
            return ["neg", *_prefix(operand, names)]
        case ast.BinOp(left, sign, right) if type(sign) in _OPERATORS:
            return [_OPERATORS[type(sign)], *_prefix(left, names), *_prefix(right, names)]
        case ast.Call(ast.Name(name), arguments) if _FUNCTIONS.get(name) == len(arguments):
            return [name, *(word for each in arguments for word in _prefix(each, names))]
    raise NotPolishError(f"{ast.unparse(node)} is beyond the notation")


def trees(output: Words) -> list[Tree]:
    """One for each equation. As in the report, a number that the vocabulary lacks is no fault of syntax."""
    remaining, equations = iter(output), []
    for first in remaining:
        equations.append(Tree(first, (_term(remaining), _term(remaining))))
        if first != "=" or next(remaining, "") != EQUATION_END:
            raise NotPolishError("an equation is not one equality")
    if not equations:
        raise NotPolishError("there is no equation")
    return equations


def is_well_formed(output: Words) -> bool:
    try:
        return bool(trees(output))
    except NotPolishError:
        return False


def _term(remaining: Iterator[str]) -> Tree:
    word = next(remaining, "")
    if word in _ARITY and word != "=":
        return Tree(word, tuple(_term(remaining) for _ in range(_ARITY[word])))
    if word in ("pi", UNKNOWN) or is_number(word) or _UNKNOWN_QUANTITY.fullmatch(word):
        return Tree(word)
    raise NotPolishError("a term is missing")
