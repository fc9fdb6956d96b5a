"""Our figures beside those of Sun's Tables 3 and 4."""

from collections.abc import Mapping, Sequence
from itertools import compress

from workings.experiments.intervals import share
from workings.experiments.markdown import claims_table, table
from workings.experiments.running import Plan, Record, Setting
from workings.experiments.sun.corpus import leaning

_LENGTHS = {"1–2": range(3), "3": range(3, 4), "4": range(4, 5), "5": range(5, 6), "6 or more": range(6, 1000)}
_PUBLISHED = {  # overall, then for each of the lengths
    "seq2seq": (36.83, 7.75, 18.10, 22.05, 45.41, 39.14),
    "attention": (60.58, 24.58, 41.90, 49.30, 62.71, 64.76),
    "copying": (63.39, 24.25, 40.63, 48.60, 70.83, 67.00),
    "pointer": (63.64, 29.24, 50.63, 55.76, 65.83, 67.13),
    "problem-copying": (55.55, 29.12, 44.29, 49.43, 62.26, 57.12),
    "problem-pointer": (53.51, 29.79, 40.95, 47.75, 59.32, 55.11),
    "no-gate": (64.74,),
    "state-gate": (67.23,),
    "word-gate": (69.83, 34.88, 54.60, 59.27, 72.89, 73.22),
    "both-gates": (69.70,),
}
_CHANGES = (
    ("Attention", "attention", "seq2seq"),
    ("Copying, over attention", "copying", "attention"),
    ("The pointer-generator, over copying", "pointer", "copying"),
    ("Sentence level, over problem level (copying)", "copying", "problem-copying"),
    ("Sentence level, over problem level (pointer-generator)", "pointer", "problem-pointer"),
    ("Context with no gate, over no context", "no-gate", "pointer"),
    ("The hidden-state gate, over no gate", "state-gate", "no-gate"),
    ("The word-level gate, over no gate", "word-gate", "no-gate"),
    ("The word-level gate, over the hidden-state gate", "word-gate", "state-gate"),
    ("Gating the context alone, over gating both", "word-gate", "both-gates"),
    ("Sun's model, over the pointer-generator", "word-gate", "pointer"),
    ("Our other departures, over Sun's model", "not-pretrained", "word-gate"),
    ("Our pretrained layers", "shipped", "not-pretrained"),
)


def tables(plan: Plan, records: Mapping[Setting, Record]) -> str:
    leans = leaning(plan)
    clauses, accuracy = sum(map(len, leans)), {each.name: share(own["right"]) for each, own in records.items()}
    overall = [
        (
            f"`{setting.name}`",
            setting.title,
            f"{accuracy[setting.name]}",
            f"{_PUBLISHED[setting.name][0]:.2f}" if setting.name in _PUBLISHED else "",
            f"{share(list(compress(*each)) for each in zip(record['right'], leans, strict=True)).value:.1f}",
            f"{100 * record['writable'] / clauses:.1f}",
            f"{record['epochs']:.1f}",
        )
        for setting, record in records.items()
    ]
    sizes = {name: sum(len(each) for each in leans if len(each) in own) for name, own in _LENGTHS.items()}
    claims = [(change, better, worse, _gain(better, worse)) for change, better, worse in _CHANGES]
    counted = f"{len(leans):,} problems, {clauses:,} clauses, {sum(map(sum, leans)):,} of them leaning"
    parts = (
        f"Sun, on conic10k/{plan.split}: {counted}.",
        table(("Name", "Setting", "Clauses right %", "Paper", "Leaning %", "Ceiling %", "Epochs"), overall),
        claims_table(claims, accuracy),
        table(
            ("Name", *(f"{name} ({size:,})" for name, size in sizes.items())),
            [(f"`{each.name}`", *_by_length(each.name, own["right"])) for each, own in records.items()],
        ),
    )
    return "\n\n".join(filter(None, parts))


def _gain(better: str, worse: str) -> str:
    is_published = better in _PUBLISHED and worse in _PUBLISHED
    return f"{_PUBLISHED[better][0] - _PUBLISHED[worse][0]:+.1f}" if is_published else ""


def _by_length(name: str, right: Sequence[Sequence[bool]]) -> list[str]:
    """Ours, with half the width of its interval, and the paper's in brackets."""
    cells, published = [], iter(_PUBLISHED.get(name, ())[1:])
    for lengths in _LENGTHS.values():
        ours, theirs = share(each if len(each) in lengths else () for each in right), next(published, None)
        low, high = ours.interval
        cell = f"{ours.value:.0f} ± {(high - low) / 2:.0f}" if any(len(each) in lengths for each in right) else ""
        cells.append(f"{cell} [{theirs:.0f}]" if theirs else cell)
    return cells
