"""From forms to an outcome, deciding what the text leaves unsaid."""

from collections.abc import Sequence

from workings.logic.terms import Forms
from workings.solver.answers import is_ordered
from workings.solver.meaning.assembly import assemble
from workings.solver.meaning.world import Choices
from workings.solver.outcome import Outcome, Verdict
from workings.solver.problem import Problem
from workings.solver.routing import answer

Settled = tuple[Problem, Outcome]


def settle(sentences: Sequence[Forms]) -> Settled:
    """Raises FormError if the forms mean nothing."""
    plain = _either_order(sentences, assume=False)
    if plain[1].verdict is not Verdict.OPEN:
        return plain
    assumed = _either_order(sentences, assume=True, tried=plain)
    return assumed if assumed[1].verdict is Verdict.SOLVED else plain


def _either_order(sentences: Sequence[Forms], assume: bool, tried: Settled | None = None) -> Settled:
    """ "One number" may turn out to be the larger or the smaller."""
    problem = assemble(sentences, Choices(assume))
    if tried and problem == tried[0]:
        return tried
    first = (problem, answer(problem))
    if not problem.orderings or all(_merits(first)):
        return first
    other = assemble(sentences, Choices(assume, first_is_largest=True))
    return max(first, (other, answer(other)), key=_merits)


def _merits(settled: Settled) -> tuple[bool, bool, bool]:
    problem, outcome = settled
    values = [value for solution in outcome.solutions for value in solution.values()]
    return (
        outcome.verdict is Verdict.SOLVED,
        all(is_ordered(problem, each) for each in outcome.solutions),
        not any(value.is_negative for value in values),
    )
