"""95% confidence intervals, by resampling whole problems: the clauses of one problem stand or fall together."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np

_DRAWS = 2000


@dataclass(frozen=True)
class Estimate:
    value: float
    draws: np.ndarray  # its value in each resample

    @property
    def interval(self) -> tuple[float, float]:
        low, high = np.percentile(self.draws, (2.5, 97.5))
        return float(low), float(high)

    def __sub__(self, other: "Estimate") -> "Estimate":
        """Paired: every estimate on one split is made from the same resamples."""
        return Estimate(self.value - other.value, self.draws - other.draws)

    def __format__(self, sign: str) -> str:
        value, low, high = (
            f"{round(each, 1) + 0.0:{sign}.1f}".replace("-", "−") for each in (self.value, *self.interval)
        )
        return f"{value} ({low} to {high})" if sign else f"{value} ({low}–{high})"


def estimate(counts: Sequence[Sequence[float]], measure: Callable[[np.ndarray], float]) -> Estimate:
    """`counts` has a row for each problem, and `measure` is given the sum of the rows."""
    table = np.array(counts, float)
    times = np.random.default_rng(0).multinomial(len(table), np.full(len(table), 1 / len(table)), _DRAWS)
    return Estimate(measure(table.sum(0)), np.array([measure(each) for each in times @ table]))


def share(marks: Iterable[Sequence[bool]]) -> Estimate:
    """The percentage of all the marks that are true, from each problem's own."""
    return estimate([(sum(own), len(own)) for own in marks], lambda total: 100 * total[0] / max(total[1], 1))
