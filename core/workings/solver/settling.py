"""From forms to an outcome, deciding what the text leaves unsaid."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from workings.languages import _
from workings.logic.terms import FormError, Forms, Pointer, subterms
from workings.notation.symbolic import to_sympy
from workings.notation.tokens import Kind
from workings.solver.answers import is_ordered
from workings.solver.exams.stating import Declined, mentions_a_figure, needs_exam_solver, stated
from workings.solver.guessing import guesses
from workings.solver.meaning.amounts import OneTotal
from workings.solver.meaning.assembly import assemble
from workings.solver.meaning.world import Choices
from workings.solver.outcome import Outcome, Verdict
from workings.solver.problem import Law, Problem
from workings.solver.routing import answer

Settled = tuple[Problem, Outcome]
_ASSUMPTIONS = (Choices(assume=True), OneTotal())  # the safer first


def settle(sentences: Sequence[Forms], as_exam: bool = False) -> Settled:
    """Raises FormError if the forms mean nothing.

    With `as_exam`, forms that need no exam predicate are tried as an exam problem too, and first.
    """
    if mentions_a_figure(sentences):
        return _without_the_figure(sentences)
    if needs_exam_solver(sentences):
        return _as_exam(sentences)
    if as_exam:
        with suppress(FormError):
            if (settled := _as_exam(sentences))[1].verdict is Verdict.SOLVED:
                return settled
    return _as_homework(sentences)


def _as_exam(sentences: Sequence[Forms]) -> Settled:
    problem = stated(sentences)
    return problem, answer(problem)


def _without_the_figure(sentences: Sequence[Forms]) -> Settled:
    """A figure often only repeats the words."""
    try:
        if (settled := _as_exam(sentences))[1].verdict is Verdict.SOLVED:
            return settled
    except Declined:
        raise
    except FormError:
        pass
    raise Declined(_("This needs a figure, which I cannot see. Put what the figure shows into words."))


def _as_homework(sentences: Sequence[Forms]) -> Settled:
    plain = tried = _either_order(sentences, Choices())
    if plain[1].verdict is not Verdict.OPEN:
        return plain
    for choices in _ASSUMPTIONS:
        tried = _either_order(sentences, choices, tried)
        if tried[1].verdict is Verdict.SOLVED:
            return _as_guess(tried) if any(Law.SAME_THING in each.laws for each in tried[0].facts) else tried
    return plain


def settle_by_guessing(sentences: Sequence[Forms]) -> Settled | None:
    """For forms that `settle` leaves open: the one result that follows if two of their names mean the same thing."""
    for rank in guesses(sentences):
        found = [each for each in map(_worked_out, rank) if each]
        if len({tuple(answer.value for answer in outcome.answers) for _, outcome in found}) > 1:
            return None
        if found:
            return _as_guess(found[0])
    return None


def _as_guess(settled: Settled) -> Settled:
    problem, outcome = settled
    marked = tuple(replace(each, laws=(Law.SAME_THING, *each.laws)) for each in problem.questions)
    asked = dict(zip(problem.questions, marked, strict=True))
    answers = tuple(replace(each, question=asked.get(each.question, each.question)) for each in outcome.answers)
    return replace(problem, questions=marked), replace(outcome, answers=answers)


def _worked_out(sentences: Sequence[Forms]) -> Settled | None:
    """A guess that only hands back a given number, or 0, has answered some other question."""
    try:
        problem, outcome = settle(sentences)
    except FormError:
        return None
    terms = (term for forms in sentences for form in forms for term in subterms(form))
    numbers = (term.token for term in terms if isinstance(term, Pointer) and term.token.kind is Kind.NUMBER)
    idle = {0, *(to_sympy(each.tree) for each in numbers if each.tree)}
    is_new = outcome.verdict is Verdict.SOLVED and not any(each.value in idle for each in outcome.answers)
    return (problem, outcome) if is_new else None


def _either_order(sentences: Sequence[Forms], choices: Choices, tried: Settled | None = None) -> Settled:
    """ "One number" may turn out to be the larger or the smaller."""
    problem = assemble(sentences, choices)
    if tried and problem == tried[0]:
        return tried
    first = (problem, answer(problem))
    if not problem.orderings or all(_merits(first)):
        return first
    other = assemble(sentences, replace(choices, first_is_largest=True))
    return max(first, (other, answer(other)), key=_merits)


def _merits(settled: Settled) -> tuple[bool, bool, bool]:
    problem, outcome = settled
    values = [value for solution in outcome.solutions for value in solution.values()]
    return (
        outcome.verdict is Verdict.SOLVED,
        all(is_ordered(problem, each) for each in outcome.solutions),
        not any(value.is_negative for value in values),
    )
