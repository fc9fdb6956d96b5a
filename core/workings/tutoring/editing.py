"""Puts the readings that a person gave in the place of the model's."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from workings.logic.terms import Forms
from workings.notation.tokens import Sentence
from workings.parser.parses import Parse, ParsedProblem, Reading
from workings.tutoring.corrections import applying
from workings.tutoring.settings import rebased_forms
from workings.tutoring.solution import Edit, Origin, Request


@dataclass(frozen=True)
class Edited:
    parsed: ParsedProblem  # a sentence that a person read has only that reading
    origins: tuple[Origin, ...]
    picked: tuple[int, ...]  # a rank for each sentence, or none if the solver is to choose


def edited(sentences: Sequence[Sentence], parsed: ParsedProblem, request: Request) -> Edited:
    """The student's edit of this text goes before the teacher's correction."""
    edits = {(each.sentence.start, each.sentence.text): each for each in request.edits}
    own = [edits.get((each.start, each.text)) for each in sentences]
    ranks = request.readings if len(request.readings) == len(sentences) else (0,) * len(sentences)
    taken = [_taken(sentences[: n + 1], parse, own[n], ranks[n], request) for n, parse in enumerate(parsed.sentences)]
    parses, origins, picked = zip(*taken, strict=True)
    is_picked = any(own) or len(request.readings) == len(sentences)
    return Edited(replace(parsed, sentences=parses), origins, picked if is_picked else ())


def _taken(
    sentences: Sequence[Sentence], parse: Parse, edit: Edit | None, rank: int, request: Request
) -> tuple[Parse, Origin, int]:
    if edit:
        models = [each.forms for each in parse.readings]
        if edit.forms in models and not edit.typed:
            return parse, "model", models.index(edit.forms)
        return _only(parse, rebased_forms(edit.forms, request.log_base)), "edit", 0
    if found := next(applying(request.corrections, sentences), None):
        return _only(parse, found[1]), "correction", 0
    return parse, "model", min(rank, len(parse.readings) - 1)


def _only(parse: Parse, forms: Forms) -> Parse:
    return replace(parse, readings=(Reading(forms, 0.0, (), (), ()),), unknown_words=())
