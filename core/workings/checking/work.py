"""Marks a student's work on a solved problem, line by line."""

import logging
from collections.abc import Sequence
from dataclasses import replace

from workings.checking import findings as f
from workings.checking.chains import Chains
from workings.checking.findings import Entry, Finding, Judge
from workings.checking.judges import judge_for, own_letters
from workings.checking.lettering import completed, definitions, renaming, substituted, unchained
from workings.checking.one_unknown import OneUnknown
from workings.checking.stories import Story
from workings.checking.sums import inner_sums, sum_finding
from workings.checking.systems import System
from workings.checking.verdicts import Mark, Marking
from workings.checking.written import NOTHING, Written, announces_check, clauses, readings, supposes
from workings.languages import _
from workings.notation.tree import Node, letters
from workings.solver.outcome import Outcome
from workings.solver.problem import Problem

_SEVERITY = ("ok", "undecided", "gained_roots", "lost_roots", "wrong")
_WORDS = Written(NOTHING, is_prose=True, is_doubtful=True)


def check(problem: Problem, outcome: Outcome, lines: Sequence[str]) -> Marking:
    known = own_letters(problem)
    pieces = [(row, each) for row, line in enumerate(lines) for each in clauses(line)]
    read = [[replace(way, places=problem.places) for way in readings(text, known)] for _row, text in pieces]
    marker = _Marker(judge_for(problem, outcome), known, [each[0] for each in read if each])
    rows: list[int] = []
    for at, ((row, text), ways) in enumerate(zip(pieces, read, strict=True)):
        marker.take(text, ways, is_last=not any(read[at + 1 :]))
        rows += [row] * (len(marker.entries) - len(rows))
    found = marker.reviewed()
    own = [[each for at, each in zip(rows, found, strict=True) if at == row] for row in range(len(lines))]
    stated = {at for each in found for at in each.answers}
    is_sound = not any(each.verdict in ("wrong", "lost_roots") for each in found)
    finished = is_sound and len(stated) >= marker.judge.answer_count and found[-1].verdict != "gained_roots"
    if finished and isinstance(marker.judge, Story):
        last = max(at for at, each in enumerate(found) if each.answers)
        is_checked = any(map(announces_check, lines[rows[last] + 1 :]))
        finished = is_checked or not _ends_elsewhere(marker.judge, marker.entries[last + 1 :])
    marks = [_mark(text, each, row == len(lines) - 1) for row, (text, each) in enumerate(zip(lines, own, strict=True))]
    return Marking(tuple(marks), finished)


def _ends_elsewhere(story: Story, after: Sequence[Entry]) -> bool:
    try:
        return story.ends_elsewhere(after)
    except Exception:
        logging.getLogger(__name__).debug("The last result could not be compared", exc_info=True)
        return True


def _mark(text: str, findings: list[Finding], is_last: bool) -> Mark:
    """Only the last line is expected to be simplified."""
    worst = max(reversed(findings), key=_severity)
    worst = worst if worst.verdict == "ok" else next(each for each in findings if each.verdict == worst.verdict)
    if worst.unsimplified and not is_last:
        return Mark(text, "ok")
    message = _(worst.message) if worst.message else ""
    return Mark(text, worst.verdict, message, worst.slip, worst.unsimplified, carries_mistake=worst == f.FOLLOWS)


def _severity(finding: Finding) -> int:
    return _SEVERITY.index(finding.verdict)


class _Marker:
    def __init__(self, judge: Judge, known: frozenset[str], lines: Sequence[Written]) -> None:
        self.judge, self._known = judge, known
        self.entries: list[Entry] = []
        self._is_solving = isinstance(judge, OneUnknown | System)
        self._meanings: dict[str, Node] = renaming(lines, known) if self._is_solving else {}
        self._is_supposing = False

    def take(self, text: str, ways: list[Written], is_last: bool) -> None:
        """Of several readings, the kindest counts."""
        tried = [(way, self._judged(way, is_last)) for way in ways] or [(_WORDS, [Entry(_WORDS, f.UNREAD)])]
        way, entries = min(tried, key=lambda pair: max(_severity(each.finding) for each in pair[1]))
        self.entries += entries
        if self._is_solving and not way.is_prose:
            self._meanings |= definitions(substituted(way, self._meanings), self._known)
        self._is_supposing = self._is_supposing or supposes(text)

    def reviewed(self) -> list[Finding]:
        try:
            changes = self.judge.review(self.entries)
        except Exception:
            logging.getLogger(__name__).warning("The work could not be reviewed", exc_info=True)
            changes = {}
        return [changes.get(at, each.finding) for at, each in enumerate(self.entries)]

    def _judged(self, line: Written, is_last: bool) -> list[Entry]:
        try:
            return self._entries(substituted(line, self._meanings), is_last)
        except Exception:  # SymPy gives up in many ways, and none of them is the student's fault
            logging.getLogger(__name__).debug("A line could not be judged", exc_info=True)
            return [Entry(_WORDS, f.CANNOT_TELL)]

    def _entries(self, line: Written, is_last: bool) -> list[Entry]:
        if line.meaning:
            return [Entry(line, f.NAMES_A_LETTER)]
        if self._is_solving and not line.is_prose and (defined := definitions(line, self._known)):
            return [Entry(_WORDS, self._of_definition(line, defined))]
        links = [line]
        if not isinstance(self.judge, Chains):
            links = [completed(line, self.entries)]
            links = unchained(links[0]) if self._is_solving else links
        entries: list[Entry] = []
        for link in links:
            finding = self.judge.judge(link, [*self.entries, *entries], is_last and link is links[-1])
            entries.append(self._softened(link, finding))
        return entries

    def _softened(self, line: Written, finding: Finding) -> Entry:
        is_stated = isinstance(self.judge, Story) and finding == f.NOT_THE_ANSWER and len(line.formulas) == 1
        if line.is_prose and not finding.answers and not is_stated and not isinstance(self.judge, Story):
            return Entry(_WORDS, f.UNREAD)
        is_open = (line.is_doubtful and not is_stated) or (self._is_supposing and not line.is_final)
        if is_open and finding.verdict not in ("ok", "undecided"):
            return Entry(_WORDS, f.CANNOT_TELL)
        return Entry(line, finding)

    def _of_definition(self, line: Written, defined: dict[str, Node]) -> Finding:
        """D = 25 − 24 = 1 has a sum in it that can be checked; a = 1 has not."""
        if (sums := inner_sums(line)).formulas:
            return sum_finding(sums)
        return f.NAMES_A_LETTER if any(map(letters, defined.values())) else f.CANNOT_TELL
