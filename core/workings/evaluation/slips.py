"""Measures Check my work on generated solutions: `python -m workings.evaluation.slips [COUNT [SEED]]`."""

import random
import re
import sys
from dataclasses import dataclass

from workings.checking.verdicts import Marking
from workings.checking.work import check
from workings.evaluation.slips_work import KINDS, Exercise, Pen
from workings.logic.reader import read_forms, resolver
from workings.notation.sentences import split
from workings.notation.tokens import FORMULAS
from workings.solver.settling import Settled, settle

_FAULTS = ("wrong", "lost_roots")


@dataclass(frozen=True)
class Trial:
    """One problem, worked twice by the same method: without a slip, and with one."""

    text: str
    clean: Marking
    slipped: Marking
    slipped_line: int
    may_gain: bool

    @property
    def is_caught(self) -> bool:
        return self._flagged(self.slipped)[:1] == [self.slipped_line]

    @property
    def false_alarms(self) -> int:
        """Every line but the slip is valid: it is right, or it follows from the slip."""
        return len(self._flagged(self.clean)) + sum(at != self.slipped_line for at in self._flagged(self.slipped))

    def _flagged(self, marking: Marking) -> list[int]:
        faults = _FAULTS if self.may_gain else (*_FAULTS, "gained_roots")
        return [at for at, each in enumerate(marking.lines) if each.verdict in faults]


def trial(number: int, seed: int = 0) -> Trial:
    kind, name = KINDS[number % len(KINDS)], f"{seed} {number}"
    exercise = kind(clean := Pen(random.Random(name)))
    kind(slipped := Pen(random.Random(name), random.Random(f"slip {name}").randrange(clean.chances)))
    assert slipped.slipped_line is not None
    settled = _settled(exercise)
    markings = check(*settled, clean.lines), check(*settled, slipped.lines)
    return Trial(exercise[0], *markings, slipped.slipped_line, clean.may_gain)


def _settled(exercise: Exercise) -> Settled:
    """The forms are given, so that the checker is measured apart from the model."""
    text, written = exercise
    sentences = split(text)
    formulas = (token for each in sentences for token in each.tokens if token.kind in FORMULAS)
    spelled = [re.sub(r"\bF\b", lambda _: f"{{{next(formulas).key}}}", each) for each in written]
    return settle([read_forms(each, resolver(sentences[: at + 1])) for at, each in enumerate(spelled)])


def main(count: int = 300, seed: int = 0) -> None:
    trials = [trial(number, seed) for number in range(count)]
    for each in trials:
        if each.false_alarms or not each.is_caught or not each.clean.finished or each.slipped.finished:
            print(f"{each.text}  (slip in line {each.slipped_line + 1})")
            for marking in (each.clean, each.slipped):
                print("   ", " | ".join(f"{line.text} [{line.verdict}]" for line in marking.lines))
    valid = [line for each in trials for line in each.clean.lines]
    valid += [line for each in trials for at, line in enumerate(each.slipped.lines) if at != each.slipped_line]
    print(f"The slip is the first line flagged: {sum(each.is_caught for each in trials)} of {count}")
    print(f"Valid lines flagged: {sum(each.false_alarms for each in trials)} of {len(valid)}")
    print(f"Valid lines left undecided: {sum(line.verdict == 'undecided' for line in valid)} of {len(valid)}")
    print(f"Clean solutions called finished: {sum(each.clean.finished for each in trials)} of {count}")
    print(f"Solutions with a slip called finished: {sum(each.slipped.finished for each in trials)} of {count}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
