"""Facts that follow from how things are named, which some annotators write down and others do not."""

from collections.abc import Sequence

from workings.training.conic10k.gold import Gold


def goes_without_saying(fact: Gold, facts: Sequence[Gold]) -> bool:
    match fact:
        case Gold("PointOnCurve", (point, line)):
            return (line.name == "LineSegmentOf" and point in line.parts) or _is_tangent_from(point, line, facts)
        case Gold("=", (Gold("Endpoint", (Gold("LineSegmentOf", ends),)), Gold("set", points))):
            return set(ends) == set(points)
        case Gold("=", (one, other)):
            return one == other
    return False


def _is_tangent_from(point: Gold, line: Gold, facts: Sequence[Gold]) -> bool:
    for fact in (each for each in facts if each.name == "="):
        for tangent, named in (fact.parts, fact.parts[::-1]):
            is_from_it = tangent.name in ("TangentOfPoint", "TangentOnPoint") and tangent.parts[0] == point
            if is_from_it and line in (named, *(named.parts if named.name == "set" else ())):
                return True
    return False
