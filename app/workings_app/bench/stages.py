"""The time from a text to its steps, stage by stage, once everything is loaded."""

import time
from dataclasses import dataclass
from itertools import islice

from workings.tutoring.tutor import Tutor
from workings_app.bench.plan import problems
from workings_app.typesetting import typeset_solution

STAGES = ("Notation", "Parser", "Judging", "Steps and wording", "Process overhead", "Typesetting")
_WARM_UP = 4
_WARM_UP_ROUND = 99  # its numbers are in no problem that is timed


@dataclass(frozen=True)
class Timing:
    seconds: float  # from the text to the steps, which are not yet typeset
    stages: tuple[float, ...]
    is_solved: bool


def warm_timings(tutor: Tutor, kind: str, count: int) -> list[Timing]:
    for text in islice(problems(kind, _WARM_UP_ROUND), min(count, _WARM_UP)):
        _timed(tutor, text)
    return [_timed(tutor, text) for text in islice(problems(kind), count)]


def _timed(tutor: Tutor, text: str) -> Timing:
    solution = tutor.solve(text)
    spent = tutor.lap()
    notation, parser, solver, steps = (spent.get(name, 0.0) for name in ("notation", "parser", "solver", "steps"))
    began = time.perf_counter()
    typeset_solution(solution, text)
    typesetting = time.perf_counter() - began
    overhead = solution.seconds - notation - parser - solver
    stages = (notation, parser, solver - steps, steps, overhead, typesetting)
    return Timing(solution.seconds, stages, solution.status == "solved")
