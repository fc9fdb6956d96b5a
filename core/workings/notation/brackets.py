"""The brackets that a tree needs before it is printed, decided once for all printers."""

from enum import IntEnum

from workings.notation.names import FUNCTION_LETTERS
from workings.notation.tree import (
    LIMITS,
    Call,
    Group,
    Letter,
    Listing,
    Negative,
    Node,
    Number,
    Operation,
    Relation,
    is_own_function,
    map_children,
    walk,
)

SUFFIXES = {"percent": "%", "factorial": "!", "degrees": "°", "odd": " is odd", "even": " is even"}
OPEN_ENDED = (*LIMITS, "sum", "derivative")  # nothing but a bracket shows where these stop


class Binding(IntEnum):
    LIST = 0
    RELATION = 1
    RATIO = 2
    SUM = 3
    TERM = 4
    SIGNED = 5
    FRACTION = 6
    PRODUCT = 7
    POWER = 8
    ATOM = 9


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
        case Call():
            return _call(node)
        case Listing(items):
            return Listing(tuple(_at_least(item, Binding.RELATION) for item in items))
    return node


def has_open_end(node: Node) -> bool:
    return any(isinstance(part, Call) and part.function in OPEN_ENDED for part in walk(node))


def _call(node: Call) -> Node:
    match node:
        case Call("plusminus", (left, right)):
            return Call("plusminus", (_at_least(left, Binding.SUM), _after_sign(right, Binding.TERM)))
        case Call("plusminus", (operand,)):
            return Call("plusminus", (_after_sign(operand, Binding.FRACTION),))
        case Call("union" | "intersection", parts):
            return Call(node.function, tuple(_at_least(part, Binding.SUM) for part in parts))
        case Call("complement", (part, whole)):
            return Call("complement", (_at_least(part, Binding.ATOM), _at_least(whole, Binding.ATOM)))
        case Call("prime", (operand,)) if not isinstance(operand, Letter | Group) and not _is_named(operand):
            return Call("prime", (Group(operand),))
        case Call("derivative", (body, letter)) if not isinstance(body, Letter | Group) and not _repeats(node):
            return Call("derivative", (Group(body), letter))
        case Call(function, (body, *rest)) if function in (*LIMITS, "sum", "integral"):
            return Call(function, (_after_sign(body, Binding.FRACTION), *rest))
    return node


def _is_named(node: Node) -> bool:
    return is_own_function(node) or (isinstance(node, Call) and node.function == "prime")


def _repeats(derivative: Call) -> bool:
    body, letter = derivative.arguments
    return isinstance(body, Call) and body.function == "derivative" and body.arguments[1] == letter


def derivative_parts(node: Call) -> tuple[Node, Node, int]:
    """The body, letter and order of a derivative that may be nested."""
    body, letter = node.arguments
    if isinstance(body, Call) and _repeats(node):
        body, _, order = derivative_parts(body)
        return body, letter, order + 1
    return body, letter, 1


def _closed(node: Operation, stacked: bool) -> Node:
    """The left side, kept from swallowing the right: (lim x) + 1."""
    left, last = node.left, _last(node.left, stacked)
    if isinstance(last, Call) and last.function == "integral" and node.operator == "/" and not stacked:
        return Group(left)
    if not isinstance(last, Call) or last.function not in OPEN_ENDED or (stacked and node.operator == "/"):
        return left
    body = derivative_parts(last)[0] if last.function == "derivative" else last.arguments[0]
    if last.function == "derivative" and isinstance(body, Letter):
        return left
    is_apart = node.operator in "+-*÷" and has_open_end(node.right)
    is_shut = node.operator in "+-" and last.function == "derivative"
    return left if is_apart or is_shut else Group(left)


def _last(node: Node, stacked: bool) -> Node:
    match node:
        case Operation(operator, _, right) if not (stacked and operator in "/^"):
            return _last(right, stacked)
        case Negative(operand):
            return _last(operand, stacked)
    return node


def _operation(node: Operation, stacked: bool) -> Node:
    left, right = _closed(node, stacked), node.right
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
    looks_like_call = isinstance(first, Group) and _names_a_function(last)
    if looks_like_call or _is_numeral(first) or _binding(first) == Binding.FRACTION:
        return Operation("*", left, right)
    return Operation("·", left, right)


def _names_a_function(node: Node) -> bool:
    """f, or (f + g)."""
    match node:
        case Group(Operation(operator, Letter(first), Letter(second))) if operator != "^":
            return first != second and {first, second} <= FUNCTION_LETTERS
    return isinstance(node, Letter) and node.name in FUNCTION_LETTERS


def _sign_first_factor(product: Node) -> Node:
    if isinstance(product, Operation) and product.operator == "*":
        return Operation("*", Negative(product.left), product.right)
    return Negative(product)


def _base(node: Node) -> Node:
    if isinstance(node, Call) and node.function not in ("abs", "matrix", "point", "term", "vector", "conjugate"):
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


def _is_numeral(node: Node) -> bool:
    return isinstance(node, Number) or (isinstance(node, Call) and node.function == "repeating")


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
        case Call("plusminus", operands):
            return Binding.SUM if len(operands) == 2 else Binding.SIGNED
        case Call("ratio" | "union" | "intersection", _):
            return Binding.RATIO
        case Call(function, _) if function in (*OPEN_ENDED, "integral"):
            return Binding.PRODUCT
        case Call(function, _) if function in (*SUFFIXES, "combined", "permutations"):
            return Binding.POWER
    return Binding.ATOM
