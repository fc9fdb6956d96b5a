"""One question of an exam problem, and what a subject makes of it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import sympy as sp

from workings.logic.exams.general import DEGREES
from workings.logic.terms import Apply, Pointer, Predicate, Term, subterms
from workings.notation.tree import Call, Node, walk
from workings.solver.derivation import Step
from workings.solver.outcome import Verdict
from workings.solver.problem import Said


@dataclass(frozen=True)
class Exam:
    givens: tuple[Said, ...]  # all that holds for this question, with no Find and no Suppose
    asked: Term

    def terms(self) -> Iterator[Term]:
        return (term for each in (*(said.form for said in self.givens), self.asked) for term in subterms(each))

    @property
    def predicates(self) -> set[Predicate]:
        return {term.predicate for term in self.terms() if isinstance(term, Apply)}

    @property
    def uses_degrees(self) -> bool:
        trees = (term.token.tree for term in self.terms() if isinstance(term, Pointer))
        nodes = (node for tree in trees if tree for node in walk(tree))
        return DEGREES in self.predicates or any(isinstance(it, Call) and it.function == "degrees" for it in nodes)


@dataclass(frozen=True)
class Value:
    exact: sp.Basic  # a number, an expression, a set, a point as a tuple, or an equation
    shown: Node
    record: str = ""  # in SymPy syntax, where str(exact) will not do


@dataclass(frozen=True)
class Worked:
    verdict: Verdict
    values: tuple[Value, ...] = ()
    checked: bool = False
    steps: Callable[[], list[Step]] = list  # called only for the reading that is chosen
    at_once: bool = False  # the values all hold together, as two foci do, and are not alternatives


# None if the question is not its business. It may raise Stuck, or FormError for forms that mean nothing.
Subject = Callable[[Exam], Worked | None]
