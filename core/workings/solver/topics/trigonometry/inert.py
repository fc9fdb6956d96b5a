"""Trigonometric expressions that SymPy can rearrange but knows nothing about, so that every identity used is ours."""

from collections.abc import Callable
from functools import lru_cache

import sympy as sp
from sympy.core.function import AppliedUndef

from workings.notation.names import TRIGONOMETRIC
from workings.notation.symbolic import to_sympy
from workings.notation.tree import Call, Letter, Negative, Node, Operation, map_children, substitute, walk
from workings.solver.steps.terms import bare, write
from workings.solver.topics.functions.findings import filled, positive_first

FUNCTIONS = {name: sp.Function(name.upper()) for name in TRIGONOMETRIC}
SIN, COS, TAN, SEC, CSC, COT = FUNCTIONS.values()
ARCS = ("arcsin", "arccos", "arctan", "arcsec", "arccsc", "arccot")
RECIPROCALS = {"sin": "csc", "cos": "sec", "tan": "cot", "csc": "sin", "sec": "cos", "cot": "tan"}
COFUNCTIONS = {"sin": "cos", "tan": "cot", "sec": "csc", "cos": "sin", "cot": "tan", "csc": "sec"}
DEGREE = sp.Symbol("°")


def is_ratio(node: Node) -> bool:
    return isinstance(node, Call) and node.function in TRIGONOMETRIC


def ratios_in(tree: Node) -> list[Call]:
    return [each for each in walk(tree) if isinstance(each, Call) and is_ratio(each)]


def has_trigonometry(tree: Node) -> bool:
    return any(isinstance(each, Call) and each.function in (*TRIGONOMETRIC, *ARCS) for each in walk(tree))


def has_degrees(tree: Node) -> bool:
    return any(isinstance(each, Call) and each.function == "degrees" for each in walk(tree))


def inert(tree: Node) -> sp.Expr:
    values: dict[sp.Symbol, sp.Expr] = {}

    def hidden(node: Node) -> Node:
        if not isinstance(node, Call) or node.function not in (*TRIGONOMETRIC, "degrees"):
            return map_children(node, hidden)
        inside = inert(node.arguments[0])
        mark = f"#{len(values)}"
        values[sp.Symbol(mark)] = FUNCTIONS[node.function](sp.expand(inside)) if is_ratio(node) else inside * DEGREE
        return Letter(mark)

    return to_sympy(hidden(tree)).xreplace(values)


def name_of(call: sp.Expr) -> str:
    return str(call.func).lower()


@lru_cache(maxsize=4096)
def calls_in(value: sp.Expr) -> tuple[sp.Expr, ...]:
    found = {call for part in value.args for call in calls_in(part)}
    found |= {value} if isinstance(value, AppliedUndef) and name_of(value) in FUNCTIONS else set()
    return tuple(sorted(found, key=_place))


@lru_cache(maxsize=1024)
def _place(call: sp.Expr) -> tuple[int, object]:
    return TRIGONOMETRIC.index(name_of(call)), sp.default_sort_key(call)


def radians(angle: sp.Expr) -> sp.Expr:
    return angle.xreplace({DEGREE: sp.pi / 180})


def written(value: sp.Expr) -> Node:
    """Sines before cosines, and letters and roots of numbers before both."""
    calls = calls_in(value)
    marks = {call: f"ω{n:02}" for n, call in enumerate(calls)}
    hidden = value.xreplace({call: sp.Symbol(mark) for call, mark in marks.items()})
    roots = {root: f"#{n}" for n, root in enumerate(hidden.atoms(sp.Pow)) if root.is_number and calls}
    tree = write(hidden.xreplace({root: sp.Symbol(mark) for root, mark in roots.items()}))
    trees: dict[str, Node] = {mark: Call(name_of(call), (written_angle(call.args[0]),)) for call, mark in marks.items()}
    return substitute(positive_first(tree), trees | {mark: write(root) for root, mark in roots.items()})


def written_angle(angle: sp.Expr) -> Node:
    rest, turned = angle.as_independent(DEGREE, as_Add=True)
    if not turned:
        return written(angle)
    size = Call("degrees", (write(abs(turned / DEGREE), decimals=True),))
    if rest:
        return Operation("-" if (turned / DEGREE).is_negative else "+", written(rest), size)
    return Negative(size) if (turned / DEGREE).is_negative else size


def replaced(tree: Node, change: Callable[[Node], Node | None]) -> Node:
    """The outermost parts for which `change` has a replacement, with the brackets that these need."""
    values: dict[str, Node] = {}

    def marked(node: Node) -> Node:
        if (new := change(bare(node))) is None:
            return map_children(node, marked)
        values[mark := f"#{len(values)}"] = new
        return Letter(mark)

    return filled(marked(tree), values)
