"""Terms with subscripts, and sums written with an ellipsis, to and from SymPy. There aₙ is the function a(n)."""

from collections.abc import Iterator
from itertools import count
from typing import Any

import sympy as sp

from workings.notation.symbolic import from_sympy, to_sympy
from workings.notation.tree import (
    Call,
    Constant,
    Letter,
    Node,
    Number,
    Operation,
    children,
    is_own_function,
    map_children,
)
from workings.solver.roots import Stuck

N, J = sp.symbols("n j")
_ELLIPSIS = Constant("ellipsis")
_STRIDES = (1, 2, 3, 4, 5, 6, -1, -2, -3)


def expression(node: Node) -> Any:
    return to_sympy(spelled_out(node))


def written(value: Any) -> Node:
    """The product of the first n terms is Pₙ."""
    named = {each: sp.Function("P")(each.limits[0][2]) for each in value.atoms(sp.Product)}
    return _with_subscripts(from_sympy(value.xreplace(named)))


def _with_subscripts(node: Node) -> Node:
    node = map_children(node, _with_subscripts)
    match node:
        case Call(stem, (Number(index) | Letter(index),)) if is_own_function(node):
            return Letter(f"{stem}_{index}")
        case Call(stem, (place,)) if is_own_function(node):
            return Call("term", (Letter(stem), place))
    return node


def spelled_out(node: Node) -> Node:
    """With a call for each subscript, and a Σ for each ellipsis."""
    match node:
        case Letter(name) if name[1:2] == "_":
            return Call(name[0], (Number(name[2:]) if name[2:].isdigit() else Letter(name[2:]),))
        case Call("term", (Letter(stem), index)):
            return Call(stem, (spelled_out(index),))
        case Call("set", (inner,)):  # LaTeX's own braces, as in {{S}_{n}}
            return spelled_out(inner)
    if has_ellipsis(node):
        return _as_sigma([spelled_out(each) for each in _addends(node)])
    return map_children(node, spelled_out)


def has_ellipsis(node: Node) -> bool:
    """Whether it is a sum with terms left out."""
    return _ELLIPSIS in _addends(node)[1:-1]


def _addends(node: Node) -> list[Node]:
    return [*_addends(node.left), node.right] if isinstance(node, Operation) and node.operator == "+" else [node]


def _as_sigma(addends: list[Node]) -> Node:
    gap = addends.index(_ELLIPSIS)
    head, tail = addends[:gap], addends[gap + 1 :]
    first, last = list(map(to_sympy, head)), list(map(to_sympy, tail))
    for body, length in _guesses(head, tail[-1]):
        places = (*range(1, len(head) + 1), *(length - back for back in reversed(range(len(tail)))))
        is_whole = not length.is_number or (length.is_Integer and length >= len(places))
        if is_whole and all(_same(body.subs(J, at), term) for at, term in zip(places, first + last, strict=True)):
            return Call("sum", (from_sympy(body), from_sympy(J), Number("1"), from_sympy(length)))
    raise Stuck("the terms around the ellipsis follow no pattern")


def _same(one: sp.Expr, other: sp.Expr) -> bool:
    return bool(sp.expand(one - other) == 0)


def _guesses(head: list[Node], last: Node) -> Iterator[tuple[sp.Expr, sp.Expr]]:
    """The j-th term, and how many terms there are."""
    if (final := to_sympy(last)).has(N):
        yield from ((final.subs(N, J + shift), N - shift) for shift in (0, -1, 1))
    slots: dict[sp.Symbol, tuple[sp.Expr, sp.Expr]] = {}
    shape = to_sympy(_common_shape(head[-1], last, slots, count()))
    for stride in _STRIDES if slots else ():
        start, end = next(iter(slots.values()))
        steps = (end - start) / stride
        if steps != 0:
            moving = {
                slot: low + (J - len(head)) * sp.cancel((high - low) / steps) for slot, (low, high) in slots.items()
            }
            yield shape.xreplace(moving), steps + len(head)


def _common_shape(one: Node, other: Node, slots: dict[sp.Symbol, Any], numbers: Iterator[int]) -> Node:
    """2a(2) and 9a(9) share the shape □a(□)."""
    if one == other:
        return one
    if children(one) and _top(one) == _top(other):
        partners = iter(children(other))
        return map_children(one, lambda child: _common_shape(child, next(partners), slots, numbers))
    slot = Letter(f"slot{next(numbers)}")
    slots[to_sympy(slot)] = (to_sympy(one), to_sympy(other))
    return slot


def _top(node: Node) -> Node:
    return map_children(node, lambda _child: _ELLIPSIS)
