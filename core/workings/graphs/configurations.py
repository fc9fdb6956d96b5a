"""Numbers for the unknowns of an exam problem at which all its facts hold: one set for each answer."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import sympy as sp

from workings.graphs.values import Array, NoGraph
from workings.logic.exams import general
from workings.solver.exams.constraints.cases import Case, cases
from workings.solver.exams.constraints.effort import limited_effort
from workings.solver.exams.constraints.extremes import utmost, where_utmost
from workings.solver.exams.constraints.polishing import polished
from workings.solver.exams.constraints.scene import Scene
from workings.solver.exams.constraints.searching import groups, solutions
from workings.solver.exams.constraints.settling import Finding, exactly
from workings.solver.exams.constraints.system import System
from workings.solver.exams.exam import Exam, Value
from workings.solver.exams.geometry.vectors import Point

_MOST = 4
_SIGNS = {general.MIN_OF: 1, general.MAX_OF: -1}


@dataclass(frozen=True)
class Configuration:
    scene: Scene
    values: dict[sp.Symbol, sp.Expr]
    answers: tuple[Value, ...] = ()


def configurations(exam: Exam) -> list[Configuration]:
    with limited_effort():
        every = list(cases(exam))
        if not every or any(case.scene.bound for case in every):
            raise NoGraph
        goal = every[0].scene.goal
        if any(case.scene.aim for case in every) and not goal:
            return [_at_extreme(each) for each in where_utmost(every)[:1]]
        if goal in _SIGNS and (best := [each for each in utmost(every, _SIGNS[goal]) if each.is_sure]):
            return [_at_extreme(best[0])]
        found: dict[tuple[Value, ...], Configuration] = {}
        for case in every:
            for each in _of_case(case):
                found.setdefault(each.answers, each)
        return list(found.values())[:_MOST]


def _at_extreme(finding: Finding) -> Configuration:
    scene = finding.case.scene
    return Configuration(scene, _values(scene, finding.system, finding.point), finding.values)


def _of_case(case: Case) -> Iterator[Configuration]:
    scene, width = case.scene, len(case.parts)
    points = dict.fromkeys(each for each in scene.names.values.values() if isinstance(each, Point))
    system = System(scene, [*case.parts, *(sp.S(each) for point in points for each in (point.x, point.y))])
    if not len(found := solutions(system, 56)):
        return
    rows = system.survey(found).values
    clarity = _clarity(rows[:, width : width + 2 * len(points)]) / np.maximum(system.remoteness(found), 4)
    alike = groups(rows[:, :width])
    is_settled = len(alike) <= _MOST and not scene.goal
    for group in alike if is_settled else [np.arange(len(found))]:
        for at in group[np.argsort(-clarity[group], kind="stable")][:3]:
            if (precise := polished(system, found[at])) and precise.is_inside:
                answers = exactly(case, precise.values[:width]) if is_settled else None
                yield Configuration(scene, _values(scene, system, np.array(precise.point, float)), answers or ())
                break


def _clarity(coordinates: Array) -> Array:
    """How far apart the nearest two points are, against the farthest two. `coordinates` is (solutions, 2·points)."""
    points = coordinates[:, ::2] + 1j * coordinates[:, 1::2]
    gaps = np.abs(points[:, :, None] - points[:, None, :]).reshape(len(points), -1)
    return np.where(gaps > 1e-9, gaps, 1e9).min(1, initial=1e9) / np.maximum(gaps.max(1, initial=0), 1e-9)


def _values(scene: Scene, system: System, point: Array) -> dict[sp.Symbol, sp.Expr]:
    """An unknown that no fact mentions may be anything."""
    free = {each: sp.Float(1.3 + 0.4 * at) for at, each in enumerate(scene.unknowns)}
    return free | {each: sp.Float(value) for each, value in zip(system.unknowns, point, strict=True) if each in free}
