"""The measurements beside their targets, as Markdown."""

import math
import platform
from collections.abc import Iterable, Iterator, Sequence
from statistics import fmean, median

import psutil

from workings_app.bench.measuring import Results
from workings_app.bench.sitting import Findings
from workings_app.bench.stages import STAGES, Timing

Row = tuple[str, str, str, bool | None]  # what, the measurement, the target, and whether it is met
_MEGABYTE = 1_000_000
_NOISE = 1.1  # two times within this ratio count as the same
_FLAT = 1.02
_NAMES = {
    "words": "Word problem",
    "exercises": "Symbolic exercise with an instruction",
    "formulas": "Symbolic exercise, formulas alone",
    "exams": "Exam problem",
}


def report(results: Results) -> str:
    sitting = results.starts[-1]
    rows = [
        *_start(results.starts),
        *_warm(results.warm),
        *_stalls(results.starts),
        *_memory(sitting.memory),
        *(_decoders(results.races) if results.races else ()),
        _worksheets(results.plan.worksheets, sitting.worksheets),
        _history(results),
    ]
    verdicts = {True: "yes", False: "**no**", None: ""}
    targets = _table(("", "Measured", "Target", "Met"), [(*row[:3], verdicts[row[3]]) for row in rows])
    return f"{_machine(results)}\n\n{targets}\n\n{_profile(results.warm)}"


def percentile(values: Sequence[float], share: float) -> float:
    """By nearest rank, so it is one of the values."""
    return sorted(values)[math.ceil(share * len(values)) - 1]


def _machine(results: Results) -> str:
    system = f"{platform.system()} {platform.machine()}, {psutil.cpu_count()} cores, Python {platform.python_version()}"
    return f"{system}; the model on {results.device}; Qt's platform is {results.starts[-1].platform}."


def _within(what: str, seconds: float, most: float) -> Row:
    return what, f"{seconds:.3f} s", f"≤ {most:g} s", seconds <= most


def _start(starts: Sequence[Findings]) -> Iterator[Row]:
    typed = sum(each.typed_meanwhile for each in starts)
    yield _within("Window visible", median(each.visible for each in starts), 1)
    yield _within("Ready to solve", median(each.ready for each in starts), 4)
    yield "Typing works meanwhile", f"in {typed} of {len(starts)} starts", "in all", typed == len(starts)
    yield "First word problem, from Solve to the screen", f"{starts[-1].first_answer:.3f} s", "", None


def _warm(warm: dict[str, list[Timing]]) -> Iterator[Row]:
    for kind, timings in warm.items():
        seconds, solved = [each.seconds for each in timings], sum(each.is_solved for each in timings)
        what = f"{_NAMES[kind]}, median ({solved} of {len(timings)} answered)"
        if kind == "exams":
            yield what, f"{median(seconds):.3f} s", "", None
        else:
            yield _within(what, median(seconds), 0.3 if kind == "words" else 0.1)
        if kind == "words":
            yield _within(f"{_NAMES[kind]}, 95th percentile", percentile(seconds, 0.95), 1.5)


def _stalls(starts: Sequence[Findings]) -> Iterator[Row]:
    for phase in starts[-1].stalls:
        longest = max(each.stalls.get(phase, 0.0) for each in starts)
        yield f"Longest stall while {phase}", f"{1000 * longest:.0f} ms", "≤ 50 ms", longest <= 0.05


def _memory(samples: Sequence[tuple[int, tuple[int, ...]]]) -> Iterator[Row]:
    totals = [sum(sizes) / _MEGABYTE for _, sizes in samples]
    parts = " + ".join(f"{size / _MEGABYTE:.0f}" for size in samples[totals.index(max(totals))][1])
    yield "Memory: window + parser + solver", f"{parts} = {max(totals):.0f} MB", "≤ 800 MB", max(totals) <= 800
    counts, course = " / ".join(f"{done:,}" for done, _ in samples), " / ".join(f"{each:.0f}" for each in totals)
    yield f"Memory after {counts} problems", f"{course} MB", "flat", totals[-1] <= _FLAT * totals[len(totals) // 2]


def _decoders(races: Sequence[tuple[float, float, list[bool]]]) -> Iterator[Row]:
    shipped, plain = fmean(each[0] for each in races), fmean(each[1] for each in races)
    same = [agrees for each in races for agrees in each[2]]
    times = f"{shipped:.3f} s against {plain:.3f} s: {plain / shipped:.1f} times as fast"
    yield "Shipped decoder against a plain beam search, per problem", times, "≥ 3 times", plain >= 3 * shipped
    yield "The two give the same readings", f"for {sum(same)} of {len(same)} sentences", "for all", all(same)


def _worksheets(sizes: tuple[int, int], done: Sequence[tuple[float, int]]) -> Row:
    short, long = (1000 * seconds / size for size, (seconds, _) in zip(sizes, done, strict=True))
    answered = sum(count for _, count in done)
    what = f"Worksheet of {sizes[1]} against one of {sizes[0]}, per problem ({answered} of {sum(sizes)} answered)"
    return what, f"{long:.1f} ms against {short:.1f} ms", "no slower", long <= _NOISE * short


def _history(results: Results) -> Row:
    long, empty = (median(each.visible for each in own) for own in (results.long_history, results.starts))
    what = f"Window visible with a history of {results.plan.history:,} against an empty one"
    return what, f"{long:.3f} s against {empty:.3f} s", "no slower", long <= _NOISE * empty


def _profile(warm: dict[str, list[Timing]]) -> str:
    rows = (
        (_NAMES[kind], *(f"{1000 * fmean(own):.1f}" for own in zip(*(each.stages for each in timings), strict=True)))
        for kind, timings in warm.items()
    )
    return _table(("Mean, in ms", *STAGES), rows)


def _table(heading: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(cells)} |" for cells in (heading, ["---"] * len(heading), *rows))
