"""A problem with its forms. There is no torch here, so the processes that prepare data start quickly."""

from dataclasses import dataclass

from workings.logic.terms import Forms
from workings.notation.tokens import Sentence


@dataclass(frozen=True)
class Labelled:
    id: str
    sentences: tuple[Sentence, ...]
    forms: tuple[Forms, ...]  # for each sentence; none if the problem has only `whole`
    whole: Forms = ()  # its published arithmetic, from which the second opinion learns
