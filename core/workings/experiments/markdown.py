"""Tables as the docs have them."""

from collections.abc import Iterable, Mapping, Sequence

from workings.experiments.intervals import Estimate

Claim = tuple[str, str, str, str]  # what is claimed, the better setting, the worse one, and the paper's difference


def table(heading: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    first, *others = (f"| {' | '.join(row)} |" for row in (heading, *rows))
    return "\n".join([first, "|---" * len(heading) + "|", *others])


def claims_table(claims: Iterable[Claim], accuracy: Mapping[str, Estimate]) -> str:
    """Of those whose two settings were both run; empty if there are none."""
    rows = [
        (claim, f"{accuracy[better] - accuracy[worse]:+}", reported)
        for claim, better, worse, reported in claims
        if better in accuracy and worse in accuracy
    ]
    return table(("Change", "Points gained", "Paper"), rows) if rows else ""
