"""A text with parts (a), (b) and so on is solved a part at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from workings.explain.lines import Line
from workings.languages import _, paragraph
from workings.notation.layout import Part
from workings.tutoring.solution import Offer, Solution

_ANSWERED = ("solved", "no_solution")


def joined(parts: Sequence[Part], solutions: Sequence[Solution]) -> Solution:
    """Sure only if every part is."""
    if len(solutions) == 1:
        return solutions[0]
    pairs = [(_("({0})").format(part.label), each) for part, each in zip(parts, solutions, strict=True)]
    doubted = next(((label, each) for label, each in pairs if not each.sure), None)
    statuses = [each.status for each in solutions]
    return Solution(
        next((each for each in _ANSWERED if each in statuses), statuses[0]),
        sure=doubted is None,
        confidence=min(each.confidence for each in solutions),
        message=f"{doubted[0]} {doubted[1].message}" if doubted else "",
        place=doubted[1].place if doubted else None,
        answers=tuple(answer for each in solutions for answer in each.answers),
        values=tuple(value for each in solutions for value in each.values),
        answer_text=paragraph(f"{label} {each.answer_text or each.message}" for label, each in pairs),
        sentences=tuple({reading.span: reading for each in solutions for reading in each.sentences}.values()),
        bases=tuple(basis for each in solutions for basis in each.bases),
        steps=tuple(line for label, each in pairs for line in _headed(label, each)),
        offers=_offers(solutions),
    )


def _offers(solutions: Sequence[Solution]) -> tuple[Offer, ...]:
    """A method is used in every part that allows it. A reading goes by its edits, since ranks are of one part."""
    offers = [offer for each in solutions for offer in each.offers]
    readings = {
        (each.label, each.place): replace(each, request=replace(each.request, readings=()))
        for each in offers
        if each.kind == "reading"
    }
    methods = {
        each.label: replace(each, is_taken=all(other.is_taken for other in offers if other.label == each.label))
        for each in offers
        if each.kind == "method"
    }
    return (*methods.values(), *readings.values())


def _headed(label: str, solution: Solution) -> list[Line]:
    first, *rest = solution.steps or (Line(solution.message),)
    return [replace(first, text=_("Part {0}: {1}").format(label, first.text)), *rest]


def other_notations(text: str, parts: Sequence[Part]) -> Iterator[Offer]:
    tokens = {token.start: token for part in parts for sentence in part.sentences for token in sentence.tokens}
    for token in tokens.values():
        for other in token.other_readings:
            rewritten = text[: token.start] + other + text[token.end :]
            yield Offer("notation", other, place=(token.start, token.end), text=rewritten)
