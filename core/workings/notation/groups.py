"""What brackets around several things stand for: a point, an interval, a set, a matrix or cases."""

from dataclasses import replace

from workings.languages import _
from workings.notation.brackets import OPEN_ENDED
from workings.notation.symbols import place
from workings.notation.tokens import NotationError
from workings.notation.tree import (
    INTERVALS,
    Call,
    Constant,
    Group,
    Letter,
    Listing,
    Negative,
    Node,
    Number,
    Operation,
    Relation,
    Span,
    Text,
    children,
    map_children,
)

_COUNTS = {"C": "binomial", "P": "permutations"}
_PLACES = ("point", "union", *INTERVALS)


def bare(node: Node) -> Node:
    return node.inner if isinstance(node, Group) else node


def matrix(name: str, rows: list[tuple[Node, ...]], span: Span) -> Node:
    if len({len(row) for row in rows}) > 1:
        raise NotationError(_("The rows of this matrix are not equally long."), span)
    written = tuple(Call("row", row, span=place(row[0], row[-1])) for row in rows)
    table = Call("augmented" if name == "augmented" else "matrix", written, span=span)
    return Call("det", (table,), span=span) if name == "det" else table


def piecewise(items: tuple[Node, ...], span: Span) -> Node | None:
    """Values and conditions in turn."""
    values, conditions = items[::2], items[1::2]
    if len(items) < 4 or len(items) % 2 or any(isinstance(value, Relation | Text) for value in values):
        return None
    if isinstance(conditions[-1], Text):
        items, conditions = items[:-1], conditions[:-1]
    are_comparisons = all(_is_condition(bare(condition)) for condition in conditions)
    parts = tuple(bare(item) if at % 2 else item for at, item in enumerate(items))
    return Call("piecewise", parts, span=span) if are_comparisons else None


def _is_condition(node: Node) -> bool:
    return isinstance(node, Relation) or (isinstance(node, Call) and node.function in ("odd", "even"))


def cases(items: tuple[Node, ...], span: Span) -> Node:
    """A list with “if” in it, which may start with f(x) = and no brace."""
    match items[0]:
        case Relation(("=",), (name, first)) if found := piecewise((first, *items[1:]), place(first, items[-1])):
            return Relation(("=",), (name, found), span=span)
    if found := piecewise(items, span):
        return found
    raise NotationError(_("Write cases as {x if x < 0; 2x if x >= 0}."), span)


def lettered_pair(name: Node, pair: Node, *, may_count: bool) -> Node | None:
    """C(5, 2) counts choices, and A(1, -2) names a point."""
    match name, pair:
        case Letter(letter), Group(Listing(items)) if letter[0].isupper():
            if may_count and letter in _COUNTS and _can_count(items):
                return Call(_COUNTS[letter], items, span=place(name, pair))
            return Relation(("=",), (name, pair), span=place(name, pair))
    return None


def _can_count(items: tuple[Node, ...]) -> bool:
    match items:
        case Number(total), Number(chosen):
            return (total + chosen).isdigit() and int(total) >= int(chosen)
        case (Letter("n"), _) | (Number(), Letter("k" | "r")):
            return True
    return False


def settled(node: Node) -> Node:
    """Brackets that no function took as its own: around coordinates they make a point."""
    node = map_children(node, settled)
    match node:
        case Group(Listing(items)) if len(items) < 4 and not any(map(_is_no_coordinate, items)):
            return Call("point", items, span=node.span)
        case Group(Call("matrix" | "augmented") as inner):
            return replace(inner, span=node.span)
        case Call("abs", (Call("matrix"),)):
            return replace(node, function="det")
        case Call("det", (Call("det") as inner,)):
            return replace(inner, span=node.span)
        case Call(function, (Group(body), *rest)) if function in (*OPEN_ENDED, "integral"):
            return replace(node, arguments=(body, *rest))
    return node


def _is_no_coordinate(item: Node) -> bool:
    return isinstance(item, Relation) or item == Constant("ellipsis") or _is_place(item)


def _is_place(node: Node) -> bool:
    return isinstance(node, Call) and node.function in _PLACES


def check_parts(node: Node, in_arithmetic: bool = False) -> None:
    """A comparison, a list or a point is not a number to calculate with."""
    if isinstance(node, Text) or (
        in_arithmetic and (_is_condition(node) or isinstance(node, Listing) or _is_place(node))
    ):
        raise NotationError(_("I cannot read a list or a comparison inside a calculation yet."), place(node))
    for at, child in enumerate(children(node)):
        match node:
            case Group():
                inside = in_arithmetic
            case Relation() | Call("union"):
                inside = isinstance(bare(child), Relation) or isinstance(child, Group)
            case Call("piecewise"):
                inside = at % 2 == 0
            case _:
                inside = isinstance(node, Negative | Operation | Call)
        check_parts(child, inside)
