"""Lines and steps that every topic builds and takes apart in the same way."""

from collections.abc import Iterable, Mapping
from functools import reduce
from typing import TypeGuard, TypeVar, cast

from workings.notation.tree import Listing, Node, Operation, children, map_children
from workings.solver.derivation import Rule, Step
from workings.solver.steps.terms import ONE, bracketed

Tree = TypeVar("Tree", bound=Node)


def minus(left: Node, right: Node) -> Operation:
    return Operation("-", left, bracketed(right))


def times(parts: Iterable[Node]) -> Node:
    """With times signs, as numbers need."""
    first, *rest = list(parts) or [ONE]
    return reduce(lambda left, right: Operation("*", left, right), rest, first)


def is_division(node: Node) -> TypeGuard[Operation]:
    return isinstance(node, Operation) and node.operator in "/÷"


def swapped(node: Tree, changes: Mapping[Node, Node]) -> Tree:
    return cast(Tree, changes[node] if node in changes else map_children(node, lambda child: swapped(child, changes)))


def remark(rule: Rule, *about: Node) -> Step:
    """A step that draws a conclusion from `about` and writes no new line."""
    return Step(rule, Listing(about), Listing(about), Listing(about))


def operands(step: Step) -> tuple[Node, ...]:
    return children(step.operand) if step.operand else ()
