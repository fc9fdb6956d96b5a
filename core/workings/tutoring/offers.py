"""What the student can switch to: another reading of a formula or a sentence, or another method."""

from collections.abc import Iterator, Sequence

from workings.languages import _, paragraph
from workings.logic.gloss import gloss
from workings.notation.tokens import Sentence
from workings.solver.problem import Problem
from workings.solver.routing import methods
from workings.tutoring.candidates import Candidate
from workings.tutoring.judging import Judgement
from workings.tutoring.naming import Names
from workings.tutoring.solution import Edit, Offer, Origin, Request

_MOST_READINGS = 3


def other_methods(problem: Problem) -> Iterator[Offer]:
    choices = methods(problem)
    for method in choices if len(choices) > 1 else ():
        yield Offer("method", _(method.gloss), Request(method.name), is_taken=method == problem.method)


def other_readings(sentences: Sequence[Sentence], judgement: Judgement, origins: Sequence[Origin]) -> Iterator[Offer]:
    """Of the sound readings with another result, those that differ in the fewest sentences come first."""
    chosen, names = judgement.chosen, Names(sentences)
    rivals = (each for each in judgement.tried if each.is_sound and each.settled and each.result != chosen.result)
    changed = [([n for n, rank in enumerate(each.ranks) if rank != chosen.ranks[n]], each) for each in rivals]
    distinct: dict[object, tuple[list[int], Candidate]] = {}
    for places, rival in sorted(changed, key=lambda pair: len(pair[0])):
        distinct.setdefault(rival.result, (places, rival))
    for places, rival in list(distinct.values())[:_MOST_READINGS]:
        label = paragraph(gloss(names.spelled_out(rival.readings[n].forms)) for n in places)
        first, last = sentences[places[0]], sentences[places[-1]]
        read = zip(sentences, rival.readings, origins, strict=True)
        edits = tuple(Edit(each, own.forms) for each, own, origin in read if origin == "model")
        yield Offer("reading", label, Request(readings=rival.ranks, edits=edits), (first.start, last.end))
