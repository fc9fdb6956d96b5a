"""A solution, or the verdicts on a student's work, as text for a terminal."""

from collections.abc import Iterator, Sequence

from workings.checking.verdicts import Marking
from workings.explain.lines import Line
from workings.languages import N_, _
from workings.tutoring.solution import Attention, Solution

_LEAST_WEIGHT = 0.1
_AROUND = 60  # characters shown on either side of a marked place
_VERDICTS = {
    "ok": N_("ok"),
    "wrong": N_("wrong"),
    "lost_roots": N_("solution lost"),
    "gained_roots": N_("extra solution"),
    "undecided": N_("cannot tell"),
}


def report(text: str, solution: Solution, attention: bool) -> str:
    """The last step is the answer, which the verdict gives."""
    parts = (_reading(solution, attention), _steps(solution.steps[:-1]), _verdict(text, solution), _offers(solution))
    return "\n\n".join(filter(None, ("\n".join(lines) for lines in parts)))


def marking_report(marking: Marking) -> str:
    rows = []
    for number, line in enumerate(marking.lines, start=1):
        rows.append(f"{number:>2}. {line.text}    [{_(_VERDICTS[line.verdict])}]")
        rows += [f"      {line.message}"] if line.message else []
    return "\n\n".join(filter(None, ("\n".join(rows), marking.message)))


def _reading(solution: Solution, attention: bool) -> Iterator[str]:
    for sentence in solution.sentences:
        yield " ".join(sentence.text.split())
        yield from (f"    {line}" for line in (*sentence.printed_forms, sentence.gloss))
        if attention and sentence.attention:
            yield from _attention(sentence.attention)


def _attention(attention: Attention) -> Iterator[str]:
    width = max(map(len, attention.output), default=0)
    for output, source, context in zip(
        attention.output, attention.source_weights, attention.context_weights, strict=True
    ):
        earlier = _("   earlier: {0}").format(_heaviest(attention.context, context)) if context else ""
        yield f"      {output:<{width}} ← {_heaviest(attention.source, source)}{earlier}"


def _heaviest(words: Sequence[str], weights: Sequence[float]) -> str:
    first, *rest = sorted(zip(weights, words, strict=True), reverse=True)[:3]
    return ", ".join(
        f"{word} {weight:.0%}" for weight, word in (first, *(each for each in rest if each[0] >= _LEAST_WEIGHT))
    )


def _steps(steps: Sequence[Line]) -> Iterator[str]:
    for number, step in enumerate(steps, start=1):
        yield f"{number:>2}. {step.text}"
        yield from (f"      {row}" for row in step.written.splitlines())


def _offers(solution: Solution) -> Iterator[str]:
    methods = [offer for offer in solution.offers if offer.kind == "method"]
    for offer in solution.offers:
        if offer.kind == "notation":
            yield _("Did you mean {0}?").format(offer.label)
        elif offer.kind == "reading":
            yield _("Another reading: {0}").format(offer.label)
    if methods:
        names = (
            _("{0} (used)").format(each.request.method) if each.is_taken else each.request.method for each in methods
        )
        yield _("Methods for --method: {0}").format(", ".join(names))


def _verdict(text: str, solution: Solution) -> Iterator[str]:
    if solution.answer_text:
        yield solution.answer_text
    if solution.message:
        yield _("Not sure: {0}").format(solution.message) if solution.answer_text else solution.message
    if solution.status == "invalid" and solution.place and text.strip():
        start, end = solution.place
        left, right = max(0, start - _AROUND), min(end, start + _AROUND)
        yield "    " + "".join(each if each.isprintable() else " " for each in text[left : right + _AROUND])
        yield "    " + " " * (start - left) + "^" * max(1, right - start)
