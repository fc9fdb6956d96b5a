"""An answer together with the means to write its steps, which are only written when they are wanted."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from importlib import import_module

import sympy as sp

from workings.logic.terms import Predicate
from workings.logic.topics.arithmetic import DECIMAL, EXACT
from workings.notation.printer import plain, pretty
from workings.notation.symbolic import to_sympy
from workings.notation.tree import (
    Call,
    Group,
    Letter,
    Listing,
    Negative,
    Node,
    Number,
    Operation,
    Text,
    equation,
    map_children,
)
from workings.solver.derivation import Move, Rule, Step
from workings.solver.outcome import Answer, Outcome, Verdict
from workings.solver.problem import Problem
from workings.solver.roots import Stuck
from workings.solver.steps.arithmetic import calculate
from workings.solver.steps.terms import bare, fill, is_sum, same_form
from workings.solver.topics.topic import Topic, asked

_CALCULATOR_PLACES = 4


@dataclass(frozen=True)
class Finding:
    """With no results, the conclusion says why there are none."""

    meaning: str
    results: Sequence[tuple[sp.Basic, Node | None]]  # each value, and how it is written
    checked: bool
    steps: Callable[[], list[Step]]
    conclusion: Step | None = None
    is_rounded: bool = False  # a calculator's value, even if no decimal was asked for


Finder = Callable[[Problem], Finding]


def topic_of(claims: Callable[[Problem], bool], find: Finder, *heeds: Predicate) -> Topic:
    return Topic(
        claims,
        lambda problem: _outcome(problem, find(problem)),
        lambda problem, outcome: find(problem).steps(),
        heeds=(EXACT, DECIMAL, *heeds),
    )


def topic_for(finders: Mapping[Predicate, Finder], *heeds: Predicate) -> Topic:
    """One finder for each goal."""

    def find(problem: Problem) -> Finding:
        return next(finder for goal, finder in finders.items() if goal == asked(problem))(problem)

    return topic_of(lambda problem: asked(problem) in finders, find, *heeds)


def told(problem: Problem, predicate: Predicate) -> list[Node]:
    return [tree for detail in problem.told(predicate) for tree in detail.trees]


def only(trees: Sequence[Node]) -> Node:
    if len(trees) != 1:
        raise Stuck
    return trees[0]


def outcome_of(problem: Problem) -> Outcome:
    """A smaller problem's answers, without the cost of its steps."""
    outcome: Outcome = import_module("workings.solver.routing").answer(problem)
    if outcome.verdict in (Verdict.STUCK, Verdict.OPEN):
        raise Stuck
    return outcome


def _outcome(problem: Problem, finding: Finding) -> Outcome:
    question = replace(problem.questions[0], meaning=finding.meaning)
    answers = tuple(
        Answer(question, value, shown=shown, record=_record(problem, finding, value))
        for value, shown in finding.results
    )
    verdict = Verdict.SOLVED if answers else Verdict.NO_SOLUTION
    return Outcome(verdict, answers, checked=finding.checked, conclusion=finding.conclusion)


def _record(problem: Problem, finding: Finding, value: sp.Basic) -> str:
    if EXACT in problem.forms:
        return str(value)
    is_real = isinstance(value, sp.Expr) and value.is_number and value.is_real
    if (finding.is_rounded or DECIMAL in problem.forms) and problem.places is None and is_real:
        return plain(decimal(value, None)).rstrip("0").rstrip(".")
    return ""


def decimal(value: sp.Expr, places: int | None) -> Node:
    """Halves go away from zero, as at school."""
    places = _CALCULATOR_PLACES if places is None else max(places, 0)
    size = abs(value) if value.is_Rational else abs(sp.Rational(value.evalf(60)))
    units = int(size * 10**places + sp.S.Half)
    digits = str(units).rjust(places + 1, "0")
    number = Number(f"{digits[:-places]}.{digits[-places:]}" if places else digits)
    return Negative(number) if units and value < 0 else number


def deduced(rule: Rule, about: Sequence[Node], line: Node) -> Step:
    """A new line that follows from `about`, which the sentence may name."""
    return Step(rule, Listing(tuple(about)), line, Listing(tuple(about)))


def worked_out(name: Node, expression: Node, result: Node) -> list[Step]:
    """From m = (7 − 3)/(4 − 2) to m = 2, with the arithmetic folded away."""
    if same_form(expression, result):
        return []
    substeps = tuple(calculate(expression)) if to_sympy(expression).is_Rational else ()
    return [Step(Move.CALCULATE, equation(name, expression), equation(name, result), substeps=substeps)]


def point(*coordinates: Node) -> Call:
    return Call("point", coordinates)


def in_braces(items: Sequence[Node]) -> Text:
    return Text("{" + ", ".join(map(pretty, items)) + "}")


def filled(tree: Node, values: Mapping[str, Node]) -> Node:
    """With x = 3, 2x² becomes 2(3)²."""
    return _bracket_bases(fill(tree, values))


def _bracket_bases(tree: Node) -> Node:
    match tree := map_children(tree, _bracket_bases):
        case Operation("·", left, Group(Operation("^", base, exponent))):
            is_plain = isinstance(base, Letter | Call)
            return Operation("·", left, Operation("^", base if is_plain else Group(bare(base)), exponent))
    return tree


def positive_first(tree: Node) -> Node:
    """−x + 3 is written 3 − x."""
    tree = map_children(tree, positive_first)
    match tree:
        case Operation("+", Negative(taken), kept) if not is_sum(kept):
            return Operation("-", kept, taken)
    return tree
