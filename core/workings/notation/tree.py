"""Mathematics as it was written: nothing here is evaluated, so 2/4 stays 2/4."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Literal

Span = tuple[int, int]

LIMITS = ("limit", "limit-", "limit+")
INTERVALS = ("interval[]", "interval[)", "interval(]")
EXAM_RELATIONS = frozenset("⊥∥∈∉⊆⊂")
BLANK = "□"  # the name of the Letter that stands for a gap to fill in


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
    name: Literal[
        "pi",
        "e",
        "i",
        "infinity",
        "ellipsis",
        "reals",
        "integers",
        "naturals",
        "positive_integers",
        "rationals",
        "empty",
    ]


@dataclass(frozen=True)
class Text(Node):
    """A few upright words in a step, such as a table's heading."""

    words: str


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
    """sqrt, sin and the like, and every other notation with parts: docs/formulas.md lists the names."""

    function: str
    arguments: tuple[Node, ...]


@dataclass(frozen=True)
class Relation(Node):
    """An equation or a chain of comparisons, with one side more than it has operators."""

    operators: tuple[Literal["=", "<", "<=", ">", ">=", "!=", "≈", "⊥", "∥", "∈", "∉", "⊆", "⊂"], ...]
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
    """The free variables, in order of first appearance: not a sum's index, nor the name of a function."""
    if isinstance(node, Letter):
        return (node.name,)
    found = [letters(child) for child in children(node)]
    if bound := bound_letter(node):
        found[:2] = [tuple(name for name in found[0] if name != bound)]
    return tuple(dict.fromkeys(name for names in found[_names_in(node) :] for name in names))


def is_own_function(node: Node) -> bool:
    """f(2) or C(t), as opposed to sin(x)."""
    return isinstance(node, Call) and len(node.function.partition("_")[0]) == 1


def bound_letter(node: Node) -> str | None:
    """The letter that has a meaning only inside this sum, limit or definite integral."""
    match node:
        case Call(function, (_, Letter(name), _, *_)) if function in (*LIMITS, "sum", "integral", "evaluated"):
            return name
    return None


def _names_in(node: Node) -> int:
    """How many leading arguments only name a function or a sequence."""
    if isinstance(node, Call) and node.function in ("compose", "combined", "term"):
        return len(node.arguments) - 1
    return 0


def substitute(node: Node, values: dict[str, Node]) -> Node:
    """Bound letters are left alone, and so is the letter of a derivative or an integral that is not yet worked out."""
    match node:
        case Letter(name):
            return values.get(name, node)
        case Call(function, (body, Letter(name) as letter, *ends)) if bound_letter(node) or function in (
            "derivative",
            "integral",
        ):
            others = {key: value for key, value in values.items() if key != name}
            outside = (substitute(end, values) for end in ends)
            return replace(node, arguments=(substitute(body, others), letter, *outside))
        case Call(_, (*names, argument)) if _names_in(node):
            return replace(node, arguments=(*names, substitute(argument, values)))
    return map_children(node, lambda child: substitute(child, values))


def placed(node: Node, span: Span) -> Node:
    """The same tree with one span throughout, for text that has no finer places, such as “two and a half”."""
    return replace(map_children(node, lambda child: placed(child, span)), span=span)


_EXAM_CALLS = frozenset({
    "angle", "triangle", "vector", "between", "area", "slope", "conjugate",
    "set", "set_of", "intersection", "complement",
})  # fmt: skip


def is_of_exams(node: Node) -> bool:
    """Whether it has notation that only the solver of exam problems gives a meaning."""
    return any(
        (isinstance(each, Call) and each.function in _EXAM_CALLS)
        or (isinstance(each, Relation) and not EXAM_RELATIONS.isdisjoint(each.operators))
        for each in walk(node)
    )
