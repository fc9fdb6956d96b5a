"""How far lim, Σ and d/dx reach when no bracket says: in lim x->2 x^2 + 3x, the 3x is inside."""

from dataclasses import replace
from typing import Any

from workings.languages import _
from workings.notation.brackets import OPEN_ENDED, derivative_parts, has_open_end
from workings.notation.doubts import Doubts, wrap
from workings.notation.symbols import place
from workings.notation.tree import Call, Constant, Group, Letter, Negative, Node, Operation, Span, letters, map_children


def indexed(body: Node, index: str) -> Node:
    """Under a sum over i, i is the index and not the imaginary unit."""
    if isinstance(body, Constant) and body.name == index:
        return Letter(index, span=body.span)
    return map_children(body, lambda child: indexed(child, index))


def extended(whole: Operation, braced: set[Span], doubts: Doubts) -> Node | None:
    """`whole` with its right side moved inside the operator that ends its left side, if it belongs there."""

    def take_in(node: Node) -> Node | None:
        if node.span in braced:
            return None
        span = place(node, whole.right)
        match node:
            case Call(function) if function in OPEN_ENDED and _belongs(node, whole):
                _doubt(node, whole, doubts)
                return _with_more(node, whole.operator, whole.right)
            case Operation("+" | "-" | "*" | "·", _, right) if inner := take_in(right):
                return replace(node, right=inner, span=span)
            case Negative(operand) if inner := take_in(operand):
                return Negative(inner, span=span)
        return None

    return None if has_open_end(whole.right) else take_in(whole.left)


def _belongs(node: Call, whole: Operation) -> bool:
    if node.function == "derivative":
        return not (isinstance(derivative_parts(node)[0], Group) and whole.operator in "+-")
    return _uses_letter(node, whole.right) or (node is whole.left and not isinstance(node.arguments[0], Group))


def _uses_letter(node: Call, right: Node) -> bool:
    (name,) = letters(node.arguments[1])
    return name in letters(indexed(right, name))


def _doubt(node: Call, whole: Operation, doubts: Doubts) -> None:
    is_added = whole.operator in "+-"
    if node.function == "derivative":
        is_open = is_added or isinstance(derivative_parts(node)[0], Group)
    else:
        is_open = node.function == "sum" and is_added and not _uses_letter(node, whole.right)
    if is_open:
        taken = _("I read all that follows as part of the {0}.").format(node.function)
        doubts.doubt(taken, _("Use brackets to show where it ends."), wrap(place(node)))


def _with_more(node: Call, operator: Any, right: Node) -> Call:
    body, letter, *bounds = node.arguments
    if isinstance(body, Call) and body.function == node.function == "derivative":
        body = _with_more(body, operator, right)
    else:
        body = Operation(operator, body, indexed(right, letters(letter)[0]), span=place(body, right))
    return Call(node.function, (body, letter, *bounds), span=place(node, right))
