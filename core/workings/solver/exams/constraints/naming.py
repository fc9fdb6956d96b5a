"""What each name stands for. A name is made when first needed, from the fact that defines it if there is one."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import permutations
from typing import TYPE_CHECKING, Any, TypeVar

import sympy as sp

from workings.logic import predicates as p
from workings.logic.terms import Apply, Pointer, Term
from workings.notation.tree import Call, Letter, Listing, Node, Relation
from workings.solver.exams.constraints import hooks, reading
from workings.solver.exams.constraints.values import Several, members

if TYPE_CHECKING:
    from workings.solver.exams.constraints.scene import Scene

T = TypeVar("T")
Side = Term | Node


def key_of(side: Side) -> str | None:
    """The name that a term or a tree is, if it is no more than a name."""
    if isinstance(side, Apply) and side.predicate in p.MEMBERS:
        word = side.arguments[0]
        assert isinstance(word, Pointer)
        return word.key + side.predicate.name.replace("#1", "")
    if isinstance(side, Apply):
        return key_of(side.arguments[0]) if side.predicate == p.VALUE else None
    if isinstance(side, Pointer):
        return key_of(side.token.tree) if side.token.tree else side.key
    return side.name if isinstance(side, Letter) else None


def is_placed_point(node: Node | None) -> bool:
    """A(1, 2)."""
    match node:
        case Relation(("=",), (Letter(), Call("point"))):
            return True
    return False


def _keys(side: Side) -> tuple[str | None, ...]:
    if isinstance(side, Apply) and side.predicate == p.LIST:
        return tuple(key for each in side.arguments for key in _keys(each))
    if isinstance(side, Pointer) and isinstance(side.token.tree, Listing):
        return tuple(map(key_of, side.token.tree.items))
    return (key_of(side),)


def _equalities(scene: Scene) -> Iterator[tuple[Side, Side]]:
    """Coordinates come first, being the plainest of definitions."""
    trees = [each.token.tree for each in scene.exam.terms() if isinstance(each, Pointer)]
    for tree in trees:
        for item in tree.items if isinstance(tree, Listing) else (tree,):
            if isinstance(item, Relation) and is_placed_point(item):
                yield item.sides[0], item.sides[1]
    for said in scene.exam.givens:
        if said.form.predicate == p.EQUALS:
            yield said.form.arguments[0], said.form.arguments[1]


class Names:
    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.values: dict[str, Any] = {}
        self.definitions: dict[str, Callable[[], Any]] = {}
        self.defaults: dict[str, Callable[[], Any]] = {}
        self.bound: dict[str, Any] = {}  # letters that stand for something else just now
        self.spent: set[frozenset[Side]] = set()  # equalities that hold because they served as definitions
        self.is_supposing = False  # conditions are being gathered to be denied
        self.lasting: list[tuple[int, int]] = []  # the runs of conditions made meanwhile that hold regardless
        self._equalities = list(dict.fromkeys(_equalities(scene)))
        self._in_use: set[tuple[Side, Side]] = set()
        self._making: set[str] = set()

    def look_up(self, key: str) -> Any:
        if key in self.bound:
            return self.bound[key]
        if key not in self.values:
            outer, self.bound = self.bound, {}
            try:
                self.for_real(lambda: self._make(key))
            finally:
                self.bound = outer
        return self.values[key]

    def for_real(self, make: Callable[[], T]) -> T:
        """What an object needs in order to exist is not denied along with a claim about it."""
        if not self.is_supposing:
            return make()
        self.is_supposing, start = False, len(self.scene.conditions)
        try:
            return make()
        finally:
            self.is_supposing = True
            self.lasting.append((start, len(self.scene.conditions)))

    def evaluate(self, node: Node, letters: dict[str, Any]) -> Any:
        if not letters and not self.bound:
            return self.scene.once(node, lambda: reading.evaluate(self.scene, node))
        outer, self.bound = self.bound, self.bound | letters
        try:
            return reading.evaluate(self.scene, node)
        finally:
            self.bound = outer

    def _make(self, key: str) -> None:
        is_circular = key in self._making
        self._making.add(key)
        if key in self.definitions and not is_circular:
            self._settle(key, self.definitions[key]())
        for equality in self._equalities:
            if key not in self.values and not is_circular and equality not in self._in_use:
                self._define_by(equality, key)
        if key not in self.values:
            made = self.defaults[key]() if key in self.defaults else hooks.first("names", self.scene, key)
            self._settle(key, self.scene.unknown(_letter_for(key)) if made is NotImplemented else made)

    def _settle(self, key: str, value: Any) -> None:
        """Making it may have needed it, and then it has a value already."""
        if key in self.values:
            self.scene.relate("=", self.values[key], value)
        else:
            self.values[key] = value

    def _define_by(self, equality: tuple[Side, Side], key: str) -> None:
        for own, other in (equality, equality[::-1]):
            keys = _keys(own)
            if key not in keys or None in keys:
                continue
            self._in_use.add(equality)
            value = self.scene.evaluate(other) if isinstance(other, Node) else self.scene.value(other)
            if any(isinstance(each, sp.Expr) for each in members(value)) or len(members(value)) < len(keys):
                return  # a number keeps its letter, and the fact becomes an equation
            self.spent.add(frozenset(equality))
            for name, item in zip(keys, self._handed_out(value, len(keys)), strict=True):
                assert name
                if name != key and (name in self.definitions or self._is_placed(name)):
                    self.look_up(name)
                self._settle(name, item)
            return

    def _is_placed(self, key: str) -> bool:
        return any(own == Letter(key) for own, _other in self._equalities)

    def _handed_out(self, value: Any, count: int) -> tuple[Any, ...]:
        if not isinstance(value, Several):
            return (value,)
        if value.interchangeable and count == len(value.items):
            return value.items
        orders = list(permutations(value.items, count))
        return orders[self.scene.choose(len(orders))]


def _letter_for(key: str) -> str:
    """A word gets a letter."""
    return key if key.isascii() and "#" not in key else "t"
