"""Forms as notation trees, in which a predicate is a Call of its name, and which questions are taken up."""

from typing import Any

from workings.logic import predicates as p
from workings.logic.declaring import PREDICATES
from workings.logic.exams import analysis
from workings.logic.terms import Pointer, Predicate, Term
from workings.notation.tree import (
    Call,
    Group,
    Letter,
    Listing,
    Negative,
    Node,
    Operation,
    Relation,
    is_own_function,
    letters,
    walk,
)

_RELATIONS: dict[str, Any] = {
    "Equals": "=", "Less": "<", "Greater": ">", "AtMost": "<=", "AtLeast": ">=", "In": "∈", "IsSubset": "⊆",
}  # fmt: skip
_OPERATIONS: dict[str, Any] = {each: each for each in "+-*/^"}
_FUNCTIONS = {"Sqrt": "sqrt", "Abs": "abs", "Sin": "sin", "Cos": "cos", "Tan": "tan", "Degrees": "degrees"}
_OWN = {each.name for each in vars(analysis).values() if isinstance(each, Predicate)} - {"Whenever", "ForSome"}
_SHARED = {
    *("Whenever", "ForSome", "Not", "And", "Or", "Implies", "ForAll", "Exists", "IsInteger", "IsReal", "List"),
    *("RangeOf", "MinOf", "MaxOf", "CountOf", "OneOf", "FormulaOf"),
    *("On", "EquationOf", "Equation", "TangentAt", "TangentFrom", "Touches", "SlopeOf", "Inclination", "InterceptOn"),
    *("IsParallel", "IsPerpendicular", "IsLine", "IsOrigin", "Intersection", "Meets", "AxisX", "AxisY", "TheOrigin"),
}
_OF_SETS = {"set_of", "intersection", "union", "complement"}
_FOREIGN = {"angle", "triangle", "vector", "between", "area", "slope", "conjugate", "term"}


def tree(term: Term) -> Node:
    if isinstance(term, Pointer):
        found = term.token.tree or Letter(term.key)
        return found.inner if isinstance(found, Group) else found
    name, parts = term.predicate.name, tuple(map(tree, term.arguments))
    if name in _RELATIONS:
        return Relation((_RELATIONS[name],), parts)
    if name in _OPERATIONS:
        return Operation(_OPERATIONS[name], *parts)
    if term.predicate in (p.HOLDS, p.VALUE) or name == "GraphOf":
        return parts[0]
    return Negative(parts[0]) if term.predicate == p.OPPOSITE else Call(_FUNCTIONS.get(name, name), parts)


def is_predicate(node: Node) -> bool:
    return isinstance(node, Call) and node.function in PREDICATES


def explicit_curve(node: Node) -> Node | None:
    """The right side of y = x² + 1."""
    match node:
        case Relation(("=",), (Letter("y"), right)) if "y" not in letters(right):
            return right
    return None


def is_of_analysis(nodes: list[Node]) -> bool:
    whole = Listing(tuple(nodes))
    calls = {each.function for each in walk(whole) if isinstance(each, Call)}
    if calls & _FOREIGN or calls & PREDICATES.keys() - _OWN - _SHARED:
        return False
    if calls & {*_OWN, *_OF_SETS, "ForAll", "Exists", "ForSome"} or any(map(is_own_function, walk(whole))):
        return True
    if calls & {"TangentAt", "TangentFrom", "Touches", "RangeOf", "MinOf", "MaxOf"}:
        return any(map(explicit_curve, walk(whole))) or letters(whole) == ("x",)
    return "set" in calls and not any("_" in each for each in letters(whole))
