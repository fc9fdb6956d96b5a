"""Mathematics as it was written: nothing here is evaluated, so 2/4 stays 2/4."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Literal

Span = tuple[int, int]


@dataclass(frozen=True)
class Node:
    """`span` is the place in the source text, if there is one; it takes no part in equality."""

    span: Span | None = field(default=None, compare=False, repr=False, kw_only=True)


@dataclass(frozen=True)
class Number(Node):
    """Unsigned digits with at most one decimal point."""

    digits: str

    @property
    def value(self) -> Fraction:
        return Fraction(self.digits)


@dataclass(frozen=True)
class Letter(Node):
    """A variable: `x`, `theta`, `a_1`."""

    name: str


@dataclass(frozen=True)
class Constant(Node):
    name: Literal["pi", "e", "i", "infinity"]


@dataclass(frozen=True)
class Negative(Node):
    operand: Node


@dataclass(frozen=True)
class Operation(Node):
    """`*` is a written times sign and `·` is juxtaposition, as in 2x; `/` is a fraction bar and `÷` the sign."""

    operator: Literal["+", "-", "*", "·", "/", "÷", "^"]
    left: Node
    right: Node


@dataclass(frozen=True)
class Group(Node):
    """Brackets that were written. Printers add whatever further ones precedence needs."""

    inner: Node


@dataclass(frozen=True)
class Call(Node):
    """sqrt, abs, sin and the like; also root(x, n), log(x, base), percent(x) and mixed(whole, top, bottom)."""

    function: str
    arguments: tuple[Node, ...]


@dataclass(frozen=True)
class Relation(Node):
    """An equation or a chain of comparisons, with one side more than it has operators."""

    operators: tuple[Literal["=", "<", "<=", ">", ">=", "!="], ...]
    sides: tuple[Node, ...]


@dataclass(frozen=True)
class Listing(Node):
    """Several formulas written together: a system, or the items of a list."""

    items: tuple[Node, ...]


def equation(left: Node, right: Node) -> Relation:
    return Relation(("=",), (left, right))


def from_fraction(value: Fraction) -> Node:
    """A whole number, or else a fraction in lowest terms."""
    if value < 0:
        return Negative(from_fraction(-value))
    top = Number(str(value.numerator))
    return top if value.denominator == 1 else Operation("/", top, Number(str(value.denominator)))


def children(node: Node) -> tuple[Node, ...]:
    match node:
        case Negative(inner) | Group(inner):
            return (inner,)
        case Operation(_, left, right):
            return (left, right)
        case Call(_, items) | Relation(_, items) | Listing(items):
            return items
    return ()


def map_children(node: Node, change: Callable[[Node], Node]) -> Node:
    changed = tuple(change(child) for child in children(node))
    match node:
        case Negative():
            return replace(node, operand=changed[0])
        case Group():
            return replace(node, inner=changed[0])
        case Operation():
            return replace(node, left=changed[0], right=changed[1])
        case Call():
            return replace(node, arguments=changed)
        case Relation():
            return replace(node, sides=changed)
        case Listing():
            return replace(node, items=changed)
    return node


def walk(node: Node) -> Iterator[Node]:
    yield node
    for child in children(node):
        yield from walk(child)


def letters(node: Node) -> tuple[str, ...]:
    """The variables, in order of first appearance."""
    return tuple(dict.fromkeys(each.name for each in walk(node) if isinstance(each, Letter)))


def substitute(node: Node, values: dict[str, Node]) -> Node:
    if isinstance(node, Letter):
        return values.get(node.name, node)
    return map_children(node, lambda child: substitute(child, values))


def placed(node: Node, span: Span) -> Node:
    """The same tree with one span throughout, for text that has no finer places, such as “two and a half”."""
    return replace(map_children(node, lambda child: placed(child, span)), span=span)
