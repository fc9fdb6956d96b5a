"""Names a slip by making it: if a faulty rule turns the earlier line into the student's, that was the slip."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import count

from workings.checking.findings import Finding
from workings.checking.verdicts import Slip
from workings.languages import N_
from workings.notation.tree import (
    Group,
    Listing,
    Negative,
    Node,
    Number,
    Operation,
    Relation,
    children,
    letters,
    map_children,
)
from workings.solver.topics.equations.sampling import can_evaluate, function

Fault = Callable[[Node], Iterator[Node]]
_DIRECTIONS = {"<": -1, "<=": -1, ">": 1, ">=": 1}
_MESSAGES: dict[Slip, str] = {
    "unflipped_inequality": N_("The sign turns round when you multiply or divide by a negative number, and only then."),
    "added_denominators": N_("Denominators are not added or subtracted. Find a common denominator first."),
    "square_of_sum": N_("The square of a sum is not the sum of the squares. Multiply the brackets out."),
    "distribution": N_("What stands before the brackets must multiply every term inside them."),
    "sign": N_("Check the signs: one of them is wrong."),
}


def named(finding: Finding, before: Node | None, after: Node) -> Finding:
    """The finding with the name of the slip, if it is a common one."""
    if before is None or not can_evaluate(Listing((before, after))):
        return finding
    slip = _slip(before, after)
    return replace(finding, slip=slip, message=_MESSAGES[slip]) if slip else finding


def _slip(before: Node, after: Node) -> Slip:
    if _are_alike(before, after, direction=-1):
        return "unflipped_inequality"
    for slip, fault in _FAULTS:
        if any(_are_alike(each, after) for each in _anywhere(before, fault)):
            return slip
    return "sign" if any(_are_alike(before, each) for each in _anywhere(after, _other_sign)) else ""


def _anywhere(node: Node, fault: Fault) -> Iterator[Node]:
    yield from fault(node)
    for place, child in enumerate(children(node)):
        yield from (_with_child(node, place, each) for each in _anywhere(child, fault))


def _with_child(node: Node, place: int, new: Node) -> Node:
    places = count()
    return map_children(node, lambda child: new if next(places) == place else child)


def _added_denominators(node: Node) -> Iterator[Node]:
    match node:
        case Operation("+" | "-" as sign, Operation("/", a, b), Operation("/", c, d)):
            yield from (Operation("/", Operation(sign, a, c), Operation(each, b, d)) for each in (sign, "+"))


def _square_of_sum(node: Node) -> Iterator[Node]:
    match node:
        case Operation("^", Group(Operation("+" | "-" as sign, a, b)), Number("2") as two):
            yield from (Operation(each, Operation("^", a, two), Operation("^", b, two)) for each in (sign, "+"))


def _first_term_only(node: Node) -> Iterator[Node]:
    match node:
        case Operation("·" | "*", factor, Group(Operation("+" | "-" as sign, a, b))):
            yield Operation(sign, Operation("*", factor, a), b)
        case Negative(Group(Operation("+" | "-" as sign, a, b))):
            yield Operation(sign, Negative(a), b)
        case Operation("-", left, Group(Operation("+" | "-" as sign, a, b))):
            yield Operation(sign, Operation("-", left, a), b)
        case Operation("-", left, Operation("·" | "*", factor, Group(Operation("+" | "-" as sign, a, b)))):
            yield Operation(sign, Operation("-", left, Operation("*", factor, a)), b)


def _other_sign(node: Node) -> Iterator[Node]:
    match node:
        case Operation("+" | "-" as sign, left, right):
            yield Operation("-" if sign == "+" else "+", left, right)
            yield Operation(sign, Negative(left), right)
        case Negative(operand):
            yield operand
        case Relation(_, sides):
            yield replace(node, sides=(*sides[:-1], Negative(sides[-1])))


_FAULTS: tuple[tuple[Slip, Fault], ...] = (
    ("added_denominators", _added_denominators),
    ("square_of_sum", _square_of_sum),
    ("distribution", _first_term_only),
    ("sign", _other_sign),
)


def _are_alike(first: Node, second: Node, direction: int = 1) -> bool:
    """Equal expressions, or relations of which one is a multiple of the other."""
    names = letters(Listing((first, second)))
    points = [{name: start + 0.37 * place**2 for place, name in enumerate(names)} for start in (1.31, 2.77, 5.19)]
    if not isinstance(first, Relation) or not isinstance(second, Relation):
        is_plain = direction == 1 and not isinstance(first, Relation) and not isinstance(second, Relation)
        return is_plain and all(math.isclose(function(first)(at), function(second)(at)) for at in points)
    gaps = [function(Operation("-", each.sides[0], each.sides[-1])) for each in (first, second)]
    ratios = [gaps[0](at) / (gaps[1](at) or math.nan) for at in points]
    turn = math.prod(_DIRECTIONS.get(each.operators[0], 0) for each in (first, second))
    faces_right = turn * direction * ratios[0] > 0 if turn else direction == 1
    return bool(names) and faces_right and all(each and math.isclose(each, ratios[0]) for each in ratios)
