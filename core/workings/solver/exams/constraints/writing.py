"""A scene's conditions and values as the lines of steps."""

from collections.abc import Mapping

import sympy as sp

from workings.notation.symbolic import from_sympy, to_sympy
from workings.notation.tokens import NotationError
from workings.notation.tree import Listing, Node, Relation, Text, children, equation
from workings.solver.derivation import Rule, Step
from workings.solver.exams.constraints.conditions import About, Condition
from workings.solver.exams.constraints.tidying import is_short, tidied_sides


def line(about: About) -> Node | None:
    """None if it cannot be written, or is too long to be read."""
    if isinstance(about, Node | str):
        return Text(about) if isinstance(about, str) else about
    try:
        return from_sympy(about) if is_short(sp.S(about)) else None
    except NotationError:
        return None


def relation(condition: Condition) -> Relation | None:
    left, right = map(line, tidied_sides(condition))
    return Relation((condition.operator,), (left, right)) if left and right else None  # type: ignore[arg-type]


def gap_of(written: Node) -> sp.Expr:
    """The left side less the right."""
    left, right = map(to_sympy, children(written))
    return left - right


def listed(values: Mapping[sp.Symbol, sp.Expr]) -> Listing:
    lines = ((from_sympy(symbol), line(value)) for symbol, value in values.items())
    return Listing(tuple(equation(letter, value) for letter, value in lines if value))


def stated(why: Rule, said: Node, operand: Node | None = None) -> Step:
    """A line that follows from the problem, not from the line above. It is shown after its reason."""
    if said == Listing(()):
        return Step(why, Listing((said,)), Listing((said,)), operand)
    return Step(why, Listing((said,)), said, operand)
