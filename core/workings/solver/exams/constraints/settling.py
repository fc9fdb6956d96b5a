"""The values that what is asked takes among the solutions of one case."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import mpmath as mp
import numpy as np
import sympy as sp

from workings.solver.exams.constraints.cases import Case
from workings.solver.exams.constraints.polishing import DIGITS, polished
from workings.solver.exams.constraints.recognising import recognised
from workings.solver.exams.constraints.searching import groups, solutions, varies
from workings.solver.exams.constraints.system import Array, System
from workings.solver.exams.constraints.tape import WORKING_DIGITS
from workings.solver.exams.exam import Value
from workings.solver.roots import Stuck

_MOST_VALUES = 12
_FAR = 1e3


class Unsettled(Exception):
    """What is asked takes endlessly many values."""


@dataclass(frozen=True)
class Finding:
    case: Case
    values: tuple[Value, ...]  # one for each of `case.asked`
    system: System
    point: Array
    is_sure: bool = True
    is_at_extreme: bool = False  # of the system's first row


def findings(case: Case, count: int) -> list[Finding]:
    """`count` is the number of starts."""
    if any(
        each.is_Pow and each.exp.is_Integer and abs(each.exp) > 200
        for part in case.parts
        for each in part.atoms(sp.Pow)
    ):
        return _by_substitution(case, count)
    system = System(case.scene, case.parts, case.further)
    found = [(point, exactly(case, values)) for point, values in _distinct(system, len(case.parts), count)]
    if any(values is None for _point, values in found):
        return _by_substitution(case, count)
    return [Finding(case, values, system, point) for point, values in found if values]


def _distinct(system: System, width: int, count: int) -> Iterator[tuple[Array, list[Any]]]:
    """A solution for each set of values of the first `width` rows, with those values to many digits."""
    points = solutions(system, count)
    alike = _settled_groups(system, points, width)
    if alike and len(alike[-1]) <= 3:  # where one is so hard to find, another may have been missed
        points = np.vstack([points, solutions(system, 3 * count, seed=count)])
        alike = _settled_groups(system, points, width)
    for group in (each[np.argsort((points[each] < 0).sum(1), kind="stable")] for each in alike):  # fewest minus signs
        tries = (polished(system, points[at]) for at in group[:2])
        if (found := next(filter(None, tries), None)) is None and (system.remoteness(points[group]) < _FAR).sum() > 2:
            raise Stuck("a solution cannot be confirmed")
        if found and found.is_inside:
            yield points[group[0]], found.values[:width]


def _settled_groups(system: System, points: Array, width: int) -> list[Array]:
    if not len(points):
        return []
    alike = groups(system.survey(points).values[:, :width])
    # Far out, a search may only be creeping towards a solution at infinity. Such strays are left out.
    is_near = system.remoteness(points) < _FAR
    alike = [group for group in alike if is_near[group].any() or len(group) > 2 or not is_near.any()]
    lone = points[[group[0] for group in alike if len(group) < 8][:_MOST_VALUES]]
    if len(alike) > _MOST_VALUES or (len(lone) and any(varies(system, lone, row).any() for row in range(width))):
        raise Unsettled
    return alike


def exactly(case: Case, numbers: Sequence[Any]) -> tuple[Value, ...] | None:
    """What is asked, from precise values of `case.parts`."""
    values, at = [], 0
    for asked in case.asked:
        own, at = numbers[at : at + len(asked.parts)], at + len(asked.parts)
        with mp.workdps(WORKING_DIGITS):
            pivot = next((each for each in own if abs(each) > 10.0 ** (10 - DIGITS)), 1) if asked.proportional else 1
            exact = [
                _exact(sp.S(part), each / pivot, asked.proportional)
                for part, each in zip(asked.parts, own, strict=True)
            ]
        if None in exact:
            return None
        values.append(asked.write(tuple(exact)))
    return tuple(values)


def _exact(part: sp.Expr, value: Any, is_scaled: bool) -> sp.Expr | None:
    is_known = part.is_number and not is_scaled
    if is_known and part.is_Rational:
        return part
    found = recognised(value)
    return part if found is None and is_known else found


def _by_substitution(case: Case, count: int) -> list[Finding]:
    """3·2²⁰²⁴ has too many digits to recognise, but its first term and ratio have not."""
    unknowns = sorted(set().union(*(part.free_symbols for part in case.parts)), key=str)
    system = System(case.scene, unknowns, case.further)
    try:
        found = [(point, list(map(recognised, values))) for point, values in _distinct(system, len(unknowns), count)]
    except Unsettled:
        raise Stuck("the answer is no number that I know") from None
    if any(None in exact for _point, exact in found) or any(each.proportional for each in case.asked):
        raise Stuck("the answer is no number that I know")
    return [
        Finding(case, filled(case, dict(zip(unknowns, exact, strict=True))), system, point) for point, exact in found
    ]


def filled(case: Case, values: dict[Any, Any]) -> tuple[Value, ...]:
    exact = [tuple(sp.expand(sp.S(part).xreplace(values)) for part in asked.parts) for asked in case.asked]
    if any(part.is_number and not part.is_real for parts in exact for part in parts):
        raise Stuck("the answer has no value")
    return tuple(asked.write(parts) for asked, parts in zip(case.asked, exact, strict=True))
