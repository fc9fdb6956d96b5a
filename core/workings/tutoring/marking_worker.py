"""Check my work, on the solver's side: each part of a problem is solved again and its own lines are marked."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from workings.checking.verdicts import Mark, Marking
from workings.checking.work import check
from workings.languages import ENGLISH, _, speaking
from workings.notation.layout import options
from workings.notation.tree import letters
from workings.solver.settling import Settled
from workings.tutoring.options import matching_option
from workings.tutoring.settings import rebased_option
from workings.tutoring.solution import Basis
from workings.tutoring.solving import settled_again

_PART = re.compile(r"(?:\((?:[a-h]|[1-9]|i{1,3})\)|(?:[a-h]|i{1,3})[.)])(?:\s+|$)")
_CHOICE = re.compile(r"(?:(?:answer|option|答案?|选)\s*[:：]?\s*)?\(?([A-H])[.)]?", re.I)


def marked(text: str, bases: Sequence[Basis], lines: Sequence[str]) -> Marking:
    if len(bases) == 1:
        return _of_one_part(text, bases[0], lines)
    starts = [at for at, line in enumerate(lines) if _PART.match(line)]
    if len(starts) != len(bases) or starts[0]:
        message = _("This problem has {0} parts. Start your work on each with its label, such as (a).")
        unchecked = tuple(Mark(line, "undecided", _("Not checked.")) for line in lines)
        return Marking(unchecked, message=message.format(len(bases)))
    parts = [
        check(*_settled(basis), [_PART.sub("", lines[start], count=1), *lines[start + 1 : end]])
        for basis, (start, end) in zip(bases, pairwise([*starts, len(lines)]), strict=True)
    ]
    marks = zip(lines, (each for part in parts for each in part.lines), strict=True)
    return Marking(tuple(replace(each, text=line) for line, each in marks), all(part.finished for part in parts))


def _settled(basis: Basis) -> Settled:
    """A student's "let x be…" is compared with the English meanings, so that no verdict depends on the language."""
    with speaking(ENGLISH):
        return settled_again(basis)


def _of_one_part(text: str, basis: Basis, lines: Sequence[str]) -> Marking:
    problem, outcome = _settled(basis)
    offered = [rebased_option(each, basis.request.log_base) for each in options(text)]
    chosen, right = _CHOICE.fullmatch(lines[-1]), matching_option(offered, outcome)
    is_own_letter = any(lines[-1] in letters(each.tree) for each in offered if each.tree)
    if not (chosen and right) or (is_own_letter and lines[-1].islower()):
        return check(problem, outcome, lines)
    before = check(problem, outcome, lines[:-1]).lines if lines[:-1] else ()
    if chosen[1].upper() != right.upper():
        return Marking((*before, Mark(lines[-1], "wrong", _("This is not the answer."))))
    is_sound = all(each.verdict not in ("wrong", "lost_roots") for each in before)
    return Marking((*before, Mark(lines[-1], "ok")), finished=is_sound)
