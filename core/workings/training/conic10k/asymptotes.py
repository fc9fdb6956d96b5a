"""One spelling for "it meets the asymptotes at A and B", which some annotators write with a name for each asymptote."""

from dataclasses import replace

from workings.training.conic10k.annotation import Annotation, Claim, letter_of
from workings.training.conic10k.gold import Gold


def merge_asymptotes(annotation: Annotation) -> None:
    letters = set(map(letter_of, annotation.tokens))
    for claim in list(annotation.claims):
        match claim.gold:
            case Gold("=", (Gold("Asymptote") as both, Gold("set", (one, other)))) if (
                not {one.name, other.name} & letters
            ):
                _merge(annotation, claim, both, one, other)


def _merge(annotation: Annotation, naming: Claim, both: Gold, *lines: Gold) -> None:
    uses = [[each for each in annotation.claims if each is not naming and line in each.gold.walk()] for line in lines]
    meetings = [_meeting(own[0].gold, line) for own, line in zip(uses, lines, strict=True) if len(own) == 1]
    if len(meetings) < len(lines) or not (meetings[0] and meetings[1]) or meetings[0][0] != meetings[1][0]:
        return
    merged = Gold("=", (Gold("Intersection", (meetings[0][0], both)), Gold("set", (meetings[0][1], meetings[1][1]))))
    gone = (naming, uses[0][0], uses[1][0])
    annotation.claims = [each for each in annotation.claims if each not in gone] + [replace(uses[1][0], gold=merged)]


def _meeting(gold: Gold, line: Gold) -> tuple[Gold, Gold] | None:
    """What meets the line, and where."""
    match gold:
        case Gold("=", (Gold("Intersection", (one, other)), Gold(_, ()) as point)) if line in (one, other):
            return (other if one == line else one), point
    return None
