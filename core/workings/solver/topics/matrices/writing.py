"""Matrices as trees, and their values."""

from collections.abc import Iterable
from typing import TypeGuard

import sympy as sp

from workings.notation.symbolic import to_sympy
from workings.notation.tree import Call, Letter, Node, Operation, Text, children, map_children
from workings.solver.steps.terms import bare, write

TRANSPOSED = Letter("T")
Grid = list[list[Node]]


def is_matrix(node: Node) -> TypeGuard[Call]:
    return isinstance(node, Call) and node.function in ("matrix", "augmented")


def entries(node: Node) -> Grid:
    return [list(children(row)) for row in children(bare(node))]


def matrix(rows: Iterable[Iterable[Node]], kind: str = "matrix") -> Call:
    return Call(kind, tuple(Call("row", tuple(row)) for row in rows))


def written(value: sp.Basic, decimals: bool, kind: str = "matrix") -> Node:
    if not value.is_Matrix:
        return write(sp.expand(value), decimals)
    return matrix(([write(sp.expand(each), decimals) for each in row] for row in value.tolist()), kind)


def shape(node: Node) -> tuple[int, int]:
    return len(entries(node)), len(entries(node)[0])


def size(node: Node) -> Text:
    return Text("{} × {}".format(*shape(node)))


def value_of(line: Node) -> sp.Basic:
    """By SymPy, which knows nothing of the T of a transpose."""

    def untransposed(node: Node) -> Node:
        node = map_children(node, untransposed)
        if isinstance(node, Operation) and node.operator == "^" and bare(node.right) == TRANSPOSED:
            return written(to_sympy(node.left).T, decimals=False)
        return node

    return to_sympy(untransposed(line))
