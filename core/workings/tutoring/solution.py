"""The result of solving one text: plain data, with neither SymPy nor torch inside."""

from dataclasses import asdict, dataclass, field, replace
from typing import Any, Literal

from workings.explain.lines import Line
from workings.languages import language_for
from workings.logic.printer import Piece
from workings.logic.terms import Forms, Term
from workings.notation.tokens import Sentence
from workings.notation.tree import Span
from workings.parser.parses import Parse
from workings.storage.corrections import Correction
from workings.storage.settings import LogBase, Numbers

Status = Literal["solved", "no_solution", "unsolved", "invalid"]
Origin = Literal["model", "edit", "correction"]  # who read a sentence: the model, the student or the teacher


@dataclass(frozen=True)
class Attention:
    """What the model looked at. The weights have a row for each token of `output`, and each row sums to one."""

    output: tuple[str, ...]
    source: tuple[str, ...]
    context: tuple[str, ...]  # the tokens of the earlier sentences; none for the first
    source_weights: tuple[tuple[float, ...], ...]
    context_weights: tuple[tuple[float, ...], ...]
    gate: tuple[float, ...]  # for each context token, the mean of its gate vector
    copy: tuple[float, ...]  # for each output token, the probability of copying rather than generating


@dataclass(frozen=True)
class Quantity:
    letter: str
    meaning: str
    term: Term
    is_introduced: bool = True  # the solution says "Let t be…"


@dataclass(frozen=True)
class Scope:
    """What it takes to read a sentence in another way."""

    sentences: tuple[Sentence, ...]  # those of its part of the problem
    forms: tuple[Forms, ...]  # as each of them was read
    number: int  # its own place among them
    parse: Parse  # the model's readings, whoever had the last word
    letters: tuple[Quantity, ...] = ()

    @property
    def sentence(self) -> Sentence:
        return self.sentences[self.number]

    @property
    def language(self) -> str:
        """That of its letters' meanings."""
        return language_for(" ".join(each.text for each in self.sentences))


@dataclass(frozen=True)
class SentenceReading:
    text: str
    span: Span  # in the problem's text, like every span here
    forms: tuple[tuple[Piece, ...], ...]  # a piece's `token` is its row in the attention
    gloss: str
    attention: Attention | None = None  # None unless the forms are the model's own
    source_spans: tuple[Span, ...] = ()
    context_spans: tuple[Span, ...] = ()
    origin: Origin = "model"
    scope: Scope | None = field(default=None, compare=False, repr=False)  # None for a bare formula

    @property
    def printed_forms(self) -> list[str]:
        return ["".join(piece.text for piece in form) for form in self.forms]


@dataclass(frozen=True)
class Edit:
    """The forms to take for a sentence: one of the model's readings, or those of an equation that was typed."""

    sentence: Sentence
    forms: Forms
    typed: str = ""

    @property
    def span(self) -> Span:
        return self.sentence.start, self.sentence.end


@dataclass(frozen=True)
class Request:
    """The student's choices for a text, and the teacher's for the class."""

    method: str = ""  # the name of a method, such as CompletingTheSquare
    readings: tuple[int, ...] = ()  # for each sentence, the rank of the reading to take
    edits: tuple[Edit, ...] = ()  # these go before `readings`
    corrections: tuple[Correction, ...] = ()
    numbers: Numbers = "real"
    log_base: LogBase = "10"

    def editing(self, *edits: Edit) -> "Request":
        return replace(self, edits=tuple({each.span: each for each in (*self.edits, *edits)}.values()))

    def taking(self, offer: "Offer") -> "Request":
        """A method keeps the readings that the student picked, and a reading keeps the method."""
        if offer.kind == "method":
            return replace(self, method=offer.request.method)
        return replace(self, readings=offer.request.readings).editing(*offer.request.edits)


@dataclass(frozen=True)
class Offer:
    """Something to switch to. Take it by solving `text`, or else the same text again, with `request`."""

    kind: Literal["notation", "reading", "method"]
    label: str
    request: Request = Request()
    place: Span | None = None  # the formula or the sentences that would be read otherwise
    text: str = ""  # for notation: the whole problem, rewritten so that it can be read only that way
    is_taken: bool = False


@dataclass(frozen=True)
class Basis:
    """What a solution was worked from, so that a check, a hint or a graph can start from the same reading."""

    sentences: tuple[Sentence, ...]
    forms: tuple[Forms, ...]
    request: Request = Request()
    as_exam: bool = False


@dataclass(frozen=True)
class Solution:
    status: Status
    sure: bool = False
    confidence: float = 0.0
    message: str = ""  # why it is unsolved, invalid or not sure
    place: Span | None = None  # the part of the text that the message is about
    seconds: float = 0.0
    answers: tuple[str, ...] = ()
    values: tuple[str, ...] = ()
    answer_text: str = ""
    answer_latex: str = ""
    sentences: tuple[SentenceReading, ...] = ()
    steps: tuple[Line, ...] = ()
    offers: tuple[Offer, ...] = ()
    bases: tuple[Basis, ...] = ()  # one for each part of the problem that was read
    is_declined: bool = False  # understood to be a proof, or to need a figure

    def record(self, attention: bool = False) -> dict[str, Any]:
        """The JSON record of docs/interfaces.md."""
        return {
            "status": self.status,
            "sure": self.sure,
            "confidence": round(self.confidence, 3),
            "message": self.message,
            "seconds": round(self.seconds, 3),
            "answers": list(self.answers),
            "values": list(self.values),
            "answer_text": self.answer_text,
            "sentences": [_sentence_record(sentence, attention) for sentence in self.sentences],
            "steps": list(map(_step_record, self.steps)),
            "other_readings": [each.label for each in self.offers if each.kind != "method"],
            "methods": [each.request.method for each in self.offers if each.kind == "method"],
        }


def _sentence_record(sentence: SentenceReading, attention: bool) -> dict[str, Any]:
    record: dict[str, Any] = {"text": sentence.text, "forms": sentence.printed_forms, "gloss": sentence.gloss}
    if sentence.origin == "correction":
        record["corrected"] = True
    if attention:
        record["attention"] = _lists(asdict(sentence.attention or Attention((), (), (), (), (), (), ())))
    return record


def _step_record(step: Line) -> dict[str, Any]:
    substeps = list(map(_step_record, step.substeps))
    return {"text": step.text, "latex": step.latex, "substeps": substeps, "marked_latex": step.marked_latex}


def _lists(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _lists(item) for key, item in value.items()}
    return [_lists(item) for item in value] if isinstance(value, tuple) else value
