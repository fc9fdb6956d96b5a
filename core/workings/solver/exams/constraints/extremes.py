"""Least and greatest values: asked for, given, or marking the solution that is meant."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import sympy as sp

from workings.solver.exams.constraints.cases import Case
from workings.solver.exams.constraints.conditions import Condition
from workings.solver.exams.constraints.optimising import descended, extreme, summit_near
from workings.solver.exams.constraints.ranges import SAMPLES, spans, typical_size
from workings.solver.exams.constraints.searching import groups, solutions, varies
from workings.solver.exams.constraints.settling import Finding, Unsettled, exactly, findings
from workings.solver.exams.constraints.system import Array, System
from workings.solver.roots import Stuck

_TIE = 1e-4


@dataclass(frozen=True)
class _Descent:
    case: Case
    system: System
    samples: Array
    ends: Array  # the best first
    heights: Array  # of the ends, the lower the better


def _best_descents(aims: Sequence[tuple[Case, sp.Expr]], sign: int) -> list[_Descent]:
    """Those of the cases in which the best value of all is met."""
    found = []
    for case, aim in aims:
        system = System(case.scene, [aim, *case.parts], case.further)
        if len(points := solutions(system, SAMPLES)):
            ends = descended(system, points, sign)
            found.append(_Descent(case, system, points, ends, sign * system.survey(ends).values[:, 0]))
    best = min((each.heights[0] for each in found), default=0)
    return [each for each in found if each.heights[0] < best + _TIE * (1 + abs(best))]


def utmost(cases: Sequence[Case], sign: int) -> list[Finding]:
    """The least of what is asked or, with a `sign` of -1, the greatest."""
    found = []
    for each in _best_descents([(case, case.parts[0]) for case in cases], sign):
        end = extreme(each.system, each.ends, sign, typical_size(each.system, each.samples))
        if end.value.is_infinite or (end.value == 0 and not end.is_reached):
            raise Unsettled
        value = each.case.asked[0].write((end.value,))
        found = [Finding(each.case, (value,), each.system, each.ends[0], end.is_sure and end.is_reached)]
        if found[0].is_sure:
            break
    return found


def where_utmost(cases: Sequence[Case]) -> list[Finding]:
    """What is asked, where the scene's aim is at its extreme."""
    aims = [(case, *case.scene.aim) for case in cases if case.scene.aim]
    if len(aims) < len(cases):
        raise Stuck("an extreme holds in only some cases")
    descents = _best_descents([aim[:2] for aim in aims], aims[0][2])
    found = [finding for each in descents for finding in _at_summits(each, aims[0][2])]
    if descents and not found:
        raise Stuck("the extreme is not reached")
    return found


def _at_summits(descent: _Descent, sign: int) -> Iterator[Finding]:
    system, width, best = descent.system, len(descent.case.parts), descent.heights[0]
    points = np.vstack([descent.ends, descent.samples])
    values = system.survey(points).values
    is_tied = sign * values[:, 0] < best + (1e-9 if system.is_whole.any() else _TIE) * (1 + abs(best))
    alike = groups(values[is_tied, 1 : 1 + width], 1e-9 if system.is_whole.any() else 0.05)
    if len(alike) > 4:
        raise Unsettled
    for group in alike:
        point = points[is_tied][group[0]]
        if (summit := summit_near(system, point, sign)) and summit.is_inside:
            if not (exact := exactly(descent.case, summit.values[1 : 1 + width])):
                raise Stuck("the answer is no number that I know")
            yield Finding(descent.case, exact, system, point, is_at_extreme=True)


def with_given_extreme(case: Case) -> list[Finding]:
    assert case.scene.bound
    quantity, level, sign = case.scene.bound
    if (probe := _moving(case, case.parts)) is None:
        return findings(case.given(Condition(quantity, "=", level)), SAMPLES)
    if any(each.proportional for each in case.asked):  # their parts have a denominator that may be 0 on the way
        probe = _moving(case, [*(each for each in case.scene.unknowns if each.is_positive), probe])
    return [finding for descent in _fixed(case, probe) for finding in _at_summits(descent, sign)]


def fixed_by_given_extreme(case: Case) -> list[Case]:
    """The case with its parameter at each value that the given extreme allows, and its points still free to move."""
    scene = case.scene
    probe = _moving(case, [each for each in scene.unknowns if each.is_positive])
    if probe is None:
        raise Stuck("the given extreme fixes no parameter")
    return [descent.case for descent in _fixed(case, probe)]


def _moving(case: Case, quantities: Sequence[sp.Expr]) -> sp.Expr | None:
    """The first that is not settled by the given extreme merely being a value."""
    assert case.scene.bound
    system = System(case.scene, quantities, [Condition(case.scene.bound[0], "=", case.scene.bound[1])])
    points = solutions(system)[:6]
    return next(
        (each for row, each in enumerate(quantities) if len(points) and varies(system, points, row).any()), None
    )


def _fixed(case: Case, probe: sp.Expr) -> list[_Descent]:
    """If the least value of f is 5, then f = 5 can only just be solved.

    So `probe` is at an end of the values that it takes where f = 5. Each end is then put to the test.
    """
    assert case.scene.bound
    quantity, level, sign = case.scene.bound
    pieces = spans(case.scene, probe, [Condition(quantity, "=", level)])
    ends = sorted({end.value for span in pieces for end in (span.low, span.high) if end.is_reached})
    tested = (_best_descents([(case.given(Condition(probe, "=", end)), quantity - level)], sign) for end in ends)
    if found := [descent for each in tested for descent in each if abs(descent.heights[0]) < _TIE]:
        return found
    raise Stuck("no value gives that extreme")
