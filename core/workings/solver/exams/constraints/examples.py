"""One solution in exact numbers, for the worked solution to show."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import numpy as np
import sympy as sp

from workings.solver.exams.constraints.effort import limited_effort
from workings.solver.exams.constraints.optimising import summit_near
from workings.solver.exams.constraints.polishing import polished
from workings.solver.exams.constraints.recognising import recognised
from workings.solver.exams.constraints.searching import solutions_from, varies
from workings.solver.exams.constraints.settling import Finding
from workings.solver.exams.constraints.system import Array, Pins, System
from workings.solver.exams.constraints.tape import precise
from workings.solver.roots import Stuck

_PLAIN = (1, 2, 0, 3, 4, 5, 0.5, -1, -2, 10)
_ANGLES = (sp.pi / 2, sp.pi / 4, sp.pi / 3, sp.pi / 6, 0)
_LONGEST = 30


def example(finding: Finding, sign: int) -> tuple[dict[sp.Symbol, sp.Expr], dict[sp.Symbol, sp.Expr]]:
    """The unknowns that can be written down, and those among them that were free and have been chosen.

    With a `sign`, the solution is the one where the first row is least (1) or greatest (-1).
    """
    with limited_effort(), suppress(Stuck, np.linalg.LinAlgError):
        if not sign:
            return _plainest(finding)
        if summit := summit_near(finding.system, finding.point, sign):
            return _exact(finding.system.unknowns, summit.point), {}
    return {}, {}


def _plainest(finding: Finding) -> tuple[dict[sp.Symbol, sp.Expr], dict[sp.Symbol, sp.Expr]]:
    unknowns, case = finding.system.unknowns, finding.case
    system = System(case.scene, [*unknowns, *finding.system.watched], case.further)
    point, chosen = _pinned(system, finding.point)
    if not (found := polished(system, point, {row: precise(value) for row, value in chosen.items()})):
        return {}, {}
    return _exact(unknowns, found.point), {unknowns[row]: value for row, value in chosen.items()}


def _exact(unknowns: Sequence[sp.Symbol], point: Sequence[Any]) -> dict[sp.Symbol, sp.Expr]:
    pairs = zip(unknowns, map(recognised, point), strict=True)
    return {symbol: value for symbol, value in pairs if value is not None and len(str(value)) <= _LONGEST}


def _pinned(system: System, point: Array) -> tuple[Array, dict[int, sp.Expr]]:
    """Gives each unknown that is still free the plainest value that leaves the answer as it is."""
    width = len(point)
    chosen: dict[int, sp.Expr] = {}
    asked = slice(width, len(system.watched))
    answer = system.survey(point[None]).values[0, asked]
    for row in sorted(range(width), key=lambda at: not system.is_positive[at]):
        pins: Pins = {at: float(value) for at, value in chosen.items()}
        if not varies(system, point[None], row, pins)[0]:
            continue
        options = _ANGLES if system.unknowns[row] in system.tape.angles else _PLAIN
        ends, good = solutions_from(system, point[None].repeat(len(options), 0), pins | {row: np.array(options, float)})
        good &= np.isclose(system.survey(ends).values[:, asked], answer, rtol=1e-5, atol=1e-6).all(1)
        if good.any():
            point, chosen[row] = ends[good.argmax()], sp.nsimplify(options[good.argmax()])
    return point, chosen
