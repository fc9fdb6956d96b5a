"""What a judge finds in one line, and the words for it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from workings.checking.verdicts import Slip, Verdict
from workings.checking.written import Written
from workings.languages import N_


@dataclass(frozen=True)
class Finding:
    verdict: Verdict
    message: str = ""  # not yet translated
    slip: Slip = ""
    unsimplified: bool = False
    answers: frozenset[int] = frozenset()  # which of the judge's answers the line states


@dataclass(frozen=True)
class Entry:
    line: Written
    finding: Finding


class Judge(Protocol):
    answer_count: int

    def judge(self, line: Written, earlier: Sequence[Entry], is_last: bool) -> Finding:
        """This changes nothing, so that several readings of a line can be tried."""

    def review(self, entries: Sequence[Entry]) -> dict[int, Finding]:
        """The findings that change once the whole work has been seen."""


RIGHT = Finding("ok")
ONE_CASE = Finding("ok", N_("This is one of the cases."))
FOLLOWS = Finding("ok", N_("The step is sound, but an earlier line is wrong."))
ASIDE = Finding("ok", N_("This is right, as a side calculation."))
NAMES_A_LETTER = Finding("ok", N_("This names a letter."))
NOT_SIMPLIFIED = Finding("ok", N_("Right, but not simplified."), unsimplified=True)
NOT_IN_FORM = Finding("ok", N_("Right, but not yet in the form that is asked for."), unsimplified=True)
CANNOT_TELL = Finding("undecided", N_("I cannot tell whether this line is right."))
UNREAD = Finding("undecided", N_("I cannot read this as mathematics, so I have not checked it."))
ROUGH = Finding("undecided", N_("This is close, but not exact. Keep more digits until the end."))
OTHER_UNIT = Finding("undecided", N_("This may be right in another unit. Give it in the unit that is asked for."))
DOES_NOT_FOLLOW = Finding("wrong", N_("This does not follow from what comes before."))
NOT_EQUAL = Finding("wrong", N_("These are not equal."))
NOT_THE_ANSWER = Finding("wrong", N_("This is not the answer."))
LOST = Finding("lost_roots", N_("A solution is lost here. Is there another case, or did you divide by zero?"))
GAINED = Finding(
    "gained_roots", N_("This allows a value that does not solve the problem. Check each one in the original.")
)


def answered(*which: int) -> Finding:
    return Finding("ok", answers=frozenset(which))


def has_mistake(entries: Sequence[Entry]) -> bool:
    return any(each.finding.verdict == "wrong" for each in entries)
