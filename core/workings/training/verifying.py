"""A label is kept only if its forms solve to the known answer."""

import re
from collections.abc import Sequence

import sympy as sp

from workings.evaluation.matching import is_right
from workings.evaluation.records import read_value
from workings.explain.results import is_real_number, recorded
from workings.logic.terms import FormError
from workings.notation.reader import read
from workings.notation.symbolic import to_sympy
from workings.solver.outcome import Outcome, Verdict
from workings.solver.settling import settle
from workings.training.labels import Labelled


def verify(problem: Labelled, known: Sequence[str], lists_unknowns: bool = False, as_exam: bool = False) -> None:
    """Raises FormError otherwise. Some corpora list the unknowns of their own equations, not what was asked."""
    stated, outcome = settle(problem.forms, as_exam)
    if outcome.verdict is Verdict.NO_SOLUTION and not known:
        return
    if outcome.verdict is not Verdict.SOLVED:
        raise FormError(f"the forms are {outcome.verdict.name}")
    answers = [each.value for each in outcome.answers]
    if any(map(is_real_number, answers)) and _numbers_agree(outcome, known, stated.places, lists_unknowns):
        return
    records = [each.record or recorded(each.value, stated.places) for each in outcome.answers]
    if not is_right("solved", records, (), {"answers": known}):
        raise FormError(f"the forms give {answers}, not {list(known)}")


def _numbers_agree(outcome: Outcome, known: Sequence[str], places: int | None, lists_unknowns: bool) -> bool:
    """More lenient than grading, since a label is right even where its corpus counts in cents."""
    answers = [each.value for each in outcome.answers]
    values = [value for solution in outcome.solutions for value in solution.values()]

    def finds_all(found: Sequence[sp.Basic]) -> bool:
        return all(any(_agrees(each, gold, places) for each in found) for gold in known)

    all_known = all(any(_agrees(each, gold, places) for gold in known) for each in answers)
    return all_known or finds_all([*answers, *values]) if lists_unknowns else all_known and finds_all(answers)


def _agrees(value: sp.Basic, published: str, places: int | None) -> bool:
    """To the printed digits, and with percentages on either scale."""
    try:
        gold = float(_published_value(published))
    except (ValueError, TypeError):
        return False
    decimals = re.fullmatch(r"-?\d*\.(\d\d+)", published)
    digits = places if places is not None else len(decimals[1]) if decimals else 9
    slack = max(0.51 * 10**-digits, 1e-6 * abs(gold))
    scales = (1, 100, 0.01) if gold else (1,)
    return is_real_number(value) and any(abs(float(value) * scale - gold) <= slack for scale in scales)


def _published_value(published: str) -> sp.Basic:
    """A few corpora write as people do: 24√5."""
    try:
        return read_value(published)
    except ValueError:
        return to_sympy(read(published))
