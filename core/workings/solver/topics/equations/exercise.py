"""What a problem about one unknown asks, read off without SymPy."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

from workings.logic.terms import Predicate
from workings.logic.topics import arithmetic
from workings.logic.topics import equations as e
from workings.notation.names import TRIGONOMETRIC
from workings.notation.tree import (
    Call,
    Constant,
    Letter,
    Listing,
    Node,
    Number,
    Relation,
    letters,
    map_children,
    substitute,
    walk,
)
from workings.solver.derivation import Alternatives
from workings.solver.problem import Problem, Task
from workings.solver.roots import Stuck
from workings.solver.steps.sides import is_equation
from workings.solver.topics.equations.sampling import can_evaluate

INTERVALS: dict[str, Any] = {
    "point": ("<", "<"),
    "interval[)": ("<=", "<"),
    "interval(]": ("<", "<="),
    "interval[]": ("<=", "<="),
}
_DEGREE_MARKS = (90, 180, 270, 360, 720)  # [0, 360) is in degrees even without the sign


@dataclass(frozen=True)
class Setting:
    """What the rules need to know besides the line."""

    unknown: str
    method: Predicate | None = None
    is_complex: bool = False
    in_degrees: bool = False
    factor: Node | None = None  # one that the problem gives
    turns: str = "k"  # the integer in a general solution

    def about(self, unknown: str) -> Setting:
        return replace(self, unknown=unknown)


@dataclass(frozen=True)
class Exercise:
    statement: Node  # a relation, or several joined by "and" or "or"
    conditions: tuple[Relation, ...]
    setting: Setting
    places: int | None = None
    is_exact: bool = False  # exact answers are wanted even if places are given

    @property
    def is_equation(self) -> bool:
        return isinstance(self.statement, Relation) and self.statement.operators == ("=",)

    @property
    def is_literal(self) -> bool:
        return len(letters(self.statement)) > 1

    @property
    def whole(self) -> Node:
        return Listing((self.statement, *self.conditions)) if self.conditions else self.statement


def is_periodic(line: Node, unknown: str) -> bool:
    calls = (each for each in walk(line) if isinstance(each, Call) and each.function in TRIGONOMETRIC)
    return any(unknown in letters(each) for each in calls)


def asked_letter(problem: Problem) -> str | None:
    """The unknown, if the problem is one equation, or inequalities, to be solved for it."""
    question, given = problem.questions[0], _given(problem)
    names = letters(Listing(given))
    equations = [each for each in given if isinstance(each, Relation) and is_equation(each)]
    if problem.unknowns or sum(len(each.operators) for each in equations) > 1 or not all(map(can_evaluate, given)):
        return None
    if question.task is Task.UNKNOWNS:
        return names[0] if len(names) == 1 else None
    asked = question.expression
    if question.task is Task.VALUE and isinstance(asked, Letter) and asked.name in names:
        return asked.name if len(names) == 1 or len(given) == 1 else None
    return None


def _given(problem: Problem) -> tuple[Node, ...]:
    choices = (Alternatives(each.trees) for each in problem.told(e.EITHER))
    return (*(fact.relation for fact in problem.facts), *choices)


def exercise(problem: Problem) -> Exercise:
    unknown, given = asked_letter(problem), _given(problem)
    if unknown is None:
        raise Stuck
    limits = [_range(each.trees[0], unknown) for each in (*problem.told(e.WITHIN), *problem.told(e.WITHIN_RANGE))]
    equations = [each for each in given if isinstance(each, Relation) and is_equation(each)]
    statement: Node = given[0] if len(given) == 1 else Listing(given)
    if equations and all(isinstance(each, Relation) for each in given):
        statement = equations[0]
        limits += [each for each in given if isinstance(each, Relation) and each is not statement]
    conditions = tuple(map(_in_degrees, limits) if is_periodic(statement, unknown) else limits)
    parts = list(walk(Listing((statement, *conditions))))
    setting = Setting(
        unknown,
        problem.method,
        is_complex=bool(problem.told(e.OVER_COMPLEX)) or Constant("i") in parts,
        in_degrees=is_periodic(statement, unknown) and any(map(_is_degrees, parts)),
        factor=next((each.trees[0] for each in problem.told(e.HAS_FACTOR)), None),
        turns=next(each for each in ("k", "n", "m", "k_0") if Letter(each) not in parts),
    )
    return Exercise(statement, conditions, setting, problem.places, arithmetic.EXACT in problem.forms)


def _range(limit: Node, unknown: str) -> Relation:
    """Books write 0 ≤ θ < 2π above equations in x as well."""
    if isinstance(limit, Call) and limit.function in INTERVALS and len(limit.arguments) == 2 and not letters(limit):
        return Relation(INTERVALS[limit.function], (limit.arguments[0], Letter(unknown), limit.arguments[1]))
    if isinstance(limit, Relation) and len(names := letters(limit)) == 1:
        return replace(limit, sides=tuple(substitute(each, {names[0]: Letter(unknown)}) for each in limit.sides))
    raise Stuck


def _is_degrees(node: Node) -> bool:
    return isinstance(node, Call) and node.function == "degrees"


def _in_degrees(limit: Relation) -> Relation:
    def marked(node: Node) -> Node:
        if isinstance(node, Number):
            return Call("degrees", (node,))
        return node if _is_degrees(node) else map_children(node, marked)

    is_meant = any(isinstance(each, Number) and each.value in _DEGREE_MARKS for each in limit.sides)
    return replace(limit, sides=tuple(map(marked, limit.sides))) if is_meant else limit
