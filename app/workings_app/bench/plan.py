"""How much of everything is measured, and on which problems."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.resources import files
from itertools import count

KINDS = ("words", "exercises", "formulas", "exams")


@dataclass(frozen=True)
class Plan:
    starts: int  # of the window, with an empty history and again with a long one
    history: int
    warm: tuple[int, int, int, int]  # problems of each kind
    raced: int  # word problems, for the two decoders
    shown: int  # problems that are solved in the window while its stalls are timed
    endured: int  # problems over which memory is watched
    worksheets: tuple[int, int]


FULL = Plan(3, 20_000, (64, 48, 48, 12), 8, 24, 2000, (50, 500))
QUICK = Plan(1, 2000, (16, 12, 8, 0), 2, 4, 40, (8, 40))


def problems(kind: str, first_round: int = 1) -> Iterator[str]:
    """Without end, and never the same twice."""
    patterns = tomllib.loads((files("workings_resources") / "bench.toml").read_text(encoding="utf-8"))[kind]
    return (_scaled(pattern, factor) for factor in count(first_round) for pattern in patterns)


def _scaled(pattern: str, factor: int) -> str:
    return re.sub(r"<(\d+)>", lambda number: str(int(number[1]) * factor), pattern)
