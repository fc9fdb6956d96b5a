"""The problem and as much of its solution as is on show, to take elsewhere."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from textwrap import indent

from workings.explain.hints import Rung
from workings.explain.lines import Line
from workings.languages import _
from workings.notation.preview import Segment, preview
from workings.notation.tokens import NotationError
from workings_app.typesetting import TypesetSolution

_ESCAPES = str.maketrans(
    {character: "\\" + character for character in "#$%&_{}"}
    | {"\\": r"\textbackslash{}", "^": r"\^{}", "~": r"\~{}", "<": r"\textless{}", ">": r"\textgreater{}"}
    | {"|": r"\textbar{}", "[": "{[}", "−": "$-$", "×": r"$\times$", "÷": r"$\div$", "±": r"$\pm$"}
    | {"°": r"$^\circ$", "≈": r"$\approx$", "≤": r"$\le$", "≥": r"$\ge$", "′": "$'$", "π": r"$\pi$"}
)


@dataclass(frozen=True)
class Transcript:
    problem: str
    typeset: TypesetSolution
    rung: Rung | None = None  # while hints are in use

    @property
    def steps(self) -> Sequence[Line]:
        return self.rung.lines if self.rung else self.typeset.solution.steps

    @property
    def caveat(self) -> str:
        """A guess must not lose its warning on the way to paper."""
        solution = self.typeset.solution
        if solution.status in ("unsolved", "invalid"):
            return _("Not solved. {0}").format(solution.message)
        return "" if solution.sure else _("Not sure: this is a best guess. {0}").format(solution.message).strip()

    def as_text(self) -> str:
        steps = "\n".join(self._text(number, line) for number, line in enumerate(self.steps, 1))
        return "\n\n".join(filter(None, (self.problem.strip(), self.caveat, steps))) + "\n"

    def as_latex(self) -> str:
        """The body of a document that uses amsmath."""
        paragraphs = "\n\n".join(map(_prose, filter(None, (*self.problem.strip().splitlines(), self.caveat))))
        steps = [r"\begin{enumerate}", *self._items(), r"\end{enumerate}"] if self.steps else []
        return "\n".join([paragraphs, *steps]) + "\n"

    def _text(self, number: int, line: Line) -> str:
        formula = self.typeset.formula(line).text if line.latex else ""
        return "\n".join(filter(None, (f"{number}. {line.text}", indent(formula, "     "))))

    def _items(self) -> Iterator[str]:
        for line in self.steps:
            yield rf"  \item {_prose(line.text)}"
            if line.latex:
                yield rf"    \[ {line.latex} \]"


def _prose(text: str) -> str:
    """Formulas are printed from their trees, and all else is escaped, so that a student's text runs no command."""
    try:
        segments = preview(text)
    except NotationError:
        segments = (Segment(text),)
    return "".join(rf"\({each.latex}\)" if each.latex else each.text.translate(_ESCAPES) for each in segments)
