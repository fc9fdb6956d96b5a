"""A label is kept only if its forms solve to the known answer."""

import re
from collections.abc import Sequence

import sympy as sp

from workings.logic.terms import FormError
from workings.notation.reader import read
from workings.notation.symbolic import to_sympy
from workings.solver.outcome import Verdict
from workings.solver.settling import settle
from workings.training.labels import Labelled


def verify(problem: Labelled, known: Sequence[str], lists_unknowns: bool = False) -> None:
    """Raises FormError otherwise. Some corpora list the unknowns of their own equations, not what was asked."""
    stated, outcome = settle(problem.forms)
    if outcome.verdict is not Verdict.SOLVED:
        raise FormError(f"the forms are {outcome.verdict.name}")
    answers = [each.value for each in outcome.answers]
    values = [value for solution in outcome.solutions for value in solution.values()]
    places = stated.places
    all_known = all(any(_agrees(each, gold, places) for gold in known) for each in answers)
    all_found = all(any(_agrees(each, gold, places) for each in answers) for gold in known)
    unknowns_found = all(any(_agrees(each, gold, places) for each in (*answers, *values)) for gold in known)
    if not (all_known or unknowns_found if lists_unknowns else all_known and all_found):
        raise FormError(f"the forms give {answers}, not {list(known)}")


def _agrees(value: sp.Basic, published: str, places: int | None) -> bool:
    """To the printed digits, and with percentages on either scale."""
    if not isinstance(value, sp.Expr) or not value.is_number or not value.is_real:
        return False
    published = re.sub(r"^(\d+)\(+(\d+)\)?/\(?(\d+)\)+$", r"\1+\2/\3", published)  # 1((1)/(4)) is a mixed number
    gold = float(to_sympy(read(published.replace("**", "^"))))
    decimals = re.fullmatch(r"-?\d*\.(\d\d+)", published)
    digits = places if places is not None else len(decimals[1]) if decimals else 9
    slack = max(0.51 * 10**-digits, 1e-6 * abs(gold))
    return any(abs(float(value) * scale - gold) <= slack for scale in ((1, 100, 0.01) if gold else (1,)))
