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
    """If the least value of f is 5, then f = 5 can only just be solved.

    So what is asked is at an end of the values that it takes where f = 5. Each end is then put to the test.
    """
    assert case.scene.bound
    quantity, level, sign = case.scene.bound
    reaching = Condition(quantity, "=", level)
    system = System(case.scene, case.parts, [reaching])
    points = solutions(system)[:6]
    probe = next(
        (part for row, part in enumerate(case.parts) if len(points) and varies(system, points, row).any()), None
    )
    if probe is None:
        return findings(case.given(reaching), SAMPLES)
    ends = {
        end.value for span in spans(case.scene, probe, [reaching]) for end in (span.low, span.high) if end.is_reached
    }
    found = []
    for pinned in (case.given(Condition(probe, "=", end)) for end in sorted(ends)):
        for descent in _best_descents([(pinned, quantity - level)], sign):
            found += list(_at_summits(descent, sign)) if abs(descent.heights[0]) < _TIE else []
    if not found:
        raise Stuck("no value gives that extreme")
    return found
