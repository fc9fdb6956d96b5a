"""Conic10K's forms as trees. They are close enough to Python for its parser, and are never evaluated."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from workings.logic.terms import FormError

_OPERATORS: dict[type, str] = {
    ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.Pow: "^", ast.BitAnd: "And",
    ast.Eq: "=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=",
    ast.Set: "set", ast.Tuple: "point", ast.List: "interval[]",
}  # fmt: skip
_SYNONYMS = {"TangetOnPoint": "TangentOnPoint", "LineOf": "LineSegmentOf"}
_SAYS_NOTHING = ("Coordinate", "OverlappingLine")  # a point is its coordinates, and AB is also the line AB


@dataclass(frozen=True)
class Gold:
    """An operator with its parts, or a name or number with none."""

    name: str
    parts: tuple[Gold, ...] = ()

    def walk(self) -> Iterator[Gold]:
        yield self
        for part in self.parts:
            yield from part.walk()

    def replaced(self, names: Mapping[str, Gold]) -> Gold:
        if not self.parts:
            return names.get(self.name, self)
        return Gold(self.name, tuple(part.replaced(names) for part in self.parts))


def bare(name: str) -> str:
    """F_1 and F1 are one name."""
    return name.replace("_", "") if name[-1] != "_" else name[:-1] + "'"


def read_gold(form: str) -> list[Gold]:
    """A chain or a conjunction is several facts."""
    source = re.sub(r"(?<![<>=])=(?!=)", "==", form.strip()).replace("^", "**").replace("lambda", "LAMBDA")
    source = re.sub(r"(?<![\w.])(\d+)(?=[A-Za-z(])", r"\1*", source)
    try:
        return list(_conjuncts(_tree(ast.parse(source, mode="eval").body)))
    except (SyntaxError, KeyError) as error:
        raise FormError(f"unreadable: {form}") from error


def _conjuncts(gold: Gold) -> Iterator[Gold]:
    if gold.name == "And":
        yield from (each for part in gold.parts for each in _conjuncts(part))
    else:
        yield gold


def _tree(node: ast.expr) -> Gold:
    match node:
        case ast.Name(name):
            return Gold(bare(name.replace("LAMBDA", "lambda")))
        case ast.Constant(value):
            return Gold(str(value))
        case ast.UnaryOp(operator, operand):
            return Gold("negative", (_tree(operand),)) if isinstance(operator, ast.USub) else _tree(operand)
        case ast.BinOp(left, operator, right):
            return Gold(_OPERATORS[type(operator)], (_tree(left), _tree(right)))
        case ast.Set(items) | ast.Tuple(items) | ast.List(items):
            return Gold(_OPERATORS[type(node)], tuple(map(_tree, items)))
        case ast.Call(ast.Name(name), [only]) if name in _SAYS_NOTHING:
            return _tree(only)
        case ast.Call(ast.Name(name), arguments):
            return Gold(_SYNONYMS.get(name, name), tuple(map(_tree, arguments)))
        case ast.Compare(left, operators, others):
            return _chain([_tree(each) for each in (left, *others)], [_OPERATORS[type(each)] for each in operators])
    raise KeyError(node)


def _chain(sides: list[Gold], operators: list[str]) -> Gold:
    if sides[-1].name in ("True", "False"):
        claim = _chain(sides[:-1], operators[:-1]) if len(sides) > 2 else sides[0]
        return claim if sides[-1].name == "True" else Gold("Negation", (claim,))
    links = tuple(Gold(each, (sides[n], sides[n + 1])) for n, each in enumerate(operators))
    return links[0] if len(links) == 1 else Gold("And", links)
