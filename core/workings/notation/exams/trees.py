"""What a parsed formula stands for in an exam: S with a triangle is an area, and R after ∈ is the real numbers."""

from dataclasses import replace
from typing import Any

from workings.languages import _
from workings.notation.exams.dialect import Dialect
from workings.notation.groups import bare
from workings.notation.products import factors
from workings.notation.symbols import place
from workings.notation.tokens import NotationError
from workings.notation.tree import (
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
    children,
    map_children,
    walk,
)

_NUMBER_SETS: dict[str, Any] = {"R": "reals", "Z": "integers", "N": "naturals", "Q": "rationals"}
_OF_SETS = ("union", "intersection", "complement")
_LETTER_COUNTS = {"angle": (1, 3), "triangle": (3,), "vector": (1, 2), "slope": (2,)}
_REVERSED = {"⊇": "⊆", "⊃": "⊂"}


def understood(node: Node, dialect: Dialect) -> Node:
    if isinstance(node, Call) and node.function == "set_of":  # M = {x ∈ N | x < 3}, whatever else is called N
        dialect = replace(dialect, sets=frozenset())
    node = map_children(node, lambda child: understood(child, dialect))
    _check_arithmetic(node)
    match node:
        case Constant("e") if dialect.has_eccentricity:
            return Letter("e", span=node.span)
        case Call():
            return _call(node)
        case Relation():
            return _relation(node, dialect)
        case Listing(items):
            return replace(node, items=_distributed(items))
    return node


def are_points(node: Node) -> bool:
    return all(isinstance(each, Letter) and each.name[0].isupper() for each in factors(node))


def _check_arithmetic(node: Node) -> None:
    if isinstance(node, Operation | Negative) or (isinstance(node, Call) and node.function in ("sqrt", "abs")):
        for child in children(node):
            if isinstance(bare(child), Relation | Listing):
                raise NotationError(_("I cannot read a list or a comparison inside a calculation yet."), place(child))


def _call(node: Call) -> Node:
    match node:
        case Call(function, (inner,)) if function in _LETTER_COUNTS:
            return _figure(node, inner)
        case Call("lg", (argument,)):
            return Call("log", (argument, Number("10", span=node.span)), span=node.span)
        case Call("conjugate", (Operation("·") as segment,)) if are_points(segment):
            return replace(segment, span=node.span)
        case Call("term", (Letter("S"), Call("triangle") | Operation("·") as figure)):
            is_figure = isinstance(figure, Call) or are_points(figure)
            return Call("area", (figure,), span=node.span) if is_figure else node
        case Call("term", (Letter("k" | "K"), Operation("·") as line)) if are_points(line):
            return _figure(replace(node, function="slope"), line)
        case Call("complement", (part, whole)):
            return replace(node, arguments=(part, _number_set(whole, "RZ")))
        case Call("set_of", (Relation(("∈",), (element, _)) as member, *conditions)):
            return replace(node, arguments=(element, member, *_distributed(tuple(conditions))))
        case Call("set_of", (element, *conditions)):
            return replace(node, arguments=(element, *_distributed(tuple(conditions))))
    return node


def _figure(node: Call, name: Node) -> Node:
    parts = [Letter(each.name, span=each.span) if isinstance(each, Constant) else each for each in factors(name)]
    is_named = all(isinstance(each, Letter) for each in parts) or isinstance(name, Number)
    if not is_named or len(parts) not in _LETTER_COUNTS[node.function]:
        raise NotationError(_("I cannot tell which points this names."), place(node))
    return replace(node, arguments=tuple(parts))


def _relation(node: Relation, dialect: Dialect) -> Relation:
    if all(sign in _REVERSED for sign in node.operators):
        signs: Any = tuple(_REVERSED[sign] for sign in reversed(node.operators))
        node = replace(node, operators=signs, sides=node.sides[::-1])
    if not _REVERSED.keys().isdisjoint(node.operators):
        raise NotationError(_("Write each inclusion by itself."), place(node))
    *others, last = node.sides
    if node.operators[-1] in ("∈", "∉"):
        last = _number_set(last, "".join(_NUMBER_SETS.keys() - dialect.sets))
    elif others == [Letter("U")] or any(isinstance(each, Call) and each.function in _OF_SETS for each in walk(node)):
        last = Constant("empty", span=last.span) if last in (Letter("phi"), Letter("Φ")) else _number_set(last, "RZ")
    return replace(node, sides=(*others, last))


def _number_set(node: Node, names: str) -> Node:
    is_one = isinstance(node, Letter) and node.name in set(names)
    return Constant(_NUMBER_SETS[node.name], span=node.span) if is_one and isinstance(node, Letter) else node


def _distributed(items: tuple[Node, ...]) -> tuple[Node, ...]:
    """a, b > 0 is a > 0, b > 0."""
    result = list(items)
    for at in reversed(range(len(items) - 1)):
        match items[at], result[at + 1]:
            case Letter() | Call("vector"), Relation((sign,), (Letter() | Call("vector"), right)) if sign != "=":
                if sign in "∈∉" or isinstance(right, Number | Negative | Group):
                    result[at] = Relation((sign,), (items[at], right), span=items[at].span)
    return tuple(result)
