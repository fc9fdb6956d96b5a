"""The average rate of change."""

from dataclasses import replace

from workings.languages import _
from workings.logic.topics import functions as goals
from workings.notation.symbolic import to_sympy
from workings.notation.tree import (
    Call,
    Letter,
    Operation,
    children,
    letters,
    walk,
)
from workings.solver.derivation import Step
from workings.solver.expressions import same_value
from workings.solver.problem import Problem
from workings.solver.roots import Stuck
from workings.solver.steps.checks import checks
from workings.solver.steps.terms import bare, bracketed
from workings.solver.topics.functions.definitions import (
    Definition,
    applied,
    facts_of,
    subject,
)
from workings.solver.topics.functions.findings import Finding, deduced, only, told
from workings.solver.topics.functions.rules import FunctionRule as R
from workings.solver.topics.functions.values import by_sympy, value_of


def average_rate(problem: Problem) -> Finding:
    given = [each for each in facts_of(problem) if isinstance(each.sides[0], Letter) and not letters(each.sides[-1])]
    function = subject(problem, *given)
    ends = [each.sides[-1] for each in given] or children(bare(only(told(problem, goals.ON_INTERVAL))))
    if len(ends) != 2 or any(each.sides[0] != function.letter or each.operators != ("=",) for each in given):
        raise Stuck
    name = (applied(function.head) or ("f",))[0]
    function = replace(function, head=Call(name, (function.letter,)))
    low, high = ends
    change = Operation("-", function.named(high), function.named(low))
    quotient = Operation("/", change, Operation("-", high, bracketed(low)))
    finding = value_of(quotient, {name: function})
    start = deduced(R.RATE_FORMULA, [low, high], quotient)
    return replace(finding, meaning=_("the average rate of change"), steps=lambda: [start, *finding.steps()])


@checks(R.RATE_FORMULA)
def _is_a_slope(step: Step) -> bool:
    """For the function x², the rate is the sum of the two ends."""
    name = next(call[0] for node in walk(step.after) if (call := applied(node)))
    letter = Letter("#")
    square = Definition(Call(name, (letter,)), letter, Operation("*", letter, letter))
    return same_value(by_sympy(step.after, {name: square}), sum(map(to_sympy, children(step.before))))
