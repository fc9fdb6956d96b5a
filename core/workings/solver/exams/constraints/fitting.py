"""An answer in the problem's own letters, such as 4a + 2m, fitted to many solutions."""

from collections.abc import Iterable, Sequence
from itertools import combinations, product

import numpy as np
import sympy as sp

from workings.logic.declaring import OF_EXAMS
from workings.logic.terms import Apply, Pointer, Term, subterms
from workings.notation.tree import letters
from workings.solver.exams.constraints.cases import Case
from workings.solver.exams.constraints.ranges import SAMPLES
from workings.solver.exams.constraints.recognising import guessed
from workings.solver.exams.constraints.searching import solutions
from workings.solver.exams.constraints.settling import Unsettled, filled
from workings.solver.exams.constraints.system import Array, System
from workings.solver.exams.exam import Value

_MOST_LETTERS = 4
_FEWEST_SAMPLES = 12


def in_letters(case: Case) -> tuple[Value, ...]:
    """Empty if the case has no solutions. Raises Unsettled if no short formula fits."""
    parameters = _parameters(case)
    if not parameters or case.scene.aim or case.scene.bound or any(each.proportional for each in case.asked):
        raise Unsettled
    system = System(case.scene, [*parameters, *case.parts])
    if not len(points := solutions(system, SAMPLES)):
        return ()
    values = system.survey(points).values
    given, wanted = values[:, : len(parameters)], values[:, len(parameters) : len(system.watched)]
    formulas = [_formula(parameters, given, column) for column in wanted.T]
    plain = {each: sp.Symbol(each.name) for each in parameters}
    return filled(case, {part: formula.xreplace(plain) for part, formula in zip(case.parts, formulas, strict=True)})


def _parameters(case: Case) -> list[sp.Symbol]:
    """None where letters are themselves asked for: a is not to be given as 5 − b."""
    scene = case.scene
    written = _letters(scene.exam.terms()) - {"x", "y"}
    found = [each for each in scene.unknowns if each.name in written and scene.names.values.get(each.name) == each]
    asked = list(subterms(scene.exam.asked))
    is_arithmetic = not any(isinstance(each, Apply) and each.predicate in OF_EXAMS for each in asked)
    if is_arithmetic and _letters(asked) & {each.name for each in found}:
        return []
    if len(found) > _MOST_LETTERS:
        found = [each for each in found if "_" not in each.name]
    return sorted(found, key=str) if len(found) <= _MOST_LETTERS else []


def _letters(terms: Iterable[Term]) -> set[str]:
    trees = (each.token.tree for each in terms if isinstance(each, Pointer))
    return {name for tree in trees if tree for name in letters(tree)}


def _formula(parameters: Sequence[sp.Symbol], given: Array, wanted: Array) -> sp.Expr:
    """One product of powers, or a sum of up to three plain terms."""
    if len(wanted) < _FEWEST_SAMPLES:
        raise Unsettled
    if abs(wanted).max() < 1e-10:
        return sp.S.Zero
    every = sorted(product(range(-1, 4), repeat=len(parameters)), key=lambda each: sum(map(abs, each)))
    powers = [each for each in every if sum(map(abs, each)) <= 4]
    plain = [each for each in powers if min(each) >= 0 and sum(each) == max(each) <= 2]
    for terms in (*((each,) for each in powers), *combinations(plain, 2), *combinations(plain, 3)):
        columns = (given[:, None, :] ** np.array(terms)).prod(2)
        if np.isfinite(columns).all() and (weights := _weights(columns, wanted)):
            products = (
                sp.Mul(*(letter**power for letter, power in zip(parameters, each, strict=True))) for each in terms
            )
            return sp.Add(*(weight * each for weight, each in zip(weights, products, strict=True)))
    raise Unsettled


def _weights(columns: Array, wanted: Array) -> list[sp.Expr]:
    sizes = abs(columns).sum(1) + abs(wanted) + 1e-99
    rough = np.linalg.lstsq(columns / sizes[:, None], wanted / sizes, rcond=None)[0]
    if (abs(columns @ rough - wanted) > 1e-6 * sizes).any():
        return []
    exact = [guessed(each)[0] for each in rough]
    return exact if np.allclose(np.array(exact, dtype=float), rough, rtol=1e-6, atol=0) else []
