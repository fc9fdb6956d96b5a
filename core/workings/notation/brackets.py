"""The brackets that a tree needs before it is printed, decided once for all printers."""

from enum import IntEnum

from workings.notation.names import FUNCTION_LETTERS
from workings.notation.tree import (
    Call,
    Group,
    Letter,
    Listing,
    Negative,
    Node,
    Number,
    Operation,
    Relation,
    map_children,
)

SUFFIXES = {"percent": "%", "factorial": "!", "degrees": "°"}


class Binding(IntEnum):
    LIST = 0
    RELATION = 1
    SUM = 2
    TERM = 3
    SIGNED = 4
    FRACTION = 5
    PRODUCT = 6
    POWER = 7
    ATOM = 8


_OPERATORS = {
    "+": Binding.SUM,
    "-": Binding.SUM,
    "*": Binding.TERM,
    "÷": Binding.TERM,
    "/": Binding.FRACTION,
    "·": Binding.PRODUCT,
    "^": Binding.POWER,
}


def bracketed(node: Node, *, stacked: bool = False) -> Node:
    """Add Groups, and a times sign where juxtaposition would mislead. `stacked` is for raised powers and bars."""
    node = map_children(node, lambda child: bracketed(child, stacked=stacked))
    match node:
        case Negative(operand):
            return Negative(_after_sign(operand, Binding.FRACTION))
        case Operation():
            return _operation(node, stacked)
        case Call(function, (operand,)) if function in SUFFIXES and not (function == "percent" and _is_mixed(operand)):
            return Call(function, (_at_least(operand, Binding.ATOM),))
        case Listing(items):
            return Listing(tuple(_at_least(item, Binding.RELATION) for item in items))
    return node


def _operation(node: Operation, stacked: bool) -> Node:
    left, right = node.left, node.right
    match node.operator:
        case "+" | "-":
            return Operation(node.operator, _at_least(left, Binding.SUM), _after_sign(right, Binding.TERM))
        case "*":
            return Operation("*", _at_least(left, Binding.TERM), _after_sign(right, Binding.FRACTION))
        case "÷":
            divisor = right if _binding(right) == Binding.FRACTION else _after_sign(right, Binding.POWER)
            return Operation("÷", _at_least(left, Binding.TERM), divisor)
        case "/" if stacked:
            return node
        case "/":
            return Operation("/", _at_least(left, Binding.PRODUCT), _at_least(right, Binding.POWER))
        case "^":
            return Operation("^", _base(left), right if stacked else _at_least(right, Binding.ATOM))
    return _juxtaposed(left, right, stacked)


def _juxtaposed(left: Node, right: Node, stacked: bool) -> Node:
    if isinstance(left, Negative):
        product = _juxtaposed(left.operand, right, stacked)
        return _sign_first_factor(product)
    if not (stacked and _binding(left) == Binding.FRACTION):
        left = _at_least(left, Binding.PRODUCT)
    right = _after_sign(right, Binding.FRACTION if stacked else Binding.PRODUCT)
    first, last = _first(right), left.right if isinstance(left, Operation) and left.operator == "·" else left
    looks_like_call = isinstance(first, Group) and isinstance(last, Letter) and last.name in FUNCTION_LETTERS
    if looks_like_call or isinstance(first, Number) or _binding(first) == Binding.FRACTION:
        return Operation("*", left, right)
    return Operation("·", left, right)


def _sign_first_factor(product: Node) -> Node:
    if isinstance(product, Operation) and product.operator == "*":
        return Operation("*", Negative(product.left), product.right)
    return Negative(product)


def _base(node: Node) -> Node:
    if isinstance(node, Call) and node.function != "abs":
        return Group(node)
    return _at_least(node, Binding.ATOM)


def _first(node: Node) -> Node:
    """What the eye meets first; a fraction counts as a whole."""
    match node:
        case Operation(operator, left, _) if operator != "/":
            return _first(left)
        case Call(function, (operand,)) if function in SUFFIXES:
            return _first(operand)
    return node


def _after_sign(node: Node, needed: Binding) -> Node:
    return Group(node) if isinstance(_first(node), Negative) else _at_least(node, needed)


def _at_least(node: Node, needed: Binding) -> Node:
    return node if _binding(node) >= needed else Group(node)


def _is_mixed(node: Node) -> bool:
    return isinstance(node, Call) and node.function == "mixed"


def _binding(node: Node) -> Binding:
    match node:
        case Listing():
            return Binding.LIST
        case Relation():
            return Binding.RELATION
        case Negative():
            return Binding.SIGNED
        case Operation(operator, _, _):
            return _OPERATORS[operator]
        case Call("mixed", _):
            return Binding.FRACTION
        case Call(function, _) if function in SUFFIXES:
            return Binding.POWER
    return Binding.ATOM
