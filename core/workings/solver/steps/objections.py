"""Why a solution of the equations is not an answer to the problem."""

from collections.abc import Iterator

import sympy as sp

from workings.notation.symbolic import to_sympy
from workings.notation.tree import Letter, Listing, Node, Operation, Relation, equation, letters, walk
from workings.solver.derivation import Move, Step
from workings.solver.domains import within
from workings.solver.problem import Domain, Problem
from workings.solver.steps.sides import is_equation
from workings.solver.steps.systems import Values
from workings.solver.steps.terms import bare, fill, write

_REJECTIONS = {
    Domain.NOT_NEGATIVE: Move.REJECT_NEGATIVE,
    Domain.INTEGER: Move.REJECT_NOT_INTEGER,
    Domain.ODD: Move.REJECT_NOT_ODD,
    Domain.EVEN: Move.REJECT_NOT_EVEN,
    Domain.DIGIT: Move.REJECT_NOT_DIGIT,
}


def set_aside(move: Move, values: Values, fault: Node | None = None) -> Step:
    line = Listing(tuple(equation(Letter(name), values[name]) for name in sorted(values)))
    return Step(move, line, line, fault)


def objection(problem: Problem, values: Values) -> Step | None:
    """Judged on the letters that are known so far, so that a bad root is dropped before more work is done on it."""
    return next((set_aside(move, values, fault) for move, fault in _faults(problem, values)), None)


def broken(conditions: tuple[Relation, ...], values: Values) -> Relation | None:
    filled = ((each, fill(each, values)) for each in conditions)
    return next((each for each, test in filled if not letters(test) and to_sympy(test).doit() == sp.false), None)


def _faults(problem: Problem, values: Values) -> Iterator[tuple[Move, Node]]:
    relations = tuple(fact.relation for fact in problem.facts)
    for part in walk(Listing(relations)):
        if isinstance(part, Operation) and part.operator in "/÷" and _value(part.right, values) == 0:
            yield Move.REJECT_UNDEFINED, bare(part.right)
    limited: list[tuple[Node | None, Domain]] = [(Letter(each.letter), each.domain) for each in problem.unknowns]
    for quantity, domain in limited + [(each.expression, each.domain) for each in problem.questions]:
        if quantity and domain in _REJECTIONS and not within(value := _value(quantity, values), domain):
            yield _REJECTIONS[domain], equation(quantity, write(value))
    if condition := broken(tuple(each for each in relations if not is_equation(each)), values):
        yield Move.REJECT_CONDITION, condition


def _value(quantity: Node, values: Values) -> sp.Expr:
    return sp.expand(to_sympy(fill(quantity, values)))
