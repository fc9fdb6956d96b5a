"""A row's declarations, facts and questions, each placed in the text."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from workings.logic.reader import pointable
from workings.notation.tokens import Sentence, Token
from workings.notation.tree import Constant, Letter, Span
from workings.training.conic10k.gold import Gold, bare, read_gold

_NOWHERE = (0, 0)


@dataclass(frozen=True)
class Declaration:
    name: str
    kind: str
    spans: tuple[Span, ...]  # in order


@dataclass(frozen=True)
class Claim:
    gold: Gold
    span: Span
    is_question: bool = False


@dataclass
class Annotation:
    sentences: Sequence[Sentence]
    declarations: list[Declaration] = field(default_factory=list)
    claims: list[Claim] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.tokens = [token for sentence in self.sentences for token in pointable(sentence)]

    def sentence_at(self, offset: int) -> int:
        return max(sum(each.start <= offset for each in self.sentences) - 1, 0)

    def within(self, span: Span) -> list[Token]:
        return [token for token in self.tokens if token.start < span[1] and span[0] < token.end]

    def substitute(self, name: str, gold: Gold) -> None:
        self.claims = [replace(each, gold=each.gold.replaced({name: gold})) for each in self.claims]
        self.declarations = [each for each in self.declarations if each.name != name]


def letter_of(token: Token) -> str:
    return bare(token.tree.name) if isinstance(token.tree, Letter | Constant) else ""


def read_annotation(extra: Mapping[str, Any], sentences: Sequence[Sentence]) -> Annotation:
    annotation = Annotation(sentences)
    for fact in extra["facts"]:
        names, colon, kind = fact["form"].partition(":")
        spans = tuple(sorted((start, end) for start, end in fact["spans"]))
        if colon:
            own = (bare(name.strip()) for name in names.split(","))
            annotation.declarations += [Declaration(name, kind.strip(), spans) for name in own]
        else:
            annotation.claims += _claims(fact, is_question=False)
    annotation.claims += [claim for query in extra["queries"] for claim in _claims(query, is_question=True)]
    annotation.declarations.sort(key=lambda each: each.spans[0] if each.spans else (sentences[-1].end, 0))
    return annotation


def _claims(fact: Mapping[str, Any], is_question: bool) -> Iterator[Claim]:
    start, end = min(fact["spans"], key=lambda span: span[1], default=_NOWHERE)
    return (Claim(gold, (start, end), is_question) for gold in read_gold(fact["form"]))
