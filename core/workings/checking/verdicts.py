"""What the tutor says of a student's work: plain data, with no SymPy inside."""

from dataclasses import dataclass
from typing import Any, Literal

Verdict = Literal["ok", "wrong", "lost_roots", "gained_roots", "undecided"]
Slip = Literal["", "sign", "distribution", "unflipped_inequality", "added_denominators", "square_of_sum"]


@dataclass(frozen=True)
class Mark:
    """No message gives away any part of the answer."""

    text: str
    verdict: Verdict
    message: str = ""
    slip: Slip = ""
    unsimplified: bool = False  # the value is right, but the form is not the final one
    carries_mistake: bool = False  # it is ok only as a step from a wrong line


@dataclass(frozen=True)
class Marking:
    lines: tuple[Mark, ...]  # one for each line that is not blank
    finished: bool = False  # the work reaches the whole answer, simplified, and no line is wrong
    message: str = ""

    def record(self) -> dict[str, Any]:
        """The JSON record of docs/interfaces.md."""
        keys = ("text", "verdict", "message", "slip", "unsimplified")
        lines = [{key: getattr(each, key) for key in keys} for each in self.lines]
        return {"lines": lines, "finished": self.finished, "message": self.message}
