"""How many solutions are worked rule by rule, and whether every step of them is true."""

import logging
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import astuple, dataclass, replace
from logging.handlers import BufferingHandler
from sys import maxsize

from workings.solver import routing
from workings.solver.derivation import Move, Step
from workings.solver.outcome import Outcome
from workings.solver.problem import Problem
from workings.solver.settling import Settled
from workings.solver.steps.checks import is_sound


@dataclass(frozen=True)
class StepCounts:
    """Counts add up, so that problems can be measured one at a time."""

    needing: int = 0  # solved problems that take more than one move; a bare result always counts as such
    worked: int = 0  # those of them with no bare result anywhere
    steps: int = 0  # substeps too
    false: int = 0  # steps that would be shown, and fail their check or have a substep that does
    failed: int = 0  # problems whose steps were withheld because one failed its check, or a rule crashed

    def __add__(self, other: "StepCounts") -> "StepCounts":
        return StepCounts(*(a + b for a, b in zip(astuple(self), astuple(other), strict=True)))

    @property
    def share_worked(self) -> float:
        """In percent."""
        return 100 * self.worked / self.needing if self.needing else 0.0


def measure_steps(problems: Iterable[Settled]) -> StepCounts:
    return sum((_measured(*each) for each in problems), StepCounts())


def count_steps(steps: Sequence[Step]) -> StepCounts:
    """For the steps of one solution."""
    every = list(_with_substeps(steps))
    is_bare = any(each.move is Move.COMPUTED for each in every)
    return StepCounts(
        needing=int(is_bare or len(every) > 1),
        worked=int(not is_bare and len(every) > 1),
        steps=len(every),
        false=sum(not is_sound(each) for each in every),
    )


def _measured(problem: Problem, outcome: Outcome) -> StepCounts:
    """Only its log tells whether `derive` fell back for want of a rule, or because a rule went wrong."""
    logger, warnings = logging.getLogger(routing.__name__), BufferingHandler(maxsize)
    warnings.setLevel(logging.WARNING)
    logger.addHandler(warnings)
    try:
        steps = routing.derive(problem, outcome)
    finally:
        logger.removeHandler(warnings)
    return replace(count_steps(steps), failed=int(bool(warnings.buffer)))


def _with_substeps(steps: Sequence[Step]) -> Iterator[Step]:
    for step in steps:
        yield step
        yield from _with_substeps(step.substeps)
