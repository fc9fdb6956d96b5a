"""One way that the facts of a question can hold, as conditions on real unknowns."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from typing import Any, TypeVar

import sympy as sp

from workings.logic.terms import Predicate, Term
from workings.notation.tree import Node
from workings.solver.derivation import Rule, Step
from workings.solver.exams.constraints import hooks, reading
from workings.solver.exams.constraints.conditions import About, Condition, Remark
from workings.solver.exams.constraints.conventions import Conventions
from workings.solver.exams.constraints.naming import Names
from workings.solver.exams.constraints.values import Impossible, Several, number
from workings.solver.exams.exam import Exam
from workings.solver.roots import Stuck

T = TypeVar("T")

_HOLDS: dict[str, Callable[[float], bool]] = {
    "=": lambda gap: gap == 0,
    "!=": lambda gap: gap != 0,
    **dict.fromkeys(("<", ">"), lambda gap: gap > 0),
    **dict.fromkeys(("<=", ">="), lambda gap: gap >= 0),
}


class Scene:
    """It is built afresh for each combination of choices, so hooks keep their state in `once`, never in a module."""

    def __init__(self, exam: Exam, script: Sequence[int] = (), conventions: Conventions | None = None) -> None:
        self.exam = exam
        self.conventions = conventions or Conventions()
        self.unknowns: list[sp.Symbol] = []
        self.integers: set[sp.Symbol] = set()
        self.ranges: dict[sp.Symbol, tuple[float, float]] = {}
        self.conditions: list[Condition] = []
        self.story: list[Condition | Remark | Step | Callable[[], list[Step]]] = []
        self.choices: list[tuple[int, int]] = []  # which was taken, and of how many
        self.aim: tuple[sp.Expr, int] | None = None  # what is at its least (1) or greatest (-1)
        self.bound: tuple[sp.Expr, sp.Expr, int] | None = (
            None  # a quantity, the extreme that it is said to have, and which
        )
        self.goal: Predicate | None = None  # MinOf, RangeOf and the like, if that is asked of the value
        self.is_doubtful = False
        self.names = Names(self)
        self._script = script
        self._kept: dict[Hashable, Any] = {}

    def unknown(
        self, name: str, *, positive: bool = False, integer: bool = False, near: tuple[float, float] | None = None
    ) -> sp.Symbol:
        """A new real unknown, primed if its name is taken. The search for it starts within `near`, if given."""
        self._expect_certainty()
        taken = {each.name for each in self.unknowns}
        while name in taken:
            name += "'"
        symbol = sp.Symbol(name, positive=True) if positive else sp.Symbol(name, real=True)
        self.unknowns.append(symbol)
        if integer:
            self.integers.add(symbol)
        if near:
            self.ranges[symbol] = near
        return symbol

    def require(self, left: Any, operator: str, right: Any, why: Rule | None = None, *about: About) -> None:
        """Numbers compared by = != < <= > or >=. With a `why` it is a step, and `about` fills that rule's sentence.

        Radicands, denominators and the arguments of logarithms need no conditions of their own.
        """
        condition = Condition(self.number(left), operator, self.number(right), why, about)
        gap = condition.gap
        if not gap.is_number:
            self.conditions.append(condition)
            self.story.append(condition)
        elif not self.names.is_supposing and not _is_true(gap, operator):
            raise Impossible
        elif self.names.is_supposing:
            self.conditions.append(condition)

    def equal(self, left: Any, right: Any, why: Rule | None = None, *about: About) -> None:
        self.require(left, "=", right, why, *about)

    def note(self, why: Rule, line: About, *about: About) -> None:
        """A step that requires nothing, such as where the foci are."""
        self.story.append(Remark(why, line, about))

    def show(self, step: Step) -> None:
        self.story.append(step)

    def doubt(self) -> None:
        """The answer is not to be called checked."""
        self.is_doubtful = True

    def choose(self, count: int) -> int:
        """One of `count` alternatives, from 0. Each is tried in a scene of its own."""
        if count < 1:
            raise Impossible
        if count > 1:
            self._expect_certainty()
        at = len(self.choices)
        self.choices.append((self._script[at] if at < len(self._script) else 0, count))
        return self.choices[-1][0]

    def _expect_certainty(self) -> None:
        if self.names.is_supposing:
            raise Stuck("a claim with unknowns or choices of its own cannot be denied")

    def one_of(self, value: Any) -> Any:
        if not isinstance(value, Several):
            return value
        return value.items[self.choose(len(value.items))]

    def once(self, key: Hashable, make: Callable[[], T]) -> T:
        if key not in self._kept:
            self._kept[key] = self.names.for_real(make)
        return self._kept[key]

    def define(self, key: str, make: Callable[[], Any]) -> None:
        """How to make what a name stands for, when it is first needed."""
        self.names.definitions[key] = make

    def default(self, key: str, make: Callable[[], Any]) -> None:
        """Like `define`, but a fact that says what the name equals comes first."""
        self.names.defaults.setdefault(key, make)

    def named(self, key: str) -> Any:
        """What a letter (by its name) or a word (by its pointer's key) stands for."""
        return self.names.look_up(key)

    def value(self, term: Term) -> Any:
        """Equal terms have one value."""
        return self.once(term, lambda: reading.value(self, term))

    def evaluate(self, node: Node, **letters: Any) -> Any:
        """`letters` stand for the values given, as x and y do in the equation of a curve."""
        return self.names.evaluate(node, letters)

    def number(self, value: Any) -> sp.Expr:
        """The value as a number, or FormError."""
        if isinstance(value, sp.Expr | int):
            return number(value)
        if isinstance(value, Several):
            return self.number(self.one_of(value))
        measured = hooks.first("measures", self, value)
        return number(value if measured is NotImplemented else measured)

    def state(self, claim: Term | Node) -> None:
        """Requires a statement, or a written relation."""
        reading.state(self, claim)

    def relate(self, operator: str, left: Any, right: Any) -> None:
        """Requires a relation between values of any kind."""
        reading.relate(self, operator, left, right)

    def operate(self, operator: str, left: Any, right: Any) -> Any:
        return reading.operate(self, operator, left, right)


def _is_true(gap: sp.Expr, operator: str) -> bool:
    if gap.has(sp.nan, sp.zoo):
        return False
    value = complex(gap)
    return abs(value.imag) < 1e-12 and _HOLDS[operator](0 if abs(value.real) < 1e-12 else value.real)
