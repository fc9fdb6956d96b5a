"""Where a formula could be read another way, and how it would be written to get that reading."""

from dataclasses import replace

from workings.languages import _, paragraph
from workings.notation.printer import pretty
from workings.notation.tree import Node, Operation, Span

Edits = list[tuple[Span, str]]  # places in the source, and what to put there


def wrap(span: Span, opening: str = "(", closing: str = ")") -> Edits:
    return [((span[0], span[0]), opening), ((span[1], span[1]), closing)]


class Doubts:
    """Choices of one kind are made together: x2 + y2 is offered as x*2 + y*2, not one term at a time."""

    def __init__(self) -> None:
        self.doubts: list[str] = []
        self.remarks: list[str] = []
        self._edits: dict[tuple[str, int], Edits] = {}

    def doubt(self, taken: Node | str, advice: str, *others: Edits) -> None:
        if isinstance(taken, Operation) and taken.operator == "·":
            taken = replace(taken, operator="*")
        reading = taken if isinstance(taken, str) else _("I read this as {0}.").format(pretty(taken))
        self.doubts.append(paragraph([reading, advice]))
        self._offer(advice, others)

    def remark(self, convention: str, *others: Edits) -> None:
        """A reading that is not in doubt, though some books have another."""
        self.remarks.append(convention)
        self._offer(convention, others)

    def _offer(self, kind: str, others: tuple[Edits, ...]) -> None:
        for rank, edits in enumerate(others):
            self._edits.setdefault((kind, rank), []).extend(edits)

    def rewritten(self, text: str, offset: int) -> list[str]:
        return list(dict.fromkeys(_edited(text, offset, edits) for edits in self._edits.values() if edits))


def _edited(text: str, offset: int, edits: Edits) -> str:
    for (start, end), new in sorted(edits, key=lambda edit: (edit[0], edit[1] != ")"), reverse=True):
        text = text[: start - offset] + new + text[end - offset :]
    return text
